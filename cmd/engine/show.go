package main

import (
	"cmp"
	"fmt"
	"time"

	"sanban/cmd/internal/catalog"
	"sanban/logic"
)

type showCommand struct {
	Source source `embed:""`
	JSON   bool   `help:"Print one line of JSON."`
}

func (s *showCommand) Validate() error { return s.Source.check() }

type shown struct {
	Game     string       `json:"game"`
	Start    string       `json:"start"`
	Moves    []logic.Move `json:"moves"`
	Position string       `json:"position"`
	Legal    []logic.Move `json:"legal"`
	Result   string       `json:"result"`
	Reason   logic.Ending `json:"reason"`
	Check    bool         `json:"check"`
	Names    []shownName  `json:"names"`
}

// shownName is an opening, strategy or castle. Side is empty for an opening.
type shownName struct {
	Side     string `json:"side"`
	English  string `json:"en"`
	Japanese string `json:"ja"`
}

func shownNames(names []catalog.Name) []shownName {
	list := []shownName{}
	for _, name := range names {
		shown := shownName{English: name.English, Japanese: name.Japanese}
		if name.Side != logic.Nobody {
			shown.Side = name.Side.Side().String()
		}
		list = append(list, shown)
	}
	return list
}

func (s *showCommand) Run(c *console) error {
	game, rec, err := s.Source.load(c)
	if err != nil {
		return err
	}
	pos, outcome := rec.End().Position, rec.Outcome()
	if s.JSON {
		start, moves := logic.History(pos)
		return printJSON(c, shown{
			Game: game.Game.Name(), Start: start.String(), Moves: list(moves), Position: pos.String(),
			Legal: list(pos.Legal()), Result: outcome.Result.String(), Reason: outcome.Ending, Check: pos.Board().Check,
			Names: shownNames(game.Names(pos)),
		})
	}
	if rec.Players != [2]string{} {
		fmt.Fprintf(c.out, "%s: %s\n%s: %s\n", game.Seats[0], oneLine(rec.Players[0]), game.Seats[1], oneLine(rec.Players[1]))
	}
	fmt.Fprintf(c.out, "%sPosition: %s\n", game.Diagram(pos), pos)
	if outcome.Over() {
		_, err = fmt.Fprintln(c.out, describeOutcome(game, outcome))
	} else {
		_, err = fmt.Fprintf(c.out, "%s to move: %s\n", game.Seats[pos.Turn()], spell(pos.Legal()))
	}
	return err
}

// list keeps an empty list from being JSON's null.
func list(moves []logic.Move) []logic.Move { return append([]logic.Move{}, moves...) }

// spell writes moves with spaces between them.
func spell(moves []logic.Move) string {
	text := fmt.Sprint(moves)
	return text[1 : len(text)-1]
}

func describeOutcome(game catalog.Entry, outcome logic.Outcome) string {
	verdict := "Draw"
	if winner, decided := outcome.Result.Winner(); decided {
		verdict = game.Seats[winner] + " wins"
	}
	if outcome.Ending == "" {
		return verdict + "."
	}
	return fmt.Sprintf("%s (%s).", verdict, outcome.Ending)
}

type perftCommand struct {
	Source source `embed:""`
	Depth  int    `required:"" placeholder:"N" help:"Length of the lines, in plies."`
}

func (p *perftCommand) Validate() error {
	const deepest = 64
	return cmp.Or(p.Source.check(), between("--depth", p.Depth, 0, deepest))
}

func (p *perftCommand) Run(c *console) error {
	game, rec, err := p.Source.load(c)
	if err != nil {
		return err
	}
	began := time.Now()
	count := game.Perft(rec.End().Position, p.Depth)
	elapsed := time.Since(began)
	fmt.Fprintf(c.log, "%.3f s, %.1f M leaves/s\n", elapsed.Seconds(), millionsPerSecond(int64(count), elapsed))
	_, err = fmt.Fprintln(c.out, count)
	return err
}

func millionsPerSecond(count int64, elapsed time.Duration) float64 {
	return float64(count) / 1e6 / max(elapsed, time.Microsecond).Seconds()
}
