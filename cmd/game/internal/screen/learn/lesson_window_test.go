package learn_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/school/lesson"
	"sanban/logic/reversi"
)

// lessonAndRestart finishes a lesson, errs in the next, and goes on with that
// one in a new window. Saved is told each lesson that must be on the disk by then.
func lessonAndRestart(p *pilot.Pilot, saved func(id string)) {
	lessons := lesson.CourseOf(reversi.Game{}).Lessons
	p.Click("next-lesson")
	solveLesson(p, lessons[0], 0, unread)
	p.WantText("Lesson finished")
	p.Click("next")
	p.ClickMoves("c3")
	p.WantText("That turns only 1. You can turn 2.")
	p.Click("again")
	solveExercise(p, lessons[1].Exercises[0], unread)
	saved(lessons[1].ID)

	p = p.Restart()
	p.WantText("Lessons finished: 1 of")
	p.Click("next-lesson")
	solveLesson(p, lessons[1], 1, unread)
	p.Click("next", widget.ID("exercise").Sub(1))
	solveExercise(p, lessons[2].Exercises[1], unread)
	saved(lessons[2].ID)
}

func TestLessonsGoOnAfterARestart(t *testing.T) {
	lessonAndRestart(pilot.New(t), func(string) {})
}

func TestRealWindowThroughALessonAndARestart(t *testing.T) {
	pilot.Need(t, "Xvfb", "xdotool")
	p := pilot.OpenWindow(t, pilot.BuildGame(t), pilot.PlainStage())
	lessonAndRestart(p, func(id string) {
		for deadline := time.Now().Add(pilot.Patience); ; time.Sleep(20 * time.Millisecond) {
			saved, err := os.ReadFile(filepath.Join(p.Real.Home(), "lessons.json"))
			if strings.Contains(string(saved), "reversi/"+id) {
				return
			}
			if time.Now().After(deadline) {
				t.Fatalf("the real window has saved %s, %v, without %s", saved, err, id)
			}
		}
	})
}
