package learn

import (
	"slices"
	"strings"

	"sanban/ai/review"
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/school/puzzle"
	"sanban/graphics/board"
	"sanban/graphics/sound"
	"sanban/logic/record"
)

// puzzlePage poses the puzzles of a round, one after another.
type puzzlePage struct {
	trainer *puzzle.Trainer
	round   round
	// ended is set once the round has no more puzzles. The last stays on the board.
	ended bool
	posing
}

// posing is all that is forgotten when the next puzzle comes.
type posing struct {
	attempt   puzzle.Attempt
	board     *exerciseBoard
	preparing *job.Job[puzzle.Puzzle]
	marking   *job.Job[puzzle.Verdict]
	// trouble is why the puzzle cannot be posed, or the move cannot be marked.
	trouble error
	// verdict is the answer to the last move, while that is on the board.
	verdict *puzzle.Verdict
	// hint is for the move to find, and hints counts the steps of it that are shown.
	hint   review.Hint
	hints  int
	helped bool
	// result is empty until the puzzle is solved, missed or given up.
	result puzzle.Result
	// steps explain the solution, once it is no longer secret.
	steps  []step
	replay *boardpane.Replay
	scroll widget.Scroll
}

func (p *puzzlePage) next(c *shell.Context) {
	next, ok := p.round.next(c)
	p.ended = !ok
	if ok {
		p.show(c, next)
	}
}

func (p *puzzlePage) show(c *shell.Context, next puzzle.Puzzle) {
	p.preparing.Cancel()
	p.marking.Cancel()
	p.posing = posing{attempt: next.Begin(), board: newExerciseBoard(next.Start)}
	p.collect(c)
}

// isOver reports whether the solution is no longer secret.
func (p *puzzlePage) isOver() bool { return p.steps != nil }

func (p *puzzlePage) Describe(c *shell.Context) {
	p.collect(c)
	area, column := c.Workbench(p.round.title(c))
	if p.replay != nil {
		p.replay.Describe(c, area)
	} else {
		p.describeBoard(c, area)
	}
	p.describeFoot(c, &column)
	c.Prompt(&column, p.note(c))
	if p.isOver() && !p.ended {
		p.describeSteps(c, column)
	}
	c.BackOnEscape()
	if c.Shown() != shell.Page(p) {
		p.trainer.Rest()
	}
}

func (p *puzzlePage) describeBoard(c *shell.Context, area widget.Box) {
	p.board.closed = p.ended || p.attempt.Solved()
	isRefused := p.verdict != nil && p.verdict.Mark != puzzle.Right
	if isRefused && !p.board.playing() && c.TakePress(area) {
		p.takeBack()
	}
	move := p.board.describe(c, area, p.decorate)
	if move == "" {
		return
	}
	if verdict, known := p.attempt.Try(move); known {
		p.answer(c, verdict)
	} else {
		p.verdict, p.marking = nil, p.trainer.Mark(p.attempt, move)
	}
}

func (p *puzzlePage) decorate(scene *board.Scene) {
	var marks boardpane.Marks
	switch {
	case p.verdict != nil && p.verdict.IsMiss():
		marks.Squares = boardpane.SquaresOf(p.verdict.Judgement.Reason)
	case !p.board.waiting():
	case p.hints == hintPlace:
		marks.Area = p.hint.Area
	case p.hints == hintMove:
		marks.Better = boardpane.MarkedMove{Before: p.hint.Before, Move: p.hint.Line.Moves[0]}
	}
	marks.Decorate(scene)
}

// collect takes in what the engine has found. A job that was cancelled while
// another page was shown has neither a result nor an error.
func (p *puzzlePage) collect(c *shell.Context) {
	if p.preparing != nil && !p.preparing.Running() {
		if prepared, ok := p.preparing.Result(); ok {
			p.attempt = prepared.Begin()
		}
		p.trouble, p.preparing = p.preparing.Err(), nil
	}
	if len(p.attempt.Solution) == 0 && p.preparing == nil && p.trouble == nil {
		p.preparing = p.trainer.Prepare(p.attempt.Puzzle)
	}
	if p.marking != nil && !p.marking.Running() {
		if verdict, ok := p.marking.Result(); ok {
			p.answer(c, verdict)
		} else if p.marking.Err() == nil {
			p.takeBack()
		}
		p.trouble, p.marking = p.marking.Err(), nil
	}
	if p.preparing != nil || p.marking != nil {
		c.Poll()
	}
}

func (p *puzzlePage) answer(c *shell.Context, v puzzle.Verdict) {
	p.verdict, p.attempt = &v, v.Next
	if v.Mark != puzzle.Right {
		p.board.refute(c, v.Reply...)
		if v.IsMiss() {
			p.settle(c, puzzle.Failed)
		}
		return
	}
	p.board.accept(c, v.Reply...)
	p.hints = 0
	if !p.attempt.Solved() {
		return
	}
	c.Sound(sound.End)
	p.steps = stepsOf(p.attempt.Puzzle)
	if p.helped {
		p.settle(c, puzzle.Helped)
	} else {
		p.settle(c, puzzle.Solved)
	}
}

// settle keeps the first result, so a miss stands even if the player then finds the move.
func (p *puzzlePage) settle(c *shell.Context, result puzzle.Result) {
	if p.result == "" {
		p.result = result
		p.round.record(c, p.attempt.Puzzle, result)
	}
}

func (p *puzzlePage) takeBack() {
	p.board.takeBack()
	p.verdict, p.trouble = nil, nil
}

// The steps of a hint.
const (
	hintIdea = iota + 1
	hintPlace
	hintMove
)

func (p *puzzlePage) giveHint(c *shell.Context) {
	p.hint, p.helped = p.attempt.Hint(), true
	p.hints++
	if p.hintText(c) == "" {
		p.hints++
	}
}

// reveal plays the whole solution on the board, which gives the puzzle up unless it is solved.
func (p *puzzlePage) reveal(c *shell.Context) {
	p.settle(c, puzzle.Failed)
	if !p.attempt.Solved() {
		p.verdict = nil
	}
	p.steps, p.replay = stepsOf(p.attempt.Puzzle), boardpane.NewReplay(p.attempt.Start, p.attempt.Line(0).Moves)
}

// study opens the puzzle on the analysis board: a file as it was, or else the solution.
func (p *puzzlePage) study(c *shell.Context) {
	if p.attempt.Source != nil {
		c.Go.Study(p.attempt.Source, nil)
		return
	}
	rec := record.New(p.attempt.Start)
	node := rec.Root
	for _, move := range p.attempt.Line(0).Moves {
		next, err := node.Append(move)
		if err != nil {
			break
		}
		node = next
	}
	c.Go.Scratch(rec, nil)
}

// describeFoot cuts off the bottom of the column: where the player stands, and the lesser actions.
func (p *puzzlePage) describeFoot(c *shell.Context, column *widget.Box) {
	var actions []widget.Action
	if p.isOver() || p.attempt.Source != nil {
		actions = append(actions, widget.PlainAction("study", c.T("Study"), func() { p.study(c) }))
	}
	if themes := p.attempt.Themes; p.isOver() && len(themes) > 0 {
		actions = append(actions, widget.PlainAction("lesson", c.T("The lesson"), func() { c.Go.Lesson(p.attempt.Start.Game(), themes[0]) }))
	}
	if extra, ok := p.round.(withActions); ok && !p.ended {
		actions = slices.Concat(actions, extra.actions(c, p))
	}
	if len(actions) > 0 {
		c.ActionRow(column.Bottom(widget.ControlHeight), actions)
		column.Bottom(6)
	}
	if standing := p.standing(c); standing != "" {
		text := c.Muted(13)
		box := column.Bottom(c.TextHeight(column.Padded(12, 0), standing, text) + 16)
		column.Bottom(6)
		c.Card(box)
		box = box.Padded(12, 8)
		c.Paragraph(&box, standing, text)
	}
}

// standing is the round's, below the count of the stones that are on the board.
func (p *puzzlePage) standing(c *shell.Context) string {
	standing, shown := p.round.standing(c, p.attempt.Puzzle, p.result), p.board.trial.Position()
	if p.replay != nil {
		shown = p.replay.Position()
	}
	if !catalog.Of(shown.Game()).CountsStones {
		return standing
	}
	return strings.TrimSpace(stonesText(c, shown) + "\n" + standing)
}

func (p *puzzlePage) describeSteps(c *shell.Context, column widget.Box) {
	c.Card(column)
	c.Page(&p.scroll, column.Padded(12, 8), func(page *widget.Box) {
		for _, s := range p.steps {
			c.Label(page.Top(22), s.heading(c), widget.Type{Bold: true})
			c.Paragraph(page, s.text(c), c.Muted(13))
			page.Top(6)
		}
		if sequel := p.attempt.Sequel; len(sequel) > 0 {
			const plies = 6
			c.Paragraph(page, c.T("Play may go on: %s", c.LineText(p.steps[len(p.steps)-1].after, sequel, plies)), c.Muted(13))
			page.Top(6)
		}
		if themes := themesText(c, p.attempt.Puzzle); themes != "" {
			c.Paragraph(page, themes, c.Muted(widget.Small))
		}
	})
}
