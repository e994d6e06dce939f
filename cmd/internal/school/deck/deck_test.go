package deck

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/internal/school/puzzle"
	"sanban/cmd/internal/store"
	"sanban/logic"
	"sanban/logic/shogi"
)

var (
	game  = shogi.Game{}
	march = time.Date(2026, 3, 1, 23, 0, 0, 0, time.UTC)
)

func open(t *testing.T, dir string) *Deck {
	s := store.Open(dir)
	t.Cleanup(s.Close)
	return Open(s)
}

func mistakeAfter(opening logic.Move) []review.Judgement {
	before, _ := game.Start().Play(opening)
	return []review.Judgement{{Before: before, Move: "1a1b", Best: ai.Line{Moves: []logic.Move{"3c3d"}, Score: ai.Score{Kind: ai.Estimate}}}}
}

func TestVersion1Opens(t *testing.T) {
	dir := t.TempDir()
	data, err := os.ReadFile("testdata/mistakes-1.json")
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "mistakes.json"), data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	d := open(t, dir)
	if got := d.Tally(game, march); got != (Tally{Due: 2, Waiting: 1, Learned: 1, Days: 3}) {
		t.Fatalf("got %+v", got)
	}
	due := d.Due(game, march)
	drill, mistake := due[0], due[1]
	if _, last := mistake.Start.Previous(); last != "8h2b+" || mistake.Played != "9c9d" || mistake.Solution[0] != "3a2b" || mistake.Score.Value != 40 {
		t.Errorf("got %+v", mistake)
	}
	if v, _ := drill.Begin().Try("2g2f"); drill.Type != puzzle.Recall || !v.Next.Solved() {
		t.Errorf("got %+v", drill)
	}
}

func TestAMistakeComesBackEverLaterUntilItIsLearned(t *testing.T) {
	d := open(t, t.TempDir())
	d.Add("one", mistakeAfter("7g7f"), march)
	var days []int
	for day := range 60 {
		now := march.AddDate(0, 0, day)
		for _, p := range d.Due(game, now) {
			days = append(days, day)
			d.Answer(p, len(days) != 3, now)
			d.Answer(p, true, now) // A second try on the same day counts for nothing.
		}
		d.Add("one", mistakeAfter("7g7f"), now)
	}
	if want := []int{0, 1, 4, 5, 6, 9, 16, 37}; !slices.Equal(days, want) {
		t.Errorf("posed on days %v", days)
	}
	d.Add("two", mistakeAfter("7g7f"), march)
	if got := d.Tally(game, march); got != (Tally{Due: 1}) {
		t.Errorf("made again in another game: %+v", got)
	}
}

func TestTwoWindowsKeepEachOthersCards(t *testing.T) {
	dir := t.TempDir()
	one, two := store.Open(dir), store.Open(dir)
	first, second := Open(one), Open(two)
	first.Add("one", mistakeAfter("7g7f"), march)
	second.Add("two", mistakeAfter("2g2f"), march)
	one.Close()
	two.Close()
	if due := open(t, dir).Due(game, march); len(due) != 2 {
		t.Errorf("%d are due", len(due))
	}
}
