package play

import (
	"slices"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/logic"
	"sanban/logic/record"
)

// shareMenu is the ways to take a game or its position elsewhere.
func (p *gamePage) shareMenu(c *shell.Context) []widget.Item {
	table := p.Game.Table()
	cursor := table.Cursor()
	items := []widget.Item{
		{Label: c.T("Copy the record"), Keys: widget.WithControl("C"), Apart: true, Do: func() { c.Go.CopyRecord(table.Record()) }},
		{Label: c.T("Copy the record up to this move"), Disabled: cursor.Parent == nil, Do: func() { c.Go.CopyRecord(upTo(table.Record(), cursor)) }},
		{Label: c.T("Copy the position"), Keys: widget.WithControl("Shift+C"), Do: func() { p.copyPosition(c) }},
		{Label: c.T("Copy the position as a text diagram"), Do: func() { c.Copy(p.look().TextDiagram(cursor.Position), c.T("The position is copied")) }},
		{Label: c.T("Save a diagram…"), Do: func() { p.askForDiagram(c) }},
	}
	for i := range items {
		items[i].Disabled = items[i].Disabled || p.isHidden()
	}
	return items
}

func (p *gamePage) copyPosition(c *shell.Context) {
	c.Copy(p.Game.Table().Cursor().Position.String(), c.T("The position is copied"))
}

// upTo returns a record of the line that leads to end, with its headers,
// comments and times.
func upTo(rec *record.Record, end *record.Node) *record.Record {
	root := *rec.Root
	last := &root
	for _, n := range end.Path() {
		next := *n
		next.Parent, next.TakenBack = last, false
		last.Children, last.Verdict = []*record.Node{&next}, logic.Outcome{}
		last = &next
	}
	last.Children = nil
	return &record.Record{Root: &root, Players: rec.Players, Tags: slices.Clone(rec.Tags), Clock: rec.Clock}
}
