package play

import (
	"slices"

	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
	"sanban/graphics/board"
	"sanban/logic"
	"sanban/logic/record"
)

// editorPage sets up a position piece by piece.
type editorPage struct {
	Area
	look  looks.Look
	from  logic.Position
	board logic.Board
	// pressed is where the button went down, while it is held.
	pressed *board.Spot
	// brush is what a click places; the zero piece erases.
	brush  logic.Piece
	cursor int
}

// Edit opens the position editor.
func (a Area) Edit(c *shell.Context, from logic.Position) {
	l := looks.Of(from.Game())
	p := &editorPage{Area: a, look: l, from: from, board: from.Board(), brush: logic.Piece{Kind: l.Palette[0], Owner: logic.OwnedByFirst}}
	p.source = p
	c.Push(p)
}

func (p *editorPage) Describe(c *shell.Context) {
	area, column := c.Workbench(c.T("Set up a position"))
	p.board.Check = false
	scene := &board.Scene{Board: p.board, Style: c.Style(p.look.Game), Editing: true}
	p.paint(c, area, scene)
	scene.Board = p.board
	c.DrawBoard(shell.Board{View: p.look.View, Area: area, Scene: scene})

	c.Card(column)
	form := column.Padded(12, 12)
	p.palette(c, &form)
	first, second := c.T(p.look.Sides[logic.First]), c.T(p.look.Sides[logic.Second])
	c.Label(form.Top(22), c.T("To move"), c.Muted(widget.Small))
	widget.Segments(&c.UI, "turn", form.Row(32, 6), &p.board.Turn, widget.Choice(logic.First, first), widget.Choice(logic.Second, second))
	if p.look.HasToken {
		c.Label(form.Top(22), c.T("Token"), c.Muted(widget.Small))
		widget.Segments(&c.UI, "token", form.Row(32, 6), &p.board.Token,
			widget.Choice(logic.OwnedByFirst, first), widget.Choice(logic.Nobody, c.T("Middle")), widget.Choice(logic.OwnedBySecond, second))
	}
	if p.look.Composing != nil && c.Button(form.Row(32, 6), widget.Button{ID: "rest", Label: c.T("The rest to the defender")}) {
		p.board = p.look.Composing.WithRest(p.board, p.board.Turn.Other())
	}
	c.ActionRow(form.Row(32, widget.Gap), []widget.Action{
		widget.PlainAction("reset", c.T("Usual start"), func() { p.board = p.look.Game.Start().Board() }),
		widget.PlainAction("clear", c.T("Clear"), func() {
			p.board = logic.Board{Size: p.board.Size, Cells: make([]logic.Piece, len(p.board.Cells)), Turn: p.board.Turn}
		}),
	})
	p.conclude(c, form)
	c.BackOnEscape()
}

// paint applies the brush on a click, and moves a piece that is dragged.
func (p *editorPage) paint(c *shell.Context, area widget.Box, scene *board.Scene) {
	mouse := c.Mouse()
	spot, hit := p.look.View.Hit(area.Rectangle, scene, mouse.At)
	if mouse.Press && hit {
		p.pressed = &spot
	}
	from := p.pressed
	if mouse.Release || !mouse.Held {
		p.pressed = nil
	}
	stayed := from != nil && hit && *from == spot
	if from != nil && !stayed && from.Target == logic.OnSquare && p.board.Cells[from.Index].Kind != logic.Empty {
		if mouse.Release {
			p.carry(from.Index, spot, hit)
		} else {
			scene.Selected, scene.Drag = from, &mouse.At
		}
	}
	apply := stayed && mouse.Release
	if c.Track("board", area).Focused {
		apply = boardpane.SteerCursor(c, &p.cursor, scene)
		spot, hit = board.Spot{Click: logic.Click{Index: p.cursor}}, true
		scene.Cursor = &spot
	}
	if hit {
		scene.Hover = &spot
	}
	if hit && (apply || mouse.RightPress) {
		p.apply(spot, mouse.RightPress || p.brush == logic.Piece{})
	}
}

func (p *editorPage) apply(spot board.Spot, erase bool) {
	switch {
	case spot.Target == logic.OnHand && erase:
		p.changeHand(spot.Side, logic.Kind(spot.Index), -1)
	case spot.Target == logic.OnHand:
		p.changeHand(spot.Side, logic.Kind(spot.Index), 1)
	case erase || p.board.Cells[spot.Index] == p.brush:
		p.board.Cells[spot.Index] = logic.Piece{}
	default:
		p.board.Cells[spot.Index] = p.brush
	}
}

// carry moves a piece to a square, to a hand, or off the board.
func (p *editorPage) carry(from int, to board.Spot, onBoard bool) {
	piece := p.board.Cells[from]
	switch {
	case !onBoard:
	case to.Target == logic.OnSquare:
		p.board.Cells[to.Index] = piece
	case piece.Kind == logic.King:
		return
	default:
		p.changeHand(to.Side, piece.Kind.Unpromoted(), 1)
	}
	p.board.Cells[from] = logic.Piece{}
}

// LossQuestion makes the page a shell.Draft.
func (p *editorPage) LossQuestion(c *shell.Context) string {
	began := p.from.Board()
	if slices.Equal(began.Cells, p.board.Cells) && began.Hands == p.board.Hands && began.Turn == p.board.Turn && began.Token == p.board.Token {
		return ""
	}
	return c.T("Discard this position?")
}

func (p *editorPage) changeHand(side logic.Side, kind logic.Kind, step int) {
	const mostPawns = 18
	p.board.Hands[side][kind] = min(max(p.board.Hands[side][kind]+step, 0), mostPawns)
}

func (p *editorPage) palette(c *shell.Context, form *widget.Box) {
	const perRow = 7
	var brushes []logic.Piece
	for _, owner := range []logic.Owner{logic.OwnedByFirst, logic.OwnedBySecond} {
		for _, kind := range p.look.Palette {
			brushes = append(brushes, logic.Piece{Kind: kind, Owner: owner})
		}
	}
	if p.look.HasToken {
		brushes = append(brushes, logic.Piece{Kind: logic.Stone})
	}
	columns := min(len(brushes)+1, perRow)
	var cells []widget.Box
	for i, brush := range append(brushes, logic.Piece{}) {
		if i%columns == 0 {
			cells = form.Top(min(form.Width()/columns, 52)).Columns(columns, 0)
		}
		cell := cells[i%columns]
		state := c.Use(widget.ID("brush").Sub(i), cell)
		if brush == p.brush {
			c.Chosen(cell)
		}
		c.Highlight(cell, state, false)
		c.Ring(cell, state)
		if side := min(cell.Width(), cell.Height()) - 4; brush.Kind != logic.Empty {
			p.look.View.DrawPiece(&c.List, cell.Centered(side, side).Rectangle, brush, c.Style(p.look.Game))
		} else {
			c.Icon(cell, widget.TrashIcon, 20, c.Theme.Muted)
		}
		if state.Clicked {
			p.brush = brush
		}
	}
	if kind := p.brush.Kind; len(brushes) > perRow && logic.Pawn <= kind && kind <= logic.Gold {
		side := p.brush.Owner.Side()
		count := p.board.Hands[side][kind]
		row := cells[1].With(cells[1].Union(cells[perRow-1].Rectangle)).Padded(4, 2)
		p.changeHand(side, kind, c.Stepper("in-hand", row, c.T("In hand: %d", count), count > 0, true))
	}
	form.Top(4)
}

// conclude says what is wrong with the position, or offers to use it.
func (p *editorPage) conclude(c *shell.Context, form widget.Box) {
	pos, err := p.look.Game.Arrange(p.board)
	playable := err == nil && !pos.Outcome().Over()
	c.ActionRow(form.Bottom(widget.ControlHeight), []widget.Action{
		{Button: widget.Button{ID: "study", Label: c.T("Study"), Disabled: err != nil}, Do: func() { p.Study(c, record.New(pos), nil) }},
		{Button: widget.Button{ID: "play", Label: c.T("Play"), Look: widget.Primary, Disabled: !playable}, Do: func() { p.AskToPlay(c, p.look, record.New(pos).Root) }},
	})
	text := widget.Type{Size: 13, Color: c.Theme.Warning}
	switch {
	case err != nil:
		text.Color = c.Theme.Danger
		c.Paragraph(&form, c.AsSentence(c.Explain(err)), text)
	case !playable:
		c.Paragraph(&form, c.Sentence(string(logic.GameOver)), text)
	case len(logic.Warnings(pos)) > 0:
		c.Paragraph(&form, c.AsSentence(c.Explain(logic.Warnings(pos)[0])), text)
	default:
		c.Paragraph(&form, c.T("Click to place, drag to move, right-click to remove."), c.Muted(13))
	}
}
