package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"unicode"
)

const journalExtension = ".jsonl"

// Journal is a file of the data folder that is only added to. Each line is a
// document of its own, {"version":1,"NAME":T}, and is never encoded again, so
// damage costs only its line, and what a later release wrote stays as it is.
// Only opening and reloading wait for the disk. It is safe for concurrent use.
type Journal[T any] struct {
	store     *Store
	path, key string
	version   int

	// Store.mu guards the rest. The entries end with the unwritten ones.
	entries   []T
	unwritten [][]byte
}

// journal is what the store's writer needs of a Journal.
type journal interface {
	// waits reports whether there is anything to write. The caller holds Store.mu.
	waits() bool
	// write adds that to what the file holds now. The caller holds the shared lock.
	write() error
}

// OpenJournal reads NAME.jsonl. Open it only once in a store.
func OpenJournal[T any](s *Store, name string, version int) *Journal[T] {
	j := &Journal[T]{store: s, path: filepath.Join(s.dir, name+journalExtension), key: name, version: version}
	s.request(func() { s.journals = append(s.journals, j) })
	j.Reload()
	return j
}

// Entries returns the entries, oldest first. They are shared: do not write to them.
func (j *Journal[T]) Entries() []T {
	j.store.mu.Lock()
	defer j.store.mu.Unlock()
	return slices.Clip(j.entries)
}

// Append adds entries, which reach the disk together or not at all.
func (j *Journal[T]) Append(entries ...T) {
	j.store.request(func() {
		for _, entry := range entries {
			content, err := json.Marshal(entry)
			if err != nil {
				j.store.problems.add(CannotWrite, j.path, err)
				continue
			}
			j.entries, j.unwritten = append(j.entries, entry), append(j.unwritten, documentText(j.key, j.version, content))
		}
	})
}

// Reload takes in what another window has added. If lines are damaged, a copy
// of the file is set aside, and the rest are written again without them.
func (j *Journal[T]) Reload() {
	s := j.store
	s.disk.Lock()
	defer s.disk.Unlock()
	stored, err := j.read()
	if err != nil {
		return // The failure has been reported, and what is in memory stands.
	}
	j.rebase(stored.entries, 0)
	if stored.damage != nil {
		if err := s.shared(j.write); err != nil {
			s.problems.add(CannotRead, j.path, stored.damage)
		}
	}
}

func (j *Journal[T]) waits() bool { return len(j.unwritten) > 0 }

// write replaces the file as a whole, because a full disk or a power cut could
// leave half of a line that was appended in place.
func (j *Journal[T]) write() error {
	s := j.store
	stored, err := j.read()
	if err != nil && !isAbsent(err) {
		return err
	}
	if stored.damage != nil {
		if err := s.copyAside(j.path, stored.damage); err != nil {
			return err
		}
	}
	s.mu.Lock()
	lines, added := j.unwritten, j.entries[len(j.entries)-len(j.unwritten):]
	s.mu.Unlock()
	if err := s.write(j.path, append(stored.text, slices.Concat(lines...)...)); err != nil {
		return err
	}
	j.rebase(append(stored.entries, added...), len(lines))
	return nil
}

// rebase notes that the file holds stored, which includes so many of the
// unwritten entries.
func (j *Journal[T]) rebase(stored []T, written int) {
	j.store.mu.Lock()
	defer j.store.mu.Unlock()
	j.unwritten = j.unwritten[written:]
	j.entries = append(stored, j.entries[len(j.entries)-len(j.unwritten):]...)
}

// journalFile is what could be read of a journal.
type journalFile[T any] struct {
	entries []T
	// text is the sound lines, with those of newer versions.
	text []byte
	// damage is what is wrong with the first of the others.
	damage error
}

func (j *Journal[T]) read() (file journalFile[T], err error) {
	data, err := j.store.readFile(j.path)
	for rest := data; len(bytes.TrimSpace(rest)) > 0; {
		rest = bytes.TrimLeftFunc(rest, unicode.IsSpace)
		line := firstValue(rest)
		if err := j.take(&file, line); err != nil && file.damage == nil {
			file.damage = atLine(data[:len(data)-len(rest)], err)
		}
		rest = rest[len(line):]
	}
	return file, err
}

// take adds line to file, unless it is damaged.
func (j *Journal[T]) take(file *journalFile[T], line []byte) error {
	version, content, err := parseDocument(line, j.key)
	switch {
	case version > j.version:
		j.store.problems.add(NewerFormat, j.path, newerVersion(version, j.version))
	case err != nil:
		return err
	default:
		var entry T
		if err := json.Unmarshal(content, &entry); err != nil {
			return err
		}
		file.entries = append(file.entries, entry)
	}
	file.text = fmt.Appendf(file.text, "%s\n", line)
	return nil
}

// firstValue returns the JSON value that text starts with, which an editor may
// have spread over several lines. If there is none, it returns the first line.
func firstValue(text []byte) []byte {
	var value json.RawMessage
	if json.NewDecoder(bytes.NewReader(text)).Decode(&value) == nil {
		return value
	}
	if end := bytes.IndexAny(text, "\r\n"); end >= 0 {
		return text[:end]
	}
	return text
}

func (s *Store) flushJournals() (failure error) {
	s.mu.Lock()
	work := slices.DeleteFunc(slices.Clone(s.journals), func(j journal) bool { return !j.waits() })
	s.mu.Unlock()
	for _, j := range work {
		failure = cmp.Or(failure, s.shared(j.write))
	}
	return failure
}
