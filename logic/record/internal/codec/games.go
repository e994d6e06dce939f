package codec

import (
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/tricolor"
)

// GameNamed returns the game with that name, or nil.
func GameNamed(name string) logic.Game {
	for _, game := range []logic.Game{reversi.Game{}, tricolor.Game{}, shogi.Game{}} {
		if game.Name() == name {
			return game
		}
	}
	return nil
}
