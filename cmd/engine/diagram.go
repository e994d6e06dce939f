package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"sanban/cmd/internal/diagram"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/userfile"
	"sanban/cmd/internal/wording"
	"sanban/graphics/board"
	"sanban/graphics/i18n"
)

type diagramCommand struct {
	Source     source   `embed:""`
	Output     string   `short:"o" required:"" placeholder:"FILE" help:"The picture to write; its extension chooses PNG or SVG."`
	Print      bool     `help:"Draw in black and white, as books do."`
	Numbers    bool     `help:"Number every move, in Reversi."`
	Arrow      []string `placeholder:"MOVE" help:"Point out a legal move; may be repeated, the best first."`
	Flip       bool     `help:"Put the second player at the bottom."`
	NoLastMove bool     `help:"Do not mark the last move."`
	NoCaptions bool     `help:"Leave out the players and the line under the board."`
	Western    bool     `help:"Use Western notation and, in colour, lettered Shogi pieces."`
	Lang       string   `enum:"en,ja" default:"en" placeholder:"en|ja" help:"The language of the captions (default en)."`
	Width      int      `default:"1000" placeholder:"PIXELS" help:"From 200 to 4000 (default 1000)."`
}

func (d *diagramCommand) Validate() error {
	if _, known := diagram.FormatOf(d.Output); !known {
		return errors.New("-o needs a file whose name ends in .png or .svg")
	}
	return cmp.Or(d.Source.check(), between("--width", d.Width, diagram.MinWidth, diagram.MaxWidth))
}

func (d *diagramCommand) Run(c *console) error {
	game, rec, err := d.Source.load(c)
	if err != nil {
		return err
	}
	if d.Numbers && !looks.Of(game.Game).NumbersMoves {
		return fmt.Errorf("--numbers needs a game in which each move fills one square, and %s is not one", game.Game.Name())
	}
	pos := rec.End().Position
	picture := diagram.Diagram{
		Position: pos, Players: rec.Players, Outcome: rec.Outcome(),
		Words:    wording.Words{Printer: i18n.NewPrinter(i18n.Language(d.Lang)), Western: d.Western},
		Scene:    board.Scene{Print: d.Print, Flipped: d.Flip, Style: board.Style{International: d.Western, Western: d.Western}},
		LastMove: !d.NoLastMove, Numbered: d.Numbers, Captions: !d.NoCaptions,
	}
	for rank, text := range strings.Fields(strings.Join(d.Arrow, " ")) {
		move, err := game.ReadMove(pos, text)
		if err == nil {
			_, err = pos.Play(move)
		}
		if err != nil {
			return fmt.Errorf("--arrow: %w", err)
		}
		looks.PointOut(&picture.Scene, pos, move, rank)
	}
	format, _ := diagram.FormatOf(d.Output)
	data, err := picture.Encode(format, d.Width)
	if err != nil {
		return err
	}
	return userfile.Write(d.Output, data)
}
