package screen

import (
	"slices"

	"sanban/cmd/game/internal/widget"
	"sanban/graphics/board"
	"sanban/logic"
	"sanban/logic/record"
)

// editorPage sets up a position piece by piece.
type editorPage struct {
	look  look
	from  logic.Position
	board logic.Board
	// pressed is where the button went down, while it is held.
	pressed *board.Spot
	// brush is what a click places; the zero piece erases.
	brush  logic.Piece
	cursor int
	back   func()
}

func newEditorPage(l look, from logic.Position, back func()) *editorPage {
	return &editorPage{look: l, from: from, board: from.Board(), brush: logic.Piece{Kind: l.palette[0], Owner: logic.OwnedByFirst}, back: back}
}

// workbench lays out a page with a board and a column beside it.
func (s *Screens) workbench(title string, back func()) (boardArea, column widget.Box) {
	_, body := s.topBar(title, back)
	body.Bottom(12)
	body = body.Padded(12, 0).Centered(body.Height()*5/4+300, body.Height())
	column = body.Right(280)
	body.Right(12)
	return body, column
}

func (p *editorPage) describe(s *Screens) {
	area, column := s.workbench(s.T("Set up a position"), func() { p.leave(s) })
	p.board.Check = false
	scene := &board.Scene{Board: p.board, Style: s.style(), Editing: true}
	p.paint(s, area, scene)
	scene.Board = p.board
	p.look.view.Draw(&s.List, area.Rectangle, scene)

	s.Card(column)
	form := column.Padded(12, 12)
	p.palette(s, &form)
	first, second := s.T(p.look.sides[logic.First]), s.T(p.look.sides[logic.Second])
	s.Label(form.Top(22), s.T("To move"), s.muted(widget.Small))
	widget.Segments(&s.UI, "turn", form.Row(32, 6), &p.board.Turn, option(logic.First, first), option(logic.Second, second))
	if p.look.hasToken {
		s.Label(form.Top(22), s.T("Token"), s.muted(widget.Small))
		widget.Segments(&s.UI, "token", form.Row(32, 6), &p.board.Token,
			option(logic.OwnedByFirst, first), option(logic.Nobody, s.T("Middle")), option(logic.OwnedBySecond, second))
	}
	s.actionRow(form.Row(32, gap), []action{
		plain("reset", s.T("Usual start"), func() { p.board = p.look.game.Start().Board() }),
		plain("clear", s.T("Clear"), func() {
			p.board = logic.Board{Size: p.board.Size, Cells: make([]logic.Piece, len(p.board.Cells)), Turn: p.board.Turn}
		}),
	})
	p.conclude(s, form)
	if s.Key(widget.Escape) {
		p.leave(s)
	}
}

// paint applies the brush on a click, and moves a piece that is dragged.
func (p *editorPage) paint(s *Screens, area widget.Box, scene *board.Scene) {
	mouse := s.Mouse()
	spot, hit := p.look.view.Hit(area.Rectangle, scene, mouse.At)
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
	if s.Track("board", area).Focused {
		apply = s.steerCursor(&p.cursor, scene)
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

// leave goes back, after asking if that would lose edits.
func (p *editorPage) leave(s *Screens) {
	if began := p.from.Board(); slices.Equal(began.Cells, p.board.Cells) && began.Hands == p.board.Hands {
		p.back()
		return
	}
	s.open(&question{title: s.T("Discard this position?"), text: s.T("It cannot be brought back."), action: s.T("Discard"), yes: p.back})
}

func (p *editorPage) changeHand(side logic.Side, kind logic.Kind, step int) {
	const mostPawns = 18
	p.board.Hands[side][kind] = min(max(p.board.Hands[side][kind]+step, 0), mostPawns)
}

func (p *editorPage) palette(s *Screens, form *widget.Box) {
	const perRow = 7
	var brushes []logic.Piece
	for _, owner := range []logic.Owner{logic.OwnedByFirst, logic.OwnedBySecond} {
		for _, kind := range p.look.palette {
			brushes = append(brushes, logic.Piece{Kind: kind, Owner: owner})
		}
	}
	if p.look.hasToken {
		brushes = append(brushes, logic.Piece{Kind: logic.Stone})
	}
	columns := min(len(brushes)+1, perRow)
	var cells []widget.Box
	for i, brush := range append(brushes, logic.Piece{}) {
		if i%columns == 0 {
			cells = form.Top(min(form.Width()/columns, 52)).Columns(columns, 0)
		}
		cell := cells[i%columns]
		state := s.Use(widget.ID("brush").Sub(i), cell)
		if brush == p.brush {
			s.Chosen(cell)
		}
		s.Highlight(cell, state, false)
		s.Ring(cell, state)
		if side := min(cell.Width(), cell.Height()) - 4; brush.Kind != logic.Empty {
			p.look.view.DrawPiece(&s.List, cell.Centered(side, side).Rectangle, brush, s.style())
		} else {
			s.Icon(cell, widget.TrashIcon, 20, s.Theme.Muted)
		}
		if state.Clicked {
			p.brush = brush
		}
	}
	if kind := p.brush.Kind; len(brushes) > perRow && logic.Pawn <= kind && kind <= logic.Gold {
		side := p.brush.Owner.Side()
		count := p.board.Hands[side][kind]
		row := cells[1].With(cells[1].Union(cells[perRow-1].Rectangle)).Padded(4, 2)
		p.changeHand(side, kind, s.Stepper("in-hand", row, s.T("In hand: %d", count), count > 0, true))
	}
	form.Top(4)
}

// conclude says what is wrong with the position, or offers to use it.
func (p *editorPage) conclude(s *Screens, form widget.Box) {
	pos, err := p.look.game.Arrange(p.board)
	playable := err == nil && !pos.Outcome().Over()
	s.actionRow(form.Bottom(controlHeight), []action{
		{widget.Button{ID: "study", Label: s.T("Study"), Disabled: err != nil}, func() {
			s.replacingGame(func() {
				s.app.Study(record.New(pos))
				s.ShowGame()
			})
		}},
		{widget.Button{ID: "play", Label: s.T("Play"), Look: widget.Primary, Disabled: !playable}, func() { s.askToPlay(p.look, record.New(pos).Root) }},
	})
	text := widget.Type{Size: 13, Color: s.Theme.Warning}
	switch {
	case err != nil:
		text.Color = s.Theme.Danger
		s.Paragraph(&form, s.asSentence(s.Explain(err)), text)
	case !playable:
		s.Paragraph(&form, s.sentence(string(logic.GameOver)), text)
	case len(logic.Warnings(pos)) > 0:
		s.Paragraph(&form, s.asSentence(s.Explain(logic.Warnings(pos)[0])), text)
	default:
		s.Paragraph(&form, s.T("Click to place, drag to move, right-click to remove."), s.muted(13))
	}
}
