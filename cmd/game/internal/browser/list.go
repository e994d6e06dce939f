package browser

import (
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
)

// heading names what is listed, beside the way up.
func (b *Browser) heading(c *shell.Context, row widget.Box) {
	parent := filepath.Dir(b.folder)
	if c.Button(row.Left(36), widget.Button{ID: "up", Icon: widget.UpIcon, Tip: c.T("Parent folder"), Disabled: parent == b.folder || b.recent}) {
		b.enter(c, parent)
	}
	row.Left(12)
	if b.recent {
		c.Label(row, c.T("Recent files"), c.Muted(widget.Body))
	} else {
		pathLabel(c, row, b.folder, c.Muted(widget.Body))
	}
}

// pathLabel leaves out the start of a long path, since its end says more.
func pathLabel(c *shell.Context, box widget.Box, path string, style widget.Type) {
	const separator = string(filepath.Separator)
	text := norm.NFC.String(path)
	for rest := text; c.Measure(text, style) > box.Width() && strings.Contains(rest, separator); {
		_, rest, _ = strings.Cut(rest, separator)
		text = "…" + separator + rest
	}
	c.Label(box, text, style)
}

// isPicked reports whether the name field stands for entry.
func (b *Browser) isPicked(entry fileEntry) bool {
	return entry.name == b.Name.Text() && (entry == b.picked || !b.recent && b.picked.name != entry.name)
}

// list shows the folder, and reports whether a file was clicked twice.
func (b *Browser) list(c *shell.Context, box widget.Box) (submit bool) {
	c.Card(box)
	box = box.Padded(5, 5)
	switch {
	case b.failure != nil:
		inner := box.Padded(12, 12)
		c.Paragraph(&inner, c.Explain(b.failure), widget.Type{Color: c.Theme.Danger})
	case len(b.entries) == 0 && b.recent:
		c.Label(box, c.T("Records that you open or save are listed here"), widget.Type{Color: c.Theme.Muted, Align: widget.Center})
	case len(b.entries) == 0:
		c.Label(box, c.T("This folder is empty"), widget.Type{Color: c.Theme.Muted, Align: widget.Center})
	}
	var clicked *fileEntry
	c.Rows(&b.scroll, box, len(b.entries), 30, func(i int, row widget.Box) {
		entry := &b.entries[i]
		if c.ListRow(widget.ID("file").Sub(i), &row, b.isPicked(*entry)) {
			clicked = entry
		}
		icon, ink := widget.FileIcon, c.Theme.Muted
		if entry.isFolder {
			icon, ink = widget.FolderIcon, c.Theme.Accent
		}
		c.Icon(row.Left(18), icon, 18, ink)
		row.Left(widget.Gap)
		if b.recent {
			pathLabel(c, row.Right(row.Width()*2/5), filepath.Dir(entry.path), widget.Type{Size: widget.Small, Color: c.Theme.Muted, Align: widget.Finish})
			row.Right(widget.Gap)
		}
		c.Label(row, entry.name, widget.Type{})
	})
	switch {
	case clicked == nil:
	case clicked.isFolder:
		b.enter(c, clicked.path)
	case b.isPicked(*clicked):
		b.picked = *clicked
		return true
	default:
		b.picked = *clicked
		b.Name.Set(clicked.name)
	}
	return false
}
