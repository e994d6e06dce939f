package play

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/logic"
)

// showHeaders lists what the record says about the game.
func (p *gamePage) showHeaders(c *shell.Context) {
	rec := p.Game.Table().Record()
	text := p.sideName(c, logic.First) + ": " + c.PlayerName(p.Game.Table().Record(), logic.First) + "\n" + p.sideName(c, logic.Second) + ": " + c.PlayerName(p.Game.Table().Record(), logic.Second)
	for _, tag := range rec.Tags {
		text += "\n" + c.TagName(tag.Name) + ": " + tag.Value
	}
	c.Tell(c.T("About this game"), text)
}
