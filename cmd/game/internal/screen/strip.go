package screen

import (
	"errors"
	"image/color"
	"strings"
	"time"
	"unicode/utf8"

	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
	"sanban/logic/play"
)

// stripHeight is the height of the line under a board.
const stripHeight = 36

// typeMove collects typed characters, and plays them as a move on Enter.
func (p *pane) typeMove(s *Screens, table *play.Table) {
	const longest = 24
	if typed := strings.ReplaceAll(s.Typed(), " ", ""); typed != "" && utf8.RuneCountInString(p.typed) < longest {
		p.typed += typed
		p.refusal = nil
	}
	if p.typed == "" {
		return
	}
	switch {
	case s.Key(widget.Backspace):
		_, size := utf8.DecodeLastRuneInString(p.typed)
		p.typed = p.typed[:len(p.typed)-size]
	case s.Key(widget.Escape):
		p.typed = ""
	case s.Key(widget.Enter):
		p.refuse(s, playTyped(table, p.typed, s.Now()))
		p.typed = ""
	}
}

func playTyped(table *play.Table, typed string, now time.Time) error {
	cursor := table.Cursor()
	move, err := catalog.Of(cursor.Position.Game()).ReadMove(cursor.Position, typed)
	switch {
	case err != nil:
		return err
	case move == logic.Pass && cursor.Move == logic.Pass:
		// The forced pass has been made for the player already.
		return nil
	case cursor.Outcome().Over():
		return &logic.IllegalMoveError{Move: move, Reason: logic.GameOver}
	case !table.MayMove():
		return &logic.IllegalMoveError{Move: move, Reason: logic.NotYourTurn}
	default:
		return table.Play(move, now)
	}
}

// strip shows what concerns the move being made, and reports whether there is any.
func (p *pane) strip(s *Screens, box widget.Box, table *play.Table) bool {
	const readingTime = 6 * time.Second
	switch options := table.Options(); {
	case p.typed != "":
		field := box.Bottom(30).Centered(260, 30)
		s.Chosen(field)
		field = field.Padded(12, 0)
		s.Label(field, s.T("Enter to play"), widget.Type{Size: widget.Small, Color: s.Theme.Muted, Align: widget.Finish})
		s.Label(field.Left(150), p.typed, widget.Type{Bold: true})
	case len(options) > 0 && options[0].Target == logic.OnChoice:
		s.banner(box, s.T("Promote? The upper piece is the promoted one."), s.Theme.Accent)
	case p.refusal != nil && s.Now().Before(p.refusedAt.Add(readingTime)):
		s.banner(box, s.refusalText(p.refusal), s.Theme.Danger)
		s.WakeAt(p.refusedAt.Add(readingTime))
	default:
		return false
	}
	return true
}

// banner draws news that must not be missed.
func (s *Screens) banner(box widget.Box, text string, ink color.NRGBA) {
	look := widget.Type{Bold: true, Color: ink, Align: widget.Center}
	box = box.Bottom(30).Centered(s.Measure(text, look)+32, 30)
	s.Fill(box.Rectangle, box.Dy(), s.Theme.Card)
	s.Outline(box.Rectangle, box.Dy(), s.Px(1), ink)
	s.Label(box, text, look)
}

// refusalText words why a move was not played.
func (s *Screens) refusalText(err error) string {
	if illegal, ok := errors.AsType[*logic.IllegalMoveError](err); ok {
		return s.sentence(string(illegal.Reason))
	}
	return s.sentence(string(logic.NotAMove))
}
