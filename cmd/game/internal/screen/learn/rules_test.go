package learn

import (
	"testing"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
	"sanban/graphics/i18n"
	"sanban/logic"
)

func TestRulesPicturesFollowTheRules(t *testing.T) {
	c := shell.New(&prefs.Settings{}, i18n.English, nil)
	for _, l := range looks.All()[:2] {
		size := l.Game.Start().Board().Size
		for _, section := range ruleSections(c, l.Game) {
			if len(section.figures) != 2 {
				continue
			}
			before, after := section.figures[0].scene, section.figures[1].scene.Board
			place := func(square int) int { return square/after.Size*size + square%after.Size }
			setup := sketch(size)
			for square, piece := range before.Board.Cells {
				setup.Cells[place(square)] = piece
			}
			pos, err := l.Game.Arrange(setup)
			if err == nil {
				move, _ := pos.Spell([]logic.Click{{Index: place(before.Targets[0])}})
				pos, err = pos.Play(move)
			}
			if err != nil {
				t.Fatal(err)
			}
			for square, piece := range after.Cells {
				if pos.Board().Cells[place(square)] != piece {
					t.Errorf("%q is wrong on square %d", section.title, square)
				}
			}
		}
	}
}
