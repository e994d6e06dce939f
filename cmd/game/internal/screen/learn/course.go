package learn

import (
	"fmt"
	"slices"

	"sanban/ai/review"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/school/lesson"
	"sanban/graphics/i18n"
	"sanban/logic"
)

// Courses is the part of the area that gives lessons.
type Courses struct {
	Progress *lesson.Progress
	// Adviser explains the wrong moves that a lesson has no words for.
	Adviser *advice.Adviser
}

// Door leads from home to a game's course, or straight to its next lesson.
func (a Courses) Door(c *shell.Context, game logic.Game) shell.Door {
	course := lesson.CourseOf(game)
	door := shell.Door{ID: "learn", Icon: widget.BookIcon, Title: c.T("Learn"), Text: a.tally(c, course), Open: func() { a.Open(c, game) }}
	if next := a.Progress.Next(course); next != nil {
		door.Text += "\n" + c.T("Next: %s", say(c, next.Title))
		door.Shortcuts = []widget.Action{widget.PlainAction("next-lesson", a.goOnLabel(c, course), func() { c.Push(a.lessonPage(next)) })}
	}
	return door
}

// Open shows a game's course.
func (a Courses) Open(c *shell.Context, game logic.Game) {
	c.Push(&coursePage{Courses: a, game: game.Name()})
}

// OpenLesson shows the lesson that explains a theme of the review. Every theme has one.
func (a Courses) OpenLesson(c *shell.Context, game logic.Game, theme review.Theme) {
	if l := lesson.ForReason(game, string(theme)); l != nil {
		c.Push(a.lessonPage(l))
	}
}

func (a Courses) tally(c *shell.Context, course lesson.Course) string {
	return c.T("Lessons finished: %d of %d", a.Progress.Count(course), len(course.Lessons))
}

func (a Courses) goOnLabel(c *shell.Context, course lesson.Course) string {
	if a.Progress.Count(course) == 0 && !a.Progress.Solved(course.Lessons[0], 0) {
		return c.T("First lesson")
	}
	return c.T("Continue|course")
}

func say(c *shell.Context, text lesson.Text) string {
	return text.In(c.Language == i18n.Japanese, c.Western)
}

// playAction starts a plain game against a level.
func playAction(c *shell.Context, id widget.ID, game logic.Game, level int) widget.Action {
	return widget.PlainAction(id, c.T("Play level %d", level), func() {
		setup := c.Settings.Setup(game.Name())
		c.Go.Start(game, prefs.Setup{Mode: prefs.AgainstAI, Side: prefs.PlayFirst, Opponent: prefs.LevelSeat(level), Rival: setup.Rival})
	})
}

// coursePage lists a game's lessons by chapter, under the one to take next.
type coursePage struct {
	Courses
	game   string
	scroll widget.Scroll
}

func (p *coursePage) Describe(c *shell.Context) {
	bar, body := c.TopBar(c.T("Learn"))
	bar.Right(widget.Gap)
	if c.ChooseGame("course", bar.Right(360), &p.game) {
		p.scroll = widget.Scroll{}
	}
	course := lesson.CourseOf(looks.Named(p.game).Game)
	c.Paged(&p.scroll, body)
	c.Page(&p.scroll, body, func(page *widget.Box) {
		*page = page.Padded(max((page.Width()-900)/2, 24), 0)
		page.Top(widget.Gap)
		if len(course.Lessons) > 0 {
			p.whatIsNext(c, page.Row(100, widget.Margin), course)
		}
		for first := 0; first < len(course.Lessons); {
			first += p.chapter(c, page, course, first)
		}
	})
	c.BackOnEscape()
}

func (p *coursePage) whatIsNext(c *shell.Context, card widget.Box, course lesson.Course) {
	c.Card(card)
	inner := card.Padded(widget.Margin, 14)
	title := c.T("You have finished the course")
	action := playAction(c, "go-on", course.Game, course.Lessons[len(course.Lessons)-1].Level)
	if next := p.Progress.Next(course); next != nil {
		title = c.T("Next: %s", say(c, next.Title))
		action = widget.PlainAction("go-on", p.goOnLabel(c, course), func() { c.Push(p.lessonPage(next)) })
	}
	action.Look = widget.Primary
	c.ActionRow(inner.Right(170).Centered(170, 44), []widget.Action{action})
	inner.Right(24)
	c.Label(inner.Top(30), title, widget.Type{Size: widget.Heading, Bold: true})
	c.Label(inner.Row(26, 6), p.tally(c, course), c.Muted(13))
	c.Progress(inner.Top(6), float64(p.Progress.Count(course))/float64(len(course.Lessons)))
}

// chapter lists the chapter that begins with a lesson, and returns its length.
func (p *coursePage) chapter(c *shell.Context, page *widget.Box, course lesson.Course, first int) int {
	lessons := course.Lessons[first:]
	title := lessons[0].Chapter
	if end := slices.IndexFunc(lessons, func(l *lesson.Lesson) bool { return l.Chapter != title }); end >= 0 {
		lessons = lessons[:end]
	}
	head := page.Row(widget.ControlHeight, 4)
	if level := lessons[len(lessons)-1].Level; level > 0 {
		play := playAction(c, widget.ID("play-after").Sub(first), course.Game, level)
		play.Look, play.Icon = widget.Quiet, widget.PlayIcon
		c.ActionRow(head.Right(c.ButtonWidth(play.Button)), []widget.Action{play})
	}
	c.Label(head, say(c, title), widget.Type{Size: widget.Large, Bold: true})
	perRow, next := min(page.Width()/290, 3), p.Progress.Next(course)
	var cells []widget.Box
	for i, l := range lessons {
		if i%perRow == 0 {
			cells = page.Row(40, 6).Columns(perRow, 6)
		}
		p.entry(c, cells[i%perRow], l, first+i+1, l == next)
	}
	page.Top(10)
	return len(lessons)
}

func (p *coursePage) entry(c *shell.Context, cell widget.Box, l *lesson.Lesson, number int, isNext bool) {
	if isNext {
		c.Chosen(cell)
	} else {
		c.Card(cell)
	}
	if c.ListRow(widget.ID("lesson/"+l.ID), &cell, false) {
		c.Push(p.lessonPage(l))
	}
	c.Label(cell.Left(28), fmt.Sprint(number), c.Muted(13))
	if p.Progress.Finished(l) {
		c.Icon(cell.Right(20), widget.CheckIcon, 18, c.Theme.Accent)
	}
	c.Label(cell, say(c, l.Title), widget.Type{})
}
