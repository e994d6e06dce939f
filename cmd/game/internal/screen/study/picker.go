package study

import (
	"context"
	"maps"
	"strings"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/library/explorer"
	"sanban/cmd/internal/wording"
	"sanban/logic/record/formats"
)

// gamePicker chooses among the games of one file.
type gamePicker struct {
	Area
	file   *formats.File
	search widget.Field
	// matches are the games that hold the text searched.
	matches   []int
	searched  string
	filtering *job.Job[[]int]
	// entered holds an Enter that came before the matches did.
	entered bool
	// marked is the match that Enter opens.
	marked int
	scroll widget.Scroll
	// endings holds the games that have been in view: only those are replayed.
	endings map[int]string
	// unknown are the games in view that replaying has yet to find an ending for.
	unknown   []int
	replaying *job.Job[map[int]string]
}

func (d *gamePicker) Describe(c *shell.Context) {
	body, buttons := c.Dialog(d, c.T("This file holds %d games", d.file.Len()), 660, 430)
	d.steer(c)
	c.Edit("search", body.Row(widget.ControlHeight, widget.Gap), &d.search, c.T("Search by player, event or date"))
	d.filter(c)
	if d.filtering != nil {
		c.Progress(body.Top(3), d.filtering.Progress())
	}
	c.Paged(&d.scroll, body)
	d.unknown = nil
	c.Rows(&d.scroll, body, len(d.matches), 48, func(i int, row widget.Box) { d.row(c, i, row) })
	d.replay(c)
	if c.ButtonRight(&buttons, widget.Button{ID: "cancel", Label: c.T("Cancel")}) {
		c.Close(d)
	}
}

func (d *gamePicker) row(c *shell.Context, i int, row widget.Box) {
	index := d.matches[i]
	summary, clicked := d.file.Summary(index), c.ListRow(widget.ID("game").Sub(i), &row, i == d.marked)
	if _, known := d.endings[index]; !known {
		d.unknown = append(d.unknown, index)
	}
	row = row.Padded(0, 4)
	c.Label(row.Left(52), c.T("%d", index+1), c.Muted(widget.Small))
	c.Label(row.Right(190), d.endings[index], widget.Type{Size: widget.Small, Align: widget.Finish})
	if occasion := strings.Trim(summary.Date+" · "+summary.Event, " ·"); occasion != "" {
		c.Label(row.Bottom(18), occasion, c.Muted(widget.Small))
	}
	c.Label(row, c.Versus(summary.Players), widget.Type{})
	if clicked {
		d.openGame(c, d.file, index, c.Go.Study)
	}
}

// replay finds the endings of the games in view, a screenful to a job.
func (d *gamePicker) replay(c *shell.Context) {
	if d.replaying.Running() {
		c.Poll()
		return
	}
	if endings, ok := d.replaying.Result(); ok {
		maps.Copy(d.endings, endings)
		d.replaying = nil
		c.Again()
		return
	}
	if len(d.unknown) == 0 {
		return
	}
	words, file, unknown := c.Words, d.file, d.unknown
	d.replaying = job.Start(func(context.Context, func(float64)) (map[int]string, error) {
		endings := map[int]string{}
		for _, index := range unknown {
			endings[index] = ending(words, file, index)
		}
		return endings, nil
	})
	c.Poll()
}

// ending gives a game's result and length.
func ending(w wording.Words, file *formats.File, index int) string {
	rec, _, err := file.Game(index)
	if err != nil {
		return w.T("Has an error")
	}
	return w.T("%s · moves: %d", w.ListedResult(wording.ResultOf(rec)), len(rec.End().Path()))
}

// steer lets the arrow keys choose a game while the search has the keyboard.
func (d *gamePicker) steer(c *shell.Context) {
	for key, step := range map[widget.Key]int{widget.Down: 1, widget.Up: -1} {
		if c.Key(key) {
			d.marked = max(min(d.marked+step, len(d.matches)-1), 0)
			d.scroll.Reveal(d.marked)
		}
	}
	if (c.Focused("search") || c.Focused("")) && c.Key(widget.Enter) {
		d.entered = true
	}
	if d.entered && d.filtering == nil {
		d.entered = false
		if len(d.matches) > 0 {
			d.openGame(c, d.file, d.matches[d.marked], c.Go.Study)
		}
	}
}

// filter keeps the matches in step with the search. Searching reads the headers
// of every game, which in a large file takes too long for a frame.
func (d *gamePicker) filter(c *shell.Context) {
	if d.matches == nil {
		d.matches = make([]int, d.file.Len())
		for index := range d.matches {
			d.matches[index] = index
		}
	}
	if d.searched != d.search.Text() {
		d.filtering.Cancel()
		d.searched = d.search.Text()
		d.filtering = job.Start(matching(d.file, explorer.Words(d.searched)))
	}
	if matches, ok := d.filtering.Result(); ok {
		d.matches, d.filtering, d.marked, d.scroll = matches, nil, 0, widget.Scroll{}
		c.Again()
	} else if d.filtering != nil {
		c.Poll()
	}
}

func matching(file *formats.File, wanted []string) job.Func[[]int] {
	return func(ctx context.Context, progress func(float64)) ([]int, error) {
		matches := []int{}
		for index := 0; index < file.Len() && ctx.Err() == nil; index++ {
			summary := file.Summary(index)
			text := strings.Join([]string{summary.Players[0], summary.Players[1], summary.Event, summary.Date}, "\n")
			if explorer.HasWords(explorer.Fold(text), wanted) {
				matches = append(matches, index)
			}
			progress(float64(index) / float64(file.Len()))
		}
		return matches, ctx.Err()
	}
}
