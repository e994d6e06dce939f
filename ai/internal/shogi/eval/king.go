package eval

import (
	"math/bits"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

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

// addCover works on one rank of the window at a time: its five squares are
// 9 bits apart, which leaves room to add up their states side by side.
func (s *scene) addCover() {
	const rankBits = 1 | 1<<9 | 1<<18 | 1<<27 | 1<<36
	king := s.king
	inside := coverSquares[king]
	// The counts of attackers and defenders are written in binary.
	twoAttackers, twoDefenders := window(s.theirs.Twice, king)&inside, window(s.ours.Twice, king)&inside
	oddAttackers := window(s.theirs.Once.Xor(s.theirs.Twice).Xor(s.theirs.Thrice), king) & inside
	oneDefender := window(s.ours.Once.Xor(s.ours.Twice), king) & inside
	ours := window(s.board.Side(s.side), king) | ^inside
	theirs := window(s.board.Side(s.side.Other()), king) | ^inside

	features := (*[25]Feature)(s.features[s.count:])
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
	s.count += uint8(len(features))
}

// addChecks finds the checks that the opponent can give without loss.
func (s *scene) addChecks() {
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
	by := &s.theirs.By
	steps := checks[logic.Lance].And(by[logic.Lance]).Or(checks[logic.Knight].And(by[logic.Knight])).
		Or(checks[logic.Silver].And(by[logic.Silver])).Or(checks[logic.Gold].And(by[logic.Gold])).
		Or(checks[logic.Bishop].And(by[logic.Bishop])).Or(straight.And(by[logic.Rook]))
	if steps.Meets(stepSquares) {
		for kind := logic.Lance; kind <= logic.Gold; kind++ {
			s.addIf(oneIf(checks[kind].And(stepSquares).Meets(by[kind])), StepCheck.at(int(kind), 0, s.turn))
		}
	}
	for held := b.Hand(them).Kinds() &^ (1 << logic.Pawn); held != 0; held &= held - 1 {
		kind := bits.TrailingZeros8(held)
		drops := checks[kind%len(checks)].And(dropSquares)
		s.addIf(oneIf(drops.Any()), DropCheck.at(kind, oneIf(drops.Several()), s.turn))
	}
}

func (s *scene) addShelter() {
	b, them := s.board, s.side.Other()
	beside := shogiboard.Around(s.king)
	pressed := beside.And(s.attacked)
	flights := beside.Without(s.attacked).Without(b.Side(s.side))
	hand := b.Hand(them)

	// In the window of the open files, the king's rank holds all three.
	open := window(b.PawnFiles(them).Not(), s.king) >> (9 + 2)
	edge, centre := int(open&1), int(open>>18&1)
	if s.turned&1 != s.turned>>1 {
		edge, centre = centre, edge
	}
	s.add(Flight.at(flights.Count(), min(pressed.Without(s.ours.Once).Count(), 3), s.turn))
	s.add(Siege.at(pressed.Count(), min(hand.Reserves(), 6), s.turn))
	s.add(PawnDrop.at(edge+int(open>>9&1)*2+centre*4, min(hand.Count(logic.Pawn), 3), 0))

	if rank := s.king.SeenBy(s.side).Rank(); rank < entryRanks {
		escort := b.Side(s.side).And(shogiboard.Zone(s.side)).Count()
		s.add(Entry.at(rank, min(b.Points(s.side), 31), 0))
		s.add(Escort.at(rank, min(escort, 11), 0))
	}
}
