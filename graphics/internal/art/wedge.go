package art

import (
	"image"
	"image/color"
	"slices"

	"sanban/fonts"
	"sanban/logic"
)

// Wedge is a Shogi piece with its shadow, on a square of the given Size.
type Wedge struct {
	Size  image.Point
	Piece logic.Piece
	// Inverted points the piece down the screen.
	Inverted bool
	// International pieces have an upright letter and marks of how they move.
	// As the letter does not show the owner, the first player's are dark.
	International bool
	// TwoCharacters writes the full name, from top to bottom.
	TwoCharacters bool
}

// wedge returns the outline of an upright piece, centred on the origin.
func wedge(width, height float64) polygon {
	x, y := width/2, height/2
	shoulder := point{x * 0.75, -y * 0.66}
	return polygon{{0, -y}, shoulder, {x, y}, {-x, y}, {-shoulder.x, shoulder.y}}
}

// proportions returns the share of its square that a kind fills.
func proportions(kind logic.Kind) point {
	switch kind.Unpromoted() {
	case logic.King:
		return point{0.92, 0.89}
	case logic.Rook, logic.Bishop:
		return point{0.89, 0.865}
	case logic.Gold, logic.Silver:
		return point{0.855, 0.84}
	case logic.Knight:
		return point{0.82, 0.815}
	case logic.Lance:
		return point{0.775, 0.805}
	default:
		return point{0.755, 0.77}
	}
}

// pieceColors is the wood of a piece and the lacquers written on it.
type pieceColors struct{ light, grain, side, ink, red rgb }

func (w Wedge) pieceColors() pieceColors {
	if w.International && w.Piece.Owner != logic.OwnedBySecond {
		return pieceColors{hex(0x4E3B2B), hex(0x33251A), hex(0x20160E), hex(0xFBF1DA), hex(0xFF8F78)}
	}
	return pieceColors{hex(0xFEF3D4), hex(0xEDCF92), hex(0x9A6F35), hex(0x1B1510), hex(0xB5170F)}
}

// pieceCanvas is a piece being rendered.
type pieceCanvas struct {
	canvas
	centre        point
	width, height float64
	// turn is 1 for an upright piece and -1 for an inverted one.
	turn float64
}

// at converts from shares of the upright piece's size, around its centre.
func (c pieceCanvas) at(p point) point {
	return c.centre.plus(point{p.x * c.width, p.y * c.height}.times(c.turn))
}

// Render implements paint.Picture.
func (w Wedge) Render() *image.RGBA {
	const tallness = 1.09
	square := point{float64(w.Size.X), float64(w.Size.Y)}
	unit, share := min(square.x, square.y/tallness), proportions(w.Piece.Kind)
	c := pieceCanvas{
		canvas: newCanvas(w.Size.X, w.Size.Y),
		centre: square.times(0.5).minus(point{0, unit * 0.028}),
		width:  unit * share.x, height: unit * tallness * share.y, turn: 1,
	}
	if w.Inverted {
		c.turn = -1
	}
	wood := w.pieceColors()
	c.body(wood, unit, float64(w.Piece.Kind))
	ink := wood.ink
	if w.Piece.Kind != w.Piece.Kind.Unpromoted() {
		ink = wood.red
	}
	switch {
	case w.International:
		c.diagram(w.Piece.Kind, ink, wood.light)
	case w.TwoCharacters:
		for row, character := range []rune(fullName(w.Piece)) {
			c.drawText(string(character), ink, c.height*0.42, -0.17+0.41*float64(row))
		}
	default:
		c.drawText(kanji(w.Piece), ink, c.width*0.71, 0.06)
	}
	return c.RGBA
}

func (c pieceCanvas) body(wood pieceColors, unit, seed float64) {
	outline := wedge(c.width, c.height).placed(c.turn, c.centre)
	edges, face := outline.edges(), outline.rounded(unit*0.035)
	thickness, bevel := unit*0.042, max(unit*0.04, 1.2)

	c.setAll(func(p point) color.RGBA {
		inside, _ := depth(edges, p.minus(point{unit * 0.012, unit * 0.06}))
		if inside > unit*0.12 {
			return color.RGBA{} // hidden by the piece
		}
		return hex(0x2A1604).alpha(0.5 * ramp(-unit*0.045, unit*0.04, inside))
	})
	c.fill(c.cover(face.placed(1, point{0, thickness})), wood.side.alpha(1))
	c.shade(c.cover(face), func(p point) color.RGBA {
		local := p.minus(c.centre).times(1 / unit)
		grain := 0.1*noise(local.x*26+local.y+seed*7, local.y*1.5) + 0.08*noise(local.x*6, seed)
		surface := wood.light.mix(wood.grain, 0.36+0.5*local.y+0.15*local.x+grain)
		inside, normal := depth(edges, p)
		facing, slope := towardLight(normal), ramp(bevel*1.5, bevel*0.7, inside)
		surface = surface.mix(wood.light.lit(0.25), slope*ramp(0, 0.6, facing))
		surface = surface.mix(wood.side, slope*0.32*ramp(0.2, -0.8, facing))
		return surface.mix(wood.side, 0.7*ramp(max(unit*0.014, 1.1), 0, inside)).alpha(1)
	})
}

func kanji(piece logic.Piece) string {
	if piece.Kind == logic.King && piece.Owner == logic.OwnedBySecond {
		return "王"
	}
	return [logic.Stone + 1]string{
		logic.Pawn: "歩", logic.Lance: "香", logic.Knight: "桂", logic.Silver: "銀", logic.Gold: "金",
		logic.Bishop: "角", logic.Rook: "飛", logic.King: "玉",
		logic.PromotedPawn: "と", logic.PromotedLance: "杏", logic.PromotedKnight: "圭", logic.PromotedSilver: "全",
		logic.Horse: "馬", logic.Dragon: "龍",
	}[piece.Kind]
}

func fullName(piece logic.Piece) string {
	return [logic.Stone + 1]string{
		logic.Pawn: "歩兵", logic.Lance: "香車", logic.Knight: "桂馬", logic.Silver: "銀将", logic.Gold: "金将",
		logic.Bishop: "角行", logic.Rook: "飛車", logic.King: kanji(piece) + "将",
		logic.PromotedPawn: "と金", logic.PromotedLance: "成香", logic.PromotedKnight: "成桂", logic.PromotedSilver: "成銀",
		logic.Horse: "龍馬", logic.Dragon: "龍王",
	}[piece.Kind]
}

// drawText writes one character, a share of the piece's height below its centre.
func (c pieceCanvas) drawText(text string, ink rgb, size, below float64) {
	centre := c.at(point{0, below})
	if c.turn < 0 {
		centre = point{float64(c.Rect.Dx()), float64(c.Rect.Dy())}.minus(centre)
	}
	// Mincho's hairlines need thickening to look lacquered, and kana are small.
	spread := point{0, size * 0.02}
	if text == "と" {
		size, spread = size*1.14, point{size * 0.04, size * 0.025}
	}
	mask := c.letter(text, fonts.Carved, size, centre, spread)
	if c.turn < 0 {
		slices.Reverse(mask.Pix)
	}
	c.fill(mask, ink.alpha(1))
}
