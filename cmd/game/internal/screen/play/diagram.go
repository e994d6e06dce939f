package play

import (
	"context"
	"fmt"
	"image"
	"path/filepath"
	"slices"

	"sanban/cmd/game/internal/browser"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/diagram"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/userfile"
	"sanban/graphics/board"
	"sanban/logic"
	"sanban/logic/play"
)

// diagramDialog shows the picture that would be saved, beside its choices.
type diagramDialog struct {
	diagram.Diagram
	format diagram.Format
	// stem is the name that the file is offered.
	stem string
	// advice is what the board pointed out, and next the record's next move.
	advice               board.Scene
	next                 logic.Move
	showAdvice, showNext bool
}

func (p *gamePage) askForDiagram(c *shell.Context) {
	rec, cursor := p.Game.Table().Record(), p.Game.Table().Cursor()
	d := &diagramDialog{format: diagram.PNG, showAdvice: true, Diagram: diagram.Diagram{
		Position: cursor.Position, Players: rec.Players, Outcome: cursor.Outcome(), Words: c.Words,
		Scene: board.Scene{Style: c.Style(rec.Game()), Flipped: p.flipped}, LastMove: true, Captions: true,
	}}
	d.stem = fmt.Sprintf("%s%s-%d", rec.Game().Name(), rec.Session.Started.Format("-2006-01-02"), play.MoveNumber(cursor.Position)-1)
	d.advice.Board = cursor.Position.Board()
	p.Desk.Decorate(c, &d.advice, p.Game.Table())
	if next := cursor.Next(); next != nil && len(cursor.Position.Clicks(next.Move)) > 0 {
		d.next = next.Move
	}
	c.Open(d)
}

func (d *diagramDialog) Describe(c *shell.Context) {
	const formWidth, switchHeight = 250, 34
	body, buttons := c.Dialog(d, c.T("Save a diagram"), 680, 410)
	form := body.Right(formWidth)
	body.Right(widget.Margin)
	widget.Segments(&c.UI, "diagram/style", form.Row(widget.ControlHeight, widget.Gap), &d.Scene.Print,
		widget.Choice(false, c.T("Colour|diagram")), widget.Choice(true, c.T("For print")))
	widget.Segments(&c.UI, "diagram/format", form.Row(widget.ControlHeight, widget.Margin), &d.format,
		widget.Choice(diagram.PNG, "PNG"), widget.Choice(diagram.SVG, "SVG"))
	c.Switch("diagram/captions", form.Top(switchHeight), c.T("Names and turn"), &d.Captions)
	c.Switch("diagram/flip", form.Top(switchHeight), c.T("Flip the board"), &d.Scene.Flipped)
	if before, _ := d.Position.Previous(); before != nil {
		c.Switch("diagram/last", form.Top(switchHeight), c.T("Mark the last move"), &d.LastMove)
		if looks.Of(d.Position.Game()).NumbersMoves {
			c.Switch("diagram/numbers", form.Top(switchHeight), c.T("Number the moves"), &d.Numbered)
		}
	}
	if d.next != "" {
		c.Switch("diagram/next", form.Top(switchHeight), c.T("Point out the next move"), &d.showNext)
	}
	if len(d.advice.Arrows)+len(d.advice.Scores)+len(d.advice.Highlights) > 0 {
		c.Switch("diagram/advice", form.Top(switchHeight), c.T("Show the AI's marks"), &d.showAdvice)
	}
	d.preview(c, body)
	if c.Accept(d, &buttons, c.T("Save as…"), true) {
		d.askWhere(c)
	}
}

// chosen returns the diagram with the marks that are switched on.
func (d *diagramDialog) chosen() diagram.Diagram {
	chosen := d.Diagram
	if d.showAdvice {
		chosen.Scene.Arrows, chosen.Scene.Highlights = slices.Clone(d.advice.Arrows), slices.Clone(d.advice.Highlights)
		chosen.Scene.Scores = d.advice.Scores
	}
	if d.showNext {
		looks.PointOut(&chosen.Scene, d.Position, d.next, len(chosen.Scene.Arrows))
	}
	return chosen
}

func (d *diagramDialog) preview(c *shell.Context, box widget.Box) {
	chosen := d.chosen()
	size := chosen.Size(box.Dx())
	if size.Y > box.Dy() {
		size = chosen.Size(box.Dx() * box.Dy() / size.Y)
	}
	area := image.Rectangle{Max: size}.Add(image.Pt(box.Middle().X-size.X/2, box.Min.Y))
	chosen.Draw(&c.List, area)
	c.Outline(area, 0, c.Px(1), c.Theme.Line)
}

func (d *diagramDialog) askWhere(c *shell.Context) {
	b := &browser.Browser{Title: c.T("Save a diagram"), Action: c.T("Save")}
	b.Suggest(d.stem, string(d.format), func(path string) bool {
		_, known := diagram.FormatOf(path)
		return known
	})
	b.Chosen = func(path string) {
		// A typed extension chooses the format.
		format, typed := diagram.FormatOf(path)
		if !typed {
			format, path = d.format, path+string(d.format)
		}
		browser.ConfirmReplace(c, path, func() { d.save(c, path, format, b) })
	}
	b.Open(c)
}

func (d *diagramDialog) save(c *shell.Context, path string, format diagram.Format, b *browser.Browser) {
	chosen := d.chosen()
	writing := job.Start(func(context.Context, func(float64)) (struct{}, error) {
		data, err := chosen.Encode(format, diagram.UsualWidth)
		if err != nil {
			return struct{}{}, err
		}
		return struct{}{}, userfile.Write(path, data)
	})
	shell.AwaitWrite(c, c.T("Saving"), writing, func(_ struct{}, err error) {
		if err != nil {
			c.Tell(c.T("The diagram cannot be saved"), c.Explain(err))
			return
		}
		c.Close(b)
		c.Close(d)
		c.Notify(c.T("Saved as %s", filepath.Base(path)))
	})
}
