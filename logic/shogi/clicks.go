package shogi

import (
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

func (p *position) Clicks(text logic.Move) []logic.Click {
	m, ok := shogiboard.ParseMove(text)
	if !ok {
		return nil
	}
	to := logic.Click{Target: logic.OnSquare, Index: m.To().Cell()}
	if m.IsDrop() {
		return []logic.Click{{Target: logic.OnHand, Index: int(m.Dropped())}, to}
	}
	clicks := []logic.Click{{Target: logic.OnSquare, Index: m.From().Cell()}, to}
	switch {
	case !p.board.MayPromote(m) || p.mustPromote(m):
		return clicks
	case m.Promotes():
		return append(clicks, logic.Click{Target: logic.OnChoice, Index: logic.Promote})
	default:
		return append(clicks, logic.Click{Target: logic.OnChoice, Index: logic.Decline})
	}
}

func (p *position) mustPromote(m shogiboard.Move) bool {
	return shogiboard.Stranded(p.board.Mover(m)).Has(m.To())
}

func (p *position) Spell(clicks []logic.Click) (logic.Move, bool) {
	if len(clicks) < 2 || len(clicks) > 3 || !onBoard(clicks[1]) {
		return "", false
	}
	origin, to := clicks[0], squareOf(clicks[1].Index)
	if origin.Target == logic.OnHand && len(clicks) == 2 && int(logic.Pawn) <= origin.Index && origin.Index <= int(logic.Gold) {
		return shogiboard.Drop(logic.Kind(origin.Index), to).USI(), true
	}
	if !onBoard(origin) || origin == clicks[1] {
		return "", false
	}
	m := shogiboard.Step(squareOf(origin.Index), to)
	promotes := p.mustPromote(m)
	if len(clicks) == 3 {
		if clicks[2].Target != logic.OnChoice {
			return "", false
		}
		promotes = clicks[2].Index == logic.Promote
	}
	if promotes {
		m = m.Promoting()
	}
	return m.USI(), true
}

func onBoard(click logic.Click) bool {
	return click.Target == logic.OnSquare && 0 <= click.Index && click.Index < shogiboard.Squares
}
