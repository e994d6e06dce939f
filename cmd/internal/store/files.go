package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"sanban/internal/phrase"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	extension      = ".json"
	sharedLockName = "shared.lock"
	folderMode     = 0o700
	fileMode       = 0o600
)

// writeFile replaces path so that a kill or a power cut leaves either the old
// content or the new. The caller holds the lock that covers path, so the draft
// can have a fixed name, and kills leave no growing litter.
func writeFile(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, folderMode); err != nil {
		return err
	}
	draft := path + ".tmp"
	if name := filepath.Base(path); len(name) > longestStem {
		draft = filepath.Join(dir, contentID([]byte(name))+".tmp")
	}
	err := writeSynced(draft, data)
	if err == nil {
		err = atomic.ReplaceFile(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // On a full disk, give the room back.
		return err
	}
	// Not every system can sync a folder, and the file is in place regardless.
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}

func writeSynced(path string, data []byte) (err error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, fileMode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// unusedName returns the first of stem+suffix, stem-2+suffix and so on that
// names no file.
func unusedName(stem, suffix string) string {
	name := stem + suffix
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, suffix)
	}
}

// setAside renames a damaged file and reports it. If the problem's kind is not
// Damaged, the file is still in the way.
func (s *Store) setAside(path string, cause error) Problem {
	aside := unusedName(path+".damaged", "")
	if err := os.Rename(path, aside); err != nil {
		return s.problems.raise(CannotRead, path, cause)
	}
	return s.problems.raise(Damaged, aside, cause)
}

// copyAside keeps a copy of a partly damaged file that is about to be written
// again, and reports it.
func (s *Store) copyAside(path string, cause error) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	aside := unusedName(path+".damaged", "")
	if err := s.write(aside, data); err != nil {
		return err
	}
	s.problems.add(Damaged, aside, cause)
	return nil
}

// readFile returns a file's text as UTF-8, reporting any failure but its absence.
func (s *Store) readFile(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err == nil {
		// Windows editors add a byte-order mark, or save as UTF-16.
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err != nil && !isAbsent(err) {
		return nil, s.problems.raise(CannotRead, path, err)
	}
	return data, err
}

func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// isFree reports whether err, from reading a file, means that writing the file
// would destroy nothing.
func isFree(err error) bool {
	problem, _ := errors.AsType[Problem](err)
	return problem.Kind == Damaged || isAbsent(err)
}

// acquire takes a lock file, waiting for it at most patience. The system releases it
// when the process dies. A file system that has no locks grants every request:
// saving matters more than a second window does.
func acquire(path string, patience time.Duration) (*flock.Flock, error) {
	if err := os.MkdirAll(filepath.Dir(path), folderMode); err != nil {
		return nil, err
	}
	lock := flock.New(path)
	taken, err := tryLock(lock, patience)
	if _, cannotOpen := errors.AsType[*fs.PathError](err); cannotOpen {
		return nil, err
	}
	if !taken && err == nil {
		return nil, errLocked
	}
	return lock, nil
}

var errLocked = phrase.Errorf("another window is using the file")

// shared runs work under the lock that covers the files all windows write.
func (s *Store) shared(work func() error) error {
	// A window that was suspended while writing must not stop the others for ever.
	const patience = 5 * time.Second
	lock, err := acquire(filepath.Join(s.dir, sharedLockName), patience)
	if err != nil {
		return err
	}
	return errors.Join(work(), lock.Unlock())
}

func tryLock(lock *flock.Flock, patience time.Duration) (bool, error) {
	const interval = 2 * time.Millisecond
	if taken, err := lock.TryLock(); taken || err != nil || patience == 0 {
		return taken, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	taken, err := lock.TryLockContext(ctx, interval)
	if errors.Is(err, context.DeadlineExceeded) {
		return false, nil
	}
	return taken, err
}
