// Command engine is Sanban without a window: its rules and AI as tools for the
// terminal, and as an engine for other programs.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"sanban/cmd/internal/catalog"
)

// The exit statuses other than success.
const (
	exitFailure = 1
	exitUsage   = 2
)

type commandLine struct {
	Version kong.VersionFlag `help:"Print the version."`

	Play    playCommand    `cmd:"" help:"Play a game in the terminal."`
	Show    showCommand    `cmd:"" help:"Print a position."`
	Best    bestCommand    `cmd:"" help:"Search for the best move."`
	Solve   solveCommand   `cmd:"" help:"Solve a Reversi endgame or a Shogi mate problem."`
	Review  reviewCommand  `cmd:"" help:"Judge every move of a game."`
	Explore exploreCommand `cmd:"" help:"Count the moves played from a position in a base of games."`
	Puzzles puzzlesCommand `cmd:"" help:"List the built-in puzzles of a game."`
	List    listCommand    `cmd:"" help:"List the games in a file."`
	Convert convertCommand `cmd:"" help:"Write a record in another format."`
	Diagram diagramCommand `cmd:"" help:"Draw a position as a PNG or SVG picture."`
	Match   matchCommand   `cmd:"" help:"Play two engines against each other."`
	Perft   perftCommand   `cmd:"" help:"Count the lines of play of a given length."`
	Bench   benchCommand   `cmd:"" help:"Search a fixed workload and print its nodes and speed."`
	USI     usiCommand     `cmd:"" name:"usi" help:"Be a Shogi engine for a USI program."`
	NBoard  nboardCommand  `cmd:"" name:"nboard" help:"Be a Reversi engine for NBoard."`
	GTP     gtpCommand     `cmd:"" name:"gtp" help:"Be a Reversi or Tricolor engine for a GTP program."`
	Detect  detectCommand  `cmd:"" default:"withargs" hidden:""`
}

const description = `Reversi, Tricolor and Shogi without a window.

Without a command it speaks USI, NBoard or GTP, whichever its first line of input begins.

A PLAYER is human, random, level:1 to level:12, depth:N, time:200ms, nodes:N, classic:N (Tricolor), or an outside engine: usi:COMMAND, nboard:COMMAND or gtp:COMMAND. A level up to 11 may have a fraction, as in level:4.5. In Shogi an opening may follow, as in level:3/fourth-file: static, central, fourth-file, third-file, opposing or any.`

func main() {
	os.Exit(run(os.Args[1:], &console{in: os.Stdin, out: os.Stdout, log: os.Stderr}))
}

func run(args []string, c *console) int {
	parser := kong.Must(&commandLine{},
		kong.Name("engine"), kong.Description(description), kong.Writers(c.out, c.log),
		kong.Vars{"version": "Sanban engine " + catalog.Version},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		// A disc position usually begins with a hyphen.
		kong.WithHyphenPrefixedParameters(true))
	command, err := parser.Parse(args)
	if err != nil {
		c.note("%v (see engine --help)", err)
		return exitUsage
	}
	if err := command.Run(c); err != nil {
		c.note("%v", err)
		return exitFailure
	}
	return 0
}

// console is the standard streams.
type console struct {
	in       io.Reader
	out, log io.Writer
}

// note writes one line to standard error.
func (c *console) note(format string, args ...any) {
	fmt.Fprintln(c.log, "engine:", oneLine(fmt.Sprintf(format, args...)))
}

func (c *console) warn(warnings []error) {
	for _, warning := range warnings {
		c.note("warning: %s", warning)
	}
}

// printJSON writes a value on one line.
func printJSON[T any](c *console, value T) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// oneLine keeps text from a file from breaking lines or steering the terminal.
func oneLine(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r < ' ' || 0x7f <= r && r < 0xa0 {
			return ' '
		}
		return r
	}, text))
}

var errInterrupted = errors.New("interrupted")

// interruptible returns a context that the first Ctrl-C ends. A second one
// ends the program.
func interruptible() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
