package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/userfile"
	"sanban/cmd/internal/wording"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/formats"
)

type reviewCommand struct {
	Source  source       `embed:""`
	Effort  *string      `enum:"quick,normal,deep" placeholder:"EFFORT" help:"quick, normal (the default, about 20 s a game) or deep."`
	Player  playerFlag   `placeholder:"PLAYER" help:"Who judges, in place of our AI at an --effort."`
	Output  string       `short:"o" placeholder:"OUT" help:"Also save the record with the review as comments, in the format of this file's extension."`
	Lang    string       `enum:"en,ja" default:"en" placeholder:"en|ja" help:"The language of those comments (default en)."`
	JSON    bool         `help:"Print a line of JSON for each move."`
	AI      aiFlags      `embed:""`
	Outside outsideFlags `embed:"" group:"Outside engines"`
}

func (r *reviewCommand) Validate() error {
	if r.Player.Kind == catalog.Random || r.Player.Kind == catalog.GTP {
		return fmt.Errorf("a %s player has no scores to judge by", r.Player.Kind)
	}
	if r.Effort != nil && r.Player.Kind != "" {
		return errors.New("give --effort or --player, not both")
	}
	if _, err := r.format(); r.Output != "" && err != nil {
		return errors.New("--output needs the extension of a format, as in game.kif or game.sgf")
	}
	return cmp.Or(r.Source.check(), r.AI.check(), r.Outside.usedBy(r.Player))
}

func (r *reviewCommand) format() (formats.Format, error) {
	return formats.Named(filepath.Ext(r.Output))
}

func (r *reviewCommand) effort() review.Effort {
	if r.Effort == nil {
		return review.Normal
	}
	return map[string]review.Effort{"quick": review.Quick, "normal": review.Normal, "deep": review.Deep}[*r.Effort]
}

func (r *reviewCommand) Run(c *console) error {
	game, rec, err := r.Source.load(c)
	if err != nil {
		return err
	}
	// A format that cannot hold this game is refused before the long search.
	if _, _, err := r.encode(rec); err != nil {
		return err
	}
	report, err := r.review(c, game, rec.End().Position)
	if err != nil {
		return err
	}
	words := review.Wording{Move: func(pos logic.Position, move logic.Move) string { return game.Notate(pos, move, false) }}
	if r.JSON {
		err = printJudgements(c, report)
	} else {
		err = printReview(c, game, report, words)
	}
	if err != nil || r.Output == "" {
		return err
	}
	language := i18n.Language(r.Lang)
	comments := wording.Words{Printer: i18n.NewPrinter(language), Western: language == i18n.English}
	if err := report.Annotate(rec.End(), comments.Review()); err != nil {
		return err
	}
	return r.save(c, rec)
}

func (r *reviewCommand) review(c *console, game catalog.Entry, end logic.Position) (report *review.Report, err error) {
	var player ai.Player
	if r.Player.Kind == "" {
		player.Engine = game.NewEngine(r.AI.options())
	} else {
		player, err = game.Open(r.Outside.apply(r.Player.Spec), r.AI.options())
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = player.Engine.Close() }()
	ctx, stop := interruptible()
	defer stop()
	const steps = 100
	bar := newBar(c, steps)
	defer clearBar(c, bar)
	reviewer := review.Reviewer{Guide: game.Guide, Engine: player.Engine, Limits: player.Limits, Effort: r.effort()}
	report, err = reviewer.Game(ctx, end, func(done float64) { _ = bar.Set(int(done * steps)) })
	if ctx.Err() != nil {
		return nil, errInterrupted
	}
	return report, err
}

// encode returns nothing if no output is asked for.
func (r *reviewCommand) encode(rec *record.Record) (data []byte, warnings []error, err error) {
	if r.Output == "" {
		return nil, nil, nil
	}
	format, err := r.format()
	if err != nil {
		return nil, nil, err
	}
	return formats.Write(rec, format)
}

// save keeps a copy of what it replaces, which may be a file of many games.
func (r *reviewCommand) save(c *console, rec *record.Record) error {
	data, warnings, err := r.encode(rec)
	if err != nil {
		return err
	}
	c.warn(warnings)
	backup, err := userfile.Backup(r.Output)
	if err != nil {
		return fmt.Errorf("%s is left as it is, because no copy of it can be kept: %w", r.Output, err)
	}
	if backup != "" {
		c.note("what %s held is kept as %s", r.Output, backup)
	}
	return userfile.Write(r.Output, data)
}
