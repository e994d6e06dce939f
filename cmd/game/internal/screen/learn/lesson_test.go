package learn_test

import (
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/school/lesson"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
)

// letTheBoardAnswer waits until a reply or a refutation has been played.
func letTheBoardAnswer(p *pilot.Pilot) {
	for range 5 {
		p.Elapse(time.Second)
	}
}

// solveExercise clicks the moves of the exercise that is on the board.
func solveExercise(p *pilot.Pilot, exercise *lesson.Exercise, shown func(lesson.Text)) {
	for attempt := exercise.Begin(); !attempt.Solved(); {
		shown(attempt.Step().Task)
		move := attempt.Answers()[0]
		p.ClickMoves(string(move))
		var err error
		attempt, _, err = attempt.Try(move)
		if err != nil {
			p.TB.Fatal(err)
		}
		p.Elapse(time.Second)
		p.Elapse(time.Second)
	}
	shown(exercise.Done)
}

func solveLesson(p *pilot.Pilot, l *lesson.Lesson, from int, shown func(lesson.Text)) {
	for i, exercise := range l.Exercises[from:] {
		if i > 0 {
			p.Click("next")
		}
		solveExercise(p, exercise, shown)
	}
}

func unread(lesson.Text) {}

// openLesson goes from home to a lesson by way of its course.
func openLesson(p *pilot.Pilot, game, id string) {
	p.Click(widget.ID("game/"+game), "learn")
	entry := widget.ID("lesson/" + id)
	for range 8 {
		if box, found := p.Find(entry); found && box.Max.Y < p.In.Size.Y {
			break
		}
		p.Press(widget.PageDown)
	}
	p.Click(entry)
}

func TestEveryCourseCanBeTakenByMouseInTheSmallestWindow(t *testing.T) {
	for _, language := range []i18n.Language{i18n.English, i18n.Japanese} {
		for _, look := range looks.All() {
			p, course := pilot.NewIn(t, t.TempDir(), language), lesson.CourseOf(look.Game)
			p.Click(widget.ID("game/"+look.Game.Name()), "next-lesson")
			for i, l := range course.Lessons {
				if i > 0 {
					p.Click("next")
				}
				shown := func(text lesson.Text) {
					if want := text.In(language == i18n.Japanese, p.Western); !shows(p, want) || len(p.CutShort) > 0 {
						t.Errorf("%s does not show all of %q, or cuts %q", l.ID, want, p.CutShort)
					}
				}
				shown(l.Text)
				solveLesson(p, l, 0, shown)
				if box, found := p.Find("play-level"); l.Level > 0 && (!found || box.Height() < 30) {
					t.Errorf("%s in %s leaves no room for its buttons", l.ID, language)
				}
			}
			if done := p.App.Lessons.Count(course); done != len(course.Lessons) {
				t.Errorf("%d lessons of %s are finished", done, look.Name)
			}
			p.Click("play-level")
			if seats := p.Table().Record().Session.Seats; seats[logic.Second] != "level:5" {
				t.Errorf("the course ends with a game of %v", seats)
			}
			p.Quit()
		}
	}
}

// shows reports whether text is on the screen, however its lines are broken.
func shows(p *pilot.Pilot, text string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	return strings.Contains(squeeze(p.ScreenText()), squeeze(text))
}

func TestAWrongMoveIsAnsweredOnTheBoard(t *testing.T) {
	p := pilot.New(t)
	openLesson(p, "shogi", "free-pieces")
	start := p.Board.Position.String()
	answered := func(move, reply logic.Move) {
		t.Helper()
		p.ClickMoves(string(move))
		p.AwaitControl("again")
		p.Until("the refutation", func() bool {
			_, moves := logic.History(p.Board.Position)
			return len(moves) > 1 && moves[1] == reply
		})
	}
	answered("5f5d", "5c5d")
	p.WantText("The pawn protects the silver")
	p.Click("again")

	// The lesson has no words for this one, so the review finds them.
	answered("5f3f", "2f3f")
	p.WantText("rook")
	letTheBoardAnswer(p)
	p.ClickAt(p.Board.Area.Middle())
	if p.Board.Position.String() != start || p.App.Lessons.Solved(lesson.ForReason(shogi.Game{}, "free-piece"), 0) {
		t.Errorf("after two mistakes the board is %s", p.Board.Position)
	}
}

func TestTheRulesRefuseAForbiddenChange(t *testing.T) {
	const f5, d5 = 41, 39
	p := pilot.New(t)
	openLesson(p, "tricolor", "token")
	p.ClickSquares(f5)
	p.WantText("The token is with your opponent.")
	p.Click(widget.ID("exercise").Sub(3))
	p.ClickSquares(d5)
	p.WantText("repeats a position")
}

func TestHintsShowThePieceAndThenTheMove(t *testing.T) {
	const rook = 5*9 + 4
	p := pilot.New(t)
	openLesson(p, "shogi", "free-pieces")
	p.Click("hint")
	if scene := p.Board.Scene; len(scene.Highlights) != 1 || scene.Highlights[0] != rook || len(scene.Arrows) > 0 {
		t.Errorf("the first hint marks %v and %v", scene.Highlights, scene.Arrows)
	}
	p.Click("hint")
	if len(p.Board.Scene.Arrows) != 1 || p.Has("hint") {
		t.Errorf("the second hint draws %v", p.Board.Scene.Arrows)
	}
}

func TestAReasonOpensItsLesson(t *testing.T) {
	p := pilot.New(t)
	p.Go.Lesson(reversi.Game{}, "x-square")
	p.Elapse(0)
	p.WantText("X-squares")
	p.Press(widget.Escape)
	p.WantText("Lessons finished: 0 of")
}

func TestALessonLeadsToPuzzlesOfItsTheme(t *testing.T) {
	p := pilot.New(t)
	p.Go.Lesson(shogi.Game{}, "mate")
	p.Elapse(0)
	page := p.Shown()
	solveLesson(p, lesson.ForReason(shogi.Game{}, "mate"), 0, unread)
	p.Click("lesson-puzzles")
	if p.Shown() == page {
		t.Fatal("no puzzle opened")
	}
	p.Press(widget.Escape)
	p.WantText("Lesson finished")
}

func TestSkippedExercisesComeBackBeforeALessonIsFinished(t *testing.T) {
	p, first := pilot.New(t), lesson.CourseOf(reversi.Game{}).Lessons[0]
	p.Click("next-lesson", widget.ID("exercise").Sub(2))
	solveExercise(p, first.Exercises[2], unread)
	p.Click("next")
	p.WantText("You are Black.")
}

func TestLessonTour(t *testing.T) {
	pilot.Tour(t, func(p *pilot.Pilot, stop func(string)) {
		p.Click("game/shogi", "next-lesson")
		stop("lesson-first")
		solveLesson(p, lesson.CourseOf(shogi.Game{}).Lessons[0], 0, unread)
		stop("lesson-finished")
		p.Click("back")
		stop("lesson-door")
		p.Click("learn")
		stop("course")
		p.Click("back")
		openLesson(p, "shogi", "free-pieces")
		p.ClickMoves("5f5d")
		letTheBoardAnswer(p)
		stop("lesson-wrong")
		p.Click("back", "back")
		openLesson(p, "reversi", "x-squares")
		p.Click(widget.ID("exercise").Sub(1))
		stop("lesson-choice")
		p.Click("back", "back")
		openLesson(p, "tricolor", "saving")
		stop("lesson-tricolor")
		p.Click("back", "back")
		openLesson(p, "shogi", "gold-mates")
		p.Click("hint")
		stop("lesson-hint")
		solveLesson(p, lesson.ForReason(shogi.Game{}, "mate"), 0, unread)
		stop("lesson-onward")
	})
}

func TestLessonMonkey(t *testing.T) {
	turn := 0
	pilot.Monkey(t, 300, func(p *pilot.Pilot) {
		turn++
		look := looks.All()[turn%len(looks.All())]
		terms := look.Guide.Terms()
		p.Go.Course(look.Game)
		p.Go.Lesson(look.Game, terms[turn%len(terms)].Theme)
		p.Elapse(0)
	})
}
