package play

import (
	"image"
	"image/color"
	"slices"

	"golang.org/x/image/vector"

	"sanban/ai/review"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/paint"
	"sanban/logic"
	"sanban/logic/record"
)

// judgementOf returns the review's judgement of n's move, or nil.
func (p *gamePage) judgementOf(n *record.Node) *review.Judgement {
	work, line := p.Advice.Review()
	if report, ok := work.Result(); ok {
		if ply := slices.Index(line, n); ply >= 0 {
			return &report.Moves[ply]
		}
	}
	return nil
}

func verdictInk(c *shell.Context, verdict review.Verdict) color.NRGBA {
	switch {
	case verdict >= review.Mistake:
		return c.Theme.Danger
	case verdict == review.Inaccuracy:
		return c.Theme.Warning
	default:
		return c.Theme.Accent
	}
}

// review cuts the graph and the verdict on the board's move off the top of box.
func (p *gamePage) review(c *shell.Context, box *widget.Box) {
	table := p.Game.Table()
	work, line := p.Advice.Review()
	report, _ := work.Result()
	card := box.Row(112, 6)
	c.Card(card)
	inner := card.Padded(10, 6)
	head := inner.Top(26)
	if c.Button(head.Right(26), widget.Button{ID: "close-review", Icon: widget.CloseIcon, Look: widget.Quiet, Tip: c.T("Close the review")}) {
		p.Advice.CloseReview()
	}
	c.Label(head, c.T("Accuracy: %s %.0f%%, %s %.0f%%", p.sideName(c, logic.First), report.Accuracy[logic.First],
		p.sideName(c, logic.Second), report.Accuracy[logic.Second]), widget.Type{Size: widget.Small})
	p.graph(c, inner.Padded(0, 3), report, line)

	puzzles := append(report.Mistakes(logic.First), report.Mistakes(logic.Second)...)
	slices.SortFunc(puzzles, func(a, b review.Judgement) int { return a.Ply - b.Ply })
	retry := c.T("Retry the mistakes (%d)", len(puzzles))
	if side, alone := table.LoneHuman(); alone {
		puzzles = report.Mistakes(side)
		retry = c.T("Retry my mistakes (%d)", len(puzzles))
	}
	row := box.Bottom(widget.ControlHeight)
	if c.ButtonRight(&row, widget.Button{ID: "next-mistake", Icon: widget.WarningIcon, Tip: c.T("Next mistake"), Disabled: len(puzzles) == 0}) {
		table.Show(line[nextMistake(puzzles, slices.Index(line, table.Cursor())+1)-1])
	}
	if c.Button(row, widget.Button{ID: "retry", Label: retry, Disabled: len(puzzles) == 0}) {
		c.Go.Retry(puzzles)
	}
	box.Bottom(6)
	if n, urgent := p.urgent(c); urgent {
		c.Note(box, n)
		return
	}
	c.Note(box, p.verdict(c, report))
}

// nextMistake returns the ply of the first mistake after ply, going round.
func nextMistake(mistakes []review.Judgement, ply int) int {
	return mistakes[max(slices.IndexFunc(mistakes, func(j review.Judgement) bool { return j.Ply > ply }), 0)].Ply
}

func (p *gamePage) verdict(c *shell.Context, report *review.Report) widget.Note {
	table := p.Game.Table()
	cursor := table.Cursor()
	judgement := p.judgementOf(cursor)
	if judgement == nil {
		left := cursor
		for left.Parent != nil && p.judgementOf(left) == nil {
			left = left.Parent
		}
		if left == cursor {
			return widget.Note{Title: c.T("Start"), Text: c.T("Click the graph, or step through the moves.")}
		}
		if p.explained != nil {
			left = p.explained
		}
		return widget.Note{Title: c.T("Variation"), Beside: widget.BesideAction("live", c.T("Return"), func() { table.Show(left) })}
	}
	p.explained = nil
	n := widget.Note{Title: c.Notate(judgement.Before, judgement.Move) + " · " + c.VerdictName(judgement.Verdict), Ink: verdictInk(c, judgement.Verdict)}
	if judgement.Verdict < review.Inaccuracy {
		return n
	}
	n.Text = c.LossText(*judgement) + " " + c.MistakeText(*judgement)
	if slices.Contains(report.TurningPoints, judgement.Ply-1) {
		n.Text = c.T("A turning point.") + " " + n.Text
	}
	explore := func(from *record.Node, moves []logic.Move) func() {
		return func() {
			p.explained = cursor
			table.Explore(from, moves)
		}
	}
	why := widget.PlainAction("why", c.T("Show why"), explore(cursor, judgement.Played.Moves[1:]))
	why.Disabled = len(judgement.Played.Moves) < 2
	n.Actions = []widget.Action{why, widget.PlainAction("better", c.T("Better line"), explore(cursor.Parent, judgement.Best.Moves))}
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

func (p *gamePage) graph(c *shell.Context, box widget.Box, report *review.Report, line []*record.Node) {
	table, graph := p.Game.Table(), chanceGraph{report, box.Size()}
	c.Fill(box.Rectangle, 0, paint.Hex(secondShade))
	c.Picture(graph, box.Rectangle)
	c.Fill(box.Centered(box.Width()+1, 1).Rectangle, 0, paint.Hex(0x9A9A94))
	c.Outline(box.Rectangle, 0, c.Px(1), c.Theme.Disabled)
	point := func(ply int) image.Point {
		x, y := graph.at(ply)
		return box.Min.Add(image.Pt(int(x), int(y)))
	}
	if ply := slices.Index(line, table.Cursor()) + 1; ply > 0 || table.Cursor().Parent == nil {
		c.Fill(image.Rect(point(ply).X-c.Px(1), box.Min.Y, point(ply).X+c.Px(1), box.Max.Y), 0, paint.Hex(0x2FA896))
	}
	for _, turning := range report.TurningPoints {
		dot := image.Rectangle{Min: point(turning + 1), Max: point(turning + 1)}.Inset(-c.Px(5))
		c.Fill(dot, dot.Dy(), paint.Hex(0xD9483B))
		c.Outline(dot, dot.Dy(), c.Px(1), paint.Hex(secondShade))
	}
	var state widget.State
	c.Untabbed(func() { state = c.Use("graph", box) })
	if state.Pressed && len(line) > 0 {
		ply := ((c.Mouse().At.X-box.Min.X)*len(line) + box.Dx()/2) / max(box.Dx(), 1)
		if n := line[min(max(ply, 1), len(line))-1]; n != table.Cursor() {
			table.Show(n)
		}
	}
}
