package reviews

import (
	"slices"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/store"
)

// batchDialog asks how hard to look at many games, and then shows the progress.
type batchDialog struct {
	reviews *advice.Reviews
	games   []store.Summary
	work    *job.Job[advice.Tally]
}

// OpenBatch offers to review stored games in one go.
func OpenBatch(c *shell.Context, reviews *advice.Reviews, games []store.Summary) {
	c.Open(&batchDialog{reviews: reviews, games: games})
}

func (d *batchDialog) Describe(c *shell.Context) {
	body, buttons := c.Dialog(d, c.T("Review the games (%d)", len(d.games)), 420, 110)
	running := d.work.Running()
	tally, done := d.work.Result()
	switch {
	case running:
		d.progress(c, body, buttons)
	case done:
		c.Close(d)
		report(c, tally)
	default:
		d.offer(c, body, buttons)
	}
	if !isOpen(c, d) {
		d.work.Cancel()
	}
}

func isOpen(c *shell.Context, dialog shell.Page) bool { return slices.Contains(c.Dialogs(), dialog) }

func (d *batchDialog) offer(c *shell.Context, body, buttons widget.Box) {
	effort := c.Settings.ReviewEffort.Effort()
	if chooseEffort(c, body.Row(widget.ControlHeight, 12), &effort) {
		c.Settings.ReviewEffort = prefs.EffortOf(effort)
	}
	c.Paragraph(&body, c.T("A game takes about 5 seconds when quick, 20 when normal and 80 when deep. Games that have such a review already are skipped."), c.Muted(13))
	if c.Accept(d, &buttons, c.T("Review"), len(d.games) > 0) {
		d.work = d.reviews.ReviewAll(d.games)
	}
}

func (d *batchDialog) progress(c *shell.Context, body, buttons widget.Box) {
	c.Poll()
	head := body.Row(30, 6)
	c.Dots(head.Left(26))
	c.Label(head, c.T("Game %d of %d", int(d.work.Progress()*float64(len(d.games)))+1, len(d.games)), widget.Type{Bold: true})
	c.Progress(body.Row(8, 14), max(d.work.Progress(), 0.01))
	c.Paragraph(&body, c.T("If you cancel, the reviews made so far are kept."), c.Muted(13))
	if c.ButtonRight(&buttons, widget.Button{ID: "stop", Label: c.T("Cancel")}) {
		c.Close(d)
	}
}

func report(c *shell.Context, tally advice.Tally) {
	text := c.T("Reviewed: %d. Skipped: %d.", tally.Reviewed, tally.Skipped)
	if len(tally.Failures) > 0 {
		c.Tell(c.T("Some games could not be reviewed"), text+"\n"+c.Explain(tally.Failures...))
		return
	}
	if tally.Skipped == 0 {
		text = c.T("Games reviewed: %d", tally.Reviewed)
	}
	c.Notify(text)
}
