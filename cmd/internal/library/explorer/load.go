package explorer

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sanban/cmd/internal/userfile"
	"sanban/internal/phrase"
	"sanban/logic/record"
	"sanban/logic/record/formats"
)

// Progress is how far a Load has come.
type Progress struct {
	Games int
	// Done runs from 0 to 1.
	Done float64
}

// Load reads the games of files, and of folders with all that is below them.
// A damaged file or game is left out, and each such file is named by one of
// the problems. Load fails only when ctx ends. It calls report, which may be
// nil, every few hundredths of a second.
func Load(ctx context.Context, paths []string, report func(Progress)) (c *Collection, problems []error, err error) {
	if report == nil {
		report = func(Progress) {}
	}
	l := loader{collection: New(), seen: map[string]bool{}, report: report}
	for _, path := range paths {
		l.gather(ctx, path, true)
	}
	for _, file := range l.files {
		if ctx.Err() != nil {
			break
		}
		l.read(ctx, file)
		l.readBytes += file.size
	}
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	l.collection.Sort()
	report(Progress{Games: l.collection.Total(), Done: 1})
	return l.collection, l.problems, nil
}

type loader struct {
	collection *Collection
	report     func(Progress)
	problems   []error
	files      []candidate
	// seen holds real paths, so that links and overlapping paths count once.
	seen                map[string]bool
	allBytes, readBytes int64
}

// candidate is a file that may hold games.
type candidate struct {
	path string
	size int64
	// expected is set if the file was named, or is named like a record.
	// Anything else that a folder holds is passed over without a word.
	expected bool
}

func (l *loader) gather(ctx context.Context, path string, named bool) {
	if ctx.Err() != nil || isNameList(path) || !named && isHiddenOrBackup(filepath.Base(path)) {
		return
	}
	expected := named || isNamedLikeARecord(path)
	info, target, err := resolve(path)
	switch {
	case err != nil && expected:
		l.problems = append(l.problems, err)
	case err != nil || l.seen[target]:
	case info.IsDir():
		l.seen[target] = true
		entries, err := os.ReadDir(path)
		if err != nil {
			l.problems = append(l.problems, err)
		}
		for _, entry := range entries {
			l.gather(ctx, filepath.Join(path, entry.Name()), false)
		}
	case userfile.IsFile(info.Mode()) || named:
		l.seen[target] = true
		l.files = append(l.files, candidate{path, info.Size(), expected})
		l.allBytes += info.Size()
	}
}

// resolve follows links to what a path stands for.
func resolve(path string) (info fs.FileInfo, target string, err error) {
	info, err = os.Stat(path)
	if err != nil || !info.IsDir() && !userfile.IsFile(info.Mode()) {
		return info, path, err
	}
	target, err = filepath.EvalSymlinks(path)
	if err != nil {
		return nil, "", err
	}
	target, err = filepath.Abs(target)
	return info, target, err
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// isNameList recognises WTHOR's lists, which are read with the games beside them.
func isNameList(path string) bool { return extension(path) == ".jou" || extension(path) == ".trn" }

func isHiddenOrBackup(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || extension(name) == ".bak" || extension(name) == ".tmp"
}

func isNamedLikeARecord(path string) bool {
	return slices.ContainsFunc(append(formats.All(), formats.WTHOR), func(f formats.Format) bool { return f.Extension() == extension(path) })
}

func (l *loader) read(ctx context.Context, c candidate) {
	const gamesBetweenReports = 256
	file, err := formats.ReadFile(c.path)
	if err != nil {
		l.complain(c, err)
		return
	}
	var firstFailure error
	failures, raw := 0, rawWTHOR(c.path, file)
	for i := range file.Len() {
		if i%gamesBetweenReports == 0 {
			if ctx.Err() != nil {
				return
			}
			done := float64(l.readBytes) + float64(c.size)*float64(i)/float64(file.Len())
			l.report(Progress{Games: l.collection.Total(), Done: done / float64(max(l.allBytes, 1))})
		}
		source := Source{Path: c.path, Index: i}
		if raw != nil {
			added := l.collection.addWTHOR(raw.Game(i), file.Summary(i), source)
			if added {
				continue
			}
		}
		rec, _, err := file.Game(i)
		if hasMainLine(rec, err) {
			l.collection.Add(rec, source)
			continue
		}
		failures++
		if failures == 1 {
			firstFailure = err
		}
	}
	switch warnings := file.Warnings(); {
	case failures > 1:
		l.complain(c, phrase.Errorf("%w (%d games of this file were left out)", firstFailure, failures))
	case failures == 1:
		l.complain(c, firstFailure)
	case len(warnings) > 0:
		l.complain(c, phrase.Errorf("%s: %w", c.path, warnings[0]))
	}
}

func (l *loader) complain(c candidate, err error) {
	if c.expected {
		l.problems = append(l.problems, err)
	}
}

// hasMainLine forgives an illegal move in a variation, which no query reads.
func hasMainLine(rec *record.Record, err error) bool {
	illegal, isIllegal := errors.AsType[*formats.MoveError](err)
	return rec != nil && (err == nil || isIllegal && illegal.Variation)
}
