package boardpane

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/graphics/board"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// Trial is a board apart from the game in play, for lessons and puzzles. A person
// may move for either side on it; Locked stops that.
type Trial struct {
	// Table holds the moves made. Play on it, step or show a node, and the board
	// follows, animating a single move forward.
	Table *play.Table
	Pane  Pane
	// Flipped puts the second player at the bottom.
	Flipped bool
	// Locked makes the board take no input.
	Locked bool
}

// NewTrial returns a board at pos, with the side to move at the bottom in a game
// whose board has sides.
func NewTrial(pos logic.Position) *Trial {
	rec := record.New(pos)
	rec.Session = &record.Session{Study: true}
	return &Trial{Table: play.NewTable(rec), Flipped: catalog.Of(pos.Game()).FacesOwner && pos.Turn() == logic.Second}
}

// Position returns the position on the board.
func (t *Trial) Position() logic.Position { return t.Table.Cursor().Position }

// Tried returns the first move that was made, or "".
func (t *Trial) Tried() logic.Move {
	if next := t.Table.Record().Root.Next(); next != nil {
		return next.Move
	}
	return ""
}

// Describe draws the board and the line under it. Decorate, if set, may add
// marks and arrows to the scene.
func (t *Trial) Describe(c *shell.Context, area widget.Box, decorate func(*board.Scene)) {
	strip := area.Bottom(StripHeight)
	c.Inert(t.Locked, func() {
		t.Pane.TypeMove(c, t.Table)
		t.Pane.Describe(c, area, t.Table, t.Flipped, func(scene *board.Scene) {
			if t.Locked {
				scene.Targets = nil
			}
			if decorate != nil {
				decorate(scene)
			}
		})
	})
	t.Pane.Strip(c, strip, t.Table)
}
