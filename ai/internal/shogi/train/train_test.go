package train

import (
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"sanban/ai/internal/selfplay"
	"sanban/ai/internal/shogi/eval"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic/shogi"
)

func TestLabelsLookAheadUntilAStrayMove(t *testing.T) {
	turns, err := readGame(shogi.Game{}.Start(), "7g7f 8c8d:0 2g2f:600? 4a3b:9999 1g1f:9999")
	if err != nil {
		t.Fatal(err)
	}
	samples := appendSamples(nil, turns, 0.5)
	want := []float32{1, 0.5, sigmoid(1), (0.5 + 1 - sigmoid(1)) / 2}
	if len(samples) != len(want) {
		t.Fatalf("%d samples", len(samples))
	}
	for i, s := range samples {
		if math.Abs(float64(s.target-want[i])) > 1e-5 {
			t.Errorf("label %d from the end is %v, want %v", i, s.target, want[i])
		}
	}
}

func TestKernelsAgreeWithTheirTwins(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var fast [20]row
	for i := range fast {
		for lane := range lanes {
			fast[i][lane] = random.Float32()
		}
	}
	plain, features := fast, []eval.Feature{3, 19, 0, 3, 7}
	var fastSum, plainSum row
	sumRows(&fastSum, fast[:], features)
	sumRowsPlain(&plainSum, plain[:], features)
	addToRows(&fastSum, fast[:], features)
	addToRowsPlain(&plainSum, plain[:], features)
	if fastSum != plainSum || fast != plain {
		t.Error("the kernels differ")
	}
}

func playGames(t *testing.T, games int) []string {
	t.Helper()
	options := selfplay.Options{Out: filepath.Join(t.TempDir(), "games.txt"), Games: games, Threads: 1}
	newPlayer := func() selfplay.Player { return NewPlayer(PlayOptions{Depth: 1}, 1, nil) }
	if err := selfplay.Run(t.Context(), options, newPlayer, io.Discard); err != nil {
		t.Fatal(err)
	}
	return []string{options.Out}
}

func TestFittingLearnsAndQuantisingKeepsIt(t *testing.T) {
	paths := playGames(t, 10)
	samples, _, err := readSamples(paths, 0.8)
	if err != nil {
		t.Fatal(err)
	}
	m := newModel(true, rand.New(rand.NewPCG(1, 2)))
	m.centre(samples)
	before := m.meanError(samples)
	for range 40 {
		for i := range samples {
			m.learn(&samples[i])
		}
		m.step(FitOptions{Rate: 0.002, HiddenRate: 0.001}, 1, 1)
	}
	if after := m.meanError(samples); after > 0.7*before {
		t.Errorf("the error went from %v only to %v", before, after)
	}

	turns, err := readGame(shogi.Game{}.Start(), "7g7f 3c3d 8h2b+ 3a2b B*4e 6a5b 4e3d 8c8d:0")
	if err != nil {
		t.Fatal(err)
	}
	board, network := turns[len(turns)-1].board, m.quantise()
	var sums eval.Accumulator
	var control [2]shogiboard.Control
	network.Refresh(&sums, board)
	board.Survey(&control)
	want := m.predict(&appendSamples(nil, turns, 0)[0], &[2]row{}) * logitScale
	if got := network.Evaluate(&sums, board, &control); math.Abs(float64(got)-float64(want)) > 30 {
		t.Errorf("the engine evaluates %d, the trainer %v", got, want)
	}
	if again := modelOf(network).quantise(); !reflect.DeepEqual(again, network) {
		t.Error("a fit from earlier weights does not start at them")
	}
}

func TestFitNamesWhatIsWrong(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.txt")
	for text, want := range map[string]string{
		"7g7f\n7g7f 7g7f:3\n": "games.txt:2: illegal move 7g7f",
		"7g7f:x\n":            `"x" is not a score`,
		"7g7f:3\n":            "too few games",
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Fit(t.Context(), []string{path}, FitOptions{Epochs: 1, Rate: 0.01, HiddenRate: 0.01}, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}
