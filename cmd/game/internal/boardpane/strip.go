package boardpane

import (
	"strings"
	"time"
	"unicode/utf8"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
	"sanban/logic/play"
)

// StripHeight is the height of the line under a board.
const StripHeight = 36

// TypeMove collects typed characters, and plays them as a move on Enter.
func (p *Pane) TypeMove(c *shell.Context, table *play.Table) {
	const longest = 24
	if typed := strings.ReplaceAll(c.Typed(), " ", ""); typed != "" && utf8.RuneCountInString(p.typed) < longest {
		p.typed += typed
		p.refusal = nil
	}
	if p.typed == "" {
		return
	}
	switch {
	case c.Key(widget.Backspace):
		_, size := utf8.DecodeLastRuneInString(p.typed)
		p.typed = p.typed[:len(p.typed)-size]
	case c.Key(widget.Escape):
		p.typed = ""
	case c.Key(widget.Enter):
		p.Refuse(c, playTyped(table, p.typed, c.Now()))
		p.typed = ""
	}
}

// IsTyping reports whether Enter would play a typed move.
func (p *Pane) IsTyping() bool { return p.typed != "" }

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

// Strip shows what concerns the move being made, and reports whether there is any.
func (p *Pane) Strip(c *shell.Context, box widget.Box, table *play.Table) bool {
	const readingTime = 6 * time.Second
	switch options := table.Options(); {
	case p.typed != "":
		field := box.Bottom(30).Centered(260, 30)
		c.Chosen(field)
		field = field.Padded(12, 0)
		c.Label(field, c.T("Enter to play"), widget.Type{Size: widget.Small, Color: c.Theme.Muted, Align: widget.Finish})
		c.Label(field.Left(150), p.typed, widget.Type{Bold: true})
	case len(options) > 0 && options[0].Target == logic.OnChoice:
		c.Banner(box, c.T("Promote? The upper piece is the promoted one."), c.Theme.Accent)
	case p.refusal != nil && c.Now().Before(p.refusedAt.Add(readingTime)):
		c.Banner(box, c.RefusalText(p.refusal), c.Theme.Danger)
		c.WakeAt(p.refusedAt.Add(readingTime))
	case p.rest.piece.Kind != logic.Empty:
		p.pieceCaption(c, box)
	default:
		return false
	}
	return true
}
