package looks

import (
	"testing"

	"sanban/cmd/internal/catalog"
)

func TestEveryGameOfTheCatalogHasALook(t *testing.T) {
	for _, entry := range catalog.All() {
		if l := Of(entry.Game); l.Game != entry.Game || l.View == nil || l.Name == "" || (l.Solve == nil) != (l.SolveName == "") {
			t.Errorf("%s has the look of %s, or lacks a part of its own", entry.Game.Name(), l.Name)
		}
	}
}
