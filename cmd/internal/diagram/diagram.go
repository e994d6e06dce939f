// Package diagram draws a position as a picture to keep or to share. It uses the
// window's own views, and needs no display.
package diagram

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"strings"

	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/wording"
	"sanban/graphics/board"
	"sanban/graphics/paint"
	"sanban/graphics/raster"
	"sanban/logic"
	"sanban/logic/play"
)

// Format is a kind of picture file, named by its extension.
type Format string

// The formats.
const (
	PNG Format = ".png"
	SVG Format = ".svg"
)

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, bool) {
	format := Format(strings.ToLower(filepath.Ext(path)))
	return format, format == PNG || format == SVG
}

// The widths of a picture, in pixels.
const (
	MinWidth   = 200
	UsualWidth = 1000
	MaxWidth   = 4000
)

// Diagram is a position with the way to show it. It shares nothing with a game
// in play, so a job may draw it.
type Diagram struct {
	Position logic.Position
	Players  [2]string
	// Outcome is how the game ended here, if it did.
	Outcome logic.Outcome
	Words   wording.Words

	// Scene holds the choices of Style, Print and Flipped, and any arrows, scores
	// and highlights. The rest of it is filled in.
	Scene board.Scene
	// LastMove marks the move that led here.
	LastMove bool
	// Numbered shows every stone as it was played, with its move's number. It is
	// for a game whose look NumbersMoves.
	Numbered bool
	// Captions adds the players above the board, and the state of play below.
	Captions bool
}

// Encode returns the file of a picture that is width pixels wide.
func (d Diagram) Encode(format Format, width int) ([]byte, error) {
	var list paint.List
	area := image.Rectangle{Max: d.Size(width)}
	d.Draw(&list, area)
	if format == SVG {
		return encodeSVG(&list, area.Size())
	}
	picture := image.NewRGBA(area)
	raster.Draw(picture, &list)
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

// spacing returns the margin and the height of a caption, in a picture of a width.
func (d Diagram) spacing(width int) (margin, caption int) {
	if d.Captions {
		caption = width / 18
	}
	return width / 50, caption
}

// Size returns the size of a picture of the given width.
func (d Diagram) Size(width int) image.Point {
	margin, caption := d.spacing(width)
	room := image.Rect(0, 0, width-2*margin, 2*width)
	bounds := looks.Of(d.Position.Game()).View.Bounds(room, &board.Scene{Board: d.Position.Board(), Formal: true})
	return image.Pt(width, bounds.Dy()+2*(margin+caption))
}

// Draw fills area, whose size should come from Size.
func (d Diagram) Draw(list *paint.List, area image.Rectangle) {
	list.Fill(area, 0, paint.Hex(0xFFFFFF))
	margin, caption := d.spacing(area.Dx())
	room, scene, view := area.Inset(margin), d.scene(), looks.Of(d.Position.Game()).View
	// The view centres the board, and a taller room cannot make it smaller.
	room.Min.Y, room.Max.Y = room.Min.Y-area.Dx(), room.Max.Y+area.Dx()
	view.Draw(list, room, scene)
	if d.Captions {
		bounds := view.Bounds(room, scene)
		d.drawPlayers(list, image.Rect(bounds.Min.X, bounds.Min.Y-caption-margin/3, bounds.Max.X, bounds.Min.Y-margin/3))
		drawLine(list, image.Rect(bounds.Min.X, bounds.Max.Y+margin/3, bounds.Max.X, bounds.Max.Y+caption+margin/3), d.status(), false)
	}
}

func (d Diagram) scene() *board.Scene {
	scene := d.Scene
	scene.Board, scene.Formal = d.Position.Board(), true
	if before, move := lastPlaced(d.Position); before != nil && d.LastMove {
		scene.Last = before.Clicks(move)
		scene.LastChanged = len(scene.Last) == 1 && before.Board().Cells[scene.Last[0].Index].Kind != logic.Empty
	}
	if d.Numbered {
		scene.Board, scene.Numbers = asPlayed(d.Position)
	}
	return &scene
}

// lastPlaced returns the latest move that touched the board, and the position
// before it, which is nil if there was none.
func lastPlaced(pos logic.Position) (logic.Position, logic.Move) {
	before, move := pos.Previous()
	for before != nil && len(before.Clicks(move)) == 0 {
		before, move = before.Previous()
	}
	return before, move
}

// asPlayed returns the starting board with each later stone in its player's
// colour, and the number of each square's move.
func asPlayed(end logic.Position) (logic.Board, []int) {
	start, _ := logic.History(end)
	played := start.Board()
	numbers := make([]int, len(played.Cells))
	for before, move := lastPlaced(end); before != nil; before, move = lastPlaced(before) {
		square := before.Clicks(move)[0].Index
		played.Cells[square], numbers[square] = logic.Piece{Kind: logic.Stone, Owner: before.Turn().Owner()}, play.MoveNumber(before)
	}
	return played, numbers
}
