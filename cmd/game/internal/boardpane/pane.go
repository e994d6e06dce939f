// Package boardpane is a board that can be clicked, for any position of any game.
// A Pane follows a table that it is handed, and a Trial has a table of its own.
package boardpane

import (
	"slices"
	"time"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
	"sanban/graphics/board"
	"sanban/graphics/sound"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// Pane is a board that a person moves on: it follows a table, animates what
// changed, and turns clicks and drags into the table's clicks.
type Pane struct {
	shown *record.Node
	// before is the board that the animation starts from, at the time began.
	before *logic.Board
	began  time.Time
	landed bool

	grip grip
	// cursor and answer are the keyboard's square and promotion choice.
	cursor, answer int
	// refusal says why the last attempt was not a move.
	refusal   error
	refusedAt time.Time
	// typed is a move being typed.
	typed string
	named nameCache
	rest  rest
}

// lastPlaced returns the latest node up to n whose move touched the board.
func lastPlaced(n *record.Node) *record.Node {
	for n.Parent != nil && (n.Move == logic.Pass || n.Move == logic.Declare) {
		n = n.Parent
	}
	return n
}

// follow starts an animation if the table has gone forward by one move.
func (p *Pane) follow(c *shell.Context, table *play.Table) {
	cursor := table.Cursor()
	if cursor == p.shown {
		return
	}
	placed := lastPlaced(cursor)
	p.before, p.refusal = nil, nil
	if p.shown != nil && placed.Parent != nil && lastPlaced(placed.Parent) == lastPlaced(p.shown) {
		before := placed.Parent.Position.Board()
		p.before, p.began, p.landed = &before, c.Now(), p.grip.dragged
		cue := sound.Place
		if mover := before.Turn; held(placed.Position.Board().Hands[mover]) > held(before.Hands[mover]) {
			cue = sound.Capture
		}
		c.Sound(cue)
	}
	p.shown, p.grip = cursor, grip{}
}

func held(hand logic.Hand) int {
	total := 0
	for _, count := range hand {
		total += count
	}
	return total
}

// scene returns what the table shows, without the pointer's part.
func (p *Pane) scene(c *shell.Context, table *play.Table, flipped bool) *board.Scene {
	p.follow(c, table)
	scene := &board.Scene{Board: p.shown.Position.Board(), Style: c.Style(p.shown.Position.Game()), Flipped: flipped}
	if placed := lastPlaced(p.shown); placed.Parent != nil {
		scene.Last = placed.Parent.Position.Clicks(placed.Move)
		scene.LastChanged = IsChange(placed)
	} else if before, move := placed.Position.Previous(); before != nil {
		scene.Last = before.Clicks(move)
	}
	if elapsed := c.Now().Sub(p.began); p.before != nil && elapsed < c.Animation() {
		scene.Before, scene.Landed = p.before, p.landed
		scene.Progress = float64(elapsed) / float64(c.Animation())
		c.Animate()
	}
	selection := table.Selection()
	if len(selection) > 0 {
		spot := SpotOf(selection[0], scene.Board.Turn)
		scene.Selected = &spot
	}
	for _, option := range table.Options() {
		switch {
		case option.Target == logic.OnChoice:
			scene.Question = &board.Question{Square: selection[1].Index, Piece: scene.Board.Cells[selection[0].Index]}
		case option.Target == logic.OnSquare && scene.Board.Cells[option.Index].Owner != scene.Board.Turn.Owner():
			scene.Targets = append(scene.Targets, option.Index)
		}
	}
	return scene
}

// Describe draws the board of table in box. Decorate, if set, may add to the scene.
func (p *Pane) Describe(c *shell.Context, box widget.Box, table *play.Table, flipped bool, decorate func(*board.Scene)) {
	view := looks.Of(table.Record().Game()).View
	scene := p.scene(c, table, flipped)
	focused := c.Track("board", box).Focused
	if focused {
		p.steer(c, table, scene)
	}
	mouse := c.Mouse()
	spot, onBoard := view.Hit(box.Rectangle, scene, mouse.At)
	if spot.Target == logic.OnHand && spot.Side != scene.Board.Turn {
		onBoard = false
	}
	p.point(c, table, mouse, spot, onBoard)
	if len(table.Selection()) > 0 && (mouse.RightPress || c.Key(widget.Escape)) {
		table.Deselect()
		p.grip = grip{}
	}

	scene = p.scene(c, table, flipped)
	if focused {
		spot, onBoard = board.Spot{Click: logic.Click{Index: p.cursor}}, true
		if scene.Question != nil {
			spot.Click = logic.Click{Target: logic.OnChoice, Index: p.answer}
		}
		scene.Cursor = &spot
	}
	if onBoard && table.MayMove() {
		p.hover(c, table, scene, spot)
	}
	if p.grip.dragged && scene.Selected != nil {
		scene.Drag = &mouse.At
	}
	if !c.Settings.MarkMoves || scene.Before != nil {
		scene.Targets = nil
	}
	// A click may have closed the promotion choice that the pointer was on.
	pointed, pointing := view.Hit(box.Rectangle, scene, mouse.At)
	p.explainPiece(c, scene, pointed, pointing)
	if decorate != nil {
		decorate(scene)
	}
	c.DrawBoard(shell.Board{View: view, Area: box, Scene: scene, Position: p.shown.Position})
}

func (p *Pane) hover(c *shell.Context, table *play.Table, scene *board.Scene, spot board.Spot) {
	if !slices.Contains(table.Options(), spot.Click) {
		return
	}
	scene.Hover, c.Pointing = &spot, true
	if !c.Settings.PreviewFlips || scene.Selected != nil || scene.Before != nil {
		return
	}
	if move, ok := p.shown.Position.Spell([]logic.Click{spot.Click}); ok {
		if next, err := p.shown.Position.Play(move); err == nil {
			preview := next.Board()
			scene.Preview = &preview
		}
	}
}
