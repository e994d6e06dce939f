package puzzle

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"sanban/cmd/internal/store"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
)

// openIn returns a trainer, and what closes it as a window would.
func openIn(t *testing.T, dir string) (*Trainer, func()) {
	s := store.Open(dir)
	trainer := Open(s, 1, 1)
	closed := false
	quit := func() {
		if !closed {
			closed = true
			trainer.Close()
			s.Close()
		}
	}
	t.Cleanup(quit)
	return trainer, quit
}

func TestVersion1Opens(t *testing.T) {
	dir := t.TempDir()
	data, err := os.ReadFile("testdata/puzzles-1.json")
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "puzzles.json"), data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	trainer, _ := openIn(t, dir)
	want := Progress{812.5, 2, map[string]Result{"0123456789": Solved, "abcdef0123": Failed, "fedcba9876": Helped}, 7, "2026-02-28", 3}
	if got := trainer.Progress(shogi.Game{}); !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v", got)
	}
	trainer.RecordDaily(shogi.Game{}, "2026-03-01")
	trainer.RecordDaily(shogi.Game{}, "2026-03-01")
	if p := trainer.Progress(shogi.Game{}); p.DaysInARow("2026-03-02") != 4 || p.DaysInARow("2026-03-03") != 0 {
		t.Errorf("after a fourth day: %+v", p)
	}
}

func TestOnlyAFirstTryWithoutHelpIsRated(t *testing.T) {
	var p Progress
	for _, step := range []struct {
		id     string
		rating int
		result Result
		want   int
	}{{"a", 600, Solved, 700}, {"a", 600, Failed, 700}, {"b", 700, Helped, 700}, {"b", 700, Solved, 700}, {"own", 0, Solved, 700}, {"c", 700, Failed, 614}} {
		p.record(step.id, step.rating, step.result)
		if p.Standing() != step.want {
			t.Fatalf("%+v: rated %d", step, p.Standing())
		}
	}
	if p.CountSolved() != 3 {
		t.Errorf("results %v", p.Results)
	}
}

func TestTwoWindowsKeepEachOthersResults(t *testing.T) {
	dir, game := t.TempDir(), reversi.Game{}
	one, quitOne := openIn(t, dir)
	two, quitTwo := openIn(t, dir)
	one.Record(BuiltIn(game)[0].Open(game), Solved)
	two.Record(BuiltIn(game)[1].Open(game), Failed)
	quitOne()
	quitTwo()
	again, _ := openIn(t, dir)
	if p := again.Progress(game); p.Rated != 2 || len(p.Results) != 2 {
		t.Errorf("got %+v", p)
	}
}

func TestPicksFollowThePlayer(t *testing.T) {
	trainer, _ := openIn(t, t.TempDir())
	game, seen := reversi.Game{}, map[string]bool{}
	for range 20 {
		rating := trainer.Progress(game).Standing()
		p, _ := trainer.Next(game, Filter{}, nil)
		if seen[p.ID] || max(p.Rating-rating, rating-p.Rating) > 350 {
			t.Fatalf("at %d it picks %s, rated %d", rating, p.ID, p.Rating)
		}
		seen[p.ID] = true
		trainer.Record(p, Solved)
	}
	if rating := trainer.Progress(game).Standing(); rating < 1200 {
		t.Errorf("twenty solved, and rated %d", rating)
	}
	if p, _ := trainer.Next(shogi.Game{}, Filter{Type: Mate, Least: 7, Most: 7}, nil); len(p.Solution) != 7 {
		t.Errorf("a mate in 7: %v", p.Solution)
	}
	if _, ok := trainer.Next(game, Filter{Theme: "fork"}, nil); ok || !trainer.Has(shogi.Game{}, "fork") {
		t.Error("forks are Shogi's")
	}
	first, _ := trainer.NextInStreak(game, nil)
	later, _ := trainer.NextInStreak(game, make([]string, 25))
	if later.Rating < first.Rating+600 {
		t.Errorf("a streak goes from %d to %d", first.Rating, later.Rating)
	}
}

func TestTheDailyPuzzleDependsOnTheDateAlone(t *testing.T) {
	one, _ := openIn(t, t.TempDir())
	two, _ := openIn(t, t.TempDir())
	game, seen := shogi.Game{}, map[string]bool{}
	for day := range 40 {
		date := Day("2026-12-20").Add(day)
		p, found := one.Daily(game, date)
		other, _ := two.Daily(game, date)
		if !found || seen[p.ID] || other.ID != p.ID {
			t.Fatalf("%s has %s", date, p.ID)
		}
		seen[p.ID] = true
		one.Record(p, Solved)
	}
}
