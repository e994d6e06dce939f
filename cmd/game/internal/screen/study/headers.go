package study

import (
	"strings"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/library"
	"sanban/logic"
	"sanban/logic/record"
)

// headersDialog edits a game's names, event and date.
type headersDialog struct {
	Area
	id          string
	start       logic.Position
	before      library.Headers
	players     [2]widget.Field
	event, date widget.Field
}

// EditHeaders asks for the names, event and date of the game on the board.
func (a Area) EditHeaders(c *shell.Context) {
	rec := a.Game.Table().Record()
	a.editHeaders(c, rec.Session.ID, rec.Root.Position, library.Headers{Players: rec.Players, Event: rec.Tag(record.TagEvent), Date: rec.Tag(record.TagDate)})
}

func (a Area) editHeaders(c *shell.Context, id string, start logic.Position, before library.Headers) {
	d := &headersDialog{Area: a, id: id, start: start, before: before}
	for side, name := range before.Players {
		d.players[side].Set(name)
	}
	d.event.Set(before.Event)
	d.date.Set(before.Date)
	c.Open(d)
}

func (d *headersDialog) Describe(c *shell.Context) {
	form, buttons := c.Dialog(d, c.T("Names, event and date"), 440, 4*(widget.ControlHeight+widget.Gap)+16)
	var edited library.Headers
	for side := range logic.Side(2) {
		c.Edit(widget.ID("player").Sub(int(side)), c.Labelled(&form, c.SideName(d.start, side)), &d.players[side], c.T("Unnamed"))
		edited.Players[side] = strings.TrimSpace(d.players[side].Text())
	}
	c.Edit("event", c.Labelled(&form, c.T("Event")), &d.event, "")
	c.Edit("date", c.Labelled(&form, c.T("Date")), &d.date, "2024-05-31")
	edited.Event = strings.TrimSpace(d.event.Text())

	// A record may bring a date in any form, and keeps it until it is changed.
	readable := true
	edited.Date = d.before.Date
	if d.date.Text() != d.before.Date {
		edited.Date, readable = library.ReadDate(d.date.Text())
	}
	if !readable {
		form.Left(widget.CaptionWidth)
		c.Label(form, c.T("Write the year first, as in 2024-05-31."), widget.Type{Size: 13, Color: c.Theme.Warning})
	}
	if c.Accept(d, &buttons, c.T("Save"), readable) {
		d.save(c, edited)
	}
}

// LossQuestion makes the dialog a shell.Draft.
func (d *headersDialog) LossQuestion(c *shell.Context) string {
	if d.before == (library.Headers{Players: [2]string{d.players[0].Text(), d.players[1].Text()}, Event: d.event.Text(), Date: d.date.Text()}) {
		return ""
	}
	return c.T("Discard what you have written?")
}

func (d *headersDialog) save(c *shell.Context, edited library.Headers) {
	if d.Game.IsOnBoard(d.id) {
		table := d.Game.Table()
		table.SetDetails(edited.Players, edited.Tags(table.Record().Tags))
		if _, listed := d.Library.Index().Find(d.id); listed {
			d.Library.Keep(table.Record())
			d.Library.Refresh()
		}
		c.Close(d)
		return
	}
	shell.AwaitWrite(c, c.T("Saving"), d.Library.Edit(d.id, edited), func(_ struct{}, err error) {
		if err != nil {
			c.Tell(c.T("The record cannot be saved"), c.Explain(err))
			return
		}
		d.Library.Refresh()
		c.Close(d)
	})
}

// namesDialog asks what the player is called in imported records.
type namesDialog struct {
	library *library.Library
	names   widget.Field
}

func (a Area) askOwnNames(c *shell.Context) {
	d := &namesDialog{library: a.Library, names: widget.Field{Multiline: true}}
	d.names.Set(a.Library.OwnNames())
	c.Open(d)
	c.Focus("own-names")
}

func (d *namesDialog) Describe(c *shell.Context) {
	form, buttons := c.Dialog(d, c.T("Your name in records"), 440, 150)
	c.Paragraph(&form, c.T("A game that you open with one of these names counts as your own: it is won or lost, and its review joins your insights."), c.Muted(13))
	form.Top(widget.Gap)
	c.Edit("own-names", form, &d.names, c.T("One name on each line"))
	if c.Accept(d, &buttons, c.T("Save"), true) {
		d.library.SetOwnNames(d.names.Text())
		c.Close(d)
	}
}
