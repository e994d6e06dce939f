package settings

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sanban/ai/protocol"
	"sanban/cmd/game/internal/browser"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/setupform"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
	"sanban/logic"
)

// engineDialog adds or edits an outside engine.
type engineDialog struct {
	// engine has the name under which it is stored, or none if it is new.
	engine                prefs.Engine
	name, command, folder widget.Field
	options               optionsForm
	// ways are what the program answered, when it was probed as probedCommand.
	ways          []protocol.Identity
	probedCommand string
	// untouched is the form as it was before the player wrote in it.
	untouched string
	failure   error
	scroll    widget.Scroll
	saved     func(prefs.Engine)
}

// way is a game and a protocol for it.
type way struct {
	game     string
	protocol catalog.Kind
}

func wayOf(found protocol.Identity) way { return way{found.Game.Name(), catalog.Kind(found.Protocol)} }

func wayName(c *shell.Context, w way) string {
	return c.T(looks.Named(w.game).Name) + " · " + strings.Replace(strings.ToUpper(string(w.protocol)), "NBOARD", "NBoard", 1)
}

// AddEngine asks for an engine's file, and finds out the rest. A program that
// plays several games is taken for game. Saved may be nil.
func AddEngine(c *shell.Context, game logic.Game, saved func(prefs.Engine)) {
	d := &engineDialog{engine: prefs.Engine{Game: game.Name(), Protocol: catalog.Of(game).Protocols[0], MoveTime: time.Second}, saved: saved}
	d.browse(c, func() { d.open(c) })
}

func editEngine(c *shell.Context, engine prefs.Engine) {
	d := &engineDialog{engine: engine}
	d.name.Set(engine.Name)
	d.command.Set(engine.Command)
	d.folder.Set(engine.Folder)
	d.options = newOptionsForm(nil, engine.Options)
	d.probe(c, func() { d.open(c) })
}

func (d *engineDialog) open(c *shell.Context) {
	d.untouched = d.written()
	c.Open(d)
}

func (d *engineDialog) written() string {
	return strings.Join([]string{d.name.Text(), d.command.Text(), d.folder.Text(), d.options.changed()}, "\n")
}

// LossQuestion makes the dialog a shell.Draft.
func (d *engineDialog) LossQuestion(c *shell.Context) string {
	if d.written() == d.untouched {
		return ""
	}
	return c.T("Discard what you have written?")
}

// ReachesOutside marks a dialog that can name any program.
func (d *engineDialog) ReachesOutside() {}

func (d *engineDialog) browse(c *shell.Context, then func()) {
	b := &browser.Browser{Title: c.T("Choose the program"), Action: c.T("Choose")}
	b.Chosen = func(path string) {
		d.command.Set(path)
		d.probe(c, func() {
			c.Close(b)
			then()
		})
	}
	b.Open(c)
}

func (d *engineDialog) probe(c *shell.Context, then func()) {
	program := protocol.Program{Command: strings.TrimSpace(d.command.Text()), Folder: strings.TrimSpace(d.folder.Text())}
	probing := job.Start(func(ctx context.Context, _ func(float64)) ([]protocol.Identity, error) {
		return protocol.Probe(ctx, program)
	})
	shell.Await(c, c.T("Starting the engine"), probing, func(ways []protocol.Identity, err error) {
		d.ways, d.failure, d.probedCommand = ways, err, d.command.Text()
		if err == nil {
			sameWay := slices.IndexFunc(ways, func(w protocol.Identity) bool { return wayOf(w) == d.way() })
			sameGame := slices.IndexFunc(ways, func(w protocol.Identity) bool { return w.Game.Name() == d.engine.Game })
			if sameWay < 0 {
				sameWay = max(sameGame, 0)
			}
			d.adopt(c, ways[sameWay])
		}
		then()
	})
}

func (d *engineDialog) way() way { return way{d.engine.Game, d.engine.Protocol} }

func (d *engineDialog) adopt(c *shell.Context, found protocol.Identity) {
	d.engine.Game, d.engine.Protocol = found.Game.Name(), catalog.Kind(found.Protocol)
	d.command.Set(found.Command)
	d.probedCommand = d.command.Text()
	d.options = newOptionsForm(found.Options, d.options.changed())
	if d.name.Text() == "" {
		d.name.Set(c.Settings.UnusedEngineName(found.Name))
	}
}

func (d *engineDialog) Describe(c *shell.Context) {
	body, buttons := c.Dialog(d, c.T("Outside engine"), 580, 420)
	row := c.Labelled(&body, c.T("Program"))
	if c.ButtonRight(&row, widget.Button{ID: "browse", Icon: widget.FolderIcon, Tip: c.T("Choose the program")}) {
		d.browse(c, func() {})
	}
	probed := d.command.Text() == d.probedCommand
	if (!probed || d.ways == nil) && c.ButtonRight(&row, widget.Button{ID: "probe", Label: c.T("Start it")}) {
		d.probe(c, func() {})
	}
	c.Edit("command", row, &d.command, c.T("Path, followed by any arguments"))
	if d.failure != nil {
		c.Paragraph(&body, c.AsSentence(c.Explain(d.failure)), widget.Type{Size: 13, Color: c.Theme.Danger})
		body.Top(widget.Gap)
	}
	c.Paged(&d.scroll, body)
	c.Page(&d.scroll, body, func(form *widget.Box) {
		d.chooseWay(c, c.Labelled(form, c.T("Plays")))
		c.Edit("engine-name", c.Labelled(form, c.T("Name")), &d.name, c.T("The program's name"))
		row := c.Labelled(form, c.T("Each move"))
		c.DurationStepper("move-time", row.Left(160), c.DurationText(d.engine.MoveTime), &d.engine.MoveTime, setupform.ThinkingTimes())
		row.Left(12)
		c.Label(row, c.T("In play and in a review"), c.Muted(widget.Small))
		c.Edit("folder", c.Labelled(form, c.T("Folder")), &d.folder, c.T("The program's own folder"))
		d.options.describe(c, form)
	})
	if c.Accept(d, &buttons, c.T("Save"), strings.TrimSpace(d.command.Text()) != "") {
		d.accept(c, probed)
	}
}

// chooseWay offers what the program answered to. If it answered nothing, the
// player may still say what it is, and saving puts that to the test.
func (d *engineDialog) chooseWay(c *shell.Context, row widget.Box) {
	if len(d.ways) == 1 {
		c.Icon(row.Left(24), widget.CheckIcon, 18, c.Theme.Accent)
		c.Label(row, wayName(c, d.way()), widget.Type{Bold: true})
		return
	}
	var options []widget.Option[way]
	for _, entry := range catalog.All() {
		for _, kind := range entry.Protocols {
			w := way{entry.Game.Name(), kind}
			if d.ways == nil || slices.ContainsFunc(d.ways, func(found protocol.Identity) bool { return wayOf(found) == w }) {
				options = append(options, widget.Choice(w, wayName(c, w)))
			}
		}
	}
	chosen := d.way()
	if !widget.Dropdown(&c.UI, "protocol", row.Left(240), &chosen, options...) {
		return
	}
	d.engine.Game, d.engine.Protocol = chosen.game, chosen.protocol
	if at := slices.IndexFunc(d.ways, func(found protocol.Identity) bool { return wayOf(found) == chosen }); at >= 0 {
		// One protocol's options mean nothing in another.
		d.options = newOptionsForm(d.ways[at].Options, "")
	}
}

func (d *engineDialog) accept(c *shell.Context, probed bool) {
	if probed {
		d.save(c)
		return
	}
	d.probe(c, func() {
		if d.failure == nil {
			d.save(c)
		}
	})
}

// save keeps the engine once it has made a move with its options.
func (d *engineDialog) save(c *shell.Context) {
	edited := d.engine
	edited.Command, edited.Folder = strings.TrimSpace(d.command.Text()), strings.TrimSpace(d.folder.Text())
	edited.Name = cmp.Or(strings.TrimSpace(d.name.Text()), filepath.Base(edited.Command))
	edited.Options, d.failure = d.options.text()
	if d.failure == nil {
		d.failure = c.Settings.CheckEngineName(d.engine.Name, edited.Name)
	}
	if d.failure != nil {
		return
	}
	trying := job.Start(func(ctx context.Context, _ func(float64)) (struct{}, error) { return struct{}{}, edited.Try(ctx) })
	shell.Await(c, c.T("Asking the engine for a move"), trying, func(_ struct{}, err error) {
		d.failure = err
		if err != nil {
			return
		}
		c.Settings.KeepEngine(d.engine.Name, edited)
		c.Close(d)
		if d.saved != nil {
			d.saved(edited)
		}
	})
}
