package lesson

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sanban/cmd/internal/store"
	"sanban/logic/reversi"
)

func openIn(t *testing.T, dir string) (*store.Store, *Progress) {
	s := store.Open(dir)
	t.Cleanup(s.Close)
	return s, OpenProgress(s)
}

func folderWith(t *testing.T, progress []byte) string {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "lessons.json"), progress, 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestProgressOfVersion1OpensAndKeepsWhatItDoesNotKnow(t *testing.T) {
	fixture, err := os.ReadFile("testdata/lessons-1.json")
	if err != nil {
		t.Fatal(err)
	}
	dir, course := folderWith(t, fixture), CourseOf(reversi.Game{})
	s, p := openIn(t, dir)
	next := p.Next(course)
	if p.Count(course) != 1 || next.ID != "lines" || p.Resume(next) != 1 || !p.Solved(next, 2) {
		t.Fatalf("%d are finished, and next is %s at %d", p.Count(course), next.ID, p.Resume(next))
	}
	p.Solve(next, 1)
	if !p.Finished(next) || p.Resume(next) != 0 {
		t.Error("the last exercise did not finish the lesson")
	}
	s.Close()
	if saved, err := os.ReadFile(filepath.Join(dir, "lessons.json")); err != nil || !strings.Contains(string(saved), "a-lesson-of-a-later-release") {
		t.Errorf("saved %s, %v", saved, err)
	}
}

func TestTwoWindowsAddUp(t *testing.T) {
	dir, l := t.TempDir(), CourseOf(reversi.Game{}).Lessons[0]
	firstStore, first := openIn(t, dir)
	secondStore, second := openIn(t, dir)
	first.Solve(l, 0)
	for exercise := 1; exercise < len(l.Exercises); exercise++ {
		second.Solve(l, exercise)
	}
	firstStore.Close()
	secondStore.Close()
	if _, later := openIn(t, dir); !later.Finished(l) {
		t.Error("one window's exercises were lost")
	}
}

func TestProgressGoesOnAfterAnOddFile(t *testing.T) {
	l := CourseOf(reversi.Game{}).Lessons[0]
	for _, text := range []string{"", `{"version":1,"less`, `{"version":1,"lessons":null}`, `{"version":1,"lessons":{"reversi/flipping":{"solved":[-1,99]}}}`} {
		_, p := openIn(t, folderWith(t, []byte(text)))
		p.Solve(l, 0)
		if p.Resume(l) != 1 || p.Finished(l) {
			t.Errorf("after %q the lesson resumes at %d", text, p.Resume(l))
		}
	}
}
