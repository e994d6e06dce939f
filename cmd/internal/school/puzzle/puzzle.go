// Package puzzle poses problems and marks the moves tried: the built-in puzzles,
// the player's own problem files, and mistakes from games. It keeps the player's
// puzzle rating, and needs no display.
package puzzle

import (
	"embed"
	"fmt"
	"slices"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/internal/puzzlefile"
	"sanban/logic"
	"sanban/logic/record"
)

// Type says what the solver is asked for.
type Type = puzzlefile.Type

// The types of the built-in puzzles, and then those of the deck.
const (
	Mate   = puzzlefile.Mate
	Ending = puzzlefile.Ending
	Tactic = puzzlefile.Tactic
	// Mistake asks for any move that holds, where the game's move did not.
	Mistake Type = "mistake"
	// Recall asks for a move that the player has set out to learn.
	Recall Type = "recall"
)

// Puzzle is a problem that is ready to be posed.
type Puzzle struct {
	ID    string
	Type  Type
	Start logic.Position
	// Solution has both sides' moves and ends with the solver's. A problem from a
	// file may lack one until Trainer.Prepare has found it.
	Solution []logic.Move
	// Sequel shows what the solution has won.
	Sequel []logic.Move
	// Score is the solver's, at Start.
	Score ai.Score
	// Rating is zero unless the puzzle is built in.
	Rating int
	Themes []review.Theme
	// Title and Source are those of a problem from a file.
	Title  string
	Source *record.Record
	// Played is the move that made the position a Mistake or a Recall.
	Played logic.Move
	// Others are further right answers to a Recall.
	Others []logic.Move
}

// Line returns the solution and its sequel from one of the solver's turns on.
func (p Puzzle) Line(ply int) ai.Line {
	line := ai.Line{Moves: slices.Concat(p.Solution[ply:], p.Sequel), Score: p.Score}
	if p.Score.Kind == ai.Mate {
		line.Score.Value -= float64(ply)
	}
	return line
}

// Moves counts the solver's moves.
func (p Puzzle) Moves() int { return (len(p.Solution) + 1) / 2 }

//go:embed sets/*.tsv
var sets embed.FS

// Entry is a built-in puzzle as it is stored.
type Entry struct {
	puzzlefile.Puzzle
	ID string
}

// BuiltIn reads the puzzles of a game, which may have none. It panics if the
// program was built from a broken checkout.
func BuiltIn(game logic.Game) []Entry {
	data, err := sets.ReadFile("sets/" + game.Name() + ".tsv")
	if err != nil {
		return nil
	}
	puzzles, err := puzzlefile.Parse(string(data))
	if err != nil {
		panic(fmt.Errorf("the %s puzzles: %w", game.Name(), err))
	}
	entries := make([]Entry, len(puzzles))
	for i, p := range puzzles {
		entries[i] = Entry{p, p.ID()}
	}
	return entries
}

// Open returns the puzzle of an entry of BuiltIn(game).
func (e Entry) Open(game logic.Game) Puzzle {
	start, err := game.Parse(e.Position)
	if err != nil {
		panic(fmt.Errorf("puzzle %s: %w", e.ID, err))
	}
	p := Puzzle{ID: e.ID, Type: e.Type, Start: start, Solution: e.Solution, Sequel: e.Sequel, Score: e.Worth(), Rating: e.Rating}
	for _, theme := range e.Themes {
		p.Themes = append(p.Themes, review.Theme(theme))
	}
	return p
}

// Worth returns the solver's score.
func (e Entry) Worth() ai.Score {
	kind := map[Type]ai.ScoreKind{Mate: ai.Mate, Ending: ai.Exact, Tactic: ai.Estimate}[e.Type]
	return ai.Score{Kind: kind, Value: float64(e.Score)}
}

// IDOf names a position that is no built-in puzzle in the same way.
func IDOf(pos logic.Position) string { return puzzlefile.Puzzle{Position: pos.String()}.ID() }
