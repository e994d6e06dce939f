package catalog_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"sanban/cmd/internal/catalog"
	"sanban/logic/record/formats"
)

func TestTextDiagramsOpenAgain(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	withoutMoveNumber := func(text string) string { return strings.TrimRight(text, "0123456789") }
	for _, entry := range catalog.All() {
		pos := entry.Game.Start()
		for ply := 0; ply < 70 && !pos.Outcome().Over(); ply++ {
			text := entry.TextDiagram(pos)
			file, err := formats.Read([]byte(text), "")
			if err != nil {
				t.Fatalf("%v\n%s", err, text)
			}
			rec, warnings, err := file.Game(0)
			if err != nil || warnings != nil || file.Len() != 1 || withoutMoveNumber(rec.End().Position.String()) != withoutMoveNumber(pos.String()) {
				t.Fatalf("%d games, %v, %v\n%s", file.Len(), warnings, err, text)
			}
			legal := pos.Legal()
			pos, _ = pos.Play(legal[random.IntN(len(legal))])
		}
	}
}
