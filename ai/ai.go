// Package ai is what every engine looks like from outside: limits in, lines
// and scores out, and a job that runs a search beside the window's loop.
package ai

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"sanban/logic"
)

// Engine chooses moves. It runs one search at a time.
type Engine interface {
	// Search thinks until a limit is reached or ctx is done, then returns
	// its best so far: a stopped search is not an error. It calls report,
	// which may be nil, after each iteration.
	Search(ctx context.Context, pos logic.Position, limits Limits, report func(Info)) (Info, error)
	// NewGame forgets what earlier searches learned.
	NewGame()
	Close() error
}

// ErrGameOver is returned for a search of a finished game.
var ErrGameOver = errors.New("the game is over, so there is no move to search")

// Options are fixed for the life of an engine. The zero value is the default.
type Options struct {
	// Threads is 1 if zero.
	Threads int
	// HashMB is the size of the transposition table.
	HashMB int
	NoBook bool
}

// MaxDepth is the deepest that our engines search.
const MaxDepth = 100

// Limits bound one search. A zero field is no limit; with none set the search
// runs until it is stopped or has nothing more to learn.
type Limits struct {
	Depth int
	Nodes int64
	Time  time.Duration
	// Clock is the mover's clock, which the engine budgets.
	Clock logic.TimeControl
	// Lines is how many best moves get a score of their own; 1 if zero.
	Lines int
	// Analysis asks for a real search even in the book or with one legal move.
	Analysis bool

	// Seed decides the book move and the noise.
	Seed uint64
	// Noise is the spread of the error added to evaluations, in discs or
	// centipawns.
	Noise float64
	// Sight is how near the end play becomes perfect: empty squares in the
	// disc games, plies to mate in Shogi.
	Sight int
	// Manner makes the choice of a move more like a person's.
	Manner Manner
	// Opening is the strategy to play, in a game that offers a choice.
	Opening Opening
}

// Opening names a strategy that an engine can be asked to play. The zero value
// leaves the choice to the engine.
type Opening string

const anyOpening = "any"

// ParseOpening returns the opening that Name spells so, in either case. Whether
// a game offers it is for the caller to check.
func ParseOpening(name string) Opening {
	if name = strings.ToLower(strings.TrimSpace(name)); name == anyOpening {
		return ""
	}
	return Opening(name)
}

// Name spells the opening, and the zero value as "any".
func (o Opening) Name() string { return cmp.Or(string(o), anyOpening) }

// ScoreKind says how to read a score.
type ScoreKind string

// The kinds of score. NoMate and Unknown come only from mate solvers.
const (
	Estimate ScoreKind = "estimate"
	Exact    ScoreKind = "exact"
	Mate     ScoreKind = "mate"
	NoMate   ScoreKind = "none"
	Unknown  ScoreKind = "unknown"
)

// Score is the mover's advantage in discs or centipawns, or the plies to mate
// (negative when the mover is mated).
type Score struct {
	Kind  ScoreKind
	Value float64
}

// Compare orders scores from worst to best for the mover.
func (s Score) Compare(other Score) int { return cmp.Compare(s.rank(), other.rank()) }

func (s Score) rank() float64 {
	const beyondAnyEstimate = 1e9
	switch {
	case s.Kind != Mate:
		return s.Value
	case s.Value > 0:
		return beyondAnyEstimate - s.Value
	default:
		return -beyondAnyEstimate - s.Value
	}
}

// Line is a move with its expected continuation and score.
type Line struct {
	Moves []logic.Move
	Score Score
	Depth int
}

// Info is the state of a search.
type Info struct {
	// Lines are ordered best first. Only a resignation or a mate solver
	// without a mate may lack a move.
	Lines   []Line
	Nodes   int64
	Elapsed time.Duration
	// Book reports that the move came from the opening book.
	Book bool
	// Resign reports that an outside engine gave up.
	Resign bool
}

// Best returns the best line, or the zero Line if there is none.
func (i Info) Best() Line {
	if len(i.Lines) == 0 {
		return Line{}
	}
	return i.Lines[0]
}

// Move returns the best move, or "" if there is none.
func (i Info) Move() logic.Move {
	if moves := i.Best().Moves; len(moves) > 0 {
		return moves[0]
	}
	return ""
}

// Player is an engine with the limits it plays at.
type Player struct {
	Engine Engine
	Limits Limits
}
