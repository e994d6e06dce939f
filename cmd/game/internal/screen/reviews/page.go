// Package reviews is the page that shows the review of a game, and the dialog
// that reviews many games in one go.
package reviews

import (
	"math"
	"slices"

	"sanban/ai/review"
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// page is the review of one line of a game. It has a board of its own, so
// whatever is tried there leaves the record as it was. A review that is under way
// when the page is left goes on, and is stored.
type page struct {
	reviews *advice.Reviews
	subject advice.Subject
	look    looks.Look
	players [2]string
	// sides are those whose mistakes the person has come to see.
	sides []logic.Side

	trial *boardpane.Trial
	// line is the start, and then the node after each move.
	line   []*record.Node
	replay *boardpane.Replay
	// replayed is the node that replay explains.
	replayed *record.Node

	// work is nil unless a review is being made or read, or that has failed.
	work *job.Job[advice.Review]
	// review has no Report until the first has come.
	review  advice.Review
	digest  advice.Digest
	phaseOf []advice.Phase

	onSummary           bool
	list, text, summary widget.Scroll
	// shown is the node that list and text were last scrolled for.
	shown *record.Node
}

// Open shows the review of the line through at, and makes one if none is stored.
func Open(c *shell.Context, reviews *advice.Reviews, rec *record.Record, at *record.Node) {
	end := at.End()
	p := &page{reviews: reviews, subject: advice.SubjectOf(rec, end), look: looks.Of(rec.Game()), trial: boardpane.NewTrial(rec.Root.Position)}
	p.line = []*record.Node{p.trial.Table.Cursor()}
	for _, n := range end.Path() {
		next, err := p.line[len(p.line)-1].Append(n.Move)
		if err != nil {
			break
		}
		p.line = append(p.line, next)
	}
	p.sides = []logic.Side{logic.First, logic.Second}
	for _, side := range p.sides {
		p.players[side] = c.PlayerName(rec, side)
	}
	if side, alone := p.subject.LoneHuman(); alone {
		p.sides = []logic.Side{side}
	}
	p.trial.Flipped = p.look.FacesOwner && p.sides[0] == logic.Second
	p.show(len(at.Path()))
	p.onSummary = at.Parent == nil || at == end
	p.work = reviews.Open(p.subject)
	c.Push(p)
}

func (p *page) Describe(c *shell.Context) {
	// Only a wide window has room for the summary beside the moves.
	const wide, summaryWidth = 1120, 290
	p.collect(c)
	bar, body := c.TopBar(c.T("Review|page"))
	p.toolbar(c, bar)
	body.Bottom(12)
	body = body.Padded(12, 0).Centered(body.Height()+720, body.Height())
	column := body.Right(min(max(body.Width()*38/100, 300), 340))
	body.Right(12)
	isWide := c.Window.Width() >= wide
	if isWide {
		p.onSummary = false
		p.describeSummary(c, body.Left(summaryWidth))
		body.Left(12)
	}
	p.describeGraph(c, body.Bottom(min(max(body.Height()/4, 130), 210)))
	body.Bottom(4)
	p.describeBoard(c, body)
	if !isWide {
		widget.Segments(&c.UI, "part", column.Row(34, 6), &p.onSummary, widget.Choice(true, c.T("Summary")), widget.Choice(false, c.T("Moves")))
	}
	if p.onSummary {
		p.describeSummary(c, column)
	} else {
		p.describeMoves(c, column)
	}
	p.keys(c)
	c.BackOnEscape()
}

// collect takes in a review that has just been made or read.
func (p *page) collect(c *shell.Context) {
	if p.work.Running() {
		c.Poll()
	} else if made, ok := p.work.Result(); ok {
		p.review, p.digest, p.phaseOf = made, advice.DigestOf(made.Report), advice.PhasesOf(made.Report)
		p.work, p.replay = nil, nil
	}
}

func (p *page) toolbar(c *shell.Context, bar widget.Box) {
	if c.ButtonRight(&bar, widget.Button{ID: "flip", Icon: widget.FlipIcon, Look: widget.Quiet, Tip: c.T("Flip the board")}) {
		p.trial.Flipped = !p.trial.Flipped
	}
	effort := c.Settings.ReviewEffort.Effort()
	if p.review.Report != nil && !p.work.Running() {
		effort = p.review.Effort
	}
	// An outside engine thinks for its own time, whatever the effort.
	if engine, outside := prefs.EngineName(c.Settings.Analyst(p.look.Game)); outside {
		credit := c.T("Reviewed by %s", engine)
		if p.review.Engine != engine {
			credit = engine
		}
		c.Label(bar.Right(min(c.Measure(credit, c.Muted(13))+widget.Gap, bar.Width()*2/3)), credit, c.Muted(13))
	} else if chooseEffort(c, bar.Right(240), &effort) {
		p.redo(c, effort)
	}
	bar.Right(12)
	c.Clipped(bar.Rectangle, func() { c.Label(bar, c.Versus(p.players), c.Muted(13)) })
}

func (p *page) redo(c *shell.Context, effort review.Effort) {
	c.Settings.ReviewEffort = prefs.EffortOf(effort)
	p.work = p.reviews.Redo(p.subject)
}

func chooseEffort(c *shell.Context, box widget.Box, effort *review.Effort) bool {
	var options []widget.Option[review.Effort]
	for _, e := range []review.Effort{review.Quick, review.Normal, review.Deep} {
		options = append(options, widget.Choice(e, c.EffortName(e)))
	}
	return widget.Segments(&c.UI, "effort", box, effort, options...)
}

func (p *page) describeBoard(c *shell.Context, area widget.Box) {
	if p.replayed != p.trial.Table.Cursor() {
		p.replay = nil
	}
	if p.replay != nil {
		p.replay.Flipped = p.trial.Flipped
		p.replay.Describe(c, area)
		return
	}
	var marks boardpane.Marks
	if j := p.judgement(p.ply()); j != nil {
		marks = boardpane.MarksOf(*j)
	}
	table, pane, strip := p.trial.Table, &p.trial.Pane, area.Bottom(boardpane.StripHeight)
	pane.TypeMove(c, table)
	pane.Describe(c, area, table, p.trial.Flipped, marks.DecorateAlone)
	table.Step(-c.Wheel(area))
	switch {
	case pane.Strip(c, strip, table), marks.Legend(c, strip):
	case p.look.HasToken:
		boardpane.Token(c, strip.Centered(340, 34), p.look, p.trial.Position().Board().Token)
	default:
		pane.Names(c, strip, table)
	}
}

func (p *page) play(j *review.Judgement, moves []logic.Move, squares []int) {
	p.replay, p.replayed = boardpane.NewReplay(j.Before, moves), p.trial.Table.Cursor()
	p.replay.Squares, p.replay.Close = squares, func() { p.replay = nil }
}

func (p *page) keys(c *shell.Context) {
	switch {
	case c.Key(widget.Left):
		p.step(-1)
	case c.Key(widget.Right):
		p.step(1)
	case c.Key(widget.Home):
		p.step(math.MinInt)
	case c.Key(widget.End):
		p.show(len(p.line) - 1)
	case c.Key(widget.Down):
		p.showMistake(1)
	case c.Key(widget.Up):
		p.showMistake(-1)
	case c.Shortcut("f"):
		p.trial.Flipped = !p.trial.Flipped
	}
}

// ply returns how many moves of the game are on the board, or -1 in a line of
// the person's own.
func (p *page) ply() int { return slices.Index(p.line, p.trial.Table.Cursor()) }

// lastPly is ply, or where the person's own line left the game.
func (p *page) lastPly() int {
	n := p.trial.Table.Cursor()
	for !slices.Contains(p.line, n) {
		n = n.Parent
	}
	return slices.Index(p.line, n)
}

// judgement returns the judgement of the move at ply, from 1, or nil.
func (p *page) judgement(ply int) *review.Judgement {
	if p.review.Report == nil || ply < 1 || ply > len(p.review.Moves) {
		return nil
	}
	return &p.review.Moves[ply-1]
}

func (p *page) show(ply int) {
	p.trial.Table.Show(p.line[min(max(ply, 0), len(p.line)-1)])
	p.onSummary = false
}

func (p *page) step(plies int) {
	p.trial.Table.Step(plies)
	p.onSummary = false
}

// mistakes returns the serious mistakes of the sides in question, in order.
func (p *page) mistakes() []review.Judgement {
	if p.review.Report == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.review.Moves), func(j review.Judgement) bool {
		return !j.Serious() || !slices.Contains(p.sides, j.Before.Turn())
	})
}

// showMistake goes to the next mistake, or with -1 the previous, going round.
func (p *page) showMistake(direction int) {
	var plies []int
	for _, j := range p.mistakes() {
		plies = append(plies, j.Ply)
	}
	p.showNextOf(plies, direction)
}

func (p *page) showNextOf(plies []int, direction int) {
	if len(plies) == 0 {
		return
	}
	at, found := slices.BinarySearch(plies, p.lastPly())
	if direction < 0 {
		at--
	} else if found {
		at++
	}
	p.show(plies[(at+len(plies))%len(plies)])
}

// moveText numbers and names the move at ply, from 1.
func (p *page) moveText(c *shell.Context, ply int) string {
	n := p.line[ply]
	if n.Move == logic.Pass {
		return c.Notate(n.Parent.Position, n.Move)
	}
	return c.T("%d. %s", play.MoveNumber(n.Parent.Position), c.Notate(n.Parent.Position, n.Move))
}

func (p *page) sideName(c *shell.Context, side logic.Side) string {
	return c.SideName(p.line[0].Position, side)
}
