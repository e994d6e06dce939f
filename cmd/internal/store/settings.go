package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"

	"sanban/internal/phrase"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	settingsName    = "settings.json"
	settingsVersion = 1
)

type settingsFile struct {
	Version  int             `json:"version"`
	Settings json.RawMessage `json:"settings"`
}

func (s *Store) settingsPath() string { return filepath.Join(s.dir, settingsName) }

// LoadSettings returns defaults with the stored settings laid over them. T must
// survive encoding/json. A value of the wrong type keeps its default: the file
// is set aside and written again with the rest.
func LoadSettings[T any](s *Store, defaults T) T {
	s.disk.Lock()
	defer s.disk.Unlock()
	var stored []byte
	if unwritten := s.waiting().settings; unwritten != nil {
		stored = *unwritten
	} else {
		stored, _ = s.readSettings() // Already reported.
	}
	// Decoding into a deep copy keeps the maps and slices of defaults intact.
	var settings T
	base, err := json.Marshal(defaults)
	if len(stored) == 0 || err != nil || json.Unmarshal(base, &settings) != nil {
		return defaults
	}
	if err := json.Unmarshal(stored, &settings); err != nil && s.setAside(s.settingsPath(), err).Kind == Damaged {
		SaveSettings(s, settings)
	}
	return settings
}

// SaveSettings stores settings without waiting for the disk.
func SaveSettings[T any](s *Store, settings T) {
	data, err := json.Marshal(settings)
	if err != nil {
		s.problems.add(CannotWrite, s.settingsPath(), err)
		return
	}
	s.request(func() { s.backlog.settings = &data })
}

// readSettings treats its file as readGame does.
func (s *Store) readSettings() (json.RawMessage, error) {
	path := s.settingsPath()
	data, err := s.readFile(path)
	if err != nil {
		return nil, err
	}
	file, err := parseSettings(data)
	if file.Version > settingsVersion {
		cause := phrase.Errorf("its version is %d, and this program reads up to %d", file.Version, settingsVersion)
		return nil, s.problems.raise(NewerFormat, path, cause)
	}
	if err != nil {
		return nil, s.setAside(path, err)
	}
	return file.Settings, nil
}

func parseSettings(data []byte) (file settingsFile, err error) {
	// Windows editors add a byte-order mark, or save as UTF-16.
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return file, err
	}
	err = json.Unmarshal(data, &file)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return file, phrase.Errorf("line %d: %w", 1+bytes.Count(data[:syntax.Offset], []byte("\n")), err)
	}
	if err == nil && file.Settings == nil {
		err = phrase.Errorf(`the key "settings" is missing`)
	}
	return file, err
}

func (s *Store) writeSettings(settings []byte) error {
	data, err := json.MarshalIndent(settingsFile{Version: settingsVersion, Settings: settings}, "", "  ")
	if err != nil {
		return err
	}
	return s.shared(func() error {
		_, err := s.readSettings()
		if problem, _ := errors.AsType[Problem](err); problem.Kind == NewerFormat {
			return nil // The player has been told, and trying again cannot help.
		}
		if err != nil && !isFree(err) {
			return err
		}
		return writeFile(s.settingsPath(), append(data, '\n'))
	})
}
