package browser

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// listing is what a folder holds, folders first.
type listing struct {
	folder  string
	entries []fileEntry
	failure error
}

type fileEntry struct {
	name     string
	isFolder bool
}

func readFolder(folder string) listing {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	found, err := os.ReadDir(folder)
	var folders, files []fileEntry
	for _, entry := range found {
		mode := entry.Type()
		if mode&os.ModeSymlink != 0 {
			if target, err := os.Stat(filepath.Join(folder, entry.Name())); err == nil {
				mode = target.Mode()
			}
		}
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case mode.IsDir():
			folders = append(folders, fileEntry{entry.Name(), true})
		case mode.IsRegular():
			files = append(files, fileEntry{entry.Name(), false})
		}
	}
	byName := func(a, b fileEntry) int { return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) }
	slices.SortFunc(folders, byName)
	slices.SortFunc(files, byName)
	return listing{folder: folder, entries: append(folders, files...), failure: err}
}

// resolve turns a name as it was typed or pasted into a path.
func resolve(folder, typed string) string {
	path := strings.Trim(strings.TrimSpace(typed), `"`)
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			path = filepath.Join(home, rest)
		}
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(folder, path)
	}
	return path
}
