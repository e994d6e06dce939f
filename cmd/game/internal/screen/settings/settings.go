// Package settings is the dialogs for the settings, outside engines and the keyboard.
package settings

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/setupform"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
	"sanban/graphics/board"
	"sanban/graphics/i18n"
	"sanban/graphics/sound"
	"sanban/logic"
	"sanban/logic/shogi"
)

// Open shows the settings. Those that each game has of its own are shown for game.
func Open(c *shell.Context, game logic.Game) { c.Open(&dialog{look: looks.Of(game)}) }

type tab int

const (
	generalTab tab = iota
	helpTab
	shogiTab
	enginesTab
)

// dialog applies each change at once.
type dialog struct {
	look   looks.Look
	tab    tab
	scroll widget.Scroll
}

func (d *dialog) Describe(c *shell.Context) {
	body, buttons := c.Dialog(d, c.T("Settings"), 500, 340)
	widget.Segments(&c.UI, "tab", body.Row(widget.ControlHeight, widget.Margin), &d.tab,
		widget.Choice(generalTab, c.T("General")), widget.Choice(helpTab, c.T("Help in play")),
		widget.Choice(shogiTab, c.T("Shogi")), widget.Choice(enginesTab, c.T("Engines")))
	switch d.tab {
	case generalTab:
		d.general(c, body)
	case helpTab:
		d.help(c, body)
	case shogiTab:
		d.shogi(c, body)
	case enginesTab:
		d.engines(c, body)
	}
	keys := widget.Button{ID: "keys", Label: c.T("Keyboard shortcuts"), Look: widget.Quiet}
	if c.Button(buttons.Left(c.ButtonWidth(keys)), keys) {
		c.Open(&keysDialog{})
	}
	c.Done(d, &buttons)
	buttons.Right(12)
	c.Label(buttons, "Sanban "+catalog.Version, widget.Type{Size: widget.Small, Color: c.Theme.Muted, Align: widget.Finish})
}

func (d *dialog) general(c *shell.Context, form widget.Box) {
	settings := c.Settings
	language := settings.Language
	if c.ForcedLanguage != "" {
		language = string(c.ForcedLanguage)
	}
	if widget.Segments(&c.UI, "language", c.Labelled(&form, c.T("Language")), &language,
		widget.Choice("", c.T("System")), widget.Choice(string(i18n.English), "English"), widget.Choice(string(i18n.Japanese), "日本語")) {
		settings.Language, c.ForcedLanguage = language, ""
	}
	widget.Segments(&c.UI, "theme", c.Labelled(&form, c.T("Theme")), &settings.Dark, widget.Choice(false, c.T("Light")), widget.Choice(true, c.T("Dark")))
	widget.Segments(&c.UI, "animation", c.Labelled(&form, c.T("Animation")), &settings.Animation,
		widget.Choice(prefs.Instant, c.T("None")), widget.Choice(prefs.Fast, c.T("Fast")), widget.Choice(prefs.Normal, c.T("Normal")), widget.Choice(prefs.Slow, c.T("Slow")))
	volume := c.T("%d%%", settings.Volume)
	if settings.Volume <= 0 {
		volume = c.T("Off")
	}
	row := c.Labelled(&form, c.T("Volume"))
	if step := c.Stepper("volume", row.Left(160), volume, settings.Volume > 0, settings.Volume < 100); step != 0 {
		settings.Volume = min(max(settings.Volume+20*step, 0), 100)
		c.Sound(sound.Place)
	}
	boardChooser(c, form, d.look)
}

// boardChooser shows the three boards of a game.
func boardChooser(c *shell.Context, row widget.Box, l looks.Look) {
	caption := row.Left(widget.CaptionWidth)
	c.Label(caption.Top(widget.ControlHeight), c.T("Board"), c.Muted(widget.Body))
	c.Label(caption.Top(18), c.T(l.Name), c.Muted(widget.Small))
	finishes := []widget.Option[board.Finish]{
		widget.Choice(board.Classic, c.T("Classic|board")), widget.Choice(board.Cool, c.T("Cool")), widget.Choice(board.Warm, c.T("Warm")),
	}
	for i, box := range row.Columns(len(finishes), widget.Gap) {
		state := c.Use(widget.ID("finish").Sub(i), box)
		scene := &board.Scene{Board: l.Game.Start().Board(), Bare: true, Style: c.Style(l.Game)}
		if scene.Style.Finish == finishes[i].Value {
			c.Chosen(box)
		}
		c.Highlight(box, state, false)
		c.Ring(box, state)
		box = box.Padded(6, 6)
		c.Label(box.Bottom(18), finishes[i].Label, widget.Type{Size: widget.Small, Align: widget.Center})
		scene.Style.Finish = finishes[i].Value
		l.View.Draw(&c.List, box.Rectangle, scene)
		if state.Clicked {
			c.Settings.SetBoard(l.Game, string(finishes[i].Value))
		}
	}
}

func (d *dialog) help(c *shell.Context, form widget.Box) {
	settings := c.Settings
	c.Switch("marks", form.Row(34, 5), c.T("Mark the legal moves"), &settings.MarkMoves)
	c.Switch("preview", form.Row(34, 5), c.T("Preview what a move would flip"), &settings.PreviewFlips)
	c.Switch("hints", form.Row(34, 5), c.T("Show the Hint button"), &settings.HintButton)
	coached := settings.HasCoach(d.look.Game)
	if c.Switch("coach", form.Row(34, 5), c.T("Coach in %s: offer to take back serious mistakes", c.T(d.look.Name)), &coached) {
		settings.SetCoach(d.look.Game, coached)
	}
	c.Switch("bar", form.Row(34, 5), c.T("Evaluation bar"), &settings.EvalBar)
	c.Switch("analysis", form.Row(34, 5), c.T("Live analysis"), &settings.Analysis)
	ask := !settings.PracticeUnasked
	c.Switch("ask-practice", form.Row(34, 5), c.T("Ask before help turns a game into practice"), &ask)
	settings.PracticeUnasked = !ask
}

func (d *dialog) shogi(c *shell.Context, form widget.Box) {
	settings := c.Settings
	setupform.PieceSet(c, c.Labelled(&form, c.T("Pieces")))
	sample := form.Row(44, 12)
	sample.Left(widget.CaptionWidth)
	samplePieces(c, sample)
	widget.Segments(&c.UI, "notation", c.Labelled(&form, c.T("Notation")), &settings.Notation,
		widget.Choice("", c.T("By language")), widget.Choice("japanese", c.T("Japanese")), widget.Choice("western", c.T("Western")))
	c.Switch("name-pieces", form.Row(widget.ControlHeight, widget.Gap), c.T("Explain the piece under the pointer"), &settings.NamePieces)
	c.Switch("resigns", form.Row(widget.ControlHeight, widget.Gap), c.T("The AI resigns when it is lost"), &settings.AIResigns)
}

// samplePieces shows the chosen piece set.
func samplePieces(c *shell.Context, row widget.Box) {
	for _, kind := range []logic.Kind{logic.King, logic.Rook, logic.Bishop, logic.Gold, logic.Silver, logic.Knight, logic.Lance, logic.Pawn, logic.Dragon} {
		board.Shogi{}.DrawPiece(&c.List, row.Left(44).Rectangle, logic.Piece{Kind: kind, Owner: logic.OwnedByFirst}, c.Style(shogi.Game{}))
	}
}
