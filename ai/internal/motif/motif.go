// Package motif is the vocabulary for what is true of a move: a fork, an
// X-square, a missed mate. Each game has a package below this one that finds
// its motifs, for the review's reasons, the hints and the puzzles' themes.
//
// Motifs never search with an engine. They are rules over the lines that an
// engine has given, so a stored review can be explained again at no cost.
package motif

import (
	"cmp"
	"slices"

	"sanban/ai"
	"sanban/logic"
)

// Kind is the stable identifier of a motif, such as "fork". Scripts, lessons
// and stored puzzles rely on it.
type Kind string

// Sentence is English text that is also the key for its translations.
type Sentence string

// Term teaches one kind.
type Term struct {
	Kind Kind
	// Title is a short noun, and Definition a sentence or two for a beginner.
	Title, Definition Sentence
	// Idea is the first step of a hint, which gives no square away. It is
	// empty for a kind that is only ever a fault.
	Idea Sentence
}

// Decisive is the weight of a finding that settles the game.
const Decisive = 1e6

// Finding is a motif that holds for a move.
type Finding struct {
	Kind Kind
	// Sentence completes "This move ...". Detail, which may be empty, is a
	// clause that follows it and points at the board.
	Sentence, Detail Sentence
	// Later reports that Detail is about a position some moves into Line.
	Later bool
	// Squares index logic.Board.Cells, and stand for {square}, {square2},
	// {square3} and {square4}.
	Squares []int
	// Group is listed for {squares}, if a sentence has it. The board marks
	// both Squares and Group.
	Group []int
	// Pieces stand for {piece}, {other} and {piece3}.
	Pieces []logic.Kind
	// Number and Count stand for {number} and {count}.
	Number, Count int
	// Line shows the motif, from the position before the move. It is the start
	// of the better line for what was missed.
	Line Path
	// Weight is how much of the loss or gain the motif accounts for, in the
	// game's unit of score. The heaviest finding is the one that is told.
	Weight float64
	// Gift marks material given away, which is a mistake however lopsided the game.
	Gift bool
}

// Mistake is a move with its refutation, beside a better line. Both lines start
// at Before, have at least one step, and are scored for the mover.
type Mistake struct {
	Before                 logic.Position
	Played, Best           Path
	PlayedScore, BestScore ai.Score
	// Drop is the fall in score, or zero if either line is a mate.
	Drop float64
}

// Choice is a good move with its continuation, scored for the mover.
type Choice struct {
	Before logic.Position
	// Line has at least one step.
	Line  Path
	Score ai.Score
}

// Set is all that one game knows about motifs.
type Set struct {
	// Terms has every kind that the functions below can find.
	Terms []Term
	// Patterns has the titles of further kinds, which only sort puzzles.
	Patterns []Term
	// SquareName names an index of logic.Board.Cells.
	SquareName func(square int) string
	// Faults finds what is true of the move played and not of the better one.
	Faults func(Mistake) []Finding
	// Merits finds what a good move achieves. Its sentences say neither "you"
	// nor "your opponent", because they are told of both players' moves.
	Merits func(Choice) []Finding
	// Threats is Merits for a move that the waiting side would like to play at
	// once. It keeps only what the side to move must guard against.
	Threats func(Choice) []Finding
}

// Ranked returns findings with the heaviest first. Equals keep their order.
func Ranked(findings []Finding) []Finding {
	return slices.SortedStableFunc(slices.Values(findings), func(a, b Finding) int { return cmp.Compare(b.Weight, a.Weight) })
}

// Apply returns what each rule finds in a subject, such as a Mistake. A rule
// that does not hold returns the zero Finding.
func Apply[Subject any](subject Subject, rules ...func(Subject) Finding) []Finding {
	var findings []Finding
	for _, rule := range rules {
		if finding := rule(subject); finding.Kind != "" {
			findings = append(findings, finding)
		}
	}
	return findings
}
