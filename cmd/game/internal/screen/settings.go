package screen

import (
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/app"
	"sanban/cmd/internal/catalog"
	"sanban/graphics/i18n"
	"sanban/graphics/sound"
)

type settingsTab int

const (
	generalTab settingsTab = iota
	helpTab
	shogiTab
	enginesTab
)

// settingsDialog applies each change at once.
type settingsDialog struct {
	tab    settingsTab
	scroll widget.Scroll
}

func (d *settingsDialog) describe(s *Screens) {
	body, buttons := s.dialog(d, s.T("Settings"), 500, 290)
	widget.Segments(&s.UI, "tab", body.Row(controlHeight, margin), &d.tab,
		option(generalTab, s.T("General")), option(helpTab, s.T("Help in play")),
		option(shogiTab, s.T("Shogi")), option(enginesTab, s.T("Engines")))
	switch d.tab {
	case generalTab:
		d.general(s, body)
	case helpTab:
		d.help(s, body)
	case shogiTab:
		d.shogi(s, body)
	case enginesTab:
		d.engines(s, body)
	}
	keys := widget.Button{ID: "keys", Label: s.T("Keyboard shortcuts"), Look: widget.Quiet}
	if s.Button(buttons.Left(s.ButtonWidth(keys)), keys) {
		s.open(&keysDialog{})
	}
	s.done(d, &buttons)
	buttons.Right(12)
	s.Label(buttons, "Sanban "+catalog.Version, widget.Type{Size: widget.Small, Color: s.Theme.Muted, Align: widget.Finish})
}

func (d *settingsDialog) general(s *Screens, form widget.Box) {
	settings := &s.app.Settings
	language := settings.Language
	if s.forced != "" {
		language = string(s.forced)
	}
	if widget.Segments(&s.UI, "language", s.labelled(&form, s.T("Language")), &language,
		option("", s.T("System")), option(string(i18n.English), "English"), option(string(i18n.Japanese), "日本語")) {
		settings.Language, s.forced = language, ""
	}
	widget.Segments(&s.UI, "theme", s.labelled(&form, s.T("Theme")), &settings.Dark, option(false, s.T("Light")), option(true, s.T("Dark")))
	widget.Segments(&s.UI, "animation", s.labelled(&form, s.T("Animation")), &settings.Animation,
		option(app.Instant, s.T("None")), option(app.Fast, s.T("Fast")), option(app.Normal, s.T("Normal")), option(app.Slow, s.T("Slow")))
	volume := s.T("%d%%", settings.Volume)
	if settings.Volume <= 0 {
		volume = s.T("Off")
	}
	row := s.labelled(&form, s.T("Volume"))
	if step := s.Stepper("volume", row.Left(160), volume, settings.Volume > 0, settings.Volume < 100); step != 0 {
		settings.Volume = min(max(settings.Volume+20*step, 0), 100)
		s.Cues = append(s.Cues, sound.Place)
	}
}

func (d *settingsDialog) help(s *Screens, form widget.Box) {
	settings := &s.app.Settings
	s.Switch("marks", form.Row(34, 5), s.T("Mark the legal moves"), &settings.MarkMoves)
	s.Switch("preview", form.Row(34, 5), s.T("Preview what a move would flip"), &settings.PreviewFlips)
	s.Switch("hints", form.Row(34, 5), s.T("Show the Hint button"), &settings.HintButton)
	s.Switch("coach", form.Row(34, 5), s.T("Coach: offer to take back serious mistakes"), &settings.Coach)
	s.Switch("bar", form.Row(34, 5), s.T("Evaluation bar"), &settings.EvalBar)
	s.Switch("analysis", form.Row(34, 5), s.T("Live analysis"), &settings.Analysis)
}

func (d *settingsDialog) shogi(s *Screens, form widget.Box) {
	settings := &s.app.Settings
	s.pieceSetChooser(s.labelled(&form, s.T("Pieces")))
	sample := form.Row(44, 12)
	sample.Left(captionWidth)
	s.samplePieces(sample)
	widget.Segments(&s.UI, "notation", s.labelled(&form, s.T("Notation")), &settings.Notation,
		option("", s.T("By language")), option("japanese", s.T("Japanese")), option("western", s.T("Western")))
	s.Switch("resigns", form.Row(controlHeight, gap), s.T("The AI resigns when it is lost"), &settings.AIResigns)
}

func (s *Screens) pieceSetChooser(row widget.Box) {
	widget.Segments(&s.UI, "pieces", row, &s.app.Settings.InternationalPieces, option(false, s.T("Kanji")), option(true, s.T("International")))
}

// keysDialog lists the shortcuts.
type keysDialog struct{ scroll widget.Scroll }

func (d *keysDialog) describe(s *Screens) {
	keys := [][2]string{
		{"f5, 7g7f + Enter", s.T("Play a typed move")},
		{"Tab, Shift+Tab", s.T("Go to the next or previous control")},
		{"Enter, Space", s.T("Use the control, or the square under the cursor")},
		{"Esc", s.T("Cancel, close or go back")},
		{"← →, Home, End", s.T("Step through the moves")},
		{"↑ ↓", s.T("Switch between variations")},
		{control("Z") + ", " + control("Y"), s.T("Undo, redo")},
		{control("N"), s.T("New game")},
		{control("Enter"), s.T("Move now")},
		{control("P"), s.T("Pause or resume")},
		{control("F"), s.T("Flip the board")},
		{control("I"), s.T("Hint")},
		{control("E"), s.T("Live analysis")},
		{control("R"), s.T("Review the game")},
		{control("K"), s.T("Comment")},
		{control("O") + ", " + control("S"), s.T("Open, save")},
		{control("C") + ", " + control("V"), s.T("Copy, paste a record")},
		{control("Shift+C"), s.T("Copy the position")},
		{control("G"), s.T("My games")},
		{control(","), s.T("Settings")},
		{"F1", s.T("Keyboard shortcuts")},
	}
	const rowHeight = 24
	body, buttons := s.dialog(d, s.T("Keyboard shortcuts"), 540, len(keys)*rowHeight+2)
	s.Paged(&d.scroll, body)
	s.Rows(&d.scroll, body, len(keys), rowHeight, func(i int, row widget.Box) {
		s.Label(row.Left(160), keys[i][0], widget.Type{Size: 13, Bold: true})
		s.Label(row, keys[i][1], widget.Type{Size: 13})
	})
	s.done(d, &buttons)
}
