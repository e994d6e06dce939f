package main

import (
	"fmt"

	"sanban/cmd/internal/userfile"
	"sanban/logic/record"
	"sanban/logic/record/formats"
)

// formatFlag is a FORMAT.
type formatFlag struct{ formats.Format }

func (f *formatFlag) UnmarshalText(text []byte) (err error) {
	f.Format, err = formats.Named(string(text))
	return err
}

type convertCommand struct {
	Source source     `embed:""`
	To     formatFlag `required:"" placeholder:"FORMAT" help:"json, kif, kifu, ki2, ki2u, csa, jkf, sfen, usi, txt, compact, ggf, pgn or sgf."`
	Output string     `short:"o" placeholder:"OUT" help:"The file to write, in place of standard output."`
}

func (v *convertCommand) Validate() error { return v.Source.check() }

func (v *convertCommand) Run(c *console) error {
	_, rec, err := v.Source.load(c)
	if err != nil {
		return err
	}
	return writeRecord(c, rec, v.To.Format, v.Output)
}

// writeRecord writes to standard output if path is empty or "-".
func writeRecord(c *console, rec *record.Record, format formats.Format, path string) error {
	data, warnings, err := formats.Write(rec, format)
	if err != nil {
		return err
	}
	c.warn(warnings)
	if path == "" || path == "-" {
		_, err = c.out.Write(data)
		return err
	}
	return userfile.Write(path, data)
}

type listCommand struct {
	File string `arg:"" help:"A file of records, or - for standard input."`
}

func (l *listCommand) Run(c *console) error {
	input, err := readInput(c, l.File)
	if err != nil {
		return err
	}
	file, err := input.records()
	if err != nil {
		return err
	}
	for i := range file.Len() {
		summary, game := file.Summary(i), "other"
		if summary.Game != nil {
			game = summary.Game.Name()
		}
		if _, err := fmt.Fprintf(c.out, "%d\t%s\t%s\t%s\t%s\t%s\n", i+1, game,
			oneLine(summary.Players[0]), oneLine(summary.Players[1]), oneLine(summary.Date), oneLine(summary.Event)); err != nil {
			return err
		}
	}
	return nil
}
