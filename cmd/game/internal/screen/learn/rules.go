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

// ruleSections returns the reference page of a game, or nil if it has none.
func ruleSections(c *shell.Context, game logic.Game) []section {
	sections := map[logic.Game]func(*shell.Context) []section{
		reversi.Game{}: reversiRules, tricolor.Game{}: tricolorRules, shogi.Game{}: shogiRules,
	}[game]
	if sections == nil {
		return nil
	}
	return sections(c)
}

// Rules returns the page that explains game.
func Rules(game logic.Game) shell.Page { return &rulesPage{look: looks.Of(game)} }

// rulesPage is a game's rules at a glance, to look up during a game.
type rulesPage struct {
	look   looks.Look
	scroll widget.Scroll
}

func (p *rulesPage) Describe(c *shell.Context) {
	bar, body := c.TopBar(c.T("How to play %s", c.T(p.look.Name)))
	bar.Right(widget.Gap)
	if c.ButtonRight(&bar, widget.Button{ID: "lessons", Label: c.T("Lessons"), Icon: widget.PlayIcon, Look: widget.Primary}) {
		c.Go.Course(p.look.Game)
	}
	if p.look.HasPieceSets {
		setupform.PieceSet(c, bar.Right(330))
	}
	c.Paged(&p.scroll, body)
	c.Page(&p.scroll, body, func(page *widget.Box) {
		*page = page.Padded(max((page.Width()-700)/2, 24), 0)
		page.Top(widget.Gap)
		for _, section := range ruleSections(c, p.look.Game) {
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
		f.scene.Bare, f.scene.Style = true, c.Style(p.look.Game)
		p.look.View.Draw(&c.List, cell.Rectangle, &f.scene)
	}
}
