package selfplay

import (
	"errors"
	"fmt"
	"os"
)

// The types here are the flags that all three trainers share. They are tagged so
// that a command can embed them, and each game sets the variables of the defaults.

// Options describe a run.
type Options struct {
	Out     string `short:"o" required:"" type:"path" placeholder:"FILE" help:"File of games. An unfinished one is continued."`
	Games   int    `default:"10000" help:"Games that the file should hold."`
	Threads int    `default:"1" help:"Games played at once."`
	Seed    uint64 `default:"1" help:"Seed of the openings."`
}

// Style says how the moves of a game are chosen.
type Style struct {
	Depth  int     `default:"${depth}" help:"Plies searched for each move."`
	Strays float64 `default:"${strays}" help:"Share of the moves played at random, as a search meets mostly bad ones."`
}

// Fitting names what a fit reads and writes.
type Fitting struct {
	Games  []string `arg:"" type:"existingfile" help:"Files of games."`
	Out    string   `short:"o" required:"" type:"path" placeholder:"FILE" help:"File of weights to write."`
	Lambda float32  `default:"${lambda}" aliases:"hindsight" help:"How far a label leans from the search's score (0) to the game's end (1)."`
}

// Validate is called for a command that embeds the flags.
func (f Fitting) Validate() error {
	if !(0 <= f.Lambda && f.Lambda <= 1) {
		return errors.New("--lambda must be from 0 to 1")
	}
	return nil
}

// Weights names an evaluation: a file, "embedded", or the one that training starts
// from, which is "hand-made" or "none".
type Weights string

// WeightsFlag is the flag of the commands that search.
type WeightsFlag struct {
	Weights Weights `default:"embedded" help:"A file of weights, embedded, or hand-made for those that training starts from."`
}

// IsFirst reports the evaluation that training starts from.
func (w Weights) IsFirst() bool { return w == "hand-made" || w == "none" }

// Use hands the named file of weights to use, or the one that first makes. For the
// embedded weights it does nothing.
func (w Weights) Use(first func() ([]byte, error), use func(file []byte) error) error {
	if w == "embedded" || w == "" {
		return nil
	}
	read := func() ([]byte, error) { return os.ReadFile(string(w)) }
	if w.IsFirst() {
		read = first
	}
	file, err := read()
	if err != nil {
		return err
	}
	if err := use(file); err != nil {
		return fmt.Errorf("%s: %w", w, err)
	}
	return nil
}
