package review

import (
	"cmp"
	"slices"

	"sanban/ai"
	"sanban/logic"
)

// Shogi returns the guide to Shogi.
func Shogi() Guide {
	return Guide{
		scale:    func(logic.Board) float64 { return 800 },
		wasteful: 1200,
		nodes:    80_000,
		final:    finalShogi,
		explainers: []explainer{
			perpetualCheck, missedDeclaration, missedMate, allowsMate, allowsRepetition,
			soonest(losesMaterial), soonest(missedPiece), allowsPromotion,
		},
	}
}

func finalShogi(pos logic.Position, side logic.Side) ai.Score {
	winner, decided := pos.Outcome().Result.Winner()
	switch {
	case !decided:
		return ai.Score{Kind: ai.Estimate}
	case winner == side:
		return ai.Score{Kind: ai.Mate, Value: 1}
	default:
		return ai.Score{Kind: ai.Mate, Value: -1}
	}
}

func perpetualCheck(e evidence) Reason {
	lost := logic.Outcome{Result: logic.Win(e.mover.Other()), Ending: logic.ByPerpetualCheck}
	if e.played.end().Outcome() != lost {
		return Reason{}
	}
	return Reason{Kind: PerpetualCheck, Moves: e.played.moves()}
}

func missedDeclaration(e evidence) Reason {
	if e.best[0].move != logic.Declare {
		return Reason{}
	}
	return Reason{Kind: MissedDeclaration, Moves: e.best.moves()}
}

// mayMate reports whether p ends in mate or is cut short. Engines give other
// forced wins a mate score too.
func (p path) mayMate() bool {
	outcome := p.end().Outcome()
	return !outcome.Over() || outcome.Ending == logic.ByCheckmate
}

func missedMate(e evidence) Reason {
	if !mates(e.Best.Score) || mates(e.Played.Score) || !e.best.mayMate() {
		return Reason{}
	}
	return Reason{Kind: MissedMate, Number: int(e.Best.Score.Value), Moves: e.best.moves()}
}

func allowsMate(e evidence) Reason {
	if !isMated(e.Played.Score) || isMated(e.Best.Score) || !e.played.mayMate() {
		return Reason{}
	}
	return Reason{Kind: AllowsMate, Number: int(-e.Played.Score.Value) - 1, Moves: e.played.moves()}
}

func allowsRepetition(e evidence) Reason {
	if e.played.end().Outcome().Ending != logic.ByRepetition {
		return Reason{}
	}
	return Reason{Kind: AllowsRepetition, Moves: e.played.moves()}
}

// materialHorizon is how many plies a capture may lie ahead and still be the
// point of a move.
const materialHorizon = 6

// worth is a piece's usual value in centipawns. A capture swings twice that,
// since the piece changes sides.
func worth(kind logic.Kind) int {
	return [...]int{
		logic.Pawn: 100, logic.Lance: 350, logic.Knight: 400, logic.Silver: 550, logic.Gold: 600,
		logic.Bishop: 850, logic.Rook: 1000, logic.PromotedPawn: 350, logic.PromotedLance: 450,
		logic.PromotedKnight: 500, logic.PromotedSilver: 575, logic.Horse: 1000, logic.Dragon: 1200, logic.Stone: 0,
	}[kind]
}

// captured returns the kind of piece that s takes, or Empty.
func (s step) captured() logic.Kind {
	if square := target(s.before, s.move); square >= 0 {
		return s.before.Board().Cells[square].Kind
	}
	return logic.Empty
}

// canBeRetaken reports whether the piece that has just moved can be captured.
func (s step) canBeRetaken() bool {
	square := target(s.before, s.move)
	return slices.ContainsFunc(s.after.Legal(), func(m logic.Move) bool { return target(s.after, m) == square })
}

// settled returns about the first plies steps of p, never stopping in the
// middle of an exchange.
func (p path) settled(plies int) path {
	end := min(plies, len(p))
	for end < len(p) && p[end].captured() != logic.Empty {
		end++
	}
	if end == len(p) {
		// The line does not say whether its last captures are answered.
		for end > 0 && p[end-1].captured() != logic.Empty && p[end-1].canBeRetaken() {
			end--
		}
	}
	return p[:end]
}

// ledger is what a line wins and loses for the mover, dearest first, leaving
// out even trades.
type ledger struct {
	won, lost []logic.Kind
	// moves go as far as the last capture.
	moves []logic.Move
}

func (p path) ledger(plies int) ledger {
	var l ledger
	for i, s := range p.settled(plies) {
		kind := s.captured()
		if kind == logic.Empty {
			continue
		}
		// A piece that promotes only to be taken is named as the player sees it now.
		if !slices.Contains(p[0].before.Board().Cells, logic.Piece{Kind: kind, Owner: s.after.Turn().Owner()}) {
			kind = kind.Unpromoted()
		}
		l.moves = p[:i+1].moves()
		takers, others := &l.won, &l.lost
		if i%2 == 1 {
			takers, others = others, takers
		}
		if twin := indexOfKind(*others, kind); twin >= 0 {
			*others = slices.Delete(*others, twin, twin+1)
		} else {
			*takers = append(*takers, kind)
		}
	}
	dearestFirst := func(a, b logic.Kind) int { return cmp.Compare(worth(b), worth(a)) }
	slices.SortStableFunc(l.won, dearestFirst)
	slices.SortStableFunc(l.lost, dearestFirst)
	return l
}

func indexOfKind(kinds []logic.Kind, kind logic.Kind) int {
	return slices.IndexFunc(kinds, func(k logic.Kind) bool { return k.Unpromoted() == kind.Unpromoted() })
}

func total(kinds []logic.Kind) int {
	sum := 0
	for _, kind := range kinds {
		sum += worth(kind)
	}
	return sum
}

func (l ledger) balance() int { return total(l.won) - total(l.lost) }

// isAbout reports whether a difference of so much material is a fair account of
// the mistake: a pawn does not explain a collapse, and it must last.
func (e evidence) isAbout(material int) bool {
	const collapse = 1500
	lasting := e.best.ledger(len(e.best)).balance() - e.played.ledger(len(e.played)).balance()
	drop := min(e.Drop, collapse)
	if drop == 0 {
		drop = collapse // One of the lines is a mate.
	}
	return material >= worth(logic.Pawn) && 2*lasting >= material && float64(2*material) >= drop/3
}

// soonest asks an explainer about ever more plies: the first capture says more
// than the sum of all that follows it.
func soonest(explain func(e evidence, plies int) Reason) explainer {
	return func(e evidence) Reason {
		for plies := 2; plies <= materialHorizon; plies += 2 {
			if reason := explain(e, plies); reason.Kind != NoReason {
				return reason
			}
		}
		return Reason{}
	}
}

func losesMaterial(e evidence, plies int) Reason {
	played, best := e.played.ledger(plies), e.best.ledger(materialHorizon)
	if len(played.lost) == 0 {
		return Reason{}
	}
	piece := played.lost[0]
	if indexOfKind(best.lost, piece) >= 0 || !e.isAbout(min(worth(piece)-total(played.won), best.balance()-played.balance())) {
		return Reason{}
	}
	// Whatever comes back a little later, the piece did not go for nothing.
	if later := e.played.ledger(materialHorizon); later.balance() > played.balance()+worth(logic.Pawn) {
		return Reason{}
	}
	reason := Reason{Kind: LosesMaterial, Piece: piece, Moves: played.moves}
	switch len(played.won) {
	case 0:
		reason.Kind = LosesPiece
	case 1:
		reason.Kind, reason.Other = BadTrade, played.won[0]
	}
	return reason
}

func missedPiece(e evidence, plies int) Reason {
	played, best := e.played.ledger(materialHorizon), e.best.ledger(plies)
	if len(best.won) == 0 {
		return Reason{}
	}
	piece := best.won[0]
	gain := min(best.balance(), best.balance()-played.balance())
	if indexOfKind(played.won, piece) >= 0 || 2*gain < worth(piece) || !e.isAbout(gain) {
		return Reason{}
	}
	return Reason{Kind: MissedPiece, Piece: piece, Moves: best.moves}
}

func allowsPromotion(e evidence) Reason {
	const soon = 4
	kind, plies := e.played.majorPromotion(soon)
	if anyway, _ := e.best.majorPromotion(soon + materialHorizon); kind == logic.Empty || anyway != logic.Empty || !e.best.reaches(plies) {
		return Reason{}
	}
	return Reason{Kind: AllowsPromotion, Piece: kind, Moves: e.played[:plies].moves()}
}

// majorPromotion finds the opponent's first rook or bishop to promote out of
// reach, and how many plies that takes.
func (p path) majorPromotion(horizon int) (logic.Kind, int) {
	for i, s := range p.upTo(horizon) {
		clicks := s.before.Clicks(s.move)
		if i%2 == 0 || len(clicks) == 0 || clicks[0].Target != logic.OnSquare {
			continue
		}
		kind := s.before.Board().Cells[clicks[0].Index].Kind
		promoted := s.after.Board().Cells[target(s.before, s.move)].Kind != kind
		if promoted && (kind == logic.Rook || kind == logic.Bishop) && !s.canBeRetaken() {
			return kind, i + 1
		}
	}
	return logic.Empty, 0
}
