package browser

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/i18n"
)

// place is a folder that one click leads to. A drive has a name instead of a label.
type place struct {
	label      i18n.Key
	name, path string
	icon       widget.Icon
}

// findPlaces returns the player's usual folders, wherever the system keeps
// them, and then the drives.
func findPlaces() []place {
	home, _ := os.UserHomeDir() // Without a home, there is no such place.
	var found []place
	for _, usual := range []place{
		{label: i18n.Key("Home|folder"), path: home, icon: widget.HomeIcon},
		{label: i18n.Key("Desktop"), path: xdg.UserDirs.Desktop, icon: widget.ScreenIcon},
		{label: i18n.Key("Documents"), path: xdg.UserDirs.Documents, icon: widget.FileIcon},
		{label: i18n.Key("Downloads"), path: xdg.UserDirs.Download, icon: widget.DownloadIcon},
	} {
		// Linux turns a usual folder off by pointing it at the home folder.
		if isFolder(usual.path) && (len(found) == 0 || filepath.Clean(usual.path) != found[0].path) {
			usual.path = filepath.Clean(usual.path)
			found = append(found, usual)
		}
	}
	return append(found, drives()...)
}

func (b *Browser) listPlaces(c *shell.Context, box widget.Box) {
	const height = 32
	row := func(id widget.ID, box widget.Box, icon widget.Icon, label string, shown bool) bool {
		clicked := c.ListRow(id, &box, shown)
		c.Icon(box.Left(18), icon, 18, c.Theme.Muted)
		box.Left(widget.Gap)
		c.Label(box, label, widget.Type{})
		return clicked
	}
	if b.OffersRecent && row("recent", box.Row(height, widget.Gap), widget.ClockIcon, c.T("Recent files"), b.recent) {
		folder, paths := b.folder, slices.Clone(c.Settings.RecentFiles)
		b.show(c, func() listing { return readRecent(folder, paths) })
	}
	c.Rows(&b.placesScroll, box, len(b.places), height, func(i int, box widget.Box) {
		p := b.places[i]
		if p.label != "" {
			p.name = c.T(p.label)
		}
		if row(widget.ID("place").Sub(i), box, p.icon, p.name, !b.recent && p.path == b.folder) {
			b.enter(c, p.path)
		}
	})
}
