// Package train is the train command. It plays the engines against themselves
// and fits the weights that they embed.
package train

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/alecthomas/kong"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

// commandLine has a field for each game. The Run method of a command may ask
// for a context.Context, which an interrupt cancels, and for a console.
type commandLine struct {
	Version kong.VersionFlag `help:"Print the version."`

	Reversi  reversiCommand  `cmd:"" help:"Train the Reversi evaluation, ProbCut and book."`
	Tricolor tricolorCommand `cmd:"" help:"Train the Tricolor evaluation."`
	Shogi    shogiCommand    `cmd:"" help:"Train the Shogi evaluation."`
	Levels   levelsCommand   `cmd:"" help:"Train, measure and calibrate the levels."`
	Puzzles  puzzlesCommand  `cmd:"" help:"Make the built-in puzzles."`
}

// console is where commands write: results to out, progress to progress.
type console struct{ out, progress io.Writer }

// Run carries out a command line, given without the program's name, and returns
// the exit status. Results go to out, and progress and errors to progress.
func Run(ctx context.Context, version string, args []string, out, progress io.Writer) int {
	terminal := console{out, progress}
	parser := kong.Must(&commandLine{},
		kong.Name("train"),
		kong.Description("Self-play and fitting for Sanban's engines."),
		kong.Vars{"version": "train " + version},
		kong.Writers(terminal.out, terminal.progress),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(terminal),
	)
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(terminal.progress, "train: %v (see train --help)\n", err)
		return exitUsage
	}
	switch err := command.Run(); {
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(terminal.progress, "train: interrupted")
		return exitFailure
	case err != nil:
		fmt.Fprintf(terminal.progress, "train: %v\n", err)
		return exitFailure
	}
	return 0
}
