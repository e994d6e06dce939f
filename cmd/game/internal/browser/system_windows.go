package browser

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/windows"

	"sanban/cmd/game/internal/widget"
)

// drives asks no drive for its label, since one that is asleep or off the
// network would keep the dialog waiting.
func drives() []place {
	letters, _ := windows.GetLogicalDrives() // A path can still be typed.
	var found []place
	for i := range rune(26) {
		if name := string('A'+i) + ":"; letters>>i&1 != 0 {
			found = append(found, place{name: name, path: name + `\`, icon: widget.DriveIcon})
		}
	}
	return found
}

// isHidden spares a folder that is only marked as the system's, since that
// mark also gives a player's folder an icon of its own.
func isHidden(entry fs.DirEntry) bool {
	info, err := entry.Info()
	if err != nil {
		return false
	}
	marks := info.Sys().(*syscall.Win32FileAttributeData).FileAttributes
	return marks&windows.FILE_ATTRIBUTE_HIDDEN != 0 || marks&windows.FILE_ATTRIBUTE_SYSTEM != 0 && marks&windows.FILE_ATTRIBUTE_DIRECTORY == 0
}
