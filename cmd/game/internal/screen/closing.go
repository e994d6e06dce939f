package screen

import (
	"context"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/session"
)

// closing is the way from the window's close button to its end.
type closing struct {
	// saving reports whether all the player's work has reached the disk.
	saving  *job.Job[bool]
	warning unsavedDialog
	allowed bool
}

// AskToClose begins to close the window. It asks first if work would be lost.
func (s *Screens) AskToClose() {
	s.ConfirmLoss(nil, func() {
		s.app.Game.SaveNow()
		s.closing.saving = job.Start(func(context.Context, func(float64)) (bool, error) {
			return s.app.Store.Flush() || !s.app.Store.HoldsWork(), nil
		})
	})
	s.Animate()
}

// MayClose reports whether the window is to end now.
func (s *Screens) MayClose() bool { return s.closing.allowed }

func (s *Screens) updateClosing() {
	saved, tried := s.closing.saving.Result()
	switch {
	case s.closing.saving == nil:
	case !tried:
		s.Poll()
	case saved:
		s.closing.allowed = true
	default:
		s.closing.saving = nil
		s.closing.warning = unsavedDialog{game: s.app.Game, folder: s.app.Store.Dir(), closeWindow: func() { s.closing.allowed = true }}
		s.Close(&s.closing.warning)
		s.Open(&s.closing.warning)
	}
}

// unsavedDialog stands between a disk that refuses writes and the window's end.
type unsavedDialog struct {
	game        *session.Session
	folder      string
	closeWindow func()
}

func (d *unsavedDialog) Describe(c *shell.Context) {
	const width = 480
	text := c.T("Sanban cannot write to %s. If you close it now, your latest moves and changes are lost.", d.folder)
	body, buttons := c.Dialog(d, c.T("Your work is not saved"), width, c.TextHeight(c.Window.Centered(width, 1), text, widget.Type{})+2)
	c.Paragraph(&body, text, widget.Type{})
	if table := d.game.Table(); table != nil && c.ButtonRight(&buttons, widget.Button{ID: "save-as", Label: c.T("Save as…"), Look: widget.Primary}) {
		c.Close(d)
		c.Go.SaveRecord(table.Record())
	}
	if c.ButtonRight(&buttons, widget.Button{ID: "cancel", Label: c.T("Cancel")}) {
		c.Close(d)
	}
	anyway := widget.Button{ID: "close-anyway", Label: c.T("Close anyway")}
	if c.Button(buttons.Left(c.ButtonWidth(anyway)), anyway) {
		d.closeWindow()
	}
}
