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
//
// A family's value is its number with the sizes of its coordinates, a byte each, so
// that the compiler can work out most of a feature's index.
type Family uint32

const (
	sizeA = 1 << 24
	sizeB = 1 << 16
	sizeC = 1 << 8
)

// The families. The first three and the last three change only where a move touches
// them, and their sum is kept from move to move. A new family goes last, so that
// older files of weights still load.
const (
	// Placement: man, file, rank.
	Placement Family = iota + men*sizeA + 9*sizeB + 9*sizeC
	// Relative: man, files from the king + 4, ranks from the king + 8.
	Relative Family = iota + men*sizeA + relativeFiles*sizeB + relativeRanks*sizeC
	// Held: 1 if the opponent's, kind, pieces of the kind held before this one.
	Held Family = iota + 2*sizeA + 8*sizeB + 18*sizeC
	// Cover: file and rank in the 5×5 squares around the king, state (see OffBoard).
	Cover Family = iota + 5*sizeA + 5*sizeB + (OffBoard+1)*sizeC
	// Mobility: major piece's kind, its moves.
	Mobility Family = iota + kinds*sizeA + 21*sizeB + 1*sizeC
	// Freedom: major piece's kind, its moves to safe squares, 1 if one is in the zone.
	Freedom Family = iota + kinds*sizeA + 9*sizeB + 2*sizeC
	// Threat: attacked kind, cheapest attacker (pawn, small, large) × 2 + 1 if defended, turn.
	Threat Family = iota + kinds*sizeA + 6*sizeB + 2*sizeC
	// Loose: undefended pieces, undefended pawns.
	Loose Family = iota + 8*sizeA + 10*sizeB + 1*sizeC
	// Pin: man that shields the king, 0, turn.
	Pin Family = iota + men*sizeA + 1*sizeB + 2*sizeC
	// DropCheck: kind that the opponent can safely drop with check, squares − 1, turn.
	DropCheck Family = iota + 8*sizeA + 2*sizeB + 2*sizeC
	// StepCheck: group that can safely move with check, 0, turn.
	StepCheck Family = iota + 8*sizeA + 1*sizeB + 2*sizeC
	// Flight: the king's safe moves, attacked neighbours that only it defends, turn.
	Flight Family = iota + 9*sizeA + 4*sizeB + 2*sizeC
	// Siege: attacked neighbours, the opponent's pieces in hand without pawns, turn.
	Siege Family = iota + 9*sizeA + 7*sizeB + 2*sizeC
	// Holes: undefended empty squares at home, the opponent holds a bishop + 2 × a rook, turn.
	Holes Family = iota + 12*sizeA + 4*sizeB + 2*sizeC
	// PawnDrop: the three files at the king that the opponent has no pawn on, its pawns in hand.
	PawnDrop Family = iota + 8*sizeA + 4*sizeB + 1*sizeC
	// Entry: rank of a king that is entering, declaration points.
	Entry Family = iota + entryRanks*sizeA + 32*sizeB + 1*sizeC
	// Escort: rank of a king that is entering, pieces in the zone.
	Escort Family = iota + entryRanks*sizeA + 12*sizeB + 1*sizeC
	// Outnumbered: kind that has more attackers than defenders, cheapest attacker, turn.
	Outnumbered Family = iota + kinds*sizeA + 3*sizeB + 2*sizeC
	// Clash: attacked pawn's files from the king, its rank, (1 if by a pawn + 2 if outnumbered) × 2 + turn.
	Clash Family = iota + 5*sizeA + 9*sizeB + 8*sizeC
	// PawnHit: kind that a pawn can attack next, defenders of that pawn's square × 2 + 1 if it is supported, turn.
	PawnHit Family = iota + kinds*sizeA + 6*sizeB + 2*sizeC
	// Stuck: kind in danger, its safe moves (to 1) × 3 + danger (next move, now, now by a pawn), turn.
	Stuck Family = iota + kinds*sizeA + 6*sizeB + 2*sizeC
	// Hanging: classes of the two best pieces that can be won, turn.
	Hanging Family = iota + 5*sizeA + 5*sizeB + 2*sizeC
	// Fork: kind that has a safe square to fork from, 1 if it can go there + 2 if at the king, turn.
	Fork Family = iota + 8*sizeA + 4*sizeB + 2*sizeC
	// Promotion: kind that can safely promote (none for a pawn dropped first), 1 if unopposed or in two ways, turn.
	Promotion Family = iota + 8*sizeA + 2*sizeB + 2*sizeC
	// Breach: squares lost at home, pairs of squares lost in the next two ranks, turn.
	Breach Family = iota + 8*sizeA + 6*sizeB + 2*sizeC
	// Column: file × 4 + 1 for a rook on it + 2 for the opponent's, the advance of the pawn (0 for none), the opponent's.
	Column Family = iota + 36*sizeA + 10*sizeB + 10*sizeC
	// Bond: (kind × 6 + its neighbour's kind) × 4 + direction, file, rank.
	Bond Family = iota + bondKinds*bondKinds*bondWays*sizeA + 9*sizeB + 9*sizeC
	// TheirBond: the opponent's Bond, as the opponent sees it.
	TheirBond Family = iota + bondKinds*bondKinds*bondWays*sizeA + 9*sizeB + 9*sizeC
)

const (
	// Kinds is the number of kinds of piece.
	Kinds = 14
	men   = 2 * Kinds
	// kinds has room for logic.Empty too.
	kinds = Kinds + 1

	// OffBoard is the state of a square past the edge. Any other is attackers
	// (to 3) + 4 × defenders (to 2) + 12 × occupant (none, own, opponent's).
	OffBoard = 36

	entryRanks                   = 4
	relativeFiles, relativeRanks = 13, 17
)

var families = [...]Family{
	Placement, Relative, Held, Cover, Mobility, Freedom, Threat, Loose, Pin, DropCheck, StepCheck, Flight, Siege, Holes,
	PawnDrop, Entry, Escort, Outnumbered, Clash, PawnHit, Stuck, Hanging, Fork, Promotion, Breach, Column, Bond, TheirBond,
}

// firsts holds each family's first feature, by its number.
var firsts = func() (table [len(families) + 1]int) {
	for number, f := range families {
		table[number+1] = table[number] + f.size(sizeA)*f.size(sizeB)*f.size(sizeC)
	}
	return table
}()

func (f Family) size(coordinate Family) int { return int(uint8(f / coordinate)) }

// Feature is the index of a row of weights.
type Feature uint16

// Features returns the number of features.
func Features() int { return firsts[len(families)] }

func (f Family) at(a, b, c int) Feature {
	return Feature(firsts[uint8(f)] + (a*int(uint8(f/sizeB))+b)*int(uint8(f/sizeC)) + c)
}

// Describe returns a feature's family and coordinates.
func (f Feature) Describe() (family Family, a, b, c int) {
	number := 0
	for int(f) >= firsts[number+1] {
		number++
	}
	family = families[number]
	index := int(f) - firsts[number]
	return family, index / (family.size(sizeB) * family.size(sizeC)), index / family.size(sizeC) % family.size(sizeB), index % family.size(sizeC)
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
	return appendFormations(list, b, v.side)
}

// AppendFeatures appends all the features of side's view, for the trainer.
func AppendFeatures(list []Feature, b *shogiboard.Board, control *[2]shogiboard.Control, side logic.Side) []Feature {
	var s scene
	return append(viewOf(b, side).appendPieces(list, b), s.relations(b, control, side)...)
}
