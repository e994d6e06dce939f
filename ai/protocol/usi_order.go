package protocol

import (
	"fmt"
	"strconv"
	"time"

	"sanban/ai"
	"sanban/logic"
)

// usiOrder is a "go" command.
type usiOrder struct {
	// numbers are the values of words such as "btime" and "depth".
	numbers map[string]int64
	// searchMoves are the moves to choose from; none means all.
	searchMoves            []logic.Move
	infinite, ponder, mate bool
}

// read adds the words of a "go" or a "ponderhit" to the order. It skips what it
// does not understand, as USI asks, and returns the first such mistake.
func (o *usiOrder) read(game logic.Game, words []string) (mistake error) {
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		var err error
		switch word {
		case "infinite":
			o.infinite = true
		case "ponder":
			o.ponder = true
		case "searchmoves":
			words = o.readMoves(game, words)
		case "mate":
			o.mate = true
			if len(words) > 0 && words[0] != "infinite" {
				words, err = o.readNumber(word, words)
			}
		case "btime", "wtime", "binc", "winc", "byoyomi", "movetime", "depth", "nodes", "movestogo":
			words, err = o.readNumber(word, words)
		default:
			err = fmt.Errorf("%.40q is not known, and was skipped", word)
		}
		if mistake == nil {
			mistake = err
		}
	}
	return mistake
}

func (o *usiOrder) readNumber(name string, words []string) (rest []string, err error) {
	if len(words) == 0 {
		return nil, fmt.Errorf("%s needs a number", name)
	}
	number, err := strconv.ParseInt(words[0], 10, 64)
	if err != nil {
		return words, fmt.Errorf("%s needs a number, not %.40q", name, words[0])
	}
	o.numbers[name] = number
	return words[1:], nil
}

func (o *usiOrder) readMoves(game logic.Game, words []string) (rest []string) {
	for i, word := range words {
		move, err := game.ParseMove(word)
		if err != nil {
			return words[i:]
		}
		o.searchMoves = append(o.searchMoves, move)
	}
	return nil
}

// longest keeps absurd times from overflowing.
const longest = 1000 * time.Hour

func milliseconds(count int64) time.Duration {
	return time.Duration(min(max(count, 0), longest.Milliseconds())) * time.Millisecond
}

func (o *usiOrder) limits(mover logic.Side) ai.Limits {
	numbers := o.numbers
	// Zero would be no limit, which is not what "go depth 0" asks for.
	positive := func(word string) int64 {
		if number, given := numbers[word]; given {
			return max(number, 1)
		}
		return 0
	}
	colour := "bw"[mover : mover+1]
	clock := logic.TimeControl{
		Main:      milliseconds(positive(colour + "time")),
		Increment: milliseconds(numbers[colour+"inc"]),
		Byoyomi:   milliseconds(numbers["byoyomi"]),
	}
	// Shogidokoro and ShogiHome allow the increment on top of the time they
	// send, and other controllers do not. Only a clock that is all but empty
	// draws on it: a controller of the second kind never sends one.
	if clock.Main < clock.Increment/2 && clock.Byoyomi == 0 {
		clock.Main += clock.Increment / 2
	}
	return ai.Limits{
		Depth: int(min(positive("depth"), 1000)),
		Nodes: positive("nodes"),
		Time:  milliseconds(tighter(positive("movetime"), positive("mate"))),
		Clock: clock,
	}
}
