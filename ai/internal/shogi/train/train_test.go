package train

import (
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sanban/ai/internal/selfplay"
	"sanban/ai/internal/shogi/eval"
	"sanban/internal/bitboard/shogiboard"
)

// samplesOf labels games, given a line each.
func samplesOf(t *testing.T, lambda float32, lines ...string) (positions []position, samples []sample) {
	t.Helper()
	for _, line := range lines {
		game, err := selfplay.ParseGame(line)
		if err == nil {
			positions, err = labeller(lambda)(positions, game)
		}
		if err != nil {
			t.Fatal(line, err)
		}
	}
	for i := range positions {
		var s sample
		if s.set(positions[i]) {
			samples = append(samples, s)
		}
	}
	return positions, samples
}

func TestLabelsLookAheadUntilAStrayMove(t *testing.T) {
	_, samples := samplesOf(t, 0.5, "7g7f 8c8d:0 2g2f:600? 4a3b:9999 1g1f:9999")
	slices.Reverse(samples)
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

func TestFittingLearnsAndQuantisingKeepsIt(t *testing.T) {
	_, samples := samplesOf(t, 0.8, playGames(t, 9, Bounds{Plies: 300, Decided: 3000})...)
	m := newModel(true, rand.New(rand.NewPCG(1, 2)))
	meanError := func() float64 {
		var errors tally
		for i := range samples {
			errors.add(m.miss(&samples[i]))
		}
		return errors.mean()
	}
	for i := range samples {
		m.count(&samples[i])
	}
	m.centre(len(samples))
	before := meanError()
	for range 40 {
		for i := range samples {
			m.learn(&samples[i])
		}
		m.step(FitOptions{Rate: 0.002, HiddenRate: 0.001}, 1, 1)
	}
	if after := meanError(); after > 0.7*before {
		t.Errorf("the error went from %v only to %v", before, after)
	}

	positions, last := samplesOf(t, 0, "7g7f 3c3d 8h2b+ 3a2b B*4e 6a5b 4e3d 8c8d:0")
	board, network := &positions[0].board, m.quantise()
	var sums eval.Accumulator
	var control [2]shogiboard.Control
	network.Refresh(&sums, board)
	board.Survey(&control)
	want := m.predict(&last[0], &[2]row{}) * logitScale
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
		if _, err := Fit(t.Context(), selfplay.Fitting{Games: []string{path}}, FitOptions{Epochs: 1, Rate: 0.01, HiddenRate: 0.01}, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}
