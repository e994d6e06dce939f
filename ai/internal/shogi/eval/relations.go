package eval

import (
	"math/bits"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// scene is one view with the attacks of both sides.
type scene struct {
	view
	board        *shogiboard.Board
	ours, theirs *shogiboard.Control
	// attacked and defended include what the kings reach.
	attacked, defended shogiboard.Bitboard
	turn               int
}

// appendRelations appends the features that depend on attacks, which any move
// may change.
func (v view) appendRelations(list []Feature, b *shogiboard.Board, control *[2]shogiboard.Control) []Feature {
	s := scene{view: v, board: b, ours: &control[v.side&1], theirs: &control[v.side&1^1], turn: int(b.Turn() ^ v.side ^ 1)}
	s.attacked = s.theirs.Once.Or(shogiboard.Around(b.King(v.side.Other())))
	s.defended = s.ours.Once.Or(shogiboard.Around(b.King(v.side)))
	list = s.appendActivity(list)
	list = s.appendThreats(list)
	if b.King(v.side) == shogiboard.NoSquare {
		return list
	}
	list = s.appendCover(list)
	list = s.appendChecks(list)
	return s.appendShelter(list)
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (s *scene) appendActivity(list []Feature) []Feature {
	own, zone := s.board.Side(s.side), shogiboard.Zone(s.side)
	for _, major := range s.ours.Majors() {
		moves := major.Attacks.Without(own)
		safe := moves.Without(s.attacked)
		list = append(list,
			Mobility.at(int(major.Kind), moves.Count(), 0),
			Freedom.at(int(major.Kind), min(safe.Count(), 8), oneIf(safe.Meets(zone))))
	}
	return list
}

func (s *scene) appendThreats(list []Feature) []Feature {
	b, by := s.board, &s.theirs.By
	own := b.Side(s.side).Without(shogiboard.Only(s.king))
	bySmall := by[logic.Pawn].Or(by[logic.Lance]).Or(by[logic.Knight]).Or(by[logic.Silver]).Or(by[logic.Gold])
	for set := own.And(s.attacked); set.Any(); set = set.Rest() {
		square := set.First()
		attacker := 2 - oneIf(bySmall.Has(square)) - oneIf(by[logic.Pawn].Has(square))
		list = append(list, Threat.at(int(b.At(square).Kind()), attacker*2+oneIf(s.defended.Has(square)), s.turn))
	}
	for set := b.Shields(s.side); set.Any(); set = set.Rest() {
		list = append(list, Pin.at(s.man(b.At(set.First())), 0, s.turn))
	}
	loose, pawns := own.Without(s.defended), b.Movers(logic.Pawn)
	holes := shogiboard.Zone(s.side.Other()).Without(b.Occupied()).Without(s.defended)
	hand := b.Hand(s.side.Other())
	return append(list,
		Loose.at(min(loose.Without(pawns).Count(), 7), min(loose.And(pawns).Count(), 9), 0),
		Holes.at(min(holes.Count(), 11), oneIf(hand.Has(logic.Bishop))+2*oneIf(hand.Has(logic.Rook)), s.turn))
}

// window shifts a set so that the corner of the 5×5 squares around the king is
// bit 0. Each of its files then starts 9 bits after the last.
func window(set shogiboard.Bitboard, king shogiboard.Square) uint64 {
	const corner = 2*9 + 2
	lo, hi := set.Lo<<corner, set.Lo>>(64-corner)|set.Hi<<(corner-1)
	if king >= 64 {
		return hi >> (king & 63)
	}
	return lo>>(king&63) | hi<<1<<(^king&63)
}

// coverSquares has, for each king, the window's bits that are on the board.
var coverSquares = func() (table [shogiboard.Squares]uint64) {
	for king := range shogiboard.NoSquare {
		for cell := range 25 {
			file, rank := king.File()+cell/5-2, king.Rank()+cell%5-2
			if 0 <= file && file < 9 && 0 <= rank && rank < 9 {
				table[king] |= 1 << (cell/5*9 + cell%5)
			}
		}
	}
	return table
}()

// appendCover works on one rank of the window at a time: its five squares are
// 9 bits apart, which leaves room to add up their states side by side.
func (s *scene) appendCover(list []Feature) []Feature {
	const rankBits = 1 | 1<<9 | 1<<18 | 1<<27 | 1<<36
	king := s.king
	inside := coverSquares[king]
	// The counts of attackers and defenders are written in binary.
	twoAttackers, twoDefenders := window(s.theirs.Twice, king)&inside, window(s.ours.Twice, king)&inside
	oddAttackers := window(s.theirs.Once.Xor(s.theirs.Twice).Xor(s.theirs.Thrice), king) & inside
	oneDefender := window(s.ours.Once.Xor(s.ours.Twice), king) & inside
	ours := window(s.board.Side(s.side), king) | ^inside
	theirs := window(s.board.Side(s.side.Other()), king) | ^inside

	var features [25]Feature
	cover := &orientations[s.turned%4].cover
	for rank := range 5 {
		states := oddAttackers>>rank&rankBits + twoAttackers>>rank&rankBits*2 +
			oneDefender>>rank&rankBits*4 + twoDefenders>>rank&rankBits*8 +
			(ours>>rank&rankBits+theirs>>rank&rankBits*2)*12
		features[rank] = cover[rank] + Feature(uint8(states))
		features[rank+5] = cover[rank+5] + Feature(uint8(states>>9))
		features[rank+10] = cover[rank+10] + Feature(uint8(states>>18))
		features[rank+15] = cover[rank+15] + Feature(uint8(states>>27))
		features[rank+20] = cover[rank+20] + Feature(uint8(states>>36))
	}
	return append(list, features[:]...)
}

// appendChecks finds the checks that the opponent can give without loss.
func (s *scene) appendChecks(list []Feature) []Feature {
	b, them := s.board, s.side.Other()
	occupied, beside := b.Occupied(), shogiboard.Around(s.king)
	dropSquares := occupied.Or(s.ours.Once).Or(beside.Without(s.attacked)).Not()
	stepSquares := b.Side(them).Or(s.ours.Once).Or(beside.Without(s.theirs.Twice)).Not()
	straight := shogiboard.RookAttacks(s.king, occupied)
	reach := func(kind logic.Kind) shogiboard.Bitboard {
		return shogiboard.Reach(shogiboard.PieceOf(s.side, kind), s.king)
	}
	checks := [logic.King]shogiboard.Bitboard{
		logic.Lance: straight.And(reach(logic.Lance)), logic.Knight: reach(logic.Knight), logic.Silver: reach(logic.Silver),
		logic.Bishop: shogiboard.BishopAttacks(s.king, occupied), logic.Rook: straight, logic.Gold: reach(logic.Gold),
	}
	steps := 0
	for kind := logic.Lance; kind <= logic.Gold; kind++ {
		steps |= oneIf(checks[kind].And(stepSquares).Meets(s.theirs.By[kind])) << kind
	}
	for ; steps != 0; steps &= steps - 1 {
		list = append(list, StepCheck.at(bits.TrailingZeros(uint(steps)), 0, s.turn))
	}
	for held := b.Hand(them).Kinds() &^ (1 << logic.Pawn); held != 0; held &= held - 1 {
		kind := bits.TrailingZeros8(held)
		if drops := checks[kind&7].And(dropSquares); drops.Any() {
			list = append(list, DropCheck.at(kind, oneIf(drops.Several()), s.turn))
		}
	}
	return list
}

func (s *scene) appendShelter(list []Feature) []Feature {
	b, them := s.board, s.side.Other()
	beside := shogiboard.Around(s.king)
	pressed := beside.And(s.attacked)
	flights := beside.Without(s.attacked).Without(b.Side(s.side))
	hand := b.Hand(them)
	// The multiplication adds up the bytes above the pawns'.
	reserves := int(uint64(hand) >> 16 * 0x0101010101010101 >> 56)

	// In the window of the open files, the king's rank holds all three.
	open := window(b.PawnFiles(them).Not(), s.king) >> (9 + 2)
	edge, centre := int(open&1), int(open>>18&1)
	if s.turned&1 != s.turned>>1 {
		edge, centre = centre, edge
	}
	list = append(list,
		Flight.at(flights.Count(), min(pressed.Without(s.ours.Once).Count(), 3), s.turn),
		Siege.at(pressed.Count(), min(reserves, 6), s.turn),
		PawnDrop.at(edge+int(open>>9&1)*2+centre*4, min(hand.Count(logic.Pawn), 3), 0))

	if rank := s.king.SeenBy(s.side).Rank(); rank < entryRanks {
		escort := b.Side(s.side).And(shogiboard.Zone(s.side)).Count()
		list = append(list, Entry.at(rank, min(b.Points(s.side), 31), 0), Escort.at(rank, min(escort, 11), 0))
	}
	return list
}
