package screen

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/app"
	"sanban/cmd/internal/catalog"
)

func (d *settingsDialog) engines(s *Screens, form widget.Box) {
	engines := &s.app.Settings.Engines
	row := form.Bottom(controlHeight)
	form.Bottom(gap)
	add := widget.Button{ID: "add-engine", Label: s.T("Add an engine…"), Icon: widget.PlusIcon}
	if s.Button(row.Left(s.ButtonWidth(add)), add) {
		entry := catalog.Of(lookOf(s.app.Settings.Game).game)
		s.open(newEngineDialog(app.Engine{Game: entry.Game.Name(), Protocol: entry.Protocols[0], MoveTime: time.Second}))
		s.Focus("command")
	}
	if len(*engines) == 0 {
		s.Paragraph(&form, s.T("Add a program that speaks USI, NBoard or GTP, and choose it as your opponent."), s.muted(widget.Body))
	}
	listed := slices.Clone(*engines)
	s.Rows(&d.scroll, form, len(listed), 38, func(i int, row widget.Box) {
		bin := row.Right(38).Centered(34, 34)
		if s.listRow(widget.ID("engine").Sub(i), &row, false) {
			s.open(newEngineDialog(listed[i]))
		}
		s.Label(row.Right(110), s.T(lookOf(listed[i].Game).name), widget.Type{Color: s.Theme.Muted, Align: widget.Finish})
		s.Label(row, listed[i].Name, widget.Type{})
		if s.Button(bin, widget.Button{ID: widget.ID("remove").Sub(i), Icon: widget.TrashIcon, Look: widget.Quiet, Tip: s.T("Remove")}) {
			s.open(&question{title: s.T("Remove this engine?"), text: listed[i].Name, action: s.T("Remove"), yes: func() {
				*engines = slices.Delete(*engines, i, i+1)
			}})
		}
	})
}

// engineDialog adds or edits an outside engine.
type engineDialog struct {
	engine                         app.Engine
	name, command, folder, options widget.Field
	failure                        string
}

func newEngineDialog(engine app.Engine) *engineDialog {
	d := &engineDialog{engine: engine, options: widget.Field{Multiline: true}}
	d.name.Set(engine.Name)
	d.command.Set(engine.Command)
	d.folder.Set(engine.Folder)
	d.options.Set(engine.Options)
	return d
}

// speech is a game and a protocol for it.
type speech struct {
	game     string
	protocol catalog.Kind
}

func (d *engineDialog) describe(s *Screens) {
	form, buttons := s.dialog(d, s.T("Outside engine"), 540, 5*(controlHeight+gap)+84+44)
	row := s.labelled(&form, s.T("Program"))
	browse := row.Right(36)
	row.Right(gap)
	s.Edit("command", row, &d.command, s.T("Path, followed by any arguments"))
	if s.Button(browse, widget.Button{ID: "browse", Icon: widget.FolderIcon, Tip: s.T("Choose the program")}) {
		b := &browser{title: s.T("Choose the program"), action: s.T("Choose")}
		b.chosen = func(path string) {
			d.command.Set(path)
			s.close(b)
		}
		s.browse(b)
	}
	var options []widget.Option[speech]
	for _, entry := range catalog.All() {
		for _, protocol := range entry.Protocols {
			label := s.T(lookOf(entry.Game.Name()).name) + " · " + strings.ToUpper(string(protocol))
			options = append(options, option(speech{entry.Game.Name(), protocol}, label))
		}
	}
	chosen := speech{d.engine.Game, d.engine.Protocol}
	widget.Dropdown(&s.UI, "protocol", s.labelled(&form, s.T("Protocol")), &chosen, options...)
	d.engine.Game, d.engine.Protocol = chosen.game, chosen.protocol
	s.Edit("engine-name", s.labelled(&form, s.T("Name")), &d.name, s.T("The program's name"))
	s.Edit("folder", s.labelled(&form, s.T("Folder")), &d.folder, s.T("The program's own folder"))
	row = s.labelled(&form, s.T("Each move"))
	s.durationStepper("move-time", row.Left(160), &d.engine.MoveTime, thinkingTimes())
	row = form.Row(80, 6)
	caption := row.Left(captionWidth)
	s.Label(caption.Top(controlHeight), s.T("Options"), s.muted(widget.Body))
	s.Edit("options", row, &d.options, s.T("Name=Value, one on each line"))
	s.Paragraph(&form, d.failure, widget.Type{Size: 13, Color: s.Theme.Danger})
	if s.accept(d, &buttons, s.T("Save"), strings.TrimSpace(d.command.Text()) != "") {
		d.save(s)
	}
}

func (d *engineDialog) save(s *Screens) {
	engines := &s.app.Settings.Engines
	named := func(name string) int {
		return slices.IndexFunc(*engines, func(e app.Engine) bool { return e.Name == name })
	}
	edited, at := d.engine, named(d.engine.Name)
	edited.Command, edited.Folder, edited.Options = strings.TrimSpace(d.command.Text()), strings.TrimSpace(d.folder.Text()), d.options.Text()
	edited.Name = cmp.Or(strings.TrimSpace(d.name.Text()), filepath.Base(edited.Command))
	if other := named(edited.Name); other >= 0 && other != at {
		d.failure = s.T("Another engine has this name.")
		return
	}
	if err := edited.Check(); err != nil {
		d.failure = s.Explain(err)
		return
	}
	if at < 0 {
		*engines = append(*engines, edited)
	} else {
		(*engines)[at] = edited
	}
	s.close(d)
}
