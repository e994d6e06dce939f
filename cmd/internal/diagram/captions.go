package diagram

import (
	"image"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/image/font"

	"sanban/cmd/internal/looks"
	"sanban/fonts"
	"sanban/graphics/paint"
	"sanban/logic"
	"sanban/logic/play"
)

// drawPlayers gives each side half of a strip, with its sign and any count of stones.
func (d Diagram) drawPlayers(list *paint.List, strip image.Rectangle) {
	look, points := looks.Of(d.Position.Game()), play.Points(d.Position)
	for side := range logic.Side(2) {
		half := strip
		// The far player's stand is on the left, so that name comes first.
		if (side == logic.Second) != (look.FacesOwner && !d.Scene.Flipped) {
			half.Min.X += strip.Dx() / 2
		}
		half.Max.X = half.Min.X + strip.Dx()/2 - strip.Dy()/4
		label := [...]string{"☗", "☖"}[side]
		if look.CountsStones {
			label = [...]string{"●", "○"}[side] + " " + strconv.Itoa(points[side])
		}
		half.Min.X += drawLine(list, half, label, false) + strip.Dy()/4
		name := oneLine(d.Players[side])
		if name == "" {
			name = d.Words.SideName(d.Position, side)
		}
		drawLine(list, half, name, true)
	}
}

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// status words the last move, who is to move or has won, and who has the token.
func (d Diagram) status() string {
	w, pos := d.Words, d.Position
	var parts []string
	if before, move := lastPlaced(pos); before != nil {
		parts = append(parts, w.T("After move %d, %s", play.MoveNumber(before), w.Notate(before, move)))
	}
	switch winner, decided := d.Outcome.Result.Winner(); {
	case decided:
		parts = append(parts, w.T("%s wins", w.SideName(pos, winner)))
	case d.Outcome.Over():
		parts = append(parts, w.T("Draw"))
	default:
		parts = append(parts, w.T("%s to move|diagram", w.SideName(pos, pos.Turn())))
	}
	switch holder := pos.Board().Token; {
	case !looks.Of(pos.Game()).HasToken:
	case holder == logic.Nobody:
		parts = append(parts, w.T("Token in the middle"))
	default:
		parts = append(parts, w.T("%s has the token", w.SideName(pos, holder.Side())))
	}
	return strings.Join(parts, "  ·  ")
}

// drawLine writes text from the left of box, and returns its width. Text that is
// too long is made smaller, and past a point cut short.
func drawLine(list *paint.List, box image.Rectangle, text string, bold bool) int {
	const mostRunes = 200
	chosen := paint.Font{Style: fonts.Regular, Size: box.Dy() / 2}
	if bold {
		chosen.Style = fonts.Bold
	}
	runes := []rune(text)
	runes = runes[:min(len(runes), mostRunes)]
	face := fonts.NewFace(chosen.Style, chosen.Size)
	if width := font.MeasureString(face, string(runes)).Ceil(); width > box.Dx() {
		chosen.Size = max(chosen.Size*box.Dx()/width, chosen.Size/2, 1)
		face = fonts.NewFace(chosen.Style, chosen.Size)
	}
	text = string(runes)
	for len(runes) > 0 && font.MeasureString(face, text).Floor() > box.Dx() {
		runes = runes[:len(runes)-1]
		text = string(runes) + "…"
	}
	baseline := box.Min.Y + box.Dy()/2 + chosen.Size*3/8
	list.Text(text, chosen, image.Pt(box.Min.X, baseline), paint.Hex(0x000000))
	return font.MeasureString(face, text).Ceil()
}
