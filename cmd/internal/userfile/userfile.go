// Package userfile names and writes files where the player asks for them,
// outside the data folder.
package userfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// usualMode is narrowed by the umask, as for any program's new file.
const usualMode = 0o666

// IsFile reports whether mode is a file's, and not a folder's, pipe's or
// device's. Go calls a file irregular if OneDrive or the like looks after it.
func IsFile(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

// Write replaces an existing file only once the new content is whole. The file
// keeps its mode, and a symbolic link to it stays a link.
func Write(path string, data []byte) error {
	if err := CheckName(path); err != nil && path != os.DevNull {
		return err
	}
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !IsFile(info.Mode()) {
		return os.WriteFile(path, data, usualMode)
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return atomic.WriteFile(target, bytes.NewReader(data))
}

// Backup copies a file such as game.kif to the first free name of game.old.kif,
// game.old-2.kif and so on, and returns that name. It returns "" if there is
// nothing to keep.
func Backup(path string) (string, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && (!IsFile(info.Mode()) || info.Size() == 0) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension) + ".old"
	name := stem + extension
	for n := 2; ; n++ {
		err := create(name, data, info.Mode().Perm())
		if !errors.Is(err, fs.ErrExist) {
			return name, err
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

func create(path string, data []byte, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}
