package store

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"
)

// ProblemKind is what went wrong, in English words that also serve as the key
// for translations.
type ProblemKind string

// The kinds of problem.
const (
	Damaged     ProblemKind = "a damaged file was set aside"
	NewerFormat ProblemKind = "a file from a newer version was left untouched"
	CannotRead  ProblemKind = "a file cannot be read"
	CannotWrite ProblemKind = "changes cannot be saved"
)

// Problem is something that the player should be told.
type Problem struct {
	Kind ProblemKind
	// Path is where the file is now: for Damaged, its new name.
	Path  string
	Cause error
}

func (p Problem) Error() string { return fmt.Sprintf("%s: %s: %v", p.Kind, p.Path, p.Cause) }

// Unwrap returns the cause.
func (p Problem) Unwrap() error { return p.Cause }

// Problems returns what has gone wrong since the last call. A file is reported
// once, and a disk that refuses writes once until it has taken them again.
func (s *Store) Problems() []Problem {
	list := &s.problems
	list.mu.Lock()
	defer list.mu.Unlock()
	fresh := list.fresh
	list.fresh = nil
	return fresh
}

// Unsaved reports whether the last attempt to write failed, so that a warning
// can stay up for as long as it is true.
func (s *Store) Unsaved() bool {
	s.problems.mu.Lock()
	defer s.problems.mu.Unlock()
	return s.problems.failing
}

type problemList struct {
	mu      sync.Mutex
	fresh   []Problem
	told    map[Problem]bool
	failing bool
}

// add reports a problem, unless it has been reported before.
func (l *problemList) add(kind ProblemKind, path string, cause error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	problem := newProblem(kind, path, cause)
	if key := (Problem{Kind: kind, Path: problem.Path}); !l.told[key] {
		if l.told == nil {
			l.told = map[Problem]bool{}
		}
		l.told[key] = true
		l.fresh = append(l.fresh, problem)
	}
}

// raise is add for a caller that fails with the problem.
func (l *problemList) raise(kind ProblemKind, path string, cause error) Problem {
	l.add(kind, path, cause)
	return newProblem(kind, path, cause)
}

// setFailure records how the latest round of writing went.
func (l *problemList) setFailure(dir string, cause error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if cause != nil && !l.failing {
		l.fresh = append(l.fresh, newProblem(CannotWrite, dir, cause))
	}
	l.failing = cause != nil
}

// newProblem moves the path out of a file error, so that it is said only once.
func newProblem(kind ProblemKind, path string, cause error) Problem {
	if fileErr, ok := errors.AsType[*fs.PathError](cause); ok {
		path, cause = fileErr.Path, fileErr.Err
	}
	return Problem{Kind: kind, Path: path, Cause: cause}
}
