package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"sanban/internal/phrase"
)

// documentFile is the state that all Documents of one file share.
type documentFile struct {
	path string
	// key names the content beside "version".
	key     string
	version int

	// Store.mu guards the rest. The content includes the unwritten changes.
	content   json.RawMessage
	revision  int
	unwritten []change
}

// change turns a document's content, which is nil if there is none, into the next.
type change func(json.RawMessage) (revised, error)

type revised struct {
	content json.RawMessage
	// mistyped says why part of the old content was dropped.
	mistyped error
}

// applyChanges skips a change whose result is not JSON, which changeDocument
// has reported.
func applyChanges(content json.RawMessage, changes []change) revised {
	result := revised{content: content}
	for _, change := range changes {
		if next, err := change(result.content); err == nil {
			result = revised{content: next.content, mistyped: cmp.Or(result.mistyped, next.mistyped)}
		}
	}
	return result
}

func (s *Store) documentFile(path, key string, version int) *documentFile {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.documents[path] == nil {
		s.documents[path] = &documentFile{path: path, key: key, version: version}
	}
	return s.documents[path]
}

func (s *Store) contentOf(file *documentFile) (content json.RawMessage, revision int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return file.content, file.revision
}

func (s *Store) changeDocument(file *documentFile, change change) {
	s.request(func() {
		next, err := change(file.content)
		if err != nil {
			s.problems.add(CannotWrite, file.path, err)
			return
		}
		file.content, file.unwritten = next.content, append(file.unwritten, change)
		file.revision++
	})
}

// rebase notes that the file holds stored, which includes so many of the
// unwritten changes.
func (s *Store) rebase(file *documentFile, stored json.RawMessage, written int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	file.unwritten = slices.Clone(file.unwritten[written:])
	file.content = applyChanges(stored, file.unwritten).content
	file.revision++
}

// readDocument treats its file as readGame does.
func (s *Store) readDocument(file *documentFile) (json.RawMessage, error) {
	data, err := s.readFile(file.path)
	if err != nil {
		return nil, err
	}
	version, content, err := parseDocument(data, file.key)
	if version > file.version {
		return nil, s.problems.raise(NewerFormat, file.path, newerVersion(version, file.version))
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		err = atLine(data[:syntax.Offset], err)
	}
	if err != nil {
		return nil, s.setAside(file.path, err)
	}
	return content, nil
}

func newerVersion(found, known int) error {
	return phrase.Errorf("its version is %d, and this program reads up to %d", found, known)
}

// atLine names the line of a fault, given the text before it.
func atLine(before []byte, fault error) error {
	return phrase.Errorf("line %d: %w", 1+bytes.Count(before, []byte("\n")), fault)
}

func documentText(key string, version int, content json.RawMessage) []byte {
	return fmt.Appendf(nil, "{\"version\":%d,%q:%s}\n", version, key, content)
}

func parseDocument(data []byte, key string) (version int, content json.RawMessage, err error) {
	var fields map[string]json.RawMessage
	err = json.Unmarshal(data, &fields)
	if err == nil && fields["version"] != nil {
		err = json.Unmarshal(fields["version"], &version)
	}
	if err == nil && fields[key] == nil {
		err = phrase.Errorf("the key %q is missing", key)
	}
	return version, fields[key], err
}

// writeDocument makes changes to what the file holds now. The caller holds the
// shared lock.
func (s *Store) writeDocument(file *documentFile, changes []change) error {
	stored, err := s.readDocument(file)
	if problem, _ := errors.AsType[Problem](err); problem.Kind == NewerFormat {
		// The player has been told, and trying again cannot help.
		s.request(func() { file.unwritten = slices.Clone(file.unwritten[len(changes):]) })
		return nil
	}
	if err != nil && !isFree(err) {
		return err
	}
	next := applyChanges(stored, changes)
	if next.mistyped != nil {
		if err := s.copyAside(file.path, next.mistyped); err != nil {
			return err
		}
	}
	var data bytes.Buffer
	if err := json.Indent(&data, documentText(file.key, file.version, next.content), "", "  "); err != nil {
		return err
	}
	if err := s.write(file.path, data.Bytes()); err != nil {
		return err
	}
	s.rebase(file, next.content, len(changes))
	return nil
}
