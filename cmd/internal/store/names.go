package store

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

const (
	gamesFolder = "games"
	// longestStem leaves room for suffixes in a name of 255 bytes.
	longestStem = 200
	// oddNamePrefix begins the ID of a file whose name is not fit to be one.
	oddNamePrefix = "file-"
)

// NewID returns a Session.ID for a game that starts now.
func NewID() string {
	return time.Now().UTC().Format("20060102-150405-") + strings.ToLower(rand.Text()[:8])
}

// copySuffixes matches what has been added to an ID of NewID's to name a copy.
var copySuffixes = regexp.MustCompile(`^(\d{8}-\d{6}-[a-z0-9]{8}).+`)

// originalID returns the ID of the game that id names a copy of, or else id.
func originalID(id string) string { return copySuffixes.ReplaceAllString(id, "$1") }

// fileStem returns id if it can name a file on every system, and otherwise a
// stand-in that can: an opened record may bring any ID with it.
func fileStem(id string) string {
	unfit := func(r rune) bool { return unicode.IsControl(r) || strings.ContainsRune(`/\:*?"<>|`, r) }
	if len(id) <= longestStem && filepath.IsLocal(id) && id[0] != '.' && utf8.ValidString(id) && !strings.ContainsFunc(id, unfit) {
		return id
	}
	return contentID([]byte(id))
}

func contentID(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:10])
}

// idOfFile returns the ID of a file in the games folder, if it may hold a game.
func idOfFile(name string) (id string, ok bool) {
	// On other systems' disks, macOS keeps a file's attributes in a twin called ._NAME.
	if !strings.EqualFold(filepath.Ext(name), extension) || strings.HasPrefix(name, "._") {
		return "", false
	}
	if stem, usual := strings.CutSuffix(name, extension); usual && stem == fileStem(stem) {
		return stem, true
	}
	return oddNamePrefix + contentID([]byte(name)), true
}

// gamePath returns the file of a stored game, which keeps the name that the
// player gave it.
func (s *Store) gamePath(id string) string {
	folder := filepath.Join(s.dir, gamesFolder)
	if strings.HasPrefix(id, oddNamePrefix) {
		files, _ := os.ReadDir(folder) // A folder that cannot be listed fails the read that follows.
		for _, file := range files {
			if found, _ := idOfFile(file.Name()); found == id {
				return filepath.Join(folder, file.Name())
			}
		}
	}
	return filepath.Join(folder, id+extension)
}
