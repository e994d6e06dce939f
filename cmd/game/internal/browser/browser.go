// Package browser is the dialog that chooses a file to open or to save.
package browser

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/job"
	"sanban/logic/record/formats"
)

// Browser is the dialog.
type Browser struct {
	Title, Action string
	// FolderAction, if set, is the button that chooses the folder shown.
	FolderAction string
	// Formats are offered when saving, and Format is the one chosen.
	Formats []formats.Format
	Format  formats.Format
	Name    widget.Field
	// Option, if set, labels a switch for OptionOn.
	Option   string
	OptionOn bool
	// Chosen is given the path. It closes the dialog if it has no more use for it.
	Chosen func(path string)

	listing
	scroll widget.Scroll
	// namesFormat reports whether a path ends in a format's extension.
	namesFormat func(path string) bool
}

// Suggest offers a name to save as, with its stem selected. An extension that
// is typed with a new stem replaces the offered one, if namesFormat knows it.
func (b *Browser) Suggest(stem, extension string, namesFormat func(path string) bool) {
	b.Name.Set(stem + extension)
	b.Name.Select(len(stem))
	b.namesFormat = namesFormat
}

// withOneExtension turns "game.csa.kif" into "game.csa".
func (b *Browser) withOneExtension(path string) string {
	typed := strings.TrimSuffix(path, filepath.Ext(path))
	if b.namesFormat != nil && b.namesFormat(path) && b.namesFormat(typed) {
		return typed
	}
	return path
}

// Open shows b in the folder that was last used.
func (b *Browser) Open(c *shell.Context) {
	c.Open(b)
	c.Focus("name")
	home, _ := os.UserHomeDir() // Without a home, the working folder will do.
	b.enter(c, cmp.Or(c.Settings.Folder, home, "."), cmp.Or(home, "."))
}

// ReachesOutside marks a dialog that can touch any of the player's files.
func (b *Browser) ReachesOutside() {}

// enter shows the first of folders that can be read, or why the last cannot.
func (b *Browser) enter(c *shell.Context, folders ...string) {
	reading := job.Start(func(context.Context, func(float64)) (found listing, _ error) {
		for _, folder := range folders {
			found = readFolder(folder)
			if found.failure == nil {
				break
			}
		}
		return found, nil
	})
	shell.Await(c, c.T("Reading"), reading, func(found listing, _ error) { b.listing, b.scroll = found, widget.Scroll{} })
}

// Describe shows the dialog.
func (b *Browser) Describe(c *shell.Context) {
	body, buttons := c.Dialog(b, b.Title, 600, 400)
	place := body.Row(widget.ControlHeight, widget.Gap)
	parent := filepath.Dir(b.folder)
	if c.Button(place.Left(36), widget.Button{ID: "up", Icon: widget.UpIcon, Tip: c.T("Parent folder"), Disabled: parent == b.folder}) {
		b.enter(c, parent)
	}
	place.Left(12)
	c.Label(place, b.folder, c.Muted(widget.Body))

	if b.Option != "" {
		c.Switch("option", body.Bottom(32), b.Option, &b.OptionOn)
		body.Bottom(widget.Gap)
	}
	row := body.Bottom(widget.ControlHeight)
	body.Bottom(widget.Gap)
	if b.Formats != nil {
		b.chooseFormat(c, row.Right(230))
		row.Right(widget.Gap)
	}
	c.Edit("name", row, &b.Name, c.T("File name or path"))
	accepted := c.Accept(b, &buttons, b.Action, strings.TrimSpace(b.Name.Text()) != "")
	folder := widget.Button{ID: "choose-folder", Label: b.FolderAction, Icon: widget.FolderIcon, Disabled: b.failure != nil}
	if b.FolderAction != "" && c.Button(buttons.Left(c.ButtonWidth(folder)), folder) {
		c.Settings.Folder = b.folder
		b.Chosen(b.folder)
	}
	if b.list(c, body) || accepted {
		b.submit(c)
	}
}

// list shows the folder, and reports whether a file was clicked twice.
func (b *Browser) list(c *shell.Context, box widget.Box) (submit bool) {
	c.Card(box)
	box = box.Padded(5, 5)
	if b.failure != nil {
		inner := box.Padded(12, 12)
		c.Paragraph(&inner, c.Explain(b.failure), widget.Type{Color: c.Theme.Danger})
	} else if len(b.entries) == 0 {
		c.Label(box, c.T("This folder is empty"), widget.Type{Color: c.Theme.Muted, Align: widget.Center})
	}
	var clicked *fileEntry
	c.Rows(&b.scroll, box, len(b.entries), 30, func(i int, row widget.Box) {
		entry := &b.entries[i]
		if c.ListRow(widget.ID("file").Sub(i), &row, entry.name == b.Name.Text()) {
			clicked = entry
		}
		icon, ink := widget.FileIcon, c.Theme.Muted
		if entry.isFolder {
			icon, ink = widget.FolderIcon, c.Theme.Accent
		}
		c.Icon(row.Left(18), icon, 18, ink)
		row.Left(widget.Gap)
		c.Label(row, entry.name, widget.Type{})
	})
	switch {
	case clicked == nil:
	case clicked.isFolder:
		b.enter(c, filepath.Join(b.folder, clicked.name))
	case clicked.name == b.Name.Text():
		return true
	default:
		b.Name.Set(clicked.name)
	}
	return false
}

func (b *Browser) chooseFormat(c *shell.Context, box widget.Box) {
	var options []widget.Option[formats.Format]
	for _, format := range b.Formats {
		options = append(options, widget.Choice(format, c.FormatName(format)))
	}
	stem := strings.TrimSuffix(b.Name.Text(), b.Format.Extension())
	if widget.Dropdown(&c.UI, "format", box, &b.Format, options...) {
		b.Name.Set(stem + b.Format.Extension())
	}
}

// withExtension lets a typed extension choose the format, or adds the format's.
func (b *Browser) withExtension(path string) string {
	for _, format := range append([]formats.Format{b.Format}, b.Formats...) {
		if strings.EqualFold(filepath.Ext(path), format.Extension()) {
			b.Format = format
			return path
		}
	}
	return path + b.Format.Extension()
}

// submit takes the name as a folder to enter or a file to choose.
func (b *Browser) submit(c *shell.Context) {
	path := resolve(b.folder, b.Name.Text())
	looking := job.Start(func(context.Context, func(float64)) (fs.FileInfo, error) { return os.Stat(path) })
	shell.Await(c, c.T("Reading"), looking, func(info fs.FileInfo, err error) {
		if err == nil && info.IsDir() {
			b.enter(c, path)
			b.Name.Set("")
			return
		}
		if err != nil {
			path = b.withOneExtension(path)
		}
		b.choose(c, path)
	})
}

func (b *Browser) choose(c *shell.Context, path string) {
	if b.Formats != nil {
		if format, err := formats.Named(filepath.Ext(path)); err == nil && !slices.Contains(b.Formats, format) {
			c.Tell(c.T("The record cannot be saved"), c.T("%s is a format of another game.", c.FormatName(format)))
			return
		}
		path = b.withExtension(path)
	}
	c.Settings.Folder = filepath.Dir(path)
	b.Chosen(path)
}

// ConfirmReplace calls write, after asking if there is a file at path.
func ConfirmReplace(c *shell.Context, path string, write func()) {
	looking := job.Start(func(context.Context, func(float64)) (fs.FileInfo, error) { return os.Lstat(path) })
	shell.Await(c, c.T("Reading"), looking, func(_ fs.FileInfo, err error) {
		if err != nil {
			write()
			return
		}
		c.Open(&shell.Question{Title: c.T("Replace this file?"), Text: path, Action: c.T("Replace"), Yes: write})
	})
}
