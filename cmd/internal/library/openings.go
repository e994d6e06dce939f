package library

import (
	"sanban/cmd/internal/catalog"
	"sanban/logic"
)

// OwnOpening returns the one name that a game is filed under: the player's own
// strategy, or else the opening that both sides made, or else the player's castle.
func (e Entry) OwnOpening() (catalog.Name, bool) {
	own, shared := catalog.Latest(e.Openings, e.Mine), catalog.Latest(e.Openings, logic.Nobody)
	switch {
	case len(shared) > 0 && (len(own) == 0 || own[0].Castle):
		return shared[0], true
	case len(own) > 0:
		return own[0], true
	}
	return catalog.Name{}, false
}
