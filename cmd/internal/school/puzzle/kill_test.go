package puzzle_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"sanban/cmd/internal/school/deck"
	"sanban/cmd/internal/school/lesson"
	"sanban/cmd/internal/school/puzzle"
	"sanban/cmd/internal/store"
	"sanban/logic"
	"sanban/logic/reversi"
)

const victimVariable = "SANBAN_SCHOOL_VICTIM"

// pupil has all three kinds of progress in one data folder.
type pupil struct {
	store   *store.Store
	lessons *lesson.Progress
	trainer *puzzle.Trainer
	deck    *deck.Deck
}

func openPupil(dir string) pupil {
	s := store.Open(dir)
	return pupil{s, lesson.OpenProgress(s), puzzle.Open(s, 1, 1), deck.Open(s)}
}

func (p pupil) close() {
	p.trainer.Close()
	p.store.Close()
}

func firstLesson() *lesson.Lesson { return lesson.CourseOf(reversi.Game{}).Lessons[0] }

// steps counts the steps that all three files hold.
func (p pupil) steps() int {
	exercises := 0
	for p.lessons.Solved(firstLesson(), exercises) {
		exercises++
	}
	return min(exercises, p.trainer.Progress(reversi.Game{}).CountSolved(), p.deck.Tally(reversi.Game{}, time.Time{}).Waiting)
}

// learnUntilKilled adds to each file at every step, and prints the count once it is written.
func (p pupil) learnUntilKilled() {
	entries := puzzle.BuiltIn(reversi.Game{})
	for step := p.steps(); step < len(entries); step++ {
		next := entries[step].Open(reversi.Game{})
		p.lessons.Solve(firstLesson(), step)
		p.trainer.Record(next, puzzle.Solved)
		p.deck.AddDrill(next.Start, next.Solution[:1], logic.Pass, time.Time{})
		if p.store.Flush() {
			fmt.Println(step + 1)
		}
	}
}

// kill ends a victim a delay after its first step, and returns the last count that it confirmed.
func kill(t *testing.T, dir string, delay time.Duration) (confirmed int) {
	victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	victim.Env = append(os.Environ(), victimVariable+"="+dir)
	pipe, err := victim.StdoutPipe()
	if err == nil {
		err = victim.Start()
	}
	for output := bufio.NewScanner(pipe); err == nil && output.Scan(); {
		if confirmed == 0 {
			time.Sleep(delay)
			err = victim.Process.Kill()
		}
		if err == nil {
			confirmed, err = strconv.Atoi(output.Text())
		}
	}
	if err != nil || victim.Wait() == nil || confirmed == 0 {
		t.Fatalf("the victim was not killed at work: %v", err)
	}
	return confirmed
}

func TestKillsLoseNoProgress(t *testing.T) {
	if dir := os.Getenv(victimVariable); dir != "" {
		openPupil(dir).learnUntilKilled()
		return
	}
	const kills = 12
	dir, kept := t.TempDir(), 0
	for i := range kills {
		confirmed := kill(t, dir, time.Duration(i)*300*time.Microsecond)
		p := openPupil(dir)
		if confirmed <= kept || p.steps() < confirmed {
			t.Fatalf("%d steps are there, after %d were kept and %d confirmed", p.steps(), kept, confirmed)
		}
		kept = p.steps()
		p.close()
	}
}
