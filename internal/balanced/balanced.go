// Package balanced holds the disc games' lists of openings that leave neither
// side ahead. "train levels openings" writes them.
package balanced

import (
	_ "embed" // for the lists
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/tricolor"
)

var (
	//go:embed reversi.txt
	reversiText string
	//go:embed tricolor.txt
	tricolorText string
)

// List is one game's openings, which all have the same length.
type List struct {
	game  logic.Game
	lines func() []string
}

// Reversi returns the openings of Reversi.
func Reversi() *List { return newList(reversi.Game{}, reversiText) }

// Tricolor returns the openings of Tricolor.
func Tricolor() *List { return newList(tricolor.Game{}, tricolorText) }

func newList(game logic.Game, text string) *List {
	return &List{game: game, lines: sync.OnceValue(func() []string {
		return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
	})}
}

// Len returns the number of openings.
func (l *List) Len() int { return len(l.lines()) }

// Pick returns the position after the opening that a seed chooses. Its history
// holds the opening's moves, from the usual start.
func (l *List) Pick(seed uint64) logic.Position {
	return l.At(rand.New(rand.NewPCG(seed, 0)).IntN(l.Len()))
}

// At returns the position after an opening, counting from 0.
func (l *List) At(index int) logic.Position {
	pos := l.game.Start()
	for move := range strings.FieldsSeq(l.lines()[index]) {
		var err error
		if pos, err = pos.Play(logic.Move(move)); err != nil {
			panic(fmt.Sprintf("balanced opening %d of %s: %v", index, l.game.Name(), err))
		}
	}
	return pos
}

// Holds reports whether the moves that led to pos are one of the openings.
func (l *List) Holds(pos logic.Position) bool {
	start, moves := logic.History(pos)
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = string(move)
	}
	return start.String() == l.game.Start().String() && slices.Contains(l.lines(), strings.Join(words, " "))
}
