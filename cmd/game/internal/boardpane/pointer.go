package boardpane

import (
	"image"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/board"
	"sanban/graphics/sound"
	"sanban/logic"
	"sanban/logic/play"
)

// grip is a press on a piece, which may become a drag.
type grip struct {
	active, dragged bool
	// again reports that the piece was selected already, so a click puts it down.
	again bool
	at    image.Point
	spot  board.Spot
}

func (p *Pane) point(c *shell.Context, table *play.Table, mouse widget.Mouse, spot board.Spot, onBoard bool) {
	if mouse.Press {
		selection := table.Selection()
		p.grip = grip{at: mouse.At, spot: spot, again: onBoard && len(selection) == 1 && selection[0] == spot.Click}
		switch {
		case !onBoard:
			table.Deselect()
		case !p.grip.again:
			p.click(c, table, spot.Click)
		}
		p.grip.active = len(table.Selection()) == 1
	}
	if !p.grip.active {
		return
	}
	if moved := mouse.At.Sub(p.grip.at); moved.X*moved.X+moved.Y*moved.Y > c.Px(5)*c.Px(5) {
		p.grip.dragged = true
	}
	if mouse.Held && !mouse.Release {
		return
	}
	stayed := onBoard && spot == p.grip.spot
	switch {
	case !mouse.Release || stayed && !p.grip.again:
	case stayed || !onBoard:
		table.Deselect()
	default:
		p.click(c, table, spot.Click)
		// A piece dropped on a friend goes back; it does not pick the friend up.
		if len(table.Selection()) == 1 {
			table.Deselect()
		}
		p.follow(c, table)
	}
	p.grip = grip{}
}

func (p *Pane) click(c *shell.Context, table *play.Table, click logic.Click) {
	p.Refuse(c, table.Click(click, c.Now()))
}

// Refuse shows under the board why a move was not played. Nil clears that.
func (p *Pane) Refuse(c *shell.Context, err error) {
	p.refusal, p.refusedAt = err, c.Now()
	if err != nil {
		c.Sound(sound.Refused)
	}
}

// steer lets the keyboard choose squares while the board has the focus.
func (p *Pane) steer(c *shell.Context, table *play.Table, scene *board.Scene) {
	if scene.Question != nil {
		if c.Key(widget.Up) || c.Key(widget.Down) {
			p.answer = logic.Promote + logic.Decline - p.answer
		}
		if c.Key(widget.Enter) || c.Key(widget.Space) {
			p.click(c, table, logic.Click{Target: logic.OnChoice, Index: p.answer})
		}
		return
	}
	p.answer = logic.Promote
	if SteerCursor(c, &p.cursor, scene) {
		p.click(c, table, logic.Click{Index: p.cursor})
	}
}

// SteerCursor moves a square by the arrow keys, and reports whether it was chosen.
func SteerCursor(c *shell.Context, cursor *int, scene *board.Scene) bool {
	size, step := scene.Board.Size, 1
	if scene.Flipped {
		step = -1
	}
	at := image.Pt(*cursor%size, *cursor/size)
	for key, way := range map[widget.Key]image.Point{widget.Left: {X: -1}, widget.Right: {X: 1}, widget.Up: {Y: -1}, widget.Down: {Y: 1}} {
		if c.Key(key) {
			at = at.Add(way.Mul(step))
		}
	}
	*cursor = min(max(at.Y, 0), size-1)*size + min(max(at.X, 0), size-1)
	return c.Key(widget.Enter) || c.Key(widget.Space)
}
