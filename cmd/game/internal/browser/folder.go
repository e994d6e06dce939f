package browser

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"sanban/cmd/internal/userfile"
	"sanban/internal/phrase"
)

// listing is what a folder holds, folders first.
type listing struct {
	folder  string
	entries []fileEntry
	failure error
	// recent says that the entries are the recent files instead.
	recent bool
}

type fileEntry struct {
	name, path string
	isFolder   bool
}

// entryAt composes the name, because a Mac stores が as か and a separate mark.
func entryAt(path string, isFolder bool) fileEntry {
	return fileEntry{norm.NFC.String(filepath.Base(path)), path, isFolder}
}

func readFolder(folder string) listing {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	found, err := os.ReadDir(folder)
	var folders, files []fileEntry
	for _, entry := range found {
		if strings.HasPrefix(entry.Name(), ".") || isHidden(entry) {
			continue
		}
		path, mode := filepath.Join(folder, entry.Name()), entry.Type()
		// Windows' junctions are irregular.
		if mode&(fs.ModeSymlink|fs.ModeIrregular) != 0 {
			if linked, err := os.Stat(path); err == nil {
				mode = linked.Mode()
			}
		}
		if mode.IsDir() {
			folders = append(folders, entryAt(path, true))
		} else if userfile.IsFile(mode) {
			files = append(files, entryAt(path, false))
		}
	}
	byName := func(a, b fileEntry) int { return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) }
	slices.SortFunc(folders, byName)
	slices.SortFunc(files, byName)
	return listing{folder: folder, entries: append(folders, files...), failure: err}
}

// readRecent lists those of paths that are still there. A name that is typed
// meanwhile is still looked for in folder.
func readRecent(folder string, paths []string) listing {
	found := listing{folder: folder, recent: true}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			found.entries = append(found.entries, entryAt(path, false))
		}
	}
	return found
}

// target is what a path leads to.
type target int

const (
	nothingYet target = iota
	aFile
	aFolder
)

// examine fails if no file could be at path.
func examine(path string) (target, error) {
	if err := userfile.CheckName(path); err != nil {
		return nothingYet, err
	}
	info, err := os.Stat(path)
	switch parent := filepath.Dir(path); {
	case err == nil && info.IsDir():
		return aFolder, nil
	case err == nil:
		return aFile, nil
	case !isFolder(parent):
		return nothingYet, phrase.Errorf("there is no folder %s", parent)
	}
	return nothingYet, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
