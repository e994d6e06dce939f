package boardpane

import (
	"math"
	"time"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/board"
	"sanban/logic"
)

// replayPause is how long each position of a replay stands still.
const replayPause = 900 * time.Millisecond

// Replay plays a line out on a board of its own, so no record is touched. It
// runs by itself, and can be paused and stepped through.
type Replay struct {
	// Flipped puts the second player at the bottom.
	Flipped bool
	// Squares stay marked throughout.
	Squares []int
	// Close, if set, is offered as a button and on Esc.
	Close func()

	trial  *Trial
	paused bool
	// due is when the next move comes; zero before the first frame.
	due time.Time
}

// NewReplay returns a replay of moves from pos, as far as they are legal.
func NewReplay(pos logic.Position, moves []logic.Move) *Replay {
	trial := NewTrial(pos)
	node := trial.Table.Cursor()
	for _, move := range moves {
		next, err := node.Append(move)
		if err != nil {
			break
		}
		node = next
	}
	return &Replay{trial: trial, Flipped: trial.Flipped}
}

// Position returns the position on the board.
func (r *Replay) Position() logic.Position { return r.trial.Position() }

// Ended reports whether the last move is on the board.
func (r *Replay) Ended() bool { return r.trial.Table.Cursor().Next() == nil }

// Describe draws the board, and the controls in the line under it. It takes the
// arrow keys, Home, End and Space, so describe it before whatever else wants them.
func (r *Replay) Describe(c *shell.Context, area widget.Box) {
	r.advance(c)
	strip := area.Bottom(StripHeight)
	c.Inert(true, func() {
		r.trial.Pane.Describe(c, area, r.trial.Table, r.Flipped, func(scene *board.Scene) {
			scene.Highlights = r.Squares
			// Where the line stands still, its moves can be counted.
			if !r.paused && !r.Ended() {
				scene.Targets = nil
			}
		})
	})
	r.controls(c, strip.Bottom(32).Centered(400, 32))
	r.keys(c)
	if turn := c.Wheel(area); turn != 0 {
		r.step(-turn)
	}
}

func (r *Replay) advance(c *shell.Context) {
	if r.paused || r.Ended() {
		return
	}
	if r.due.IsZero() {
		r.due = c.Now().Add(replayPause / 2)
	}
	if !c.Now().Before(r.due) {
		r.trial.Table.Step(1)
		r.due = c.Now().Add(c.Animation() + replayPause)
	}
	c.WakeAt(r.due)
}

func (r *Replay) step(plies int) {
	r.paused = true
	r.trial.Table.Step(plies)
}

// toggle pauses, goes on, or at the end starts again.
func (r *Replay) toggle() {
	r.paused, r.due = !r.paused && !r.Ended(), time.Time{}
	if r.Ended() {
		r.trial.Table.Step(math.MinInt)
	}
}

func (r *Replay) controls(c *shell.Context, row widget.Box) {
	table := r.trial.Table
	cursor := table.Cursor()
	if r.Close != nil && c.ButtonRight(&row, widget.Button{ID: "replay-close", Label: c.T("Close")}) {
		r.Close()
	}
	toggle := widget.Button{ID: "replay-play", Icon: widget.PauseIcon, Tip: c.T("Pause"), Look: widget.Quiet}
	if r.paused || r.Ended() {
		toggle.Icon, toggle.Tip = widget.PlayIcon, c.T("Play the line")
	}
	c.ActionRow(row.Left(132), []widget.Action{
		{Button: widget.Button{ID: "replay-back", Icon: widget.BackIcon, Tip: c.T("Previous move"), Look: widget.Quiet, Disabled: cursor.Parent == nil}, Do: func() { r.step(-1) }},
		{Button: toggle, Do: r.toggle},
		{Button: widget.Button{ID: "replay-next", Icon: widget.ForwardIcon, Tip: c.T("Next move"), Look: widget.Quiet, Disabled: r.Ended()}, Do: func() { r.step(1) }},
	})
	row.Left(widget.Gap)
	c.Label(row.Left(52), c.T("%d / %d", len(cursor.Path()), len(table.Line())), c.Muted(13))
	if cursor.Parent != nil {
		c.Label(row, c.Notate(cursor.Parent.Position, cursor.Move), widget.Type{Bold: true})
	}
}

func (r *Replay) keys(c *shell.Context) {
	switch {
	case c.Key(widget.Left):
		r.step(-1)
	case c.Key(widget.Right):
		r.step(1)
	case c.Key(widget.Home):
		r.step(math.MinInt)
	case c.Key(widget.End):
		r.step(math.MaxInt)
	case c.Key(widget.Space):
		r.toggle()
	case r.Close != nil && c.Key(widget.Escape):
		r.Close()
	}
}
