// Package eval judges Shogi positions.
//
// Each side's view of a position is a list of hand-made features, centred on
// its king. Every feature selects a row of weights, and the rows are summed.
// Lane 0 of the sum is a linear evaluation; the other lanes are the hidden
// layer of a small network that corrects it.
package eval

import (
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// Family is a group of features with three coordinates. In a view the viewer
// plays upwards, and the board is mirrored to put its king on files 1 to 5.
// A "man" is a kind less one, plus Kinds if it is the opponent's; "turn" is 1
// if the viewer is to move.
type Family uint8

// The families. The first three change only where a move touches them, and
// their sum is kept from move to move.
const (
	Placement Family = iota // man, file, rank
	Relative                // man, files from the king + 4, ranks from the king + 8
	Held                    // 1 if the opponent's, kind, pieces of the kind held before this one
	Cover                   // file and rank in the 5×5 squares around the king, state (see OffBoard)
	Mobility                // major piece's kind, its moves
	Freedom                 // major piece's kind, its moves to safe squares, 1 if one is in the zone
	Threat                  // attacked kind, cheapest attacker (pawn, small, large) × 2 + 1 if defended, turn
	Loose                   // undefended pieces, undefended pawns
	Pin                     // man that shields the king, 0, turn
	DropCheck               // kind that the opponent can safely drop with check, squares − 1, turn
	StepCheck               // group that can safely move with check, 0, turn
	Flight                  // the king's safe moves, attacked neighbours that only it defends, turn
	Siege                   // attacked neighbours, the opponent's pieces in hand without pawns, turn
	Holes                   // undefended empty squares at home, the opponent holds a bishop + 2 × a rook, turn
	PawnDrop                // the three files at the king that the opponent has no pawn on, its pawns in hand
	Entry                   // rank of a king that is entering, declaration points
	Escort                  // rank of a king that is entering, pieces in the zone
	families
)

const (
	// Kinds is the number of kinds of piece.
	Kinds = int(logic.Dragon)
	men   = 2 * Kinds

	// OffBoard is the state of a square past the edge. Any other is attackers
	// (to 3) + 4 × defenders (to 2) + 12 × occupant (none, own, opponent's).
	OffBoard = 36

	entryRanks                   = 4
	relativeFiles, relativeRanks = 13, 17
)

var shapes = [families][3]int{
	Placement: {men, 9, 9},
	Relative:  {men, relativeFiles, relativeRanks},
	Held:      {2, 8, 18},
	Cover:     {5, 5, OffBoard + 1},
	Mobility:  {Kinds + 1, 21, 1},
	Freedom:   {Kinds + 1, 9, 2},
	Threat:    {Kinds + 1, 6, 2},
	Loose:     {8, 10, 1},
	Pin:       {men, 1, 2},
	DropCheck: {8, 2, 2},
	StepCheck: {8, 1, 2},
	Flight:    {9, 4, 2},
	Siege:     {9, 7, 2},
	Holes:     {12, 4, 2},
	PawnDrop:  {8, 4, 1},
	Entry:     {entryRanks, 32, 1},
	Escort:    {entryRanks, 12, 1},
}

var firsts = func() (table [families + 1]int) {
	for f, shape := range shapes {
		table[f+1] = table[f] + shape[0]*shape[1]*shape[2]
	}
	return table
}()

// Feature is the index of a row of weights.
type Feature uint16

// Features returns the number of features.
func Features() int { return firsts[families] }

func (f Family) at(a, b, c int) Feature {
	return Feature(firsts[f] + (a*shapes[f][1]+b)*shapes[f][2] + c)
}

// Describe returns a feature's family and coordinates.
func (f Feature) Describe() (family Family, a, b, c int) {
	for int(f) >= firsts[family+1] {
		family++
	}
	index, shape := int(f)-firsts[family], shapes[family]
	return family, index / (shape[1] * shape[2]), index / shape[2] % shape[1], index % shape[2]
}

// view is how one side sees the board.
type view struct {
	side logic.Side
	// king is where the viewer's king stands on the real board.
	king shogiboard.Square
	// turned selects one of the four orientations.
	turned uint8
	// centre turns an orientation's relative place into the first man's feature.
	centre Feature
}

// orientation gives each square's place in a view, in the two tables that
// pieces index, and the same for the squares around the king.
type orientation struct {
	placement, relative [shogiboard.Squares]Feature
	cover               [25]Feature
}

const mirrored = 2

var orientations = func() (table [4]orientation) {
	for turned := range table {
		orient := func(file, rank, last int) (int, int) {
			if turned&1 != 0 {
				file, rank = last-file, last-rank
			}
			if turned&mirrored != 0 {
				file = last - file
			}
			return file, rank
		}
		o := &table[turned]
		for s := range shogiboard.NoSquare {
			file, rank := orient(s.File(), s.Rank(), 8)
			o.placement[s], o.relative[s] = Placement.at(0, file, rank), Feature(file*relativeRanks+rank)
		}
		for cell := range o.cover {
			file, rank := orient(cell/5, cell%5, 4)
			o.cover[cell] = Cover.at(file, rank, 0)
		}
	}
	return table
}()

func viewOf(b *shogiboard.Board, side logic.Side) view {
	v := view{side: side, king: b.King(side), turned: uint8(side)}
	if v.king == shogiboard.NoSquare {
		// The attacker of a mate problem is judged as if its king were at home.
		v.king = shogiboard.At(4, 8).SeenBy(side)
	}
	if v.king.SeenBy(side) >= shogiboard.At(5, 0) {
		v.turned |= mirrored
	}
	v.centre = Relative.at(0, 4, 8) - orientations[v.turned%4].relative[v.king]
	return v
}

func (v view) man(piece shogiboard.Piece) int {
	return int(piece.Kind()) - 1 + Kinds*int(piece.Side()^v.side)
}

// piece returns the two features of a piece on the board.
func (v view) piece(piece shogiboard.Piece, s shogiboard.Square) (placement, relative Feature) {
	o, man := &orientations[v.turned%4], Feature(v.man(piece))
	return man*shogiboard.Squares + o.placement[s], man*(relativeFiles*relativeRanks) + v.centre + o.relative[s]
}

func (v view) held(owner logic.Side, kind logic.Kind, before int) Feature {
	return Held.at(int(owner^v.side), int(kind), before)
}

// appendPieces appends the features that are kept from move to move.
func (v view) appendPieces(list []Feature, b *shogiboard.Board) []Feature {
	for set := b.Occupied(); set.Any(); set = set.Rest() {
		s := set.First()
		placement, relative := v.piece(b.At(s), s)
		list = append(list, placement, relative)
	}
	for owner := range logic.Side(2) {
		for kind := logic.Pawn; kind <= logic.Gold; kind++ {
			for before := range b.Hand(owner).Count(kind) {
				list = append(list, v.held(owner, kind, before))
			}
		}
	}
	return list
}

// AppendFeatures appends all the features of side's view, for the trainer.
func AppendFeatures(list []Feature, b *shogiboard.Board, control *[2]shogiboard.Control, side logic.Side) []Feature {
	v := viewOf(b, side)
	return v.appendRelations(v.appendPieces(list, b), b, control)
}
