package desk

import (
	"time"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/graphics/board"
	"sanban/logic"
	"sanban/logic/record"
)

// preview is a line shown on the board without touching the record. The zero
// value shows nothing.
type preview struct {
	from  *record.Node
	moves []logic.Move
	// began is set for a line that is played out move by move.
	began time.Time
}

func (p preview) playing() bool { return !p.began.IsZero() }

// draw makes scene show the line. It reports false once a line has been played out.
func (p preview) draw(c *shell.Context, scene *board.Scene) bool {
	moves, progress := p.moves, 1.0
	if p.playing() {
		const pause, lingering = 550 * time.Millisecond, 2
		beat, elapsed := c.Animation()+pause, c.Now().Sub(p.began)
		made := int(elapsed/beat) + 1
		if made > len(moves)+lingering {
			return false
		}
		c.WakeAt(p.began.Add(time.Duration(made) * beat))
		if made <= len(moves) && elapsed%beat < c.Animation() {
			progress = float64(elapsed%beat) / float64(c.Animation())
			c.Animate()
		}
		moves = moves[:min(made, len(moves))]
	}
	pos := p.from.Position
	for _, move := range moves {
		next, err := pos.Play(move)
		if err != nil {
			break
		}
		pos = next
	}
	*scene = board.Scene{Board: pos.Board(), Style: scene.Style, Flipped: scene.Flipped}
	if before, move := pos.Previous(); before != nil {
		old := before.Board()
		scene.Last = before.Clicks(move)
		scene.LastChanged = len(scene.Last) == 1 && old.Cells[scene.Last[0].Index].Kind == logic.Stone
		if progress < 1 && scene.Last != nil {
			scene.Before, scene.Progress = &old, progress
		}
	}
	return true
}
