package play

import (
	"time"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/board"
	"sanban/graphics/sound"
	"sanban/logic"
	"sanban/logic/record"
)

// ceremony is the counting of the stones, at the end of a game that has just been played.
type ceremony struct {
	// end is nil unless there is one.
	end *record.Node
	// The stones are laid out from began until counted, and lie there until over.
	began, counted, over time.Time
	announced            bool
}

// noticeEnd starts the ceremony when the game ends before the player's eyes, and
// moves it on. A click on the board, or a step in the game, cuts it short.
func (p *gamePage) noticeEnd(c *shell.Context, boardArea widget.Box) {
	table, now, m := p.Game.Table(), c.Now(), &p.ceremony
	fresh := p.playing && !table.Playing()
	if fresh {
		p.Advice.CloseHelp()
		p.Advice.StopSolving()
		*m = ceremony{end: table.Live()}
		if p.look().CountsStones && m.end.Position.Outcome().Over() && c.Animation() > 0 {
			m.began = now.Add(2 * c.Animation())
			m.counted = m.began.Add(4 * c.Animation())
			m.over = m.counted.Add(2 * time.Second)
		}
	}
	p.playing = table.Playing()
	if m.end == nil {
		return
	}
	done := !now.Before(m.over) || table.Cursor() != m.end || !fresh && c.TakePress(boardArea)
	if !m.announced && (done || !now.Before(m.counted)) {
		m.announced = true
		c.Sound(sound.End)
	}
	switch {
	case done:
		// The board has been described already, with the stones laid out.
		*m = ceremony{}
		c.Again()
	case now.Before(m.began):
		c.WakeAt(m.began)
	case now.Before(m.counted):
		c.Animate()
	default:
		c.WakeAt(m.over)
	}
}

// counting reports whether the result is still being kept back.
func (m *ceremony) counting() bool { return m.end != nil && !m.announced }

// laidOut returns how many stones of each side have been counted, once that has begun.
// Both sides count at the same pace, so the winner is the one who goes on.
func (m *ceremony) laidOut(now time.Time) (stones [2]int, begun bool) {
	if m.end == nil || now.Before(m.began) {
		return stones, false
	}
	all := m.end.Position.Board().Points
	done := min(float64(now.Sub(m.began))/float64(m.counted.Sub(m.began)), 1)
	for side := range stones {
		stones[side] = min(int(done*float64(max(all[0], all[1]))), all[side])
	}
	return stones, true
}

// decorateEnd lays the stones out from two corners, or shows what makes a mate.
func (p *gamePage) decorateEnd(c *shell.Context, scene *board.Scene) {
	if stones, begun := p.ceremony.laidOut(c.Now()); begun {
		cells := make([]logic.Piece, len(scene.Board.Cells))
		for i := range stones[logic.First] {
			cells[i] = logic.Piece{Kind: logic.Stone, Owner: logic.OwnedByFirst}
		}
		for i := range stones[logic.Second] {
			cells[len(cells)-1-i] = logic.Piece{Kind: logic.Stone, Owner: logic.OwnedBySecond}
		}
		scene.Board.Cells, scene.Last, scene.LastChanged, scene.Before = cells, nil, false, nil
		return
	}
	pos := p.Game.Table().Cursor().Position
	if p.look().Mate == nil || scene.Before != nil || pos.Outcome().Ending != logic.ByCheckmate {
		return
	}
	mate := p.look().Mate(pos)
	scene.Highlights = mate.Guards
	for _, checker := range mate.Checkers {
		arrow := board.Arrow{From: board.Spot{Click: logic.Click{Index: checker}}, To: board.Spot{Click: logic.Click{Index: mate.King}}}
		scene.Arrows = append(scene.Arrows, arrow)
	}
}
