package play

import "sanban/cmd/game/internal/screen/shell"

// review returns the action that turns to the review of the line on the board.
func (p *gamePage) review(c *shell.Context) func() {
	return func() { c.Go.Review(p.Game.Table().Record(), p.Game.Table().Cursor()) }
}
