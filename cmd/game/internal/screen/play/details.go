package play

import "sanban/cmd/game/internal/screen/shell"

// showHeaders lists what the record says about the game.
func (p *gamePage) showHeaders(c *shell.Context) {
	c.Tell(c.T("About this game"), c.DetailsText(p.Game.Table().Record()))
}
