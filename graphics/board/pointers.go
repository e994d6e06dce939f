package board

import (
	"image"

	"sanban/graphics/internal/art"
	"sanban/graphics/paint"
	"sanban/logic"
)

// Pointer is a move that an explanation speaks of. From is To where stones are placed.
type Pointer struct{ From, To Spot }

// tone is how a kind of pointer looks. The sign tells them apart without colour.
type tone struct {
	ink  uint32
	sign string
}

func betterTone() tone { return tone{art.Azure, "+"} }
func threatTone() tone { return tone{crimson, "!"} }

// DrawBetterBadge draws the sign of Scene.Better in r, for a legend.
func DrawBetterBadge(list *paint.List, r image.Rectangle) {
	betterTone().drawBadge(list, r.Max, r.Dy())
}

// DrawThreatBadge draws the sign of Scene.Threat in r, for a legend.
func DrawThreatBadge(list *paint.List, r image.Rectangle) {
	threatTone().drawBadge(list, r.Max, r.Dy())
}

func (t tone) drawBadge(list *paint.List, lowerRight image.Point, height int) {
	newLettering(list, max(scaled(height, 0.74), 1)).badge(t.sign, lowerRight, t.ink)
}

func (d discDrawing) drawPointers() {
	d.drawPointer(d.scene.Threat, threatTone(), 0)
	// Both sides may want one square, and then both badges must show.
	d.drawPointer(d.scene.Better, betterTone(), d.share(0.56))
}

func (d discDrawing) drawPointer(pointer *Pointer, t tone, raised int) {
	if pointer == nil {
		return
	}
	r := d.square(squareOf(&pointer.To))
	if r.Empty() {
		return
	}
	// White on both sides keeps the frame clear of a cloth of its own colour.
	width, rim := max(2, d.share(0.07)), max(1, d.share(0.03))
	d.list.Outline(r, d.share(0.14), width+2*rim, paint.Hex(white))
	d.list.Outline(r.Inset(rim), d.share(0.14)-rim, width, paint.Hex(t.ink))
	t.drawBadge(d.list, r.Max.Sub(image.Pt(0, raised)), d.share(0.42))
}

func (d shogiDrawing) drawPointers() {
	d.drawPointer(d.scene.Threat, threatTone(), 0)
	d.drawPointer(d.scene.Better, betterTone(), d.share(0.62))
}

func (d shogiDrawing) drawPointer(pointer *Pointer, t tone, raised int) {
	if pointer == nil || pointer.From == pointer.To {
		return
	}
	from, to := d.locate(pointer.From), d.locate(pointer.To)
	if to.Empty() {
		return
	}
	if pointer.From.Target == logic.OnHand && d.pieceAt(pointer.To).Kind == logic.Empty {
		dropped := logic.Piece{Kind: logic.Kind(pointer.From.Index), Owner: pointer.From.Side.Owner()}
		drawWedge(d.list, to, dropped, d.scene, 0.55)
	}
	if !from.Empty() {
		picture := art.Arrow{Reach: centre(to).Sub(centre(from)), Width: d.share(0.16), Ink: t.ink}
		d.list.Tinted(picture, picture.Bounds().Add(centre(from)), translucent(white, 0.85))
	}
	t.drawBadge(d.list, to.Max.Sub(image.Pt(0, raised)), d.share(0.38))
}
