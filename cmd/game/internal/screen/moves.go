package screen

import (
	"fmt"
	"math"
	"slices"
	"time"

	"sanban/ai/review"
	"sanban/cmd/game/internal/widget"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// moveList shows the line on the board in two columns, one for each side.
func (p *gamePage) moveList(s *Screens, box widget.Box) {
	table := s.app.Table()
	s.Card(box)
	box = box.Padded(6, 5)
	p.steps(s, box.Bottom(30))
	if others := play.Alternatives(table.Cursor()); len(others) > 1 && (!table.Playing() || !table.AtLive()) {
		p.variations(s, box.Bottom(32), others)
	}
	p.showComment(s, &box)
	line := table.Line()
	if len(line) == 0 {
		s.Label(box, s.T("No moves yet"), widget.Type{Size: 13, Color: s.Theme.Muted, Align: widget.Center})
		return
	}
	if cursor := table.Cursor(); cursor != p.listed || box.Dy() != p.listHeight {
		p.listed, p.listHeight, p.comment = cursor, box.Dy(), widget.Scroll{}
		p.moves.Reveal(max(slices.Index(line, cursor), 0) / 2)
	}
	// The arrow keys walk the moves, so Tab need not.
	s.Untabbed(func() {
		s.Rows(&p.moves, box, (len(line)+1)/2, 26, func(row int, box widget.Box) {
			for column, cell := range box.Columns(2, 2) {
				if ply := 2*row + column; ply < len(line) {
					p.move(s, cell, ply, line[ply])
				}
			}
		})
	})
}

// showComment cuts the board's comment off the bottom of box. It lies above
// the step buttons, which must not move while they are being clicked.
func (p *gamePage) showComment(s *Screens, box *widget.Box) {
	comment, text := s.app.Table().Cursor().Comment, widget.Type{Size: 13}
	if comment == "" {
		return
	}
	well := box.Bottom(min(s.TextHeight(box.Padded(10, 0), comment, text)+18, box.Height()*3/5))
	box.Bottom(4)
	s.Fill(well.Rectangle, s.Px(6), s.Theme.Page)
	s.Paged(&p.comment, well)
	s.Page(&p.comment, well.Padded(10, 8), func(page *widget.Box) { s.Paragraph(page, comment, text) })
}

func (p *gamePage) move(s *Screens, cell widget.Box, ply int, n *record.Node) {
	table := s.app.Table()
	state := s.Use(widget.ID("move").Sub(ply), cell)
	current := n == table.Cursor()
	s.Highlight(cell, state, current)
	s.Label(cell.Left(24), s.T("%d", ply+1), widget.Type{Size: 11, Color: s.Theme.Muted, Align: widget.Finish})
	cell.Left(6)
	text := widget.Type{Size: 13, Bold: current}
	label := s.notate(n.Parent.Position, n.Move)
	if judgement := s.judgementOf(n); judgement != nil && judgement.Verdict >= review.Inaccuracy {
		label += " " + [...]string{review.Inaccuracy: "?!", review.Mistake: "?", review.Blunder: "??"}[judgement.Verdict]
		text.Color = s.verdictInk(judgement.Verdict)
	}
	s.Label(cell.Left(s.Measure(label, text)), label, text)
	if isChange(n) {
		s.Icon(cell.Left(18), widget.ChangeIcon, 13, s.Theme.Accent)
	}
	if len(play.Alternatives(n)) > 1 && !table.Playing() {
		s.Icon(cell.Left(14), widget.BranchIcon, 13, s.Theme.Muted)
	}
	if n.Comment != "" {
		s.Icon(cell.Left(16), widget.CommentIcon, 12, s.Theme.Muted)
	}
	if rec := table.Record(); n.Elapsed > 0 && (rec.Clock.Timed() || rec.Session.Study) {
		seconds := int(n.Elapsed.Round(time.Second) / time.Second)
		spent, small := fmt.Sprintf("%d:%02d", seconds/60, seconds%60), widget.Type{Size: 11, Color: s.Theme.Muted, Align: widget.Finish}
		if cell.Right(8); cell.Width() >= s.Measure(spent, small)+4 {
			s.Label(cell, spent, small)
		}
	}
	if state.Clicked {
		table.Show(n)
	}
}

// isChange reports whether n's move was made on a stone.
func isChange(n *record.Node) bool {
	before := n.Parent.Position
	clicks := before.Clicks(n.Move)
	return len(clicks) == 1 && before.Board().Cells[clicks[0].Index].Kind == logic.Stone
}

func (p *gamePage) variations(s *Screens, row widget.Box, others []*record.Node) {
	table := s.app.Table()
	shown := table.Cursor()
	options := make([]widget.Option[*record.Node], len(others))
	for i, n := range others {
		options[i] = option(n, s.notate(n.Parent.Position, n.Move))
	}
	const mostSideBySide = 3
	choose := widget.Segments[*record.Node]
	if len(others) > mostSideBySide {
		choose = widget.Dropdown[*record.Node]
	}
	if choose(&s.UI, "variation", row, &shown, options...) {
		table.Show(shown)
	}
}

func (p *gamePage) steps(s *Screens, row widget.Box) {
	table := s.app.Table()
	step := func(id widget.ID, icon widget.Icon, tip string, plies int) action {
		stuck := plies < 0 && table.Cursor().Parent == nil || plies > 0 && table.Cursor().Next() == nil
		return action{widget.Button{ID: id, Icon: icon, Tip: tip, Look: widget.Quiet, Disabled: stuck}, func() { table.Step(plies) }}
	}
	s.actionRow(row, []action{
		step("to-start", widget.FirstIcon, s.T("Start"), math.MinInt),
		step("previous", widget.BackIcon, s.T("Previous move"), -1),
		step("next", widget.ForwardIcon, s.T("Next move"), 1),
		step("to-end", widget.LastIcon, s.T("Last move"), math.MaxInt),
	})
}
