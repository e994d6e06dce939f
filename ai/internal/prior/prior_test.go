package prior

import (
	"io"
	"math"
	"slices"
	"testing"

	"sanban/logic"
	"sanban/logic/reversi"
)

func describeSquares(pos logic.Position, sheet *Sheet) {
	for _, move := range pos.Legal() {
		sheet.Begin(move)
		sheet.Note(0, int(move[0]), int(move[1]), 0, 0)
	}
}

func TestAFittedPriorSurvivesItsFile(t *testing.T) {
	start := reversi.Game{}.Start()
	game := func() ([]Example, error) {
		return []Example{{start, "f5"}, {start, "f5"}, {start, "f5"}, {start, "d3"}}, nil
	}
	course := Course{Games: slices.Repeat([]Game{game}, 3000), Describe: describeSquares, Rows: 1 << 10, Passes: 2}
	fitted, err := Fit(t.Context(), course, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	file, err := fitted.Encode()
	if err != nil {
		t.Fatal(err)
	}
	model, err := Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	var sheet Sheet
	describeSquares(start, &sheet)
	for i, appeal := range model.Appeals(&sheet) {
		if want := map[logic.Move]float64{"f5": 0.75, "d3": 0.25}[sheet.Moves[i]]; math.Abs(math.Exp(appeal)-want) > 0.06 {
			t.Errorf("%s has the chance %.2f, not %.2f", sheet.Moves[i], math.Exp(appeal), want)
		}
	}
	for _, damaged := range [][]byte{nil, file[:len(file)/2], []byte("weights")} {
		if _, err := Decode(damaged); err == nil {
			t.Errorf("%d damaged bytes were read", len(damaged))
		}
	}
}
