// Command game is Sanban's window: Reversi, Tricolor and Shogi against the AI
// or between two people at one screen.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/alecthomas/kong"

	"sanban/cmd/game/internal/screen"
	"sanban/cmd/internal/app"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/store"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
	"sanban/logic/record/formats"
)

type commandLine struct {
	File    string           `arg:"" optional:"" help:"A game record to open, or a file or folder of problems to solve."`
	Game    string           `help:"Start this game at once: ${games}." enum:",${games}" default:"" placeholder:"GAME"`
	First   string           `help:"Who moves first: human (the default), level:N, depth:N, time:200ms, nodes:N, classic:N, random, usi:COMMAND, nboard:COMMAND or gtp:COMMAND." placeholder:"PLAYER"`
	Second  string           `help:"Who moves second. The default is the AI." placeholder:"PLAYER"`
	Lang    string           `help:"The language: en or ja." enum:",en,ja" default:"" placeholder:"en|ja"`
	DataDir string           `help:"The folder for settings and games." placeholder:"DIR"`
	Threads int              `help:"Threads for the AI. The default is all cores but one." placeholder:"N"`
	NoBook  bool             `help:"Play without the opening books."`
	Seed    uint64           `help:"Make the AI's choices repeat." placeholder:"N"`
	Version kong.VersionFlag `help:"Print the version."`
}

const (
	exitFailure = 1
	exitUsage   = 2
)

func main() {
	if runtime.GOOS == "darwin" {
		prepareMac()
	}
	var line commandLine
	var games []string
	for _, entry := range catalog.All() {
		games = append(games, entry.Game.Name())
	}
	parser := kong.Must(&line, kong.Name("game"), kong.Vars{"version": "Sanban " + catalog.Version, "games": strings.Join(games, ", ")},
		kong.Description("Play Reversi, Tricolor and Shogi in a window."))
	if _, err := parser.Parse(os.Args[1:]); err != nil {
		exit(exitUsage, err)
	}
	if err := line.run(); err != nil {
		exit(exitFailure, err)
	}
}

func exit(status int, err error) {
	fmt.Fprintln(os.Stderr, "game:", err)
	os.Exit(status)
}

// Validate is called by the parser, so that its errors are wrong usage.
func (c *commandLine) Validate() error {
	if c.Threads < 0 {
		return errors.New("--threads cannot be negative")
	}
	for _, seat := range []string{c.First, c.Second} {
		if _, err := catalog.ParseSpec(cmp.Or(seat, play.Human)); err != nil {
			return err
		}
	}
	return nil
}

var errNoDisplay = errors.New("there is no display to open a window on; `engine play` plays in the terminal")

func (c *commandLine) run() error {
	from, err := c.startingPoint()
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		return cmp.Or(err, errNoDisplay)
	}
	if _, unreadable := errors.AsType[fileError](err); unreadable {
		// A desktop shows no terminal, so the window opens the file again and says why it fails.
		fmt.Fprintln(os.Stderr, "game:", err)
	} else if err != nil {
		return err
	}
	dir := c.DataDir
	if dir == "" {
		dir, err = store.DefaultDir()
		if err != nil {
			return fmt.Errorf("%w; name a folder with --data-dir", err)
		}
	}
	a := app.New(dir, app.Options{Threads: c.Threads, NoBook: c.NoBook, Seed: c.Seed})
	defer func() {
		a.Close()
		if a.Store.HoldsWork() {
			fmt.Fprintln(os.Stderr, "game: the latest changes could not be saved in", dir)
		}
	}()
	a.Game.Allow(c.First)
	a.Game.Allow(c.Second)
	screens := screen.New(a, systemClipboard{}, i18n.Language(c.Lang))
	defer screens.FinishWrites()
	// Nothing replaces the unfinished game until the window has really opened.
	return runWindow(a, screens, func() {
		switch {
		case from != nil:
			screens.PlayAtStart(from, c.seats(a, from.Position.Game()))
		case c.File != "":
			screens.OpenFileAtStart(c.File)
		}
	})
}

// fileError is why the FILE argument cannot be opened.
type fileError struct{ error }

// startingPoint returns where a game is to start at once, or nil.
func (c *commandLine) startingPoint() (*record.Node, error) {
	seated := c.First != "" || c.Second != ""
	var from *record.Node
	switch {
	case c.File != "":
		file, err := formats.ReadFile(c.File)
		if err != nil {
			return nil, fileError{err}
		}
		if !seated {
			return nil, nil
		}
		rec, warnings, err := file.Game(0)
		if err != nil {
			return nil, fileError{err}
		}
		for _, warning := range warnings {
			fmt.Fprintln(os.Stderr, "game: warning:", warning)
		}
		from = rec.End()
	case c.Game != "" || seated:
		entry, err := catalog.Find(cmp.Or(c.Game, catalog.All()[0].Game.Name()))
		if err != nil {
			return nil, err
		}
		from = record.New(entry.Game.Start()).Root
	default:
		return nil, nil
	}
	for _, seat := range []string{c.First, c.Second} {
		if spec, _ := catalog.ParseSpec(seat); seat != "" && spec.Kind != catalog.Human {
			if err := catalog.Of(from.Position.Game()).Check(spec); err != nil {
				return nil, err
			}
		}
	}
	return from, nil
}

// seats fills a seat that was not named, so that a person meets the AI.
func (c *commandLine) seats(a *app.App, game logic.Game) [2]string {
	opposite := func(seat string) string {
		if spec, _ := catalog.ParseSpec(seat); spec.Kind != catalog.Human {
			return play.Human
		}
		return a.Game.Opponent(game, a.Settings.Setup(game.Name()))
	}
	first := cmp.Or(c.First, opposite(c.Second))
	return [2]string{first, cmp.Or(c.Second, opposite(first))}
}
