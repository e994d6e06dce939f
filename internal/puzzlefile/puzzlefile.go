// Package puzzlefile is the format in which the generator hands puzzles to the
// programs that embed them: a line of tab-separated fields for each.
package puzzlefile

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"sanban/logic"
)

// Type says what the solver is asked for.
type Type string

// The types. An ending is solved exactly, while a tactic rests on a search.
const (
	Mate   Type = "mate"
	Ending Type = "ending"
	Tactic Type = "tactic"
)

// Puzzle is a position with its one solution.
type Puzzle struct {
	Type     Type
	Position string
	// Solution has both sides' moves. It begins and ends with the solver's.
	Solution []logic.Move
	// Sequel is how play goes on after the solution, to show what it has won.
	Sequel []logic.Move
	// Score is the solver's lead in discs or centipawns, or the plies to mate.
	Score  int
	Rating int
	Themes []string
}

// ID depends on the position alone, so a player's progress outlives a new
// rating or a new set.
func (p Puzzle) ID() string {
	hash := fnv.New64a()
	hash.Write([]byte(p.Position))
	const bitsKept = 40
	sum := hash.Sum64()
	return fmt.Sprintf("%010x", (sum^sum>>bitsKept)&(1<<bitsKept-1))
}

// beforeSequel parts the solution from its sequel, with which it shares a field.
const beforeSequel = " / "

// String returns the puzzle's line, without a line end.
func (p Puzzle) String() string {
	moves := Join(p.Solution)
	if len(p.Sequel) > 0 {
		moves += beforeSequel + Join(p.Sequel)
	}
	return fmt.Sprintf("%s\t%s\t%s\t%d\t%d\t%s", p.Type, p.Position, moves, p.Score, p.Rating, strings.Join(p.Themes, " "))
}

// Join writes moves with spaces between them.
func Join(moves []logic.Move) string {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = string(move)
	}
	return strings.Join(words, " ")
}

// Split reads what Join writes.
func Split(text string) (moves []logic.Move) {
	for word := range strings.FieldsSeq(text) {
		moves = append(moves, logic.Move(word))
	}
	return moves
}

// ParseLine reads what String writes. It does not judge the moves.
func ParseLine(line string) (Puzzle, error) {
	// Editors strip the last tab from a line without themes.
	const themesField = 5
	fields := strings.SplitN(strings.TrimSpace(line), "\t", themesField+1)
	if len(fields) < themesField {
		return Puzzle{}, fmt.Errorf("a puzzle has a type, position, solution, score and rating with tabs between them, unlike %.40q", line)
	}
	p := Puzzle{Type: Type(fields[0]), Position: fields[1]}
	if p.Type != Mate && p.Type != Ending && p.Type != Tactic {
		return Puzzle{}, fmt.Errorf("%.40q is not a type of puzzle", p.Type)
	}
	solution, sequel, _ := strings.Cut(fields[2], beforeSequel)
	p.Solution, p.Sequel = Split(solution), Split(sequel)
	if len(p.Solution)%2 == 0 {
		return Puzzle{}, fmt.Errorf("the solution %.40q does not end with the solver's move", fields[2])
	}
	var err error
	p.Score, err = strconv.Atoi(fields[3])
	if err != nil {
		return Puzzle{}, fmt.Errorf("the score %.40q is not a whole number", fields[3])
	}
	p.Rating, err = strconv.Atoi(fields[4])
	if err != nil {
		return Puzzle{}, fmt.Errorf("the rating %.40q is not a whole number", fields[4])
	}
	if len(fields) > themesField {
		p.Themes = strings.Fields(fields[themesField])
	}
	return p, nil
}

// Parse reads a whole file.
func Parse(text string) ([]Puzzle, error) {
	var puzzles []Puzzle
	number := 0
	for line := range strings.Lines(strings.TrimPrefix(text, "\uFEFF")) {
		number++
		if strings.TrimSpace(line) == "" {
			continue
		}
		p, err := ParseLine(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

// Format writes a whole file.
func Format(puzzles []Puzzle) string {
	var text strings.Builder
	for _, p := range puzzles {
		fmt.Fprintln(&text, p)
	}
	return text.String()
}

// Walk returns the puzzle's position, and then the one after each move.
func (p Puzzle) Walk(game logic.Game) ([]logic.Position, error) {
	pos, err := game.Parse(p.Position)
	if err != nil {
		return nil, fmt.Errorf("puzzle %s: %w", p.ID(), err)
	}
	positions := []logic.Position{pos}
	for _, move := range p.Solution {
		pos, err = pos.Play(move)
		if err != nil {
			return nil, fmt.Errorf("puzzle %s: %w", p.ID(), err)
		}
		positions = append(positions, pos)
	}
	return positions, nil
}

// Line returns the rest of the solution from a ply on, with its sequel.
func (p Puzzle) Line(ply int) []logic.Move { return slices.Concat(p.Solution[ply:], p.Sequel) }
