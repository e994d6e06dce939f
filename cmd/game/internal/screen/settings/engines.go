package settings

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sanban/cmd/game/internal/browser"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/setupform"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
)

func (d *dialog) engines(c *shell.Context, form widget.Box) {
	engines := &c.Settings.Engines
	row := form.Bottom(widget.ControlHeight)
	form.Bottom(widget.Gap)
	add := widget.Button{ID: "add-engine", Label: c.T("Add an engine…"), Icon: widget.PlusIcon}
	if c.Button(row.Left(c.ButtonWidth(add)), add) {
		entry := looks.Named(c.Settings.Game)
		c.Open(newEngineDialog(prefs.Engine{Game: entry.Game.Name(), Protocol: entry.Protocols[0], MoveTime: time.Second}))
		c.Focus("command")
	}
	if len(*engines) == 0 {
		c.Paragraph(&form, c.T("Add a program that speaks USI, NBoard or GTP, and choose it as your opponent."), c.Muted(widget.Body))
	}
	listed := slices.Clone(*engines)
	c.Rows(&d.scroll, form, len(listed), 38, func(i int, row widget.Box) {
		bin := row.Right(38).Centered(34, 34)
		if c.ListRow(widget.ID("engine").Sub(i), &row, false) {
			c.Open(newEngineDialog(listed[i]))
		}
		c.Label(row.Right(110), c.T(looks.Named(listed[i].Game).Name), widget.Type{Color: c.Theme.Muted, Align: widget.Finish})
		c.Label(row, listed[i].Name, widget.Type{})
		if c.Button(bin, widget.Button{ID: widget.ID("remove").Sub(i), Icon: widget.TrashIcon, Look: widget.Quiet, Tip: c.T("Remove")}) {
			c.Open(&shell.Question{Title: c.T("Remove this engine?"), Text: listed[i].Name, Action: c.T("Remove"), Yes: func() {
				*engines = slices.Delete(*engines, i, i+1)
			}})
		}
	})
}

// engineDialog adds or edits an outside engine.
type engineDialog struct {
	engine                         prefs.Engine
	name, command, folder, options widget.Field
	failure                        string
}

func newEngineDialog(engine prefs.Engine) *engineDialog {
	d := &engineDialog{engine: engine, options: widget.Field{Multiline: true}}
	d.name.Set(engine.Name)
	d.command.Set(engine.Command)
	d.folder.Set(engine.Folder)
	d.options.Set(engine.Options)
	return d
}

// LossQuestion makes the dialog a shell.Draft.
func (d *engineDialog) LossQuestion(c *shell.Context) string {
	e := d.engine
	if d.name.Text() == e.Name && d.command.Text() == e.Command && d.folder.Text() == e.Folder && d.options.Text() == e.Options {
		return ""
	}
	return c.T("Discard what you have written?")
}

// ReachesOutside marks a dialog that can name any program.
func (d *engineDialog) ReachesOutside() {}

// gameProtocol is a game and a protocol for it.
type gameProtocol struct {
	game     string
	protocol catalog.Kind
}

func (d *engineDialog) Describe(c *shell.Context) {
	form, buttons := c.Dialog(d, c.T("Outside engine"), 540, 5*(widget.ControlHeight+widget.Gap)+84+44)
	row := c.Labelled(&form, c.T("Program"))
	browse := row.Right(36)
	row.Right(widget.Gap)
	c.Edit("command", row, &d.command, c.T("Path, followed by any arguments"))
	if c.Button(browse, widget.Button{ID: "browse", Icon: widget.FolderIcon, Tip: c.T("Choose the program")}) {
		b := &browser.Browser{Title: c.T("Choose the program"), Action: c.T("Choose")}
		b.Chosen = func(path string) {
			d.command.Set(path)
			c.Close(b)
		}
		b.Open(c)
	}
	var options []widget.Option[gameProtocol]
	for _, entry := range catalog.All() {
		for _, protocol := range entry.Protocols {
			label := c.T(looks.Of(entry.Game).Name) + " · " + strings.ToUpper(string(protocol))
			options = append(options, widget.Choice(gameProtocol{entry.Game.Name(), protocol}, label))
		}
	}
	chosen := gameProtocol{d.engine.Game, d.engine.Protocol}
	widget.Dropdown(&c.UI, "protocol", c.Labelled(&form, c.T("Protocol")), &chosen, options...)
	d.engine.Game, d.engine.Protocol = chosen.game, chosen.protocol
	c.Edit("engine-name", c.Labelled(&form, c.T("Name")), &d.name, c.T("The program's name"))
	c.Edit("folder", c.Labelled(&form, c.T("Folder")), &d.folder, c.T("The program's own folder"))
	row = c.Labelled(&form, c.T("Each move"))
	c.DurationStepper("move-time", row.Left(160), c.DurationText(d.engine.MoveTime), &d.engine.MoveTime, setupform.ThinkingTimes())
	row = form.Row(80, 6)
	caption := row.Left(widget.CaptionWidth)
	c.Label(caption.Top(widget.ControlHeight), c.T("Options"), c.Muted(widget.Body))
	c.Edit("options", row, &d.options, c.T("Name=Value, one on each line"))
	c.Paragraph(&form, d.failure, widget.Type{Size: 13, Color: c.Theme.Danger})
	if c.Accept(d, &buttons, c.T("Save"), strings.TrimSpace(d.command.Text()) != "") {
		d.save(c)
	}
}

func (d *engineDialog) save(c *shell.Context) {
	engines := &c.Settings.Engines
	named := func(name string) int {
		return slices.IndexFunc(*engines, func(e prefs.Engine) bool { return e.Name == name })
	}
	edited, at := d.engine, named(d.engine.Name)
	edited.Command, edited.Folder, edited.Options = strings.TrimSpace(d.command.Text()), strings.TrimSpace(d.folder.Text()), d.options.Text()
	edited.Name = cmp.Or(strings.TrimSpace(d.name.Text()), filepath.Base(edited.Command))
	if other := named(edited.Name); other >= 0 && other != at {
		d.failure = c.T("Another engine has this name.")
		return
	}
	if err := edited.Check(); err != nil {
		d.failure = c.Explain(err)
		return
	}
	if at < 0 {
		*engines = append(*engines, edited)
	} else {
		(*engines)[at] = edited
	}
	c.Close(d)
}
