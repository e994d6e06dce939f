package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/alecthomas/kong"

	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/library/explorer"
	"sanban/logic"
)

type exploreCommand struct {
	Source source     `embed:""`
	Base   pathsFlag  `required:"" placeholder:"PATH…" help:"Files or folders of games, in any format."`
	Player string     `placeholder:"NAME" help:"Only the games of a player whose name has these words."`
	Colour colourFlag `aliases:"color" placeholder:"SIDE" help:"The side that --player took: first, second, or the game's name for it."`
	Year   yearsFlag  `placeholder:"YEARS" help:"Only the games of a year, or of a span such as 1990-1999 or 2010-."`
	List   bool       `help:"List the games that reached the position, in place of the moves."`
	JSON   bool       `help:"Print a line of JSON for each move or game."`
}

// pathsFlag takes every word up to the next flag, as a shell's * gives them.
type pathsFlag []string

func (p *pathsFlag) Decode(ctx *kong.DecodeContext) error {
	for {
		var path string
		if err := ctx.Scan.PopValueInto("path", &path); err != nil {
			return err
		}
		*p = append(*p, path)
		if !ctx.Scan.Peek().IsValue() {
			return nil
		}
	}
}

type colourFlag struct{ logic.Owner }

func (f *colourFlag) UnmarshalText(text []byte) error {
	for _, game := range catalog.All() {
		for side := range logic.Side(2) {
			if strings.EqualFold(string(text), side.String()) || strings.EqualFold(string(text), game.Seats[side]) {
				f.Owner = side.Owner()
				return nil
			}
		}
	}
	return fmt.Errorf("%.40q is not a side: use first, second, black, white, sente or gote", text)
}

type yearsFlag struct{ explorer.Years }

func (f *yearsFlag) UnmarshalText(text []byte) (err error) {
	f.Years, err = explorer.ParseYears(string(text))
	return err
}

func (e *exploreCommand) Validate() error {
	if e.Colour.Owner != logic.Nobody && len(explorer.Words(e.Player)) == 0 {
		return errors.New("--colour goes with --player")
	}
	if e.Source.File == "" && e.Source.Game.Game == nil && len(e.Base) > 1 {
		return errors.New("give --game, or the record FILE before --base, which takes every path after it")
	}
	return e.Source.check()
}

func (e *exploreCommand) Run(c *console) error {
	game, rec, err := e.Source.load(c)
	if err != nil {
		return err
	}
	base, err := e.load(c)
	if err != nil {
		return err
	}
	if base.Len(game.Game) == 0 {
		c.note("warning: the base holds no game of %s", game.Game.Name())
	}
	pos := rec.End().Position
	answer := explorer.Query(pos, explorer.Filter{Player: e.Player, Colour: e.Colour.Owner, Years: e.Year.Years}, base)
	switch {
	case e.List:
		return e.printGames(c, answer.Hits)
	case e.JSON:
		return printExploredJSON(c, answer.Moves)
	}
	fmt.Fprintf(c.out, "%d of %d games reached this position. Results are for %s.\n",
		answer.Total.Games, base.Len(game.Game), game.Seats[pos.Turn()])
	return printExplored(c, answer.Moves)
}

func (e *exploreCommand) load(c *console) (*explorer.Collection, error) {
	const betweenNotes = 5 * time.Second
	for _, path := range e.Base {
		if _, err := os.Stat(path); err != nil {
			return nil, fmt.Errorf("--base: %w", err)
		}
	}
	ctx, stop := interruptible()
	defer stop()
	noted := time.Now()
	base, problems, err := explorer.Load(ctx, e.Base, func(p explorer.Progress) {
		if time.Since(noted) >= betweenNotes {
			noted = time.Now()
			c.note("%d games read (%.0f%%)", p.Games, 100*p.Done)
		}
	})
	switch {
	case err != nil:
		return nil, errInterrupted
	case base.Total() > 0:
		c.warn(problems)
		return base, nil
	case len(problems) > 0:
		c.warn(problems[1:])
		return nil, problems[0]
	}
	return nil, fmt.Errorf("no games were found in %s", strings.Join(e.Base, ", "))
}

type exploredMove struct {
	Move   logic.Move `json:"move"`
	Games  int        `json:"games"`
	Wins   int        `json:"wins"`
	Draws  int        `json:"draws"`
	Losses int        `json:"losses"`
	Share  *float64   `json:"share,omitempty"`
	Margin *float64   `json:"margin,omitempty"`
}

func ifKnown(value float64, known bool) *float64 {
	if !known {
		return nil
	}
	return &value
}

func printExploredJSON(c *console, rows []explorer.Row) error {
	for _, row := range rows {
		move := exploredMove{row.Move, row.Games, row.Wins, row.Draws, row.Losses, ifKnown(row.Share()), ifKnown(row.Margin())}
		if err := printJSON(c, move); err != nil {
			return err
		}
	}
	return nil
}

func printExplored(c *console, rows []explorer.Row) error {
	if len(rows) == 0 {
		return nil
	}
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "Move\tGames\tWon\tDrawn\tLost\tPoints\tMargin\t")
	for _, row := range rows {
		points, lead := "-", "-"
		if share, known := row.Share(); known {
			points = fmt.Sprintf("%.1f%%", 100*share)
		}
		if margin, known := row.Margin(); known {
			lead = fmt.Sprintf("%+.1f", margin)
		}
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%s\t%s\t\n", row.Move, row.Games, row.Wins, row.Draws, row.Losses, points, lead)
	}
	return table.Flush()
}

type exploredGame struct {
	File    string    `json:"file"`
	Index   int       `json:"index"`
	Ply     int       `json:"ply"`
	Players [2]string `json:"players"`
	Date    string    `json:"date"`
	Event   string    `json:"event"`
	Result  string    `json:"result"`
}

func (e *exploreCommand) printGames(c *console, hits []explorer.Hit) error {
	for _, hit := range hits {
		game := exploredGame{hit.Path, hit.Index + 1, hit.Ply, hit.Players, hit.Date, hit.Event, hit.Result.String()}
		var err error
		if e.JSON {
			err = printJSON(c, game)
		} else {
			_, err = fmt.Fprintf(c.out, "%s\t%d\t%d\t%s\t%s\t%s\t%s\t%s\n", oneLine(game.File), game.Index, game.Ply,
				oneLine(game.Players[0]), oneLine(game.Players[1]), oneLine(game.Date), oneLine(game.Event), game.Result)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
