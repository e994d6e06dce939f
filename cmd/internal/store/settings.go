package store

import (
	"encoding/json"
	"path/filepath"
)

const (
	settingsName    = "settings"
	settingsVersion = 1
)

func (s *Store) settingsPath() string { return filepath.Join(s.dir, settingsName+extension) }

// LoadSettings returns defaults with the stored settings laid over them, as a
// Document does.
func LoadSettings[T any](s *Store, defaults T) T {
	return OpenDocument(s, settingsName, settingsVersion, defaults).Value()
}

// SaveSettings replaces the settings without waiting for the disk.
func SaveSettings[T any](s *Store, settings T) {
	content, err := json.Marshal(settings)
	s.changeDocument(s.documentFile(s.settingsPath(), settingsName, settingsVersion), func(json.RawMessage) (revised, error) {
		return revised{content: content}, err
	})
}
