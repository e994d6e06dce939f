package screen

import (
	"image"
	"slices"
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/graphics/board"
	"sanban/graphics/sound"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// pane is a board that a person moves on: it follows a table, animates what
// changed, and turns clicks and drags into the table's clicks.
type pane struct {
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
}

// grip is a press on a piece, which may become a drag.
type grip struct {
	active, dragged bool
	// again reports that the piece was selected already, so a click puts it down.
	again bool
	at    image.Point
	spot  board.Spot
}

// lastPlaced returns the latest node up to n whose move touched the board.
func lastPlaced(n *record.Node) *record.Node {
	for n.Parent != nil && (n.Move == logic.Pass || n.Move == logic.Declare) {
		n = n.Parent
	}
	return n
}

// follow starts an animation if the table has gone forward by one move.
func (p *pane) follow(s *Screens, table *play.Table) {
	cursor := table.Cursor()
	if cursor == p.shown {
		return
	}
	placed := lastPlaced(cursor)
	p.before, p.refusal = nil, nil
	if p.shown != nil && placed.Parent != nil && lastPlaced(placed.Parent) == lastPlaced(p.shown) {
		before := placed.Parent.Position.Board()
		p.before, p.began, p.landed = &before, s.Now(), p.grip.dragged
		cue := sound.Place
		if mover := before.Turn; held(placed.Position.Board().Hands[mover]) > held(before.Hands[mover]) {
			cue = sound.Capture
		}
		s.Cues = append(s.Cues, cue)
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

func spotOf(click logic.Click, mover logic.Side) board.Spot {
	if click.Target == logic.OnHand {
		return board.Spot{Click: click, Side: mover}
	}
	return board.Spot{Click: click}
}

// scene returns what the table shows, without the pointer's part.
func (p *pane) scene(s *Screens, table *play.Table, flipped bool) *board.Scene {
	p.follow(s, table)
	scene := &board.Scene{Board: p.shown.Position.Board(), Style: s.style(), Flipped: flipped}
	if placed := lastPlaced(p.shown); placed.Parent != nil {
		scene.Last = placed.Parent.Position.Clicks(placed.Move)
		scene.LastChanged = isChange(placed)
	} else if before, move := placed.Position.Previous(); before != nil {
		scene.Last = before.Clicks(move)
	}
	if elapsed := s.Now().Sub(p.began); p.before != nil && elapsed < s.animation() {
		scene.Before, scene.Landed = p.before, p.landed
		scene.Progress = float64(elapsed) / float64(s.animation())
		s.Animate()
	}
	selection := table.Selection()
	if len(selection) > 0 {
		spot := spotOf(selection[0], scene.Board.Turn)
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

// describe draws the board of table in box. Decorate may add to the scene.
func (p *pane) describe(s *Screens, box widget.Box, table *play.Table, flipped bool, decorate func(*board.Scene)) {
	view := lookOf(table.Record().Game().Name()).view
	scene := p.scene(s, table, flipped)
	focused := s.Track("board", box).Focused
	if focused {
		p.steer(s, table, scene)
	}
	mouse := s.Mouse()
	spot, onBoard := view.Hit(box.Rectangle, scene, mouse.At)
	if spot.Target == logic.OnHand && spot.Side != scene.Board.Turn {
		onBoard = false
	}
	p.point(s, table, mouse, spot, onBoard)
	if len(table.Selection()) > 0 && (mouse.RightPress || s.Key(widget.Escape)) {
		table.Deselect()
		p.grip = grip{}
	}

	scene = p.scene(s, table, flipped)
	if focused {
		spot, onBoard = board.Spot{Click: logic.Click{Index: p.cursor}}, true
		if scene.Question != nil {
			spot.Click = logic.Click{Target: logic.OnChoice, Index: p.answer}
		}
		scene.Cursor = &spot
	}
	if onBoard && table.MayMove() {
		p.hover(s, table, scene, spot)
	}
	if p.grip.dragged && scene.Selected != nil {
		scene.Drag = &mouse.At
	}
	if !s.app.Settings.MarkMoves || scene.Before != nil {
		scene.Targets = nil
	}
	decorate(scene)
	view.Draw(&s.List, box.Rectangle, scene)
}

func (p *pane) hover(s *Screens, table *play.Table, scene *board.Scene, spot board.Spot) {
	if !slices.Contains(table.Options(), spot.Click) {
		return
	}
	scene.Hover, s.Pointing = &spot, true
	if !s.app.Settings.PreviewFlips || scene.Selected != nil || scene.Before != nil {
		return
	}
	if move, ok := p.shown.Position.Spell([]logic.Click{spot.Click}); ok {
		if next, err := p.shown.Position.Play(move); err == nil {
			preview := next.Board()
			scene.Preview = &preview
		}
	}
}

func (p *pane) point(s *Screens, table *play.Table, mouse widget.Mouse, spot board.Spot, onBoard bool) {
	if mouse.Press {
		selection := table.Selection()
		p.grip = grip{at: mouse.At, spot: spot, again: onBoard && len(selection) == 1 && selection[0] == spot.Click}
		switch {
		case !onBoard:
			table.Deselect()
		case !p.grip.again:
			p.click(s, table, spot.Click)
		}
		p.grip.active = len(table.Selection()) == 1
	}
	if !p.grip.active {
		return
	}
	if moved := mouse.At.Sub(p.grip.at); moved.X*moved.X+moved.Y*moved.Y > s.Px(5)*s.Px(5) {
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
		p.click(s, table, spot.Click)
		// A piece dropped on a friend goes back; it does not pick the friend up.
		if len(table.Selection()) == 1 {
			table.Deselect()
		}
		p.follow(s, table)
	}
	p.grip = grip{}
}

func (p *pane) click(s *Screens, table *play.Table, click logic.Click) {
	p.refuse(s, table.Click(click, s.Now()))
}

func (p *pane) refuse(s *Screens, err error) {
	if p.refusal, p.refusedAt = err, s.Now(); err != nil {
		s.Cues = append(s.Cues, sound.Refused)
	}
}

// steer lets the keyboard choose squares while the board has the focus.
func (p *pane) steer(s *Screens, table *play.Table, scene *board.Scene) {
	if scene.Question != nil {
		if s.Key(widget.Up) || s.Key(widget.Down) {
			p.answer = logic.Promote + logic.Decline - p.answer
		}
		if s.Key(widget.Enter) || s.Key(widget.Space) {
			p.click(s, table, logic.Click{Target: logic.OnChoice, Index: p.answer})
		}
		return
	}
	p.answer = logic.Promote
	if s.steerCursor(&p.cursor, scene) {
		p.click(s, table, logic.Click{Index: p.cursor})
	}
}

// steerCursor moves a square by the arrow keys, and reports whether it was chosen.
func (s *Screens) steerCursor(cursor *int, scene *board.Scene) bool {
	size, step := scene.Board.Size, 1
	if scene.Flipped {
		step = -1
	}
	at := image.Pt(*cursor%size, *cursor/size)
	for key, way := range map[widget.Key]image.Point{widget.Left: {X: -1}, widget.Right: {X: 1}, widget.Up: {Y: -1}, widget.Down: {Y: 1}} {
		if s.Key(key) {
			at = at.Add(way.Mul(step))
		}
	}
	*cursor = min(max(at.Y, 0), size-1)*size + min(max(at.X, 0), size-1)
	return s.Key(widget.Enter) || s.Key(widget.Space)
}
