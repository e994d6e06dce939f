package advice

import (
	"slices"
	"testing"

	"sanban/ai"
	"sanban/cmd/internal/catalog"
)

func TestOneAdviserSearchesEveryGameInTurn(t *testing.T) {
	adviser := NewAdviser(1)
	defer adviser.Close()
	for _, entry := range catalog.All() {
		start := entry.Game.Start()
		search := adviser.Search(start, ai.Limits{Depth: 2})
		search.Wait()
		if status := search.Poll(); status.Err != nil || !slices.Contains(start.Legal(), status.Info.Move()) {
			t.Errorf("%s: %+v", entry.Game.Name(), status)
		}
	}
}
