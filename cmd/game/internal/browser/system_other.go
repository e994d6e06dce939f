//go:build !windows && !darwin

package browser

import (
	"io/fs"
	"os"

	"sanban/cmd/game/internal/widget"
	"sanban/graphics/i18n"
)

// drives returns the root, and what the desktop has mounted for this user.
func drives() []place {
	user := os.Getenv("USER")
	return append([]place{{label: i18n.Key("File system"), path: "/", icon: widget.DriveIcon}}, mountedIn("/media/"+user, "/run/media/"+user)...)
}

func isHidden(fs.DirEntry) bool { return false }
