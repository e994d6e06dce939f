package reversiai

import (
	_ "embed" // for the book
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"

	"sanban/ai"
	"sanban/internal/bitboard/reversiboard"
	"sanban/logic"
	"sanban/logic/reversi"
)

// bookFile is written by "train reversi book".
//
//go:embed book.txt
var bookFile string

// bookSlack is the most that a book move may lose for the sake of variety, in discs.
const bookSlack = 1.5

// book holds, by canonical position, the scores of the canonical positions that
// its good moves lead to.
type book map[reversiboard.Board]map[reversiboard.Board]float64

var builtInBook = sync.OnceValues(func() (book, error) { return parseBook(bookFile) })

func parseBook(text string) (book, error) {
	entries := book{}
	for line := range strings.Lines(text) {
		opening, choices, _ := strings.Cut(line, ":")
		b, legal := reversiboard.Start(), true
		play := func(move string) reversiboard.Board {
			square := int(move[0]-'a'+8*(move[1]-'1')) & 63
			legal = legal && b.Moves()&(1<<square) != 0
			return b.Play(square)
		}
		for ; len(opening) >= 2; opening = opening[2:] {
			b = play(opening)
		}
		scores := map[reversiboard.Board]float64{}
		for choice := range strings.FieldsSeq(choices) {
			score, err := strconv.ParseFloat(choice[min(2, len(choice)):], 64)
			legal = legal && err == nil
			if legal {
				scores[play(choice).Canonical()] = score
			}
		}
		if !legal || len(scores) == 0 {
			return nil, fmt.Errorf("the opening book has a faulty line: %q", line)
		}
		entries[b.Canonical()] = scores
	}
	return entries, nil
}

// choose picks at random among the moves that are about as good as the best.
func (k book) choose(b reversiboard.Board, dice *rand.Rand) (line ai.Line, found bool) {
	scores := k[b.Canonical()]
	var highest float64
	for moves := b.Moves(); moves != 0 && scores != nil; moves &= moves - 1 {
		square := bits.TrailingZeros64(moves)
		score, listed := scores[b.Play(square).Canonical()]
		if drawn := score + dice.Float64()*bookSlack; listed && (!found || drawn > highest) {
			line = ai.Line{Moves: []logic.Move{reversi.MoveAt(square)}, Score: ai.Score{Kind: ai.Estimate, Value: score}}
			highest, found = drawn, true
		}
	}
	return line, found
}
