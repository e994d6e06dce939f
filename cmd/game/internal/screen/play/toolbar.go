package play

import (
	"slices"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/profile"
)

func (p *gamePage) toolbar(c *shell.Context, bar widget.Box) {
	c.SettingsButton(&bar)
	if c.ButtonRight(&bar, widget.Button{ID: "flip", Icon: widget.FlipIcon, Look: widget.Quiet, Tip: c.T("Flip the board")}) {
		p.flipped = !p.flipped
	}
	l := p.look()
	if c.ButtonRight(&bar, widget.Button{ID: "rules", Icon: widget.BookIcon, Look: widget.Quiet, Tip: c.T("How to play")}) {
		c.Go.Rules(l.Game)
	}
	c.MenuRight(&bar, widget.Button{ID: "study", Label: c.T("Study"), Icon: widget.ChartIcon, Look: widget.Quiet}, p.studyMenu(c))
	c.MenuRight(&bar, widget.Button{ID: "record", Label: c.T("Record"), Icon: widget.FileIcon, Look: widget.Quiet}, slices.Concat([]widget.Item{
		{Label: c.T("Open a record…"), Keys: widget.WithControl("O"), Do: c.Go.OpenRecord},
		{Label: c.T("Save as…"), Keys: widget.WithControl("S"), Disabled: p.isHidden(), Do: func() { c.Go.SaveRecord(p.Game.Table().Record()) }},
		{Label: c.T("My games"), Keys: widget.WithControl("G"), Do: c.Go.MyGames},
	}, p.shareMenu(c), []widget.Item{
		{Label: c.T("Paste a record or position"), Keys: widget.WithControl("V"), Apart: true, Do: c.Go.PasteRecord},
		{Label: c.T("About this game…"), Do: func() { p.showHeaders(c) }},
		{Label: c.T("Edit names, event and date…"), Do: c.Go.EditHeaders},
	}))
	if c.ButtonRight(&bar, widget.Button{ID: "new", Label: c.T("New"), Icon: widget.PlusIcon, Look: widget.Quiet}) {
		p.AskToPlay(c, l, nil)
	}
	p.standingChip(c, bar)
}

func (p *gamePage) studyMenu(c *shell.Context) []widget.Item {
	table, settings, l := p.Game.Table(), c.Settings, p.look()
	cursor := table.Cursor()
	toggle := func(label, keys string, on *bool) widget.Item {
		return widget.Item{Label: label, Keys: keys, Checked: *on, Do: func() { *on = !*on }}
	}
	over, coached := cursor.Position.Outcome().Over(), settings.HasCoach(l.Game)
	items := []widget.Item{
		toggle(c.T("Evaluation bar"), "", &settings.EvalBar),
		toggle(c.T("Live analysis"), widget.WithControl("E"), &settings.Analysis),
		toggle(c.T("Explorer"), widget.WithControl("B"), &settings.Explorer),
		{Label: c.T("Coach"), Checked: coached, Do: func() { settings.SetCoach(l.Game, !coached) }},
		{Label: c.T("Review the game"), Keys: widget.WithControl("R"), Apart: true, Disabled: cursor.End().Parent == nil, Do: p.review(c)},
		{Label: c.T("Hint"), Keys: widget.WithControl("I"), Disabled: !table.MayMove(), Do: p.helping(c, profile.Hint, p.Advice.AskHint)},
		{Label: c.T("Show the threat"), Keys: widget.WithControl("T"), Disabled: !table.MayMove(), Do: p.helping(c, profile.Hint, p.Advice.AskThreat)},
	}
	if l.Solve != nil {
		items = append(items, widget.Item{Label: c.T(l.SolveName), Disabled: over, Do: p.helping(c, profile.Analysis, p.Advice.StartSolving)})
	}
	return append(items,
		widget.Item{Label: c.T("Write a comment…"), Keys: widget.WithControl("K"), Apart: true, Do: func() { p.editComment(c) }},
		widget.Item{Label: c.T("Make this variation the main line"), Disabled: !table.CanPromote(), Do: table.PromoteVariation},
		widget.Item{Label: c.T("Delete this variation…"), Disabled: table.Branch() == nil, Do: func() {
			c.Open(&shell.Question{
				Title: c.T("Delete this variation?"), Text: c.T("Its moves and comments are removed from the record."),
				Action: c.T("Delete"), Yes: table.DeleteVariation,
			})
		}},
		widget.Item{Label: c.T("Play on from here…"), Apart: true, Disabled: over, Do: func() { p.AskToPlay(c, l, cursor) }},
		widget.Item{Label: c.T("Drill this opening…"), Disabled: table.Record().Root.Next() == nil, Do: p.offTheClock(c, c.Go.Drill)},
		widget.Item{Label: c.T("Set up a position…"), Do: p.offTheClock(c, func() { p.Edit(c, cursor.Position) })},
	)
}

// showHeaders lists what the record says about the game.
func (p *gamePage) showHeaders(c *shell.Context) {
	c.Tell(c.T("About this game"), c.DetailsText(p.Game.Table().Record()))
}

// review returns the action that turns to the review of the line on the board.
func (p *gamePage) review(c *shell.Context) func() {
	return p.helping(c, profile.Analysis, func() { c.Go.Review(p.Game.Table().Record(), p.Game.Table().Cursor()) })
}
