package reviews

import (
	"math"
	"slices"
	"strings"

	"sanban/ai/review"
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/wording"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/play"
)

// describeMoves gives the card, the list and the buttons each a place that
// depends on the window alone, so that nothing moves under the pointer.
func (p *page) describeMoves(c *shell.Context, column widget.Box) {
	if cursor := p.trial.Table.Cursor(); cursor != p.shown {
		p.shown, p.text = cursor, widget.Scroll{}
		p.list.Reveal(max(p.lastPly()-1, 0))
	}
	p.card(c, column.Row(min(max(column.Height()*54/100, 250), 330), 6))
	c.Card(column)
	column = column.Padded(6, 5)
	p.steps(c, column.Bottom(32))
	column.Bottom(4)
	// The arrow keys walk the moves, so Tab need not.
	c.Untabbed(func() {
		c.Rows(&p.list, column, len(p.line)-1, 26, func(i int, row widget.Box) { p.row(c, i+1, row) })
	})
}

func (p *page) card(c *shell.Context, box widget.Box) {
	c.Card(box)
	box = box.Padded(12, 10)
	title, plain := widget.Type{Size: 15, Bold: true}, c.Muted(13)
	switch ply, j := p.ply(), p.judgement(p.ply()); {
	case ply < 0:
		c.Label(box.Top(26), c.T("Your own line"), title)
		c.Paragraph(&box, c.T("Moves that you try here are not saved with the game."), plain)
		c.ActionRow(box.Bottom(34), []widget.Action{widget.PlainAction("live", c.T("Return"), func() { p.show(p.lastPly()) })})
	case ply == 0:
		c.Label(box.Top(26), c.T("Start"), title)
		c.Paragraph(&box, c.T("Click the graph, or step through the moves."), plain)
	case j == nil:
		c.Label(box.Top(26), p.moveText(c, ply), title)
	default:
		p.verdict(c, box, j)
	}
}

func (p *page) verdict(c *shell.Context, box widget.Box, j *review.Judgement) {
	title := widget.Type{Size: 15, Bold: true}
	head := box.Top(24)
	label := widget.Type{Size: 15, Bold: true, Color: boardpane.VerdictInk(c, *j), Align: widget.Finish}
	c.Label(head, c.Review().Label(*j), label)
	c.Label(head, p.moveText(c, j.Ply), title)
	c.Label(box.Row(20, 4), p.scoreText(c, j), c.Muted(13))
	reason := j.Reason
	if j.Praised() {
		reason = j.Praise
	}
	if actions := p.actions(c, j, reason); len(actions) > 0 {
		c.ActionRow(box.Bottom(34), actions)
		box.Bottom(6)
	}
	const roomy = 200
	text := widget.Type{Size: 13}
	if box.Height() >= roomy {
		text.Size = widget.Body
	}
	c.Page(&p.text, box, func(page *widget.Box) {
		remark := c.Review().Remark(*j)
		if slices.Contains(p.review.TurningPoints, j.Ply-1) {
			remark = c.T("%s %s|sentences", c.T("A turning point."), remark)
		}
		if remark == "" && j.Best.Moves[0] != j.Move {
			remark = c.T("The engine prefers %s.", c.Notate(j.Before, j.Best.Moves[0]))
		}
		if remark != "" {
			c.Paragraph(page, remark, text)
			page.Top(4)
		}
		p.term(c, page, reason.Theme)
	})
}

// term explains the kind of reason, and leads to its lesson.
func (p *page) term(c *shell.Context, box *widget.Box, theme review.Theme) {
	if term := p.look.Guide.Term(theme); term.Theme != "" {
		c.Link(box.Row(widget.LinkHeight, 2), *boardpane.LessonLink(c, p.look.Game, theme))
		c.Paragraph(box, c.T(i18n.Key(term.Definition)), c.Muted(widget.Small))
	}
}

func (p *page) scoreText(c *shell.Context, j *review.Judgement) string {
	parts := []string{p.sideName(c, logic.First) + " " + c.ScoreChange(*j)}
	switch lost := wording.StonesLost(*j); {
	case p.look.CountsStones && lost > 0 && j.Exact():
		parts = append(parts, c.T("loss: exactly %d", lost))
	case p.look.CountsStones && lost > 0:
		parts = append(parts, c.T("loss: about %d", lost))
	case j.Faulted() && wording.Percent(j.Loss) > 0:
		parts = append(parts, c.T("chance −%d%%", wording.Percent(j.Loss)))
	}
	return strings.Join(parts, " · ")
}

func (p *page) actions(c *shell.Context, j *review.Judgement, reason review.Reason) []widget.Action {
	why := widget.PrimaryAction("why", c.T("Show why"), func() { p.play(j, boardpane.WhyLine(*j), boardpane.SquaresOf(reason)) })
	if j.Praised() {
		return []widget.Action{why}
	}
	if !j.Faulted() {
		return nil
	}
	// Where the reason is what was missed, "Show why" is the better line already.
	other := widget.PlainAction("better", c.T("Better line"), func() { p.play(j, j.Best.Moves, nil) })
	if boardpane.WhyLine(*j)[0] != j.Move {
		other = widget.PlainAction("played", c.T("Line played"), func() { p.play(j, j.Played.Moves, nil) })
	}
	return []widget.Action{why, other}
}

func (p *page) row(c *shell.Context, ply int, row widget.Box) {
	n, current := p.line[ply], ply == p.ply()
	state := c.Use(widget.ID("move").Sub(ply-1), row)
	c.Highlight(row, state, current)
	if state.Clicked {
		p.show(ply)
	}
	small := widget.Type{Size: 11, Color: c.Theme.Muted, Align: widget.Finish}
	if number := row.Left(26); n.Move != logic.Pass {
		c.Label(number, c.T("%d", play.MoveNumber(n.Parent.Position)), small)
	}
	row.Left(6)
	text, label := widget.Type{Size: 13, Bold: current}, c.Notate(n.Parent.Position, n.Move)
	if p.look.CountsStones {
		p.look.View.DrawPiece(&c.List, row.Left(18).Centered(16, 16).Rectangle, logic.Piece{Kind: logic.Stone, Owner: n.Parent.Position.Turn().Owner()}, c.Style(p.look.Game))
		row.Left(4)
	}
	j := p.judgement(ply)
	if j != nil && boardpane.VerdictSign(*j) != "" {
		label, text.Color = label+" "+boardpane.VerdictSign(*j), boardpane.VerdictInk(c, *j)
	}
	c.Label(row.Left(max(c.Measure(label, text), 48)), label, text)
	if p.look.HasToken {
		place := row.Left(16)
		if boardpane.IsChange(n) {
			c.Icon(place, widget.ChangeIcon, 13, c.Theme.Accent)
		}
	}
	if j == nil {
		return
	}
	row.Right(6)
	small.Size = widget.Small
	_, after := j.Scores()
	if lost := wording.StonesLost(*j); !p.look.CountsStones {
		c.Label(row.Right(62), c.FirstScore(after), small)
	} else if cell := row.Right(30); lost > 0 {
		c.Label(cell, wording.Signed(float64(-lost)), small)
	}
	row.Left(6)
	if title := c.ThemeTitle(p.look.Game, j.Reason.Theme); !j.Acceptable() && c.Measure(title, small) <= row.Width() {
		c.Label(row, title, c.Muted(widget.Small))
	}
}

func (p *page) steps(c *shell.Context, row widget.Box) {
	cursor := p.trial.Table.Cursor()
	step := func(id widget.ID, icon widget.Icon, tip string, plies int) widget.Action {
		stuck := plies < 0 && cursor.Parent == nil || plies > 0 && cursor.Next() == nil
		return widget.Action{Button: widget.Button{ID: id, Icon: icon, Tip: tip, Look: widget.Quiet, Disabled: stuck}, Do: func() { p.step(plies) }}
	}
	next := widget.Button{ID: "next-mistake", Label: c.T("Next mistake"), Disabled: len(p.mistakes()) == 0}
	if c.Button(row.Right(c.ButtonWidth(next)), next) {
		p.showMistake(1)
	}
	row.Right(6)
	c.ActionRow(row, []widget.Action{
		step("to-start", widget.FirstIcon, c.T("Start"), math.MinInt),
		step("previous", widget.BackIcon, c.T("Previous move"), -1),
		step("next", widget.ForwardIcon, c.T("Next move"), 1),
		step("to-end", widget.LastIcon, c.T("Last move"), math.MaxInt),
	})
}
