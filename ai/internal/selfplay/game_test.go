package selfplay

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestEveryReleasedSpellingReadsAlike(t *testing.T) {
	want := Game{Plies: []Ply{{Move: "f5"}, {Move: "d6", Score: 2.5, Scored: true}, {Move: "c3", Score: -4, Scored: true, Stray: true}}}
	for _, line := range []string{want.String(), "f5 d6=2.5 c3?-4.0", "f5 d6:2.5 c3:-4?"} {
		if got, err := ParseGame(line); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %+v, %v", line, got, err)
		}
	}
	want.Start = "4k4/9 w - 1"
	if got, err := ParseGame(want.String()); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%q gave %+v, %v", want, got, err)
	}
}

func TestACorpusBeyondItsBufferLosesNoSample(t *testing.T) {
	const games, samplesPerGame = 9, 100_000
	var text strings.Builder
	for game := range games {
		text.WriteString("a:" + strconv.Itoa(game) + "\n")
	}
	path := filepath.Join(t.TempDir(), "games")
	if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	training, _, err := OpenCorpus(t.Context(), []string{path}, func(numbers []int, g Game) ([]int, error) {
		for i := range samplesPerGame {
			numbers = append(numbers, int(g.Plies[0].Score)*samplesPerGame+i)
		}
		return numbers, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	visits := make([]int, games*samplesPerGame)
	if err := training.Each(t.Context(), 1, func(number *int) { visits[*number]++ }); err != nil {
		t.Fatal(err)
	}
	if least, most := slices.Min(visits), slices.Max(visits); least != 1 || most != 1 {
		t.Errorf("samples came from %d to %d times", least, most)
	}
}

func TestACorpusGivesEachSampleOnceInASeededOrder(t *testing.T) {
	var text strings.Builder
	for game := range 30 {
		text.WriteString("a:" + strconv.Itoa(2*game) + " b:" + strconv.Itoa(2*game+1) + "\r\n")
	}
	path := filepath.Join(t.TempDir(), "games")
	if err := os.WriteFile(path, []byte("\uFEFF"+strings.TrimSpace(text.String())), 0o600); err != nil {
		t.Fatal(err)
	}
	training, heldOut, err := OpenCorpus(t.Context(), []string{path}, func(scores []int, g Game) ([]int, error) {
		return append(scores, int(g.Plies[0].Score), int(g.Plies[1].Score)), nil
	})
	if err != nil {
		t.Fatal(err)
	}
	list := func(c *Corpus[int], seed uint64) (scores []int) {
		if err := c.Each(t.Context(), seed, func(score *int) { scores = append(scores, *score) }); err != nil || len(scores) != c.Len() {
			t.Fatalf("%d samples of %d: %v", len(scores), c.Len(), err)
		}
		return scores
	}
	if got := slices.Sorted(slices.Values(list(heldOut, 1))); !slices.Equal(got, []int{18, 19, 38, 39, 58, 59}) {
		t.Errorf("held out %v", got)
	}
	first := list(training, 1)
	if !slices.Equal(first, list(training, 1)) || slices.Equal(first, list(training, 2)) {
		t.Error("the order does not follow the seed")
	}
	slices.Sort(first)
	if len(slices.Compact(first)) != 54 {
		t.Errorf("trained on %v", first)
	}
}
