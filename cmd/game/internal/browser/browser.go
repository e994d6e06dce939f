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
	"sanban/cmd/internal/userfile"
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
	// Option, if set, labels a switch for OptionOn. Switched, if set, hears of each change.
	Option   string
	OptionOn bool
	Switched func()
	// OffersRecent adds the recent files to the places.
	OffersRecent bool
	// Chosen is given the path. It closes the dialog if it has no more use for it.
	Chosen func(path string)

	listing
	places               []place
	scroll, placesScroll widget.Scroll
	// picked is the file that was last clicked.
	picked fileEntry
	// stem and extension are the suggested name.
	stem, extension string
	// namesFormat reports whether a path ends in a format's extension.
	namesFormat func(path string) bool
}

// Suggest offers a name to save as, with its stem selected. An extension that
// is typed with a new stem replaces the offered one, if namesFormat knows it.
func (b *Browser) Suggest(stem, extension string, namesFormat func(path string) bool) {
	b.stem, b.extension, b.namesFormat = stem, extension, namesFormat
	b.offerName()
}

// offerName puts the suggested name, if there is one, into the field.
func (b *Browser) offerName() {
	b.Name.Set(b.stem + b.extension)
	b.Name.Select(len(b.stem))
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
	finding := job.Start(func(context.Context, func(float64)) ([]place, error) { return findPlaces(), nil })
	shell.Await(c, c.T("Reading"), finding, func(found []place, _ error) { b.places = found })
	home, _ := os.UserHomeDir() // Without a home, the working folder will do.
	b.enter(c, cmp.Or(c.Settings.Folder, home, "."), cmp.Or(home, "."))
}

// ReachesOutside marks a dialog that can touch any of the player's files.
func (b *Browser) ReachesOutside() {}

// enter shows the first of folders that can be read, or why the last cannot.
func (b *Browser) enter(c *shell.Context, folders ...string) {
	b.show(c, func() (found listing) {
		for _, folder := range folders {
			found = readFolder(folder)
			if found.failure == nil {
				break
			}
		}
		return found
	})
}

func (b *Browser) show(c *shell.Context, read func() listing) {
	reading := job.Start(func(context.Context, func(float64)) (listing, error) { return read(), nil })
	shell.Await(c, c.T("Reading"), reading, func(found listing, _ error) {
		b.listing, b.scroll, b.picked = found, widget.Scroll{}, fileEntry{}
		c.Focus("name")
	})
}

// Describe shows the dialog.
func (b *Browser) Describe(c *shell.Context) {
	body, buttons := c.Dialog(b, b.Title, 700, 400)
	if b.Option != "" {
		if c.Switch("option", body.Bottom(32), b.Option, &b.OptionOn) && b.Switched != nil {
			b.Switched()
		}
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
	folder := widget.Button{ID: "choose-folder", Label: b.FolderAction, Icon: widget.FolderIcon, Disabled: b.failure != nil || b.recent}
	if b.FolderAction != "" && c.Button(buttons.Left(c.ButtonWidth(folder)), folder) {
		c.Settings.Folder = b.folder
		b.Chosen(b.folder)
	}
	b.listPlaces(c, body.Left(170))
	body.Left(widget.Gap)
	b.heading(c, body.Row(widget.ControlHeight, widget.Gap))
	if b.list(c, body) || accepted {
		b.submit(c)
	}
}

func (b *Browser) chooseFormat(c *shell.Context, box widget.Box) {
	var options []widget.Option[formats.Format]
	for _, format := range b.Formats {
		options = append(options, widget.Choice(format, c.FormatName(format)))
	}
	stem := strings.TrimSuffix(b.Name.Text(), b.Format.Extension())
	if widget.Dropdown(&c.UI, "format", box, &b.Format, options...) {
		b.extension = b.Format.Extension()
		b.Name.Set(stem + b.extension)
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
	path, typed := b.picked.path, b.Name.Text()
	if b.picked.name != typed {
		path = userfile.Resolve(b.folder, typed)
	}
	looking := job.Start(func(context.Context, func(float64)) (target, error) { return examine(path) })
	shell.Await(c, c.T("Reading"), looking, func(found target, err error) {
		switch {
		case err != nil:
			c.Tell(c.T("This name cannot be used"), c.AsSentence(c.Explain(err)))
		case found == aFolder:
			b.enter(c, path)
			b.offerName()
		case found == aFile:
			b.choose(c, path)
		default:
			b.choose(c, b.withOneExtension(path))
		}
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
