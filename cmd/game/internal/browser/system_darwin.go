package browser

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/unix"
)

// drives includes the startup disk, to which /Volumes has a link.
func drives() []place { return mountedIn("/Volumes") }

// isHidden reports whether Finder hides entry, as it does ~/Library.
func isHidden(entry fs.DirEntry) bool {
	info, err := entry.Info()
	return err == nil && info.Sys().(*syscall.Stat_t).Flags&unix.UF_HIDDEN != 0
}
