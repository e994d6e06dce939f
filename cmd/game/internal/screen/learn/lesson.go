package learn

import (
	"fmt"
	"slices"

	"sanban/ai/review"
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/setupform"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/school/lesson"
	"sanban/graphics/board"
	"sanban/graphics/i18n"
	"sanban/logic"
)

// lessonHint is how much of an answer has been given away.
type lessonHint int

const (
	noLessonHint lessonHint = iota
	pieceShown
	moveShown
)

// longestRefutation is as many plies of an engine's line as a learner will follow.
const longestRefutation = 4

// lessonPage shows a lesson's idea beside its exercises, one at a time.
type lessonPage struct {
	Courses
	lesson *lesson.Lesson
	look   looks.Look

	exercise int
	attempt  lesson.Attempt
	board    *exerciseBoard
	hint     lessonHint
	// wrong is the mistake that is on the board, if there is one.
	wrong *wrongMove
}

// wrongMove is a refused move with what is known against it.
type wrongMove struct {
	verdict lesson.Verdict
	// judging runs while the engine looks for the reason.
	judging   *job.Job[review.Judgement]
	judgement review.Judgement
}

func (a Courses) lessonPage(l *lesson.Lesson) *lessonPage {
	p := &lessonPage{Courses: a, lesson: l, look: looks.Of(l.Game)}
	p.pose(a.Progress.Resume(l))
	return p
}

func (p *lessonPage) pose(exercise int) {
	p.exercise, p.attempt = exercise, p.lesson.Exercises[exercise].Begin()
	p.board, p.hint, p.wrong = newExerciseBoard(p.attempt.Position()), noLessonHint, nil
}

func (p *lessonPage) Describe(c *shell.Context) {
	number := slices.Index(lesson.CourseOf(p.lesson.Game).Lessons, p.lesson) + 1
	area, column := c.Workbench(fmt.Sprintf("%d. %s", number, say(c, p.lesson.Title)))
	p.playRefutation(c)
	if p.wrong != nil && !p.board.playing() && c.TakePress(area) {
		p.tryAgain()
	}
	if move := p.board.describe(c, area, p.decorate); move != "" {
		p.try(c, move)
	}

	if p.look.CountsStones {
		c.Label(column.Bottom(22), stonesText(c, p.board.trial.Position()), c.Muted(13))
	}
	c.Paragraph(&column, say(c, p.lesson.Text), widget.Type{})
	column.Top(widget.Gap)
	p.pieces(c, &column)
	p.exercises(c, column.Row(30, widget.Gap))
	if p.look.HasToken {
		boardpane.Token(c, column.Row(40, widget.Gap), p.look, p.board.trial.Position().Board().Token)
	}
	switch {
	case p.wrong != nil:
		c.Prompt(&column, p.objection(c))
	case p.attempt.Solved():
		p.conclusion(c, &column)
	default:
		p.task(c, &column)
	}
	c.BackOnEscape()
}

func (p *lessonPage) try(c *shell.Context, move logic.Move) {
	next, verdict, err := p.attempt.Try(move)
	switch {
	case err != nil:
		p.board.takeBack()
		c.Warn(c.RefusalText(err))
	case verdict.Right:
		p.attempt, p.hint = next, noLessonHint
		p.board.accept(c, verdict.Line...)
		if next.Solved() {
			p.board.closed = true
			p.Progress.Solve(p.lesson, p.exercise)
		}
	case verdict.Written == lesson.Text{} && verdict.Shortfall == nil:
		p.wrong = &wrongMove{judging: p.Adviser.Judge(p.attempt.Position(), move)}
	default:
		p.wrong = &wrongMove{verdict: verdict}
		p.board.refute(c, verdict.Line...)
	}
}

// playRefutation plays the refutation of a wrong move once the engine has found it.
func (p *lessonPage) playRefutation(c *shell.Context) {
	if p.wrong == nil || p.wrong.judging == nil {
		return
	}
	if p.wrong.judging.Running() {
		c.Poll()
		return
	}
	// If the engine failed, the zero judgement still says that there is better.
	j, _ := p.wrong.judging.Result()
	p.wrong.judging, p.wrong.judgement = nil, j
	var line []logic.Move
	switch {
	case isRefuted(j):
		line = j.Reason.Moves[1:]
	case len(j.Played.Moves) > 1:
		line = j.Played.Moves[1:2]
	}
	p.board.refute(c, line[:min(len(line), longestRefutation)]...)
}

// isRefuted reports whether the reason is about the move itself. One about the
// better move would give the answer away.
func isRefuted(j review.Judgement) bool {
	return len(j.Reason.Moves) > 0 && j.Reason.Moves[0] == j.Move
}

func (p *lessonPage) tryAgain() {
	p.wrong.judging.Cancel()
	p.wrong = nil
	p.board.takeBack()
}

func (p *lessonPage) decorate(scene *board.Scene) {
	if !p.board.waiting() || p.attempt.Solved() {
		return
	}
	pos, answer := p.attempt.Position(), p.attempt.Answers()[0]
	switch p.hint {
	case noLessonHint:
		scene.Highlights = p.attempt.Step().Marks
	case pieceShown:
		scene.Highlights = []int{pos.Clicks(answer)[0].Index}
	case moveShown:
		boardpane.PointOut(scene, pos, answer, 0)
	}
}

// pieces shows how the lesson's pieces move, in the piece set that the player picks.
func (p *lessonPage) pieces(c *shell.Context, column *widget.Box) {
	if len(p.lesson.Pieces) == 0 {
		return
	}
	const size = 110
	row := column.Row(size, widget.Gap)
	for _, kind := range p.lesson.Pieces {
		scene := reachFigure(c, kind).scene
		scene.Bare, scene.Style = true, c.Style(p.lesson.Game)
		p.look.View.Draw(&c.List, row.Left(size).Rectangle, &scene)
		row.Left(widget.Gap)
	}
	if len(p.lesson.Pieces) == 1 {
		setupform.PieceSet(c, column.Row(30, widget.Gap))
	}
}

// exercises offers each exercise by its number, or by a tick once it is solved.
func (p *lessonPage) exercises(c *shell.Context, row widget.Box) {
	for i := range p.lesson.Exercises {
		cell := row.Left(34)
		row.Left(4)
		button := widget.Button{ID: widget.ID("exercise").Sub(i), Look: widget.Quiet, Tip: c.T("Exercise %d", i+1)}
		if i == p.exercise {
			c.Chosen(cell)
		}
		if c.Button(cell, button) {
			p.pose(i)
		}
		if p.Progress.Solved(p.lesson, i) {
			c.Icon(cell, widget.CheckIcon, 18, c.Theme.Accent)
		} else {
			c.Label(cell, fmt.Sprint(i+1), widget.Type{Align: widget.Center})
		}
	}
}

func (p *lessonPage) task(c *shell.Context, column *widget.Box) {
	const padding = 12
	text, style := say(c, p.attempt.Step().Task), widget.Type{Size: 15, Bold: true}
	card := column.Row(c.TextHeight(column.Padded(padding, 0), text, style)+2*padding, 6)
	c.Card(card)
	inner := card.Padded(padding, padding-1)
	c.Paragraph(&inner, text, style)

	next, button := moveShown, widget.Button{ID: "hint", Label: c.T("Show me"), Icon: widget.HintIcon, Look: widget.Quiet, Disabled: p.hint == moveShown}
	if clicks := p.attempt.Position().Clicks(p.attempt.Answers()[0]); p.hint == noLessonHint && len(clicks) > 1 && clicks[0].Target == logic.OnSquare {
		next, button.Label = pieceShown, c.T("Hint")
	}
	row := column.Top(32)
	if c.ButtonRight(&row, button) {
		p.hint = next
	}
}

func (p *lessonPage) objection(c *shell.Context) widget.Note {
	note := widget.Note{Title: c.T("Not this move"), Ink: c.Theme.Warning, Actions: []widget.Action{widget.PrimaryAction("again", c.T("Try again"), p.tryAgain)}}
	switch w := p.wrong; {
	case w.judging != nil:
		return widget.Note{Title: c.T("Thinking"), Busy: true}
	case w.verdict.Shortfall != nil:
		note.Text = c.Explain(w.verdict.Shortfall)
	case w.verdict.Written != lesson.Text{}:
		note.Text = say(c, w.verdict.Written)
	case isRefuted(w.judgement):
		note.Text = c.Why(w.judgement)
	default:
		note.Text = c.T("There is a stronger move here.")
		if idea := p.look.Guide.Term(w.judgement.Reason.Theme).Idea; idea != "" {
			note.Text += "\n" + c.T(i18n.Key(idea))
		}
	}
	return note
}

// conclusion says what the exercise showed, and leads on to the next that is
// unsolved, or else beyond the lesson.
func (p *lessonPage) conclusion(c *shell.Context, column *widget.Box) {
	note := widget.Note{Title: c.T("Well done"), Ink: c.Theme.Accent, Text: say(c, p.lesson.Exercises[p.exercise].Done)}
	next := p.exercise + 1
	if next == len(p.lesson.Exercises) && !p.Progress.Finished(p.lesson) {
		next = p.Progress.Resume(p.lesson)
	}
	if next < len(p.lesson.Exercises) {
		note.Actions = []widget.Action{widget.PrimaryAction("next", c.T("Next"), func() { p.pose(next) })}
		c.Prompt(column, note)
		return
	}

	note.Title = c.T("Lesson finished")
	if after := lesson.CourseOf(p.lesson.Game).After(p.lesson); after != nil {
		note.Actions = []widget.Action{widget.PrimaryAction("next", c.T("Next lesson"), func() { c.Replace(p.lessonPage(after)) })}
	} else {
		note.Title = c.T("That was the last lesson")
	}
	c.Prompt(column, note)
	if practice := p.practice(c); len(practice) > 0 {
		c.ActionRow(column.Top(34), practice)
	}
}

// practice offers puzzles on the lesson's idea, and a game.
func (p *lessonPage) practice(c *shell.Context) []widget.Action {
	var actions []widget.Action
	for _, kind := range p.lesson.Puzzles {
		if theme := review.Theme(kind); c.Go.HasPuzzles(p.lesson.Game, theme) {
			actions = append(actions, widget.PlainAction("lesson-puzzles", c.T("Try puzzles"), func() { c.Go.Puzzles(p.lesson.Game, theme) }))
			break
		}
	}
	if p.lesson.Level > 0 {
		actions = append(actions, playAction(c, "play-level", p.lesson.Game, p.lesson.Level))
	}
	return actions
}
