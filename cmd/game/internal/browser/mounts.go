//go:build !windows

package browser

import "sanban/cmd/game/internal/widget"

// mountedIn returns the drives that are mounted in folders.
func mountedIn(folders ...string) []place {
	var found []place
	for _, folder := range folders {
		for _, entry := range readFolder(folder).entries {
			if entry.isFolder {
				found = append(found, place{name: entry.name, path: entry.path, icon: widget.DriveIcon})
			}
		}
	}
	return found
}
