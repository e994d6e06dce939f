package screen

import (
	"image"
	"image/color"
	"slices"

	"golang.org/x/image/vector"

	"sanban/ai/review"
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/paint"
	"sanban/logic"
	"sanban/logic/record"
)

// judgementOf returns the review's judgement of n's move, or nil.
func (s *Screens) judgementOf(n *record.Node) *review.Judgement {
	work, line := s.app.Review()
	if report, ok := work.Result(); ok {
		if ply := slices.Index(line, n); ply >= 0 {
			return &report.Moves[ply]
		}
	}
	return nil
}

func (s *Screens) verdictInk(verdict review.Verdict) color.NRGBA {
	switch {
	case verdict >= review.Mistake:
		return s.Theme.Danger
	case verdict == review.Inaccuracy:
		return s.Theme.Warning
	default:
		return s.Theme.Accent
	}
}

// review cuts the graph and the verdict on the board's move off the top of box.
func (p *gamePage) review(s *Screens, box *widget.Box) {
	table := s.app.Table()
	work, line := s.app.Review()
	report, _ := work.Result()
	card := box.Row(112, 6)
	s.Card(card)
	inner := card.Padded(10, 6)
	head := inner.Top(26)
	if s.Button(head.Right(26), widget.Button{ID: "close-review", Icon: widget.CloseIcon, Look: widget.Quiet, Tip: s.T("Close the review")}) {
		s.app.CloseReview()
	}
	s.Label(head, s.T("Accuracy: %s %.0f%%, %s %.0f%%", s.sideName(logic.First), report.Accuracy[logic.First],
		s.sideName(logic.Second), report.Accuracy[logic.Second]), widget.Type{Size: widget.Small})
	p.graph(s, inner.Padded(0, 3), report, line)

	puzzles := append(report.Mistakes(logic.First), report.Mistakes(logic.Second)...)
	slices.SortFunc(puzzles, func(a, b review.Judgement) int { return a.Ply - b.Ply })
	retry := s.T("Retry the mistakes (%d)", len(puzzles))
	if side, alone := table.LoneHuman(); alone {
		puzzles = report.Mistakes(side)
		retry = s.T("Retry my mistakes (%d)", len(puzzles))
	}
	row := box.Bottom(controlHeight)
	if s.buttonRight(&row, widget.Button{ID: "next-mistake", Icon: widget.WarningIcon, Tip: s.T("Next mistake"), Disabled: len(puzzles) == 0}) {
		table.Show(line[nextMistake(puzzles, slices.Index(line, table.Cursor())+1)-1])
	}
	if s.Button(row, widget.Button{ID: "retry", Label: retry, Disabled: len(puzzles) == 0}) {
		s.show(newPuzzlePage(puzzles, func() { s.show(p) }))
	}
	box.Bottom(6)
	if n, urgent := p.urgent(s); urgent {
		s.note(box, n)
		return
	}
	s.note(box, p.verdict(s, report))
}

// nextMistake returns the ply of the first mistake after ply, going round.
func nextMistake(mistakes []review.Judgement, ply int) int {
	return mistakes[max(slices.IndexFunc(mistakes, func(j review.Judgement) bool { return j.Ply > ply }), 0)].Ply
}

func (p *gamePage) verdict(s *Screens, report *review.Report) note {
	table := s.app.Table()
	cursor := table.Cursor()
	judgement := s.judgementOf(cursor)
	if judgement == nil {
		left := cursor
		for left.Parent != nil && s.judgementOf(left) == nil {
			left = left.Parent
		}
		if left == cursor {
			return note{title: s.T("Start"), text: s.T("Click the graph, or step through the moves.")}
		}
		if p.explained != nil {
			left = p.explained
		}
		return note{title: s.T("Variation"), beside: beside("live", s.T("Return"), func() { table.Show(left) })}
	}
	p.explained = nil
	n := note{title: s.notate(judgement.Before, judgement.Move) + " · " + s.verdictName(judgement.Verdict), ink: s.verdictInk(judgement.Verdict)}
	if judgement.Verdict < review.Inaccuracy {
		return n
	}
	n.text = s.lossText(*judgement) + " " + s.explain(*judgement)
	if slices.Contains(report.TurningPoints, judgement.Ply-1) {
		n.text = s.T("A turning point.") + " " + n.text
	}
	explore := func(from *record.Node, moves []logic.Move) func() {
		return func() {
			p.explained = cursor
			table.Explore(from, moves)
		}
	}
	why := plain("why", s.T("Show why"), explore(cursor, judgement.Played.Moves[1:]))
	why.Disabled = len(judgement.Played.Moves) < 2
	n.actions = []action{why, plain("better", s.T("Better line"), explore(cursor.Parent, judgement.Best.Moves))}
	return n
}

// chanceGraph is the first player's share of the winning chances, move by move.
type chanceGraph struct {
	report *review.Report
	size   image.Point
}

func (g chanceGraph) at(ply int) (x, y float32) {
	return float32(g.size.X) * float32(ply) / float32(max(len(g.report.Chances)-1, 1)), float32(g.size.Y) * float32(1-g.report.Chances[ply])
}

func (g chanceGraph) Render() *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: g.size})
	area := vector.NewRasterizer(g.size.X, g.size.Y)
	area.MoveTo(0, float32(g.size.Y))
	for ply := range g.report.Chances {
		area.LineTo(g.at(ply))
	}
	area.LineTo(float32(g.size.X), float32(g.size.Y))
	area.ClosePath()
	area.Draw(img, img.Rect, image.NewUniform(paint.Hex(firstShade)), image.Point{})
	return img
}

func (p *gamePage) graph(s *Screens, box widget.Box, report *review.Report, line []*record.Node) {
	table, graph := s.app.Table(), chanceGraph{report, box.Size()}
	s.Fill(box.Rectangle, 0, paint.Hex(secondShade))
	s.Picture(graph, box.Rectangle)
	s.Fill(box.Centered(box.Width()+1, 1).Rectangle, 0, paint.Hex(0x9A9A94))
	s.Outline(box.Rectangle, 0, s.Px(1), s.Theme.Disabled)
	point := func(ply int) image.Point {
		x, y := graph.at(ply)
		return box.Min.Add(image.Pt(int(x), int(y)))
	}
	if ply := slices.Index(line, table.Cursor()) + 1; ply > 0 || table.Cursor().Parent == nil {
		s.Fill(image.Rect(point(ply).X-s.Px(1), box.Min.Y, point(ply).X+s.Px(1), box.Max.Y), 0, paint.Hex(0x2FA896))
	}
	for _, turning := range report.TurningPoints {
		dot := image.Rectangle{Min: point(turning + 1), Max: point(turning + 1)}.Inset(-s.Px(5))
		s.Fill(dot, dot.Dy(), paint.Hex(0xD9483B))
		s.Outline(dot, dot.Dy(), s.Px(1), paint.Hex(secondShade))
	}
	var state widget.State
	s.Untabbed(func() { state = s.Use("graph", box) })
	if state.Pressed && len(line) > 0 {
		ply := ((s.Mouse().At.X-box.Min.X)*len(line) + box.Dx()/2) / max(box.Dx(), 1)
		if n := line[min(max(ply, 1), len(line))-1]; n != table.Cursor() {
			table.Show(n)
		}
	}
}
