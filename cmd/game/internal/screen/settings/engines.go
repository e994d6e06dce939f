package settings

import (
	"slices"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
)

func (d *dialog) engines(c *shell.Context, form widget.Box) {
	engines := &c.Settings.Engines
	row := form.Bottom(widget.ControlHeight)
	form.Bottom(widget.Gap)
	add := widget.Button{ID: "add-engine", Label: c.T("Add an engine…"), Icon: widget.PlusIcon}
	if c.Button(row.Left(c.ButtonWidth(add)), add) {
		AddEngine(c, looks.Named(c.Settings.Game).Game, nil)
	}
	if len(*engines) == 0 {
		c.Paragraph(&form, c.T("Choose the file of a program that speaks USI, NBoard or GTP. It can then be your opponent, analyse and review."), c.Muted(widget.Body))
	}
	listed := slices.Clone(*engines)
	c.Rows(&d.scroll, form, len(listed), 38, func(i int, row widget.Box) {
		bin := row.Right(38).Centered(34, 34)
		if c.ListRow(widget.ID("engine").Sub(i), &row, false) {
			editEngine(c, listed[i])
		}
		c.Label(row.Right(150), wayName(c, way{listed[i].Game, listed[i].Protocol}), widget.Type{Color: c.Theme.Muted, Align: widget.Finish})
		c.Label(row, listed[i].Name, widget.Type{})
		if c.Button(bin, widget.Button{ID: widget.ID("remove").Sub(i), Icon: widget.TrashIcon, Look: widget.Quiet, Tip: c.T("Remove")}) {
			c.Open(&shell.Question{Title: c.T("Remove this engine?"), Text: listed[i].Name, Action: c.T("Remove"), Yes: func() {
				*engines = slices.Delete(*engines, i, i+1)
			}})
		}
	})
}
