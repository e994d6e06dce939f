package home

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
	"sanban/graphics/i18n"
)

// experience is an answer to the question whether the player knows a game.
type experience struct {
	id            widget.ID
	label, effect string
	level         int
	coach         bool
	// newcomer is led to the lessons, and given pieces that show their moves.
	newcomer bool
}

// askExperience is the one question of a first launch. Knowing one game says
// nothing of another, so each is asked about until it has a setup.
func (p *Page) askExperience(c *shell.Context, box widget.Box, l looks.Look) {
	const clubLevel = 6
	c.Label(box.Row(32, 10), c.T("Do you know how to play %s?", c.T(l.Name)), widget.Type{Size: 18, Bold: true})
	answers := []experience{
		{id: "new-to-it", label: c.T("No, teach me"), effect: c.T("Lessons, then level %d with a coach", 1), level: 1, coach: true, newcomer: true},
		{id: "know-rules", label: c.T("I know the rules"), effect: c.T("Level %d with a coach", prefs.DefaultLevel), level: prefs.DefaultLevel, coach: true},
		{id: "play-often", label: c.T("I play often"), effect: c.T("Level %d, no coach", clubLevel), level: clubLevel},
	}
	for i, column := range box.Top(68).Columns(len(answers), 12) {
		answer := answers[i]
		clicked := c.Button(column, widget.Button{ID: answer.id, Label: " "})
		column = column.Padded(4, 12)
		c.Label(column.Top(24), answer.label, widget.Type{Size: 15, Bold: true, Color: c.Theme.Accent, Align: widget.Center})
		c.Label(column, answer.effect, widget.Type{Size: widget.Small, Color: c.Theme.Muted, Align: widget.Center})
		if clicked {
			p.answer(c, l, answer)
		}
	}
}

func (p *Page) answer(c *shell.Context, l looks.Look, answer experience) {
	setup := c.Settings.Setup(l.Game.Name())
	setup.Opponent = prefs.LevelSeat(answer.level)
	c.Settings.Setups[l.Game.Name()] = setup
	c.Settings.SetCoach(l.Game, answer.coach)
	if l.HasPieceSets {
		// Someone who reads Japanese has no trouble with the kanji.
		c.Settings.InternationalPieces = answer.newcomer && c.Language != i18n.Japanese
	}
	if answer.newcomer {
		p.Doors(l.Game)[0].Open()
	}
}
