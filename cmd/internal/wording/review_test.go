package wording_test

import (
	"testing"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/internal/wording"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/reversi"
)

func TestTheBetterMoveIsNamedOnce(t *testing.T) {
	words := wording.Words{Printer: i18n.NewPrinter(i18n.English)}
	better := []logic.Move{"f5"}
	for square, want := range map[string]string{
		"f5": "This move missed the f5 corner.",
		"h8": "This move missed the h8 corner. Better was f5.",
	} {
		j := review.Judgement{
			Before: reversi.Game{}.Start(), Move: "d3", Best: ai.Line{Moves: better}, Verdict: review.Blunder,
			Reason: review.Reason{Kind: review.MissedCorner, Square: square, Moves: better},
		}
		if got := words.MistakeText(j); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
