package eval

import (
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// The features here are the opponent's ways to win material. The search looks
// only at captures beyond its horizon, so it would not see most of them coming.

// The dangers of a Stuck piece.
const (
	attackedNext = iota
	attackedNow
	attackedByPawn
	dangers
)

// worthClass sorts the kinds for Hanging: pawns, small pieces, generals, major pieces.
var worthClass = [8]int{logic.Pawn: 1, logic.Lance: 2, logic.Knight: 2, logic.Silver: 3, logic.Gold: 3, logic.Bishop: 4, logic.Rook: 4}

// winnableBy gives the dearest attacker (pawn, small, large) that wins even a
// defended piece of each class.
var winnableBy = [8]int{0: -1, 1: -1, 2: 0, 3: 0, 4: 1}

// steppers has a bit for each kind whose moves no piece can block, but for pawns and kings.
const steppers = 1<<logic.Knight | 1<<logic.Silver | 1<<logic.Gold |
	1<<logic.PromotedPawn | 1<<logic.PromotedLance | 1<<logic.PromotedKnight | 1<<logic.PromotedSilver

// addThreats describes the pieces that are attacked now.
func (s *scene) addThreats() {
	b, by := s.board, &s.theirs.By
	bySmall := by[logic.Pawn].Or(by[logic.Lance]).Or(by[logic.Knight]).Or(by[logic.Silver]).Or(by[logic.Gold])
	own, kingFile, best, second := b.Side(s.side), s.king.File(), 0, 0
	for set := own.Without(shogiboard.Only(s.king)).And(s.attacked); set.Any(); set = set.Rest() {
		square := set.First()
		only, piece := shogiboard.Only(square), b.At(square)
		byPawn, defended, outnumbered := oneIf(by[logic.Pawn].Meets(only)), oneIf(s.defended.Meets(only)), oneIf(s.outnumbered.Meets(only))
		kind, attacker := piece.Kind(), 2-oneIf(bySmall.Meets(only))-byPawn
		s.add(Threat.at(int(kind), attacker*2+defended, s.turn))
		s.addIf(defended&outnumbered, Outnumbered.at(int(kind), attacker, s.turn))
		files := square.File() - kingFile
		s.addIf(oneIf(kind == logic.Pawn), Clash.at(min(max(files, -files), 4), square.SeenBy(s.side).Rank(), (byPawn+2*outnumbered)*2+s.turn))
		s.addStuck(steppers>>kind&1, kind, shogiboard.Reach(piece, square).Without(own).Without(s.attacked).Count(), attackedNow+byPawn)
		class := worthClass[kind&7]
		class *= oneIf(attacker <= winnableBy[class&7]) | (defended ^ 1)
		best, second = max(best, class), max(second, min(best, class))
	}
	for set := b.Shields(s.side); set.Any(); set = set.Rest() {
		s.add(Pin.at(s.man(b.At(set.First())), 0, s.turn))
	}
	s.add(Hanging.at(best, second, s.turn))
}

// addStuck notes a piece in danger if it has hardly a safe move.
func (s *scene) addStuck(inDanger int, kind logic.Kind, safeMoves, danger int) {
	s.addIf(inDanger&oneIf(safeMoves < 2), Stuck.at(int(kind), safeMoves*dangers+danger, s.turn))
}

// addPawnAttacks describes what the opponent's next pawn move or drop can threaten.
// It returns the pieces that such a pawn would chase, as it cannot be taken freely.
func (s *scene) addPawnAttacks() (chased shogiboard.Bitboard) {
	b, us, them := s.board, s.side, s.side.Other()
	var drops shogiboard.Bitboard
	if b.Hand(them).Has(logic.Pawn) {
		drops = b.PawnFiles(them).Or(b.Occupied()).Not()
	}
	own, pushes := b.Side(us), s.theirs.By[logic.Pawn].Without(b.Side(them))
	supported := s.attacked.Without(pushes).Or(s.attackedTwice)
	heads := own.Without(b.Movers(logic.Pawn)).Forward(us).And(drops.Or(pushes))
	chased = heads.Without(s.defendedTwice).Without(s.defended.Without(supported)).Forward(them).Without(s.attacked)
	behind := shogiboard.Square(1 - 2*int(us))
	for ; heads.Any(); heads = heads.Rest() {
		head := heads.First()
		only, square := shogiboard.Only(head), head+behind
		piece, defenders := b.At(square), oneIf(s.defended.Meets(only))+oneIf(s.defendedTwice.Meets(only))
		s.add(PawnHit.at(int(piece.Kind()), defenders*2+oneIf(supported.Meets(only)), s.turn))
		safeMoves := shogiboard.Reach(piece, square).Without(own).Without(s.attacked).Count()
		s.addStuck(steppers>>piece.Kind()&oneIf(chased.Has(square)), piece.Kind(), safeMoves, attackedNext)
	}

	// A dropped pawn supports its own promotion, so it wins a square that is even.
	entries := shogiboard.Zone(them).Without(b.Side(them))
	even := s.defended.Not().Or(s.attacked.Without(s.defendedTwice))
	ways := drops.Without(s.defended).Forward(them).And(entries).And(even)
	s.addIf(oneIf(ways.Any()), Promotion.at(int(logic.Empty), oneIf(ways.Several()), s.turn))
	entries = entries.And(s.outnumbered)
	for kind := logic.Pawn; kind <= logic.Silver && entries.Any(); kind++ {
		ways := entries.And(s.theirs.By[kind])
		s.addIf(oneIf(ways.Any()), Promotion.at(int(kind), oneIf(ways.Without(s.defended).Any()), s.turn))
	}
	return chased
}

// overlap gathers sets, to find the squares that are in two of them.
type overlap struct{ once, twice shogiboard.Bitboard }

func (o overlap) add(set shogiboard.Bitboard) overlap {
	return overlap{o.once.Or(set), o.twice.Or(o.once.And(set))}
}

// addForks finds the undefended squares from which one piece would attack two
// that are loose or worth more.
func (s *scene) addForks() {
	b, us, them := s.board, s.side, s.side.Other()
	own, hand, occupied := b.Side(us), b.Hand(them), b.Occupied()
	safe := occupied.Or(s.defended).Not()
	king, rooks, bishops := shogiboard.Only(s.king), own.And(b.Movers(logic.Rook)), own.And(b.Movers(logic.Bishop))
	loose := own.Without(s.defended).Without(b.Movers(logic.Pawn)).Or(king)
	overSilver := rooks.Or(bishops).Or(king).Or(own.And(b.Movers(logic.Gold)))
	fork := func(kind logic.Kind, squares, checks shogiboard.Bitboard) {
		if squares = squares.And(safe); squares.Any() {
			ready := oneIf(hand.Has(kind)) | oneIf(squares.Meets(s.theirs.By[kind]))
			s.add(Fork.at(int(kind), ready+2*oneIf(squares.Meets(checks)), s.turn))
		}
	}

	down, up := overSilver.Or(own.And(b.Movers(logic.Silver))).Forward(us).Forward(us).Sideways()
	fork(logic.Knight, down.And(up), shogiboard.Reach(shogiboard.PieceOf(us, logic.Knight), s.king))

	prey := overSilver.Or(loose)
	ahead := prey.Forward(us)
	aheadDown, aheadUp := ahead.Sideways()
	behindDown, behindUp := prey.Forward(them).Sideways()
	fork(logic.Silver, overlap{once: ahead}.add(aheadDown).add(aheadUp).add(behindDown).add(behindUp).twice, shogiboard.Around(s.king))

	if hand.Has(logic.Bishop) {
		checks := shogiboard.BishopAttacks(s.king, occupied)
		lines := overlap{once: checks}
		for set := loose.Or(rooks).Without(bishops).Without(king); set.Any(); set = set.Rest() {
			lines = lines.add(shogiboard.BishopAttacks(set.First(), occupied))
		}
		fork(logic.Bishop, lines.twice, checks)
	}
	if hand.Has(logic.Rook) {
		checks := shogiboard.RookAttacks(s.king, occupied)
		lines := overlap{once: checks}
		for set := loose.Without(rooks).Without(king); set.Any(); set = set.Rest() {
			lines = lines.add(shogiboard.RookAttacks(set.First(), occupied))
		}
		fork(logic.Rook, lines.twice, checks)
	}
}

// addWeaknesses counts what is undefended or overrun.
func (s *scene) addWeaknesses() {
	b, them := s.board, s.side.Other()
	home, hand, pawns := shogiboard.Zone(them), b.Hand(them), b.Movers(logic.Pawn)
	loose := b.Side(s.side).Without(shogiboard.Only(s.king)).Without(s.defended)
	holes := home.Without(b.Occupied()).Without(s.defended)
	front := shogiboard.FarRanks(them, 5).Without(home)
	s.add(Loose.at(min(loose.Without(pawns).Count(), 7), min(loose.And(pawns).Count(), 9), 0))
	s.add(Holes.at(min(holes.Count(), 11), oneIf(hand.Has(logic.Bishop))+2*oneIf(hand.Has(logic.Rook)), s.turn))
	s.add(Breach.at(min(s.outnumbered.And(home).Count(), 7), min(s.outnumbered.And(front).Count()/2, 5), s.turn))
}
