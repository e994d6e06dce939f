package prefs

import "slices"

// AddRecentFile puts path first among the recent files, and forgets the oldest.
func (s *Settings) AddRecentFile(path string) {
	const kept = 10
	others := slices.DeleteFunc(slices.Clone(s.RecentFiles), func(known string) bool { return known == path })
	s.RecentFiles = append([]string{path}, others[:min(len(others), kept-1)]...)
}
