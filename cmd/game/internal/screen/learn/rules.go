// Package learn is the pages that teach: rules, lessons and puzzles.
package learn

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/setupform"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/tricolor"
)

// guide is what the rules page offers for one game.
type guide struct {
	rules func(c *shell.Context) []section
	// tutorial is nil for a game without one.
	tutorial func(c *shell.Context) []exercise
}

func guides() map[string]guide {
	return map[string]guide{
		reversi.Game{}.Name():  {rules: reversiRules},
		tricolor.Game{}.Name(): {rules: tricolorRules, tutorial: tricolorTutorial},
		shogi.Game{}.Name():    {rules: shogiRules},
	}
}

func (g guide) sections(c *shell.Context) []section {
	if g.rules == nil {
		return nil
	}
	return g.rules(c)
}

// Rules returns the page that explains game.
func Rules(game logic.Game) shell.Page { return &rulesPage{look: looks.Of(game)} }

// rulesPage explains a game with pictures of its real board.
type rulesPage struct {
	look   looks.Look
	scroll widget.Scroll
}

func (p *rulesPage) Describe(c *shell.Context) {
	bar, body := c.TopBar(c.T("How to play %s", c.T(p.look.Name)))
	bar.Right(widget.Gap)
	guide := guides()[p.look.Game.Name()]
	if guide.tutorial != nil && c.ButtonRight(&bar, widget.Button{ID: "tutorial", Label: c.T("Try the tutorial"), Icon: widget.PlayIcon, Look: widget.Primary}) {
		c.Push(&tutorialPage{look: p.look, exercises: guide.tutorial})
	}
	if p.look.HasPieceSets {
		setupform.PieceSet(c, bar.Right(330))
	}
	c.Paged(&p.scroll, body)
	c.Page(&p.scroll, body, func(page *widget.Box) {
		*page = page.Padded(max((page.Width()-700)/2, 24), 0)
		page.Top(widget.Gap)
		for _, section := range guide.sections(c) {
			c.Label(page.Row(30, 2), section.title, widget.Type{Size: 18, Bold: true})
			c.Paragraph(page, section.text, widget.Type{Size: 15})
			p.figures(c, page, section.figures)
			page.Top(22)
		}
	})
	c.BackOnEscape()
}

func (p *rulesPage) figures(c *shell.Context, page *widget.Box, figures []figure) {
	perRow := 3
	if len(figures) > perRow {
		perRow = 4
	}
	var cells []widget.Box
	for i, f := range figures {
		if i%perRow == 0 {
			page.Top(12)
			cells = page.Top(min(page.Width()/perRow-12, 180)+26).Columns(perRow, 12)
		}
		cell := cells[i%perRow]
		c.Label(cell.Bottom(26), f.caption, widget.Type{Size: 13, Color: c.Theme.Muted, Align: widget.Center})
		f.scene.Bare, f.scene.Style = true, c.Style()
		p.look.View.Draw(&c.List, cell.Rectangle, &f.scene)
	}
}
