package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
)

type reviewCommand struct {
	Source  source       `embed:""`
	Player  playerFlag   `placeholder:"PLAYER" help:"Who judges (default: our AI, with 20 s for the whole game)."`
	JSON    bool         `help:"Print a line of JSON for each move."`
	AI      aiFlags      `embed:""`
	Outside outsideFlags `embed:"" group:"Outside engines"`
}

func (r *reviewCommand) Validate() error {
	if r.Player.Kind == catalog.Random || r.Player.Kind == catalog.GTP {
		return fmt.Errorf("a %s player has no scores to judge by", r.Player.Kind)
	}
	return cmp.Or(r.Source.check(), r.AI.check(), r.Outside.usedBy(r.Player))
}

type judged struct {
	Ply  int        `json:"ply"`
	Move logic.Move `json:"move"`
	Best logic.Move `json:"best"`
	// Loss is in winning chance, from 0 to 1, and Drop in the game's units.
	Loss    float64 `json:"loss"`
	Drop    float64 `json:"drop"`
	Verdict string  `json:"verdict"`
	Reason  string  `json:"reason,omitempty"`
}

func (r *reviewCommand) Run(c *console) error {
	game, rec, err := r.Source.load(c)
	if err != nil {
		return err
	}
	var player ai.Player
	if r.Player.Kind == "" {
		player.Engine = game.NewEngine(r.AI.options())
	} else if player, err = game.Open(r.Outside.apply(r.Player.Spec), r.AI.options()); err != nil {
		return err
	}
	defer func() { _ = player.Engine.Close() }()
	ctx, stop := interruptible()
	defer stop()
	const steps = 100
	bar := newBar(c, steps)
	reviewer := review.Reviewer{Guide: game.Guide, Engine: player.Engine, Limits: player.Limits}
	report, err := reviewer.Game(ctx, rec.End().Position, func(done float64) { _ = bar.Set(int(done * steps)) })
	clearBar(c, bar)
	switch {
	case ctx.Err() != nil:
		return errInterrupted
	case err != nil:
		return err
	case !r.JSON:
		return printReview(c, game, report)
	}
	for _, j := range report.Moves {
		line := judged{j.Ply, j.Move, j.Best.Moves[0], rounded(j.Loss, 4), rounded(j.Drop, 2), j.Verdict.String(), j.Reason.String()}
		if err := printJSON(c, line); err != nil {
			return err
		}
	}
	return nil
}

func printReview(c *console, game catalog.Entry, report *review.Report) error {
	for i, j := range report.Moves {
		line := fmt.Sprintf("%3d. %-5s %-7s %-10s %5.1f%%", j.Ply, game.Seats[j.Before.Turn()],
			game.Notate(j.Before, j.Move, false), j.Verdict, 100*j.Loss)
		if j.Verdict > review.Good {
			line += "  better: " + game.Notate(j.Before, j.Best.Moves[0], false)
		}
		if reason := j.Reason.String(); reason != "" {
			line += "; " + reason
		}
		if slices.Contains(report.TurningPoints, i) {
			line += " (turning point)"
		}
		fmt.Fprintln(c.out, strings.TrimRight(line, " "))
	}
	_, err := fmt.Fprintf(c.out, "Accuracy: %s %.0f%%, %s %.0f%%\n", game.Seats[0], report.Accuracy[0], game.Seats[1], report.Accuracy[1])
	return err
}
