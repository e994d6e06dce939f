package play

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/profile"
	"sanban/graphics/board"
	"sanban/graphics/paint"
	"sanban/logic"
)

// isHidden reports whether a pause keeps the position and the moves off the screen.
func (p *gamePage) isHidden() bool { return p.Game.Paused() && p.Game.IsTimeAtStake() }

// offTheClock returns the action that turns to a page which shows the position.
// The clock stops there.
func (p *gamePage) offTheClock(c *shell.Context, open func()) func() {
	if p.Game.IsTimeAtStake() {
		return p.helping(c, profile.Analysis, open)
	}
	return open
}

func (p *gamePage) resume() { p.Game.SetPaused(false) }

// describeHidden draws an empty board, with the way back to the game on it.
func (p *gamePage) describeHidden(c *shell.Context, area widget.Box) {
	const width, padding, titleHeight, buttonHeight = 300, 20, 36, 42
	shown, view := p.Game.Table().Cursor().Position.Board(), p.look().View
	empty := &board.Scene{Board: logic.Board{Size: shown.Size, Cells: make([]logic.Piece, len(shown.Cells))}, Style: c.Style(p.look().Game), Flipped: p.flipped}
	view.Draw(&c.List, area.Rectangle, empty)
	c.Fill(area.Rectangle, 0, paint.Faded(c.Theme.Page, 0.55))

	words := c.T("The game counts, so the board is hidden while the clocks stand still.")
	text := widget.Type{Size: 13, Color: c.Theme.Muted, Align: widget.Center}
	height := c.TextHeight(area.Centered(width, 1).Padded(padding, 0), words, text)
	card := area.Centered(width, 2*padding+titleHeight+height+widget.Margin+buttonHeight)
	c.Floating(card)
	card = card.Padded(padding, padding)
	c.Label(card.Top(titleHeight), c.T("Paused"), widget.Type{Size: widget.Heading, Bold: true, Align: widget.Center})
	if c.Button(card.Bottom(buttonHeight), widget.Button{ID: "show-board", Label: c.T("Resume"), Icon: widget.PlayIcon, Look: widget.Primary}) {
		p.resume()
	}
	c.Paragraph(&card, words, text)
}
