package reviews

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/wording"
	"sanban/graphics/paint"
	"sanban/logic"
	"sanban/logic/play"
)

// curve is the first player's score move by move, as a white picture to tint.
type curve struct {
	report *review.Report
	size   image.Point
	// reach is the score at the top of the picture, and stroke the line's width.
	reach, stroke float64
}

// reachOf returns the least round score that holds the game. In Shogi the scale
// ends at a lead that wins by itself.
func reachOf(report *review.Report, countsStones bool) float64 {
	steps := []float64{1000, 2000, 3000}
	if countsStones {
		steps = []float64{8, 16, 32, 48, 64, 80}
	}
	greatest := 0.0
	for _, score := range report.Scores {
		greatest = max(greatest, math.Abs(score.Value))
		if score.Kind == ai.Mate {
			greatest = math.Inf(1)
		}
	}
	for _, step := range steps {
		if greatest <= step {
			return step
		}
	}
	return steps[len(steps)-1]
}

func (g curve) at(ply int) (x, y float32) {
	share := min(max(g.report.Scores[ply].Value/g.reach, -1), 1)
	if g.report.Scores[ply].Kind == ai.Mate {
		// A mate in 0 has no sign, but its winning chance does.
		share = 2*g.report.Chances[ply] - 1
	}
	height := float64(g.size.Y) - g.stroke
	return float32(g.size.X) * float32(ply) / float32(max(len(g.report.Scores)-1, 1)), float32(g.stroke/2 + height*(1-share)/2)
}

func (g curve) Render() *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: g.size})
	shape := vector.NewRasterizer(g.size.X, g.size.Y)
	shape.MoveTo(0, float32(g.size.Y)/2)
	for ply := range g.report.Scores {
		shape.LineTo(g.at(ply))
	}
	shape.LineTo(float32(g.size.X), float32(g.size.Y)/2)
	shape.ClosePath()
	shape.Draw(img, img.Rect, image.NewUniform(color.NRGBA{R: 255, G: 255, B: 255, A: 56}), image.Point{})

	shape.Reset(g.size.X, g.size.Y)
	for ply := 1; ply < len(g.report.Scores); ply++ {
		x0, y0 := g.at(ply - 1)
		x1, y1 := g.at(ply)
		widget.AddStroke(shape, x0, y0, x1, y1, g.stroke)
	}
	shape.Draw(img, img.Rect, image.White, image.Point{})
	return img
}

func (p *page) describeGraph(c *shell.Context, box widget.Box) {
	c.Card(box)
	if p.work != nil {
		p.describeWork(c, box.Padded(16, 12))
		return
	}
	plot := box.Padded(6, 4)
	plot.Top(8)
	plot.Right(10)
	scale, numbers := plot.Left(40), plot.Bottom(20)
	if plot.Empty() {
		return
	}
	g := curve{p.review.Report, plot.Size(), reachOf(p.review.Report, p.look.CountsStones), float64(c.Px(2))}
	point := func(ply int) image.Point {
		x, y := g.at(ply)
		return plot.Min.Add(image.Pt(int(x), int(y)))
	}
	p.scoreAxis(c, plot, scale, g.reach)
	p.moveAxis(c, plot, numbers, point)
	c.Tinted(g, plot.Rectangle, c.Theme.Accent)
	here := point(p.lastPly()).X
	c.Fill(image.Rect(here-c.Px(1), plot.Min.Y, here+c.Px(1), plot.Max.Y), 0, paint.Faded(c.Theme.Ink, 0.6))
	for _, j := range p.review.Moves {
		if radius := dotRadius(j); radius > 0 {
			dot := image.Rectangle{Min: point(j.Ply), Max: point(j.Ply)}.Inset(-c.Px(radius))
			c.Fill(dot.Inset(-c.Px(1)), dot.Dy(), c.Theme.Card)
			c.Fill(dot, dot.Dy(), boardpane.VerdictInk(c, j))
		}
	}
	var state widget.State
	c.Untabbed(func() { state = c.Use("graph", plot) })
	if state.Pressed {
		p.show(((c.Mouse().At.X-plot.Min.X)*(len(p.line)-1) + plot.Dx()/2) / plot.Dx())
	}
}

func dotRadius(j review.Judgement) int {
	switch {
	case j.Verdict == review.Blunder:
		return 4
	case j.Serious() || j.Praised():
		return 3
	default:
		return 0
	}
}

func (p *page) scoreAxis(c *shell.Context, plot, scale widget.Box, reach float64) {
	const lines = 4
	small := widget.Type{Size: 11, Color: c.Theme.Muted, Align: widget.Finish}
	scale.Right(5)
	for i := range lines + 1 {
		y, ink := plot.Min.Y+plot.Dy()*i/lines, c.Theme.Line
		if i == lines/2 {
			ink = c.Theme.Disabled
		}
		c.Fill(image.Rect(plot.Min.X, y, plot.Max.X, y+c.Px(1)), 0, ink)
		c.Label(scale.With(image.Rect(scale.Min.X-c.Px(4), y-c.Px(8), scale.Max.X, y+c.Px(8))), wording.Signed(reach*float64(lines-2*i)/lines), small)
	}
	plot = plot.Padded(6, 2)
	c.Label(plot.Top(16), c.T("%s leads", p.sideName(c, logic.First)), c.Muted(11))
	c.Label(plot.Bottom(16), c.T("%s leads", p.sideName(c, logic.Second)), c.Muted(11))
}

// moveAxis numbers the moves at the closest round interval that leaves room.
func (p *page) moveAxis(c *shell.Context, plot, numbers widget.Box, point func(ply int) image.Point) {
	const room = 36
	interval := 1
	for _, round := range []int{2, 5, 10, 20, 50, 100, 200, 500} {
		if interval*plot.Width() < room*(len(p.line)-1) {
			interval = round
		}
	}
	number := play.MoveNumber(p.line[0].Position) - 1
	for ply, n := range p.line[1:] {
		if n.Move == logic.Pass {
			continue
		}
		number++
		if x := point(ply + 1).X; number%interval == 0 {
			c.Fill(image.Rect(x, plot.Min.Y, x+c.Px(1), plot.Max.Y+c.Px(3)), 0, c.Theme.Line)
			place := numbers.With(image.Rect(x-c.Px(room/2), numbers.Min.Y+c.Px(3), x+c.Px(room/2), numbers.Max.Y))
			c.Label(place, c.T("%d", number), widget.Type{Size: 11, Color: c.Theme.Muted, Align: widget.Center})
		}
	}
}

// describeWork stands in for the graph while a review is made, or after that has failed.
func (p *page) describeWork(c *shell.Context, box widget.Box) {
	head, title := box.Row(32, 8), widget.Type{Size: 15, Bold: true}
	if p.work.Running() {
		if c.ButtonRight(&head, widget.Button{ID: "stop", Label: c.T("Cancel")}) {
			p.cancel(c)
			return
		}
		c.Dots(head.Left(26))
		c.Label(head, c.T("Reviewing"), title)
		c.Progress(box.Row(8, 12), max(p.work.Progress(), 0.01))
		c.Paragraph(&box, c.T("The review is kept with the game, and opens at once next time."), c.Muted(13))
		return
	}
	if c.ButtonRight(&head, widget.Button{ID: "again", Label: c.T("Try again")}) {
		p.work = p.reviews.Open(p.subject)
		return
	}
	c.Label(head, c.T("The review did not finish"), title)
	if err := p.work.Err(); err != nil {
		c.Paragraph(&box, c.Explain(err), widget.Type{Size: 13, Color: c.Theme.Danger})
	}
}

// cancel goes back to the review that was shown before, or else leaves the page.
func (p *page) cancel(c *shell.Context) {
	p.reviews.Cancel()
	if p.review.Report == nil {
		c.Back()
		return
	}
	p.work = nil
}
