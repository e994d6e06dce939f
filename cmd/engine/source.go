package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sanban/cmd/internal/catalog"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/formats"
)

// source is a SOURCE: a game with its position and moves, or a record.
type source struct {
	File     string   `arg:"" optional:"" help:"A record, or - for standard input."`
	Index    *int     `placeholder:"N" help:"Which game of the file, from 1."`
	Game     gameFlag `placeholder:"GAME" help:"reversi, tricolor or shogi, in place of a file."`
	Position *string  `placeholder:"TEXT" help:"The position to start from."`
	Moves    string   `placeholder:"\"M1 M2 …\"" help:"Moves to play from there."`
	Ply      *int     `placeholder:"N" help:"Take the position after N plies of the main line; 0 is the start."`
}

func (s source) check() error {
	switch {
	case s.File == "" && s.Game.Game == nil:
		return errors.New("give a record FILE or --game")
	case s.File != "" && (s.Position != nil || s.Moves != ""):
		return errors.New("--position and --moves go with --game, not with a FILE")
	case s.File == "" && s.Index != nil:
		return errors.New("--index goes with a FILE")
	case s.Ply != nil && *s.Ply < 0:
		return errors.New("--ply must be 0 or more")
	}
	return nil
}

// load returns the record, whose main line ends at the position meant.
func (s source) load(c *console) (catalog.Entry, *record.Record, error) {
	if s.File == "" {
		rec, err := s.compose(c)
		return s.Game.Entry, rec, err
	}
	input, err := readInput(c, s.File)
	if err != nil {
		return catalog.Entry{}, nil, err
	}
	return s.choose(c, input)
}

func (s source) choose(c *console, input input) (catalog.Entry, *record.Record, error) {
	rec, err := input.game(c, s.Index)
	if err != nil {
		return catalog.Entry{}, nil, err
	}
	if s.Game.Game != nil && s.Game.Game != rec.Game() {
		return catalog.Entry{}, nil, fmt.Errorf("%s is a game of %s, not %s", input.name, rec.Game().Name(), s.Game.Game.Name())
	}
	return catalog.Of(rec.Game()), rec, s.cut(rec)
}

// cut ends the record's main line at the ply asked for, if any.
func (s source) cut(rec *record.Record) error {
	if s.Ply == nil {
		return nil
	}
	node := rec.Root
	for ply := range *s.Ply {
		if node.Next() == nil {
			return fmt.Errorf("--ply %d is past the end: the main line stops at ply %d", *s.Ply, ply)
		}
		node = node.Next()
	}
	node.Children = nil
	if rec.Session != nil && rec.Session.Cursor != nil && !slices.Contains(node.Path(), rec.Session.Cursor) {
		rec.Session.Cursor = node
	}
	return nil
}

func (s source) compose(c *console) (*record.Record, error) {
	start := s.Game.Game.Start()
	if s.Position != nil {
		var err error
		start, err = s.Game.Game.Parse(*s.Position)
		if err != nil {
			return nil, fmt.Errorf("--position: %w", err)
		}
	}
	for _, warning := range logic.Warnings(start) {
		c.note("warning: %v", warning)
	}
	end, err := playMoves(s.Game.Entry, start, s.Moves)
	if err != nil {
		return nil, fmt.Errorf("--moves: %w", err)
	}
	rec, err := recordOf(end)
	if err != nil {
		return nil, err
	}
	return rec, s.cut(rec)
}

// recordOf returns the record of the game that led to end.
func recordOf(end logic.Position) (*record.Record, error) {
	start, moves := logic.History(end)
	rec := record.New(start)
	node := rec.Root
	for _, move := range moves {
		var err error
		node, err = node.Append(move)
		if err != nil {
			return nil, err
		}
	}
	return rec, nil
}

// input is the content of a FILE argument.
type input struct {
	name string
	data []byte
}

func readInput(c *console, path string) (input, error) {
	name, reader := "standard input", c.in
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return input{}, err
		}
		defer func() { _ = file.Close() }()
		name, reader = path, file
	}
	data, err := io.ReadAll(io.LimitReader(reader, formats.MaxBytes+1))
	if len(data) > formats.MaxBytes {
		err = fmt.Errorf("%s is larger than the limit of %d MB", name, formats.MaxBytes>>20)
	}
	return input{name, data}, err
}

// records goes back to the disk for WTHOR, whose names lie in files beside it.
func (in input) records() (*formats.File, error) {
	if in.hasExtension(formats.WTHOR.Extension()) {
		return formats.ReadFile(in.name)
	}
	return formats.Read(in.data, in.name)
}

// game returns the game that index names, or the first.
func (in input) game(c *console, index *int) (*record.Record, error) {
	if in.isOBF() {
		positions, err := in.problems()
		if err != nil {
			return nil, err
		}
		i, err := in.pick(c, index, len(positions))
		if err != nil {
			return nil, err
		}
		return record.New(positions[i]), nil
	}
	file, err := in.records()
	if err != nil {
		return nil, err
	}
	i, err := in.pick(c, index, file.Len())
	if err != nil {
		return nil, err
	}
	rec, warnings, err := file.Game(i)
	if err != nil {
		return nil, err
	}
	c.warn(warnings)
	return rec, nil
}

func (in input) pick(c *console, index *int, count int) (int, error) {
	switch {
	case count == 0:
		return 0, fmt.Errorf("%s holds no games", in.name)
	case index == nil && count > 1:
		c.note("%s holds %d games; this is the first, and --index chooses another", in.name, count)
	case index != nil && (*index < 1 || *index > count):
		return 0, fmt.Errorf("%s has no game %d: --index runs from 1 to %d", in.name, *index, count)
	case index != nil:
		return *index - 1, nil
	}
	return 0, nil
}

func (in input) hasExtension(extension string) bool {
	return strings.EqualFold(filepath.Ext(in.name), extension)
}
