package setupform

import (
	"strings"
	"time"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
	"sanban/logic"
)

// people asks who the two people are.
func people(c *shell.Context, form *widget.Box, l looks.Look, setup *prefs.Setup) {
	row := c.Labelled(form, c.T("Players"))
	names := &c.Settings.Names
	if c.Button(row.Right(widget.ControlHeight), widget.Button{ID: "swap-names", Icon: widget.FlipIcon, Tip: c.T("Change sides")}) {
		shown := c.Settings.People()
		*names = [2]string{shown[1], shown[0]}
		setup.SwapClocks()
	}
	row.Right(widget.Gap)
	if c.Button(row, widget.Button{ID: "names", Label: c.Versus(c.PeopleNames(c.Settings.People()))}) {
		d := &namesDialog{look: l}
		for side, name := range names {
			if prefs.IsOwnName(name) {
				d.before[side] = name
				d.fields[side].Set(name)
			}
		}
		c.Open(d)
		c.Focus(widget.ID("name").Sub(0))
	}
}

// secondTime asks whether the second person's clock differs.
func secondTime(c *shell.Context, form *widget.Box, l looks.Look, setup *prefs.Setup, mains []time.Duration) {
	label, main := c.T("Same"), setup.Clock.Main
	if second := setup.SecondControl(); second.Timed() {
		label, main = c.DurationText(second.Main), second.Main
	}
	row := c.Labelled(form, c.T("%s's time", c.T(l.Sides[logic.Second])))
	shown := main
	c.DurationStepper("second-main", row.Columns(2, 6)[0], label, &main, mains)
	if main != shown {
		setup.SecondMain, setup.Unequal = main, main != setup.Clock.Main
	}
}

// namesDialog edits the names that are remembered for games between two people.
type namesDialog struct {
	look   looks.Look
	before [2]string
	fields [2]widget.Field
}

func (d *namesDialog) names() [2]string {
	return [2]string{strings.TrimSpace(d.fields[0].Text()), strings.TrimSpace(d.fields[1].Text())}
}

func (d *namesDialog) Describe(c *shell.Context) {
	form, buttons := c.Dialog(d, c.T("Who is playing?"), 340, 2*(widget.ControlHeight+widget.Gap)+20)
	unnamed := c.PeopleNames([2]string{})
	for side := range d.fields {
		c.Edit(widget.ID("name").Sub(side), c.Labelled(&form, c.T(d.look.Sides[side])), &d.fields[side], unnamed[side])
	}
	names := d.names()
	alike := names[0] != "" && names[0] == names[1]
	if alike {
		c.Label(form, c.T("The score needs two different names."), widget.Type{Size: 13, Color: c.Theme.Danger})
	}
	if c.Accept(d, &buttons, c.T("Save"), !alike) {
		c.Settings.Names = names
		c.Close(d)
	}
}

// LossQuestion makes the dialog a shell.Draft.
func (d *namesDialog) LossQuestion(c *shell.Context) string {
	if d.names() == d.before {
		return ""
	}
	return c.T("Discard what you have written?")
}
