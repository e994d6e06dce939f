package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"sanban/cmd/internal/userfile"
	"sanban/logic/record/formats"
)

// saveAs writes the game to path. Anything else that was there is first kept
// under another name.
func (g *terminalGame) saveAs(path string) error {
	format, err := formats.Named(filepath.Ext(path))
	if err != nil {
		return fmt.Errorf("the name to save as needs the extension of a format, as in game%s", formats.JSON.Extension())
	}
	data, warnings, err := formats.Write(g.record, format)
	if err != nil {
		return err
	}
	g.warn(warnings)
	if !g.holdsOnlyThisGame(path) {
		backup, err := userfile.Backup(path)
		if err != nil {
			return fmt.Errorf("%s is left as it is, because no copy of it can be kept: %w", path, err)
		}
		if backup != "" {
			g.note("what %s held is kept as %s", path, backup)
		}
	}
	if err := userfile.Write(path, data); err != nil {
		return err
	}
	if !slices.Contains(g.written, path) {
		g.written = append(g.written, path)
	}
	return nil
}

func (g *terminalGame) holdsOnlyThisGame(path string) bool {
	if slices.ContainsFunc(g.written, func(written string) bool { return sameFile(written, path) }) {
		return true
	}
	// With --ply, the file has later moves that the game lacks.
	if g.Source.Ply != nil || !sameFile(g.Source.File, path) {
		return false
	}
	file, err := formats.ReadFile(path)
	return err == nil && file.Len() == 1
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}
