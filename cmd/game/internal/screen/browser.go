package screen

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sanban/cmd/game/internal/widget"
	"sanban/logic/record/formats"
)

// browser chooses a file to open or to save.
type browser struct {
	title, action string
	// formats are offered when saving.
	formats []formats.Format
	format  formats.Format
	chosen  func(path string)

	folder  string
	entries []fileEntry
	failure error
	name    widget.Field
	scroll  widget.Scroll
}

type fileEntry struct {
	name     string
	isFolder bool
}

func (s *Screens) browse(b *browser) {
	home, _ := os.UserHomeDir() // Without a home, the working folder will do.
	if b.enter(cmp.Or(s.app.Settings.Folder, home, ".")); b.failure != nil {
		b.enter(cmp.Or(home, "."))
	}
	s.open(b)
	s.Focus("name")
}

func (s *Screens) browseToOpen() {
	s.browse(&browser{title: s.T("Open a record"), action: s.T("Open"), chosen: s.OpenFile})
}

func (s *Screens) browseToSave() {
	rec := s.app.Table().Record()
	b := &browser{title: s.T("Save the record"), action: s.T("Save"), formats: formats.For(rec.Game())}
	b.format = usualFormat(rec.Game(), formats.KIF)
	stem := rec.Game().Name() + rec.Session.Started.Format("-2006-01-02-1504")
	b.name.Set(stem + b.format.Extension())
	b.name.Select(len(stem))
	b.chosen = func(path string) {
		save := func() {
			if s.saveAs(path, b.format) {
				s.close(b)
			}
		}
		if _, err := os.Lstat(path); err != nil {
			save()
			return
		}
		s.open(&question{title: s.T("Replace this file?"), text: path, action: s.T("Replace"), yes: save})
	}
	s.browse(b)
}

func (b *browser) enter(folder string) {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	found, err := os.ReadDir(folder)
	b.folder, b.entries, b.failure, b.scroll = folder, nil, err, widget.Scroll{}
	var files []fileEntry
	for _, entry := range found {
		mode := entry.Type()
		if mode&os.ModeSymlink != 0 {
			if target, err := os.Stat(filepath.Join(folder, entry.Name())); err == nil {
				mode = target.Mode()
			}
		}
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case mode.IsDir():
			b.entries = append(b.entries, fileEntry{entry.Name(), true})
		case mode.IsRegular():
			files = append(files, fileEntry{entry.Name(), false})
		}
	}
	byName := func(a, b fileEntry) int { return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) }
	slices.SortFunc(b.entries, byName)
	slices.SortFunc(files, byName)
	b.entries = append(b.entries, files...)
}

func (b *browser) describe(s *Screens) {
	body, buttons := s.dialog(b, b.title, 600, 400)
	place := body.Row(controlHeight, gap)
	parent := filepath.Dir(b.folder)
	if s.Button(place.Left(36), widget.Button{ID: "up", Icon: widget.UpIcon, Tip: s.T("Parent folder"), Disabled: parent == b.folder}) {
		b.enter(parent)
	}
	place.Left(12)
	s.Label(place, b.folder, s.muted(widget.Body))

	row := body.Bottom(controlHeight)
	body.Bottom(gap)
	if b.formats != nil {
		b.chooseFormat(s, row.Right(230))
		row.Right(gap)
	}
	s.Edit("name", row, &b.name, s.T("File name or path"))
	accepted := s.accept(b, &buttons, b.action, strings.TrimSpace(b.name.Text()) != "")
	if b.list(s, body) || accepted {
		b.submit(s)
	}
}

// list shows the folder, and reports whether a file was clicked twice.
func (b *browser) list(s *Screens, box widget.Box) (submit bool) {
	s.Card(box)
	box = box.Padded(5, 5)
	if b.failure != nil {
		inner := box.Padded(12, 12)
		s.Paragraph(&inner, s.Explain(b.failure), widget.Type{Color: s.Theme.Danger})
	} else if len(b.entries) == 0 {
		s.Label(box, s.T("This folder is empty"), widget.Type{Color: s.Theme.Muted, Align: widget.Center})
	}
	var clicked *fileEntry
	s.Rows(&b.scroll, box, len(b.entries), 30, func(i int, row widget.Box) {
		entry := &b.entries[i]
		if s.listRow(widget.ID("file").Sub(i), &row, entry.name == b.name.Text()) {
			clicked = entry
		}
		icon, ink := widget.FileIcon, s.Theme.Muted
		if entry.isFolder {
			icon, ink = widget.FolderIcon, s.Theme.Accent
		}
		s.Icon(row.Left(18), icon, 18, ink)
		row.Left(gap)
		s.Label(row, entry.name, widget.Type{})
	})
	switch {
	case clicked == nil:
	case clicked.isFolder:
		b.enter(filepath.Join(b.folder, clicked.name))
	case clicked.name == b.name.Text():
		return true
	default:
		b.name.Set(clicked.name)
	}
	return false
}

func (b *browser) chooseFormat(s *Screens, box widget.Box) {
	var options []widget.Option[formats.Format]
	for _, format := range b.formats {
		options = append(options, option(format, s.formatName(format)))
	}
	stem := strings.TrimSuffix(b.name.Text(), b.format.Extension())
	if widget.Dropdown(&s.UI, "format", box, &b.format, options...) {
		b.name.Set(stem + b.format.Extension())
	}
}

func (s *Screens) formatName(format formats.Format) string {
	name := strings.ToUpper(string(format))
	switch format {
	case formats.JSON:
		return s.T("Sanban (keeps everything)")
	case formats.Transcript:
		return s.T("Transcript")
	case formats.Compact:
		return s.T("Transcript without passes")
	case formats.KIF, formats.KI2:
		return name + " (Shift_JIS)"
	case formats.KIFU, formats.KI2U:
		return name + " (UTF-8)"
	default:
		return name
	}
}

// submit takes the name as a folder to enter or a file to choose.
func (b *browser) submit(s *Screens) {
	path := strings.Trim(strings.TrimSpace(b.name.Text()), `"`)
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			path = filepath.Join(home, rest)
		}
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(b.folder, path)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		b.enter(path)
		b.name.Set("")
		return
	}
	if b.formats != nil {
		if format, err := formats.Named(filepath.Ext(path)); err == nil && !slices.Contains(b.formats, format) {
			s.tell(s.T("The record cannot be saved"), s.T("%s is a format of another game.", s.formatName(format)))
			return
		}
		path = b.withExtension(path)
	}
	s.app.Settings.Folder = filepath.Dir(path)
	b.chosen(path)
}

// withExtension lets a typed extension choose the format, or adds the format's.
func (b *browser) withExtension(path string) string {
	for _, format := range append([]formats.Format{b.format}, b.formats...) {
		if strings.EqualFold(filepath.Ext(path), format.Extension()) {
			b.format = format
			return path
		}
	}
	return path + b.format.Extension()
}
