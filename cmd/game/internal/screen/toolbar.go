package screen

import (
	"slices"

	"sanban/cmd/game/internal/widget"
	"sanban/logic"
)

func (p *gamePage) toolbar(s *Screens, bar widget.Box) {
	s.settingsButton(&bar)
	if s.buttonRight(&bar, widget.Button{ID: "flip", Icon: widget.FlipIcon, Look: widget.Quiet, Tip: s.T("Flip the board")}) {
		p.flipped = !p.flipped
	}
	l := s.look()
	if s.buttonRight(&bar, widget.Button{ID: "rules", Icon: widget.BookIcon, Look: widget.Quiet, Tip: s.T("How to play")}) {
		s.show(&rulesPage{look: l, back: func() { s.show(p) }})
	}
	s.menuRight(&bar, widget.Button{ID: "study", Label: s.T("Study"), Icon: widget.ChartIcon, Look: widget.Quiet}, p.studyMenu(s))
	s.menuRight(&bar, widget.Button{ID: "record", Label: s.T("Record"), Icon: widget.FileIcon, Look: widget.Quiet}, []widget.Item{
		{Label: s.T("Open a record…"), Keys: control("O"), Do: s.browseToOpen},
		{Label: s.T("Save as…"), Keys: control("S"), Do: s.browseToSave},
		{Label: s.T("My games"), Keys: control("G"), Do: func() { s.show(newLibraryPage(s)) }},
		{Label: s.T("Copy the record"), Keys: control("C"), Apart: true, Do: s.copyRecord},
		{Label: s.T("Copy the position"), Keys: control("Shift+C"), Do: s.copyPosition},
		{Label: s.T("Paste a record or position"), Keys: control("V"), Do: s.paste},
		{Label: s.T("About this game…"), Apart: true, Do: s.showHeaders},
	})
	if s.buttonRight(&bar, widget.Button{ID: "new", Label: s.T("New"), Icon: widget.PlusIcon, Look: widget.Quiet}) {
		s.askToPlay(l, nil)
	}
}

func (p *gamePage) studyMenu(s *Screens) []widget.Item {
	table, settings, l := s.app.Table(), &s.app.Settings, s.look()
	cursor := table.Cursor()
	toggle := func(label, keys string, on *bool) widget.Item {
		return widget.Item{Label: label, Keys: keys, Checked: *on, Do: func() { *on = !*on }}
	}
	over := cursor.Position.Outcome().Over()
	items := []widget.Item{
		toggle(s.T("Evaluation bar"), "", &settings.EvalBar),
		toggle(s.T("Live analysis"), control("E"), &settings.Analysis),
		toggle(s.T("Coach"), "", &settings.Coach),
		{Label: s.T("Review the game"), Keys: control("R"), Apart: true, Disabled: cursor.End().Parent == nil, Do: s.app.StartReview},
	}
	if s.app.Entry().Solve != nil {
		items = append(items, widget.Item{Label: s.T(l.solve), Disabled: over, Do: s.app.StartSolving})
	}
	return append(items,
		widget.Item{Label: s.T("Write a comment…"), Keys: control("K"), Apart: true, Do: s.editComment},
		widget.Item{Label: s.T("Make this variation the main line"), Disabled: !table.CanPromote(), Do: table.PromoteVariation},
		widget.Item{Label: s.T("Delete this variation…"), Disabled: table.Branch() == nil, Do: func() {
			s.open(&question{
				title: s.T("Delete this variation?"), text: s.T("Its moves and comments are removed from the record."),
				action: s.T("Delete"), yes: func() {
					if _, reviewed := s.app.Review(); slices.Contains(reviewed, table.Branch()) {
						s.app.CloseReview()
					}
					table.DeleteVariation()
				},
			})
		}},
		widget.Item{Label: s.T("Play on from here…"), Apart: true, Disabled: over, Do: func() { s.askToPlay(l, cursor) }},
		widget.Item{Label: s.T("Set up a position…"), Do: func() { s.show(newEditorPage(l, cursor.Position, func() { s.show(p) })) }},
	)
}

// showHeaders lists what the record says about the game.
func (s *Screens) showHeaders() {
	rec := s.app.Table().Record()
	text := s.sideName(logic.First) + ": " + s.playerName(logic.First) + "\n" + s.sideName(logic.Second) + ": " + s.playerName(logic.Second)
	for _, tag := range rec.Tags {
		text += "\n" + s.tagName(tag.Name) + ": " + tag.Value
	}
	s.tell(s.T("About this game"), text)
}

// commentDialog edits the comment on the board's position.
type commentDialog struct {
	field widget.Field
	save  func(string)
}

func (s *Screens) editComment() {
	table := s.app.Table()
	node := table.Cursor()
	d := &commentDialog{field: widget.Field{Multiline: true}, save: func(text string) { table.Comment(node, text) }}
	d.field.Set(node.Comment)
	s.open(d)
	s.Focus("comment")
}

func (d *commentDialog) describe(s *Screens) {
	body, buttons := s.dialog(d, s.T("Comment"), 480, 220)
	s.Edit("comment", body, &d.field, s.T("What is there to say about this position?"))
	if s.accept(d, &buttons, s.T("Save"), true) || s.Shortcut(widget.Enter) {
		d.save(d.field.Text())
		s.close(d)
	}
}
