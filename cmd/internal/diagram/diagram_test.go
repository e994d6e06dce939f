package diagram

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/wording"
	"sanban/graphics/board"
	"sanban/graphics/i18n"
	"sanban/logic"
)

func diagramOf(t *testing.T, game, moves string) Diagram {
	t.Helper()
	pos := looks.Named(game).Game.Start()
	for move := range strings.FieldsSeq(moves) {
		next, err := logic.Advance(pos, logic.Move(move))
		if err != nil {
			t.Fatal(err)
		}
		pos = next
	}
	return Diagram{Position: pos, Words: wording.Words{Printer: i18n.NewPrinter(i18n.English)}, LastMove: true, Captions: true}
}

func encode(t *testing.T, d Diagram, format Format, width int) []byte {
	t.Helper()
	data, err := d.Encode(format, width)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func pixels(t *testing.T, d Diagram) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(encode(t, d, PNG, MinWidth)))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func texts(t *testing.T, d Diagram) []string {
	t.Helper()
	var svg struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(encode(t, d, SVG, 400), &svg); err != nil {
		t.Fatal(err)
	}
	return svg.Texts
}

func TestOnlyPrintIsBlackAndWhite(t *testing.T) {
	colored := func(picture image.Image) bool {
		for i := range picture.Bounds().Dx() * picture.Bounds().Dy() {
			if r, g, b, _ := picture.At(i%MinWidth, i/MinWidth).RGBA(); r != g || g != b {
				return true
			}
		}
		return false
	}
	for _, look := range looks.All() {
		d := diagramOf(t, look.Game.Name(), look.Cover)
		for rank, move := range d.Position.Legal()[:2] {
			looks.PointOut(&d.Scene, d.Position, move, rank)
		}
		onScreen := colored(pixels(t, d))
		d.Scene.Print = true
		if onPaper := colored(pixels(t, d)); !onScreen || onPaper {
			t.Errorf("%s has colour: %t on the screen, %t in print", look.Name, onScreen, onPaper)
		}
	}
}

func TestStonesAreWhereThePositionHasThem(t *testing.T) {
	d := diagramOf(t, "reversi", "f5 d6")
	d.Captions, d.LastMove = false, false
	picture, scene := pixels(t, d), &board.Scene{Board: d.Position.Board()}
	for square, piece := range scene.Board.Cells {
		r := board.Reversi{}.Locate(picture.Bounds().Inset(MinWidth/50), scene, board.Spot{Click: logic.Click{Index: square}})
		gray := color.GrayModel.Convert(picture.At((r.Min.X+r.Max.X)/2, (r.Min.Y+r.Max.Y)/2)).(color.Gray).Y
		if (gray < 65) != (piece.Owner == logic.OwnedByFirst) || (gray > 200) != (piece.Owner == logic.OwnedBySecond) {
			t.Errorf("square %d holds %+v, and has the shade %d", square, piece, gray)
		}
	}
}

func TestNamesStayTextInSVG(t *testing.T) {
	d := diagramOf(t, "shogi", "7g7f 3c3d 8h2b+")
	d.Players, d.Scene.Print = [2]string{`<b>&"A"</text>`, "羽生\n善治\x00"}, true
	got := texts(t, d)
	for _, want := range []string{`<b>&"A"</text>`, "羽生 善治", "After move 3, ▲２二角成  ·  Gote to move"} {
		if !slices.Contains(got, want) {
			t.Errorf("no %q in %q", want, got)
		}
	}
	if svg := string(encode(t, d, SVG, 400)); strings.Count(svg, "<path aria-label=") != 40 || !strings.Contains(svg, `aria-label="馬"`) {
		t.Errorf("the forty pieces are not all outlines:\n%.2000s", svg)
	}
}

func TestNumberedStonesKeepTheirPlayersColourAndPassesTakeNoNumber(t *testing.T) {
	d := diagramOf(t, "reversi", "d3 c3 b3 b2 f5 a3 a1 c1 e3")
	played, numbers := asPlayed(d.Position)
	const d3, c3, e3, d4 = 19, 18, 20, 27
	for square, want := range map[int]struct {
		number int
		owner  logic.Owner
	}{d3: {1, logic.OwnedByFirst}, c3: {2, logic.OwnedBySecond}, e3: {9, logic.OwnedBySecond}, d4: {0, logic.OwnedBySecond}} {
		if numbers[square] != want.number || played.Cells[square].Owner != want.owner {
			t.Errorf("square %d: move %d by %v", square, numbers[square], played.Cells[square].Owner)
		}
	}
	d.Numbered = true
	if got := texts(t, d); !slices.Contains(got, "9") {
		t.Errorf("no ninth move in %q", got)
	}
}
