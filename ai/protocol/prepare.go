package protocol

import (
	"sanban/ai"
	"sanban/logic"
)

// preparer is an engine in this process that can set up before it searches.
type preparer interface {
	Prepare(limits ai.Limits)
}

// Prepare does all that can be done before a player's search of pos, so that
// the clock need not run meanwhile. Our engines load their weights and make
// their tables; a Client starts its program and tells it of the game. Like a
// search, it must not overlap another. It is cheap when there is nothing to do.
func Prepare(player ai.Player, pos logic.Position) error {
	switch engine := player.Engine.(type) {
	case *Client:
		return engine.prepareFor(pos, player.Limits)
	case preparer:
		engine.Prepare(player.Limits)
	}
	return nil
}
