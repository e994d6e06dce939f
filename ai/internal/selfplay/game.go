package selfplay

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"sanban/logic"
)

// Game is a line of a file of games, in the one format that all trainers share:
//
//	start=POSITION f5 d6:2.5 c3?-4
//
// The first word is there only for another start than the usual one, and has
// underscores for the position's spaces. Each other word is a move. If the
// position before the move was searched, the mover's score follows: after ":" if
// the move was the search's, and after "?" if it strayed from it.
type Game struct {
	// Start is empty for the usual start.
	Start string
	Plies []Ply
}

// Ply is a move, and what the search made of the position before it.
type Ply struct {
	Move          logic.Move
	Score         float32
	Scored, Stray bool
}

const startPrefix = "start="

// String returns the game as a line, without its end.
func (g Game) String() string {
	var words []string
	if g.Start != "" {
		words = append(words, startPrefix+strings.ReplaceAll(g.Start, " ", "_"))
	}
	for _, ply := range g.Plies {
		word := string(ply.Move)
		if ply.Scored {
			mark := ":"
			if ply.Stray {
				mark = "?"
			}
			word += mark + strconv.FormatFloat(float64(ply.Score), 'f', -1, 32)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// ParseGame reads what String writes. It leaves the moves for the rules to check.
// The first release also wrote "=" for ":", and "?" after the score.
func ParseGame(line string) (Game, error) {
	g := Game{Plies: make([]Ply, 0, strings.Count(line, " ")+1)}
	for word := range strings.FieldsSeq(line) {
		if start, found := strings.CutPrefix(word, startPrefix); found && len(g.Plies) == 0 {
			g.Start = strings.ReplaceAll(start, "_", " ")
			continue
		}
		ply := Ply{Move: logic.Move(word)}
		if mark := strings.IndexAny(word, ":=?"); mark >= 0 {
			number, marked := strings.CutSuffix(word[mark+1:], "?")
			score, err := strconv.ParseFloat(number, 32)
			if err != nil || math.IsNaN(score) || math.IsInf(score, 0) {
				return Game{}, fmt.Errorf("ply %d: expected a move and its score, such as d3:1.25, but %.20q is not a score", len(g.Plies)+1, number)
			}
			ply = Ply{Move: logic.Move(word[:mark]), Score: float32(score), Scored: true, Stray: marked || word[mark] == '?'}
		}
		g.Plies = append(g.Plies, ply)
	}
	return g, nil
}

// Targets labels each scored ply by a mean of its own score and the later ones,
// each lambda times as weighty as the one before (TD(λ)). That sees further than
// the search did, with far less noise than the game's result. What follows a
// stray move says nothing about the position before it, and is left out.
//
// Scores must be the mover's advantage. keepsTurn reports a ply whose mover also
// makes the next, and may be nil.
func Targets(plies []Ply, lambda float32, keepsTurn func(ply int) bool) []float32 {
	targets := make([]float32, len(plies))
	for i, ply := range slices.Backward(plies) {
		targets[i] = ply.Score
		if !ply.Scored || ply.Stray || i+1 == len(plies) || !plies[i+1].Scored {
			continue
		}
		later := -targets[i+1]
		if keepsTurn != nil && keepsTurn(i) {
			later = -later
		}
		targets[i] += lambda * (later - ply.Score)
	}
	return targets
}
