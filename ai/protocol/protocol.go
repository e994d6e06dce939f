// Package protocol speaks USI, NBoard and GTP in both directions: a Client
// makes another program an ai.Engine, and a Server lends ours to another program.
package protocol

import (
	"time"

	"sanban/internal/phrase"
)

// Protocol is a language between a game's controller and an engine.
type Protocol string

// The protocols.
const (
	USI    Protocol = "usi"
	NBoard Protocol = "nboard"
	GTP    Protocol = "gtp"
)

// Option is a setting of an outside engine.
type Option struct{ Name, Value string }

// Pace is how a USI engine is told its time for one move.
type Pace string

// The paces. The zero value chooses by the engine's name.
const (
	// PaceMoveTime sends "go movetime".
	PaceMoveTime Pace = "movetime"
	// PaceByoyomi sends "go btime 0 wtime 0 byoyomi".
	PaceByoyomi Pace = "byoyomi"
	// PaceStop sends "go infinite", and "stop" when the time is up.
	PaceStop Pace = "stop"
)

// Program says how to run an outside engine.
type Program struct {
	Protocol Protocol
	// Command is the program and its arguments. Quotes group words.
	Command string
	// Folder is where it runs; its own folder if empty.
	Folder  string
	Options []Option
	Pace    Pace
	// Patience is how late an answer may be; 10 s if zero. Loading, and a
	// search that no time limits, may take six times as long.
	Patience time.Duration
}

// The ways in which an outside engine fails. A Client's errors wrap one of
// these, or a *logic.IllegalMoveError.
var (
	ErrHung    = phrase.Errorf("did not answer")
	ErrCrashed = phrase.Errorf("crashed")
	ErrFlooded = phrase.Errorf("flooded its output")
	ErrRefused = phrase.Errorf("refused a command")
	ErrClosed  = phrase.Errorf("was closed")
)
