package store

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
)

type tallies struct {
	Solved map[string]int `json:"solved"`
}

func openTallies(s *Store) *Document[tallies] {
	return OpenDocument(s, "tallies", 1, tallies{Solved: map[string]int{}})
}

func solve(name string) func(*tallies) { return func(t *tallies) { t.Solved[name]++ } }

func wantSolved(t *testing.T, d *Document[tallies], want map[string]int) {
	t.Helper()
	if got := d.Value().Solved; !maps.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func TestTwoWindowsChangeOneDocument(t *testing.T) {
	dir := t.TempDir()
	first, second := open(t, dir), open(t, dir)
	watched := openTallies(first)
	var windows sync.WaitGroup
	for name, s := range map[string]*Store{"first": first, "second": second} {
		windows.Go(func() {
			d := openTallies(s)
			for range 10 {
				d.Change(solve(name))
				d.Change(solve("both"))
			}
			s.Flush()
		})
	}
	windows.Wait()
	watched.Reload()
	wantSolved(t, watched, map[string]int{"first": 10, "second": 10, "both": 20})
}

func TestAChangeThatWaitsForTheDiskIsMadeOnce(t *testing.T) {
	dir := t.TempDir()
	obstacle := filepath.Join(dir, "tallies.json.tmp")
	put(t, filepath.Join(obstacle, "file"), "")
	s := open(t, dir)
	d := openTallies(s)
	d.Change(solve("a"))
	if s.Flush() {
		t.Fatal("the failure is hidden")
	}
	d.Reload()
	wantSolved(t, d, map[string]int{"a": 1})
	if err := os.RemoveAll(obstacle); err != nil {
		t.Fatal(err)
	}
	s.Close()
	wantFile(t, filepath.Join(dir, "tallies.json"), "{\n  \"version\": 1,\n  \"tallies\": {\n    \"solved\": {\n      \"a\": 1\n    }\n  }\n}\n")
}

func TestADocumentThatCannotBeUsedIsNeverOverwritten(t *testing.T) {
	for content, kind := range map[string]ProblemKind{
		`{"version": 2, "tallies": []}`:                     NewerFormat,
		`{"version": 1, "tallies": {"sol`:                   Damaged,
		`{"version": 1, "tallies": {"solved": {"b": "x"}}}`: Damaged,
	} {
		dir := t.TempDir()
		s := open(t, dir)
		d := openTallies(s)
		put(t, filepath.Join(dir, "tallies.json"), content)
		d.Change(solve("a"))
		s.Close()
		wantFile(t, wantProblems(t, s, kind)[0].Path, content)
		if d.Value().Solved["a"] != 1 {
			t.Errorf("after %s the change is gone", content)
		}
	}
}

func TestAReviewFollowsTheMovesAndGoesWithItsGame(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	s.Archive(newGame("a", 5))
	OpenReview[[]int](s, LineOf(newGame("a", 5)), 1).Change(func(losses *[]int) { *losses = []int{1, 2} })
	s.Close()

	s = open(t, dir)
	commented := newGame("another ID", 5)
	commented.End().Comment = "later"
	if got := OpenReview[[]int](s, LineOf(commented), 1).Value(); !slices.Equal(got, []int{1, 2}) {
		t.Errorf("the review is %v", got)
	}
	if got := OpenReview[[]int](s, LineOf(newGame("a", 4)), 1).Value(); got != nil {
		t.Errorf("other moves have the review %v", got)
	}
	if err := s.Delete("a"); err != nil {
		t.Fatal(err)
	}
	if got := OpenReview[[]int](s, LineOf(commented), 1).Value(); got != nil {
		t.Errorf("a deleted game has the review %v", got)
	}
}
