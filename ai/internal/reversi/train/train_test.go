package train

import (
	"bytes"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sanban/ai/internal/fit"
	"sanban/ai/internal/reversi/eval"
	"sanban/ai/internal/selfplay"
	"sanban/ai/reversiai"
)

func playGames(t *testing.T, path string, games, threads int) []byte {
	t.Helper()
	play := Play{Options: selfplay.Options{Out: path, Games: games, Threads: threads, Seed: 1}, Style: selfplay.Style{Depth: 2, Strays: 0.1}, Solve: 6}
	if err := play.Run(t.Context(), io.Discard); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestPlayResumesToTheSameGames(t *testing.T) {
	whole, parts := filepath.Join(t.TempDir(), "whole"), filepath.Join(t.TempDir(), "parts")
	playGames(t, parts, 7, 1)
	if !bytes.Equal(playGames(t, parts, 20, 3), playGames(t, whole, 20, 1)) {
		t.Error("a resumed run on three threads played other games")
	}
}

func TestFittedWeightsPredictOtherGames(t *testing.T) {
	games := filepath.Join(t.TempDir(), "games")
	lines := strings.Split(string(playGames(t, games, 600, 1)), "\n")
	options := fit.Options{Epochs: 3, Rate: 0.02, Ridge: 10, PhaseRidge: 60, Huber: 12}
	file, err := Fit(t.Context(), selfplay.Fitting{Games: []string{games}, Lambda: 0.5}, fit.Start{Knots: 3}, options, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	fitted, err := eval.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	appraiser, err := reversiai.NewAppraiser(fitted, 0)
	if err != nil {
		t.Fatal(err)
	}
	var blind, informed float64
	for heldOut := 9; heldOut < len(lines); heldOut += 10 {
		game, _ := parseGame(lines[heldOut])
		for _, turn := range game {
			if _, score := appraiser.Best(turn.board, turn.board.Moves(), 0); turn.scored {
				blind, informed = blind+math.Abs(turn.score), informed+math.Abs(turn.score-score)
			}
		}
	}
	if informed > 0.7*blind {
		t.Errorf("the error is %.0f with the weights and %.0f without", informed, blind)
	}
}

func TestTargetsLookAheadButNotPastAStrayMove(t *testing.T) {
	game, err := selfplay.ParseGame("f5 d6=2 c3?-4 d3=10 c4=-20")
	if err != nil {
		t.Fatal(err)
	}
	got, err := labeller(0.5)(nil, game)
	if err != nil {
		t.Fatal(err)
	}
	slices.Reverse(got)
	for i, want := range []float32{-20, 15, -4, 3} {
		if len(got) != 4 || got[i].target != want {
			t.Fatalf("got %v; target %d from the end should be %v", got, i, want)
		}
	}
}

func TestFaultyGamesAreRefused(t *testing.T) {
	for _, line := range []string{"f", "z9", "f5 f5", "f5=", "f5=NaN", "f5=99", "f5x1", "ｆ５"} {
		if _, err := parseGame(line); err == nil {
			t.Errorf("%q was accepted", line)
		}
	}
}

func TestBookListsEachPositionOnce(t *testing.T) {
	book := Book{Out: filepath.Join(t.TempDir(), "book"), Positions: 5, Depth: 2, Margin: 64}
	if err := book.Run(t.Context(), io.Discard); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(book.Out)
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")
	// The four first moves are one, and it has three replies.
	if err != nil || len(lines) != 5 || len(strings.Fields(lines[0])) != 2 || len(strings.Fields(lines[1])) != 4 {
		t.Errorf("got %q, %v", data, err)
	}
}

func TestRegressionRecoversItsFactors(t *testing.T) {
	var model regression
	if _, err := model.solve(); err == nil {
		t.Error("no data gave a model")
	}
	for empties := 8; empties < 40; empties++ {
		for depth := 3; depth <= empties; depth++ {
			for _, probe := range []int{0, eval.ProbeDepth(depth)} {
				terms := eval.ErrorTerms(empties, probe, depth)
				model.add(terms, 2*terms[0]-3*terms[4])
			}
		}
	}
	factors, err := model.solve()
	for i, want := range [unknowns]float64{0: 2, 4: -3} {
		if err != nil || math.Abs(factors[i]-want) > 1e-6 {
			t.Fatalf("got %v, %v", factors, err)
		}
	}
}
