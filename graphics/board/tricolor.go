package board

import (
	"image"

	"sanban/graphics/internal/art"
	"sanban/graphics/paint"
	"sanban/logic"
)

// Tricolor is the View of Tricolor: stones on blue or plum baize or on walnut,
// with a groove in the frame along which the token slides.
type Tricolor struct{ discs }

// grooveWidth is what the token's groove adds to the frame, in squares.
const grooveWidth = 0.5

func layOutTricolor(area image.Rectangle, scene *Scene) discLayout {
	if scene.Bare || scene.Print {
		return layOutDiscs(area, scene)
	}
	across := float64(sizeOf(scene)) + 0.8
	groove := int(min(float64(area.Dx())/(across+grooveWidth), float64(area.Dy())/across) * grooveWidth)
	area.Max.X -= groove
	l := layOutDiscs(area, scene)
	l.frame.Max.X += groove
	return l
}

// Bounds implements View.
func (Tricolor) Bounds(area image.Rectangle, scene *Scene) image.Rectangle {
	return layOutTricolor(area, scene).frame
}

// Hit implements View.
func (Tricolor) Hit(area image.Rectangle, scene *Scene, p image.Point) (Spot, bool) {
	return layOutTricolor(area, scene).hit(p)
}

// Locate implements View.
func (Tricolor) Locate(area image.Rectangle, scene *Scene, spot Spot) image.Rectangle {
	return layOutTricolor(area, scene).square(squareOf(&spot))
}

// Draw implements View.
func (Tricolor) Draw(list *paint.List, area image.Rectangle, scene *Scene) {
	look := surface{cloth: 0x3873A6, lines: 0x1D4468, starInset: 3}
	if scene.Style.Finish == Cool {
		look.cloth, look.lines = 0x665B8A, 0x373050
	}
	d := discDrawing{layOutTricolor(area, scene), list, scene}
	d.draw(look)
	if !scene.Bare && !scene.Print {
		d.drawGroove()
	}
}

// onGroove returns a square of the given size, so many rows below the middle of the groove.
func (d discDrawing) onGroove(rows, size float64) image.Rectangle {
	middle := image.Pt((d.bounds().Max.X+d.frame.Max.X)/2, centre(d.bounds()).Y+scaled(d.pitch.Y, rows))
	return centredOn(middle, image.Pt(d.share(size), d.share(size)))
}

// drawGroove draws the token's three places, with a stone of each side at its end.
func (d discDrawing) drawGroove() {
	const travel, stoneRows, shadow = 2.0, 2.9, 0x171412
	way := [...]float64{logic.OwnedByFirst: -1, logic.OwnedBySecond: 1}
	d.list.Fill(d.onGroove(-travel, 0.16).Union(d.onGroove(travel, 0.16)), d.pitch.X, paint.Hex(shadow))
	for _, holder := range []logic.Owner{logic.OwnedByFirst, logic.Nobody, logic.OwnedBySecond} {
		hollow := d.onGroove(way[holder]*travel, 0.56)
		d.list.Fill(hollow, hollow.Dx(), paint.Hex(shadow))
		d.list.Outline(hollow, hollow.Dx(), d.line, translucent(white, 0.22))
		if holder != logic.Nobody {
			stone := d.onGroove(way[holder]*stoneRows, 0.52)
			d.list.Fill(stone, stone.Dx(), paint.Hex(0x8C857C))
			drawStone(d.list, stone, holder, 1)
		}
	}
	at := way[d.scene.Board.Token]
	if before := d.scene.Before; before != nil {
		at += (way[before.Token] - at) * (1 - phase(d.scene.Progress, 0, 1))
	}
	Tricolor{}.DrawToken(d.list, d.onGroove(at*travel, 0.68))
}

// DrawToken draws the token, a brass coin, filling the square r.
func (Tricolor) DrawToken(list *paint.List, r image.Rectangle) {
	drawMark(list, r, art.Dot, 1, paint.Hex(0x8F6414))
	drawMark(list, r, art.Dot, 0.9, paint.Hex(0xE9B949))
	drawMark(list, r, art.Glow, 0.85, translucent(0xFFF1BF, 0.55))
	drawMark(list, r, art.Cycle, 0.64, paint.Hex(0x6E4A0C))
}
