package board

import (
	"image"
	"slices"

	"sanban/logic"
)

// Shogi's proportions, in widths of a square.
const (
	squareHeight  = 1.09
	boardMargin   = 0.42
	bareMargin    = 0.16
	slabThickness = 0.1
	standWidth    = 1.12
	standGap      = 0.14
	emblemHeight  = 0.56
	answerScale   = 1.3
)

// standOrder lists a stand's places, from its emblem toward its owner.
func standOrder() []logic.Kind {
	return []logic.Kind{logic.Rook, logic.Bishop, logic.Gold, logic.Silver, logic.Knight, logic.Lance, logic.Pawn}
}

func handSpot(side logic.Side, kind logic.Kind) Spot {
	return Spot{Click: logic.Click{Target: logic.OnHand, Index: int(kind)}, Side: side}
}

func answers() [2]Spot {
	return [2]Spot{
		{Click: logic.Click{Target: logic.OnChoice, Index: logic.Promote}},
		{Click: logic.Click{Target: logic.OnChoice, Index: logic.Decline}},
	}
}

type shogiLayout struct {
	grid
	// slab and stands are top faces; whole includes their front edges.
	whole, slab image.Rectangle
	stands      [2]image.Rectangle
	thickness   int
	// place is the size of one kind's place on a stand.
	place    image.Point
	question *Question
}

func layOutShogi(area image.Rectangle, scene *Scene) shogiLayout {
	margin, wing := boardMargin, standWidth+standGap
	if scene.Bare {
		margin, wing = bareMargin, 0
	}
	size := float64(sizeOf(scene))
	width := int(min(
		float64(area.Dx())/(size+2*margin+2*wing),
		float64(area.Dy())/(size*squareHeight+2*margin+slabThickness),
	))
	// Rounding to whole pixels can overflow the area.
	l := shogiLayoutAt(width, margin, scene)
	for width > 2 && (l.whole.Dx() > area.Dx() || l.whole.Dy() > area.Dy()) {
		width--
		l = shogiLayoutAt(width, margin, scene)
	}
	shift := centredOn(centre(area), l.whole.Size()).Min.Sub(l.whole.Min)
	l.origin, l.whole, l.slab = l.origin.Add(shift), l.whole.Add(shift), l.slab.Add(shift)
	l.stands = [2]image.Rectangle{l.stands[0].Add(shift), l.stands[1].Add(shift)}
	return l
}

// shogiLayoutAt lays everything out around a grid at the origin.
func shogiLayoutAt(width int, margin float64, scene *Scene) shogiLayout {
	l := shogiLayout{grid: newGrid(scene, image.Pt(width, int(float64(width)*squareHeight+0.3))), question: scene.Question}
	l.slab, l.thickness = l.bounds().Inset(-l.share(margin)), l.share(slabThickness)
	l.whole = l.slab
	if !scene.Bare {
		places, extra := len(standOrder()), l.share(emblemHeight)+l.thickness
		l.place = image.Pt(l.share(standWidth), min(l.pitch.Y, (l.slab.Dy()-extra)/places))
		size, gap := image.Pt(l.place.X, places*l.place.Y+extra), l.share(standGap)
		near := rectAt(image.Pt(l.slab.Max.X+gap, l.slab.Max.Y-size.Y), size)
		far := rectAt(image.Pt(l.slab.Min.X-gap-size.X, l.slab.Min.Y), size)
		l.stands, l.whole = [2]image.Rectangle{near, far}, near.Union(far).Union(l.slab)
		if l.flipped {
			l.stands = [2]image.Rectangle{far, near}
		}
	}
	l.whole.Max.Y += l.thickness
	return l
}

func (l shogiLayout) atBottom(side logic.Side) bool { return (side == logic.First) != l.flipped }

// onStand returns a strip of a stand, measured from its emblem's end.
func (l shogiLayout) onStand(side logic.Side, offset, height int) image.Rectangle {
	stand := l.stands[side]
	if !l.atBottom(side) {
		offset = stand.Dy() - offset - height
	}
	return rectAt(stand.Min.Add(image.Pt(0, offset)), image.Pt(stand.Dx(), height))
}

func (l shogiLayout) emblem(side logic.Side) image.Rectangle {
	return l.onStand(side, l.thickness/2, l.share(emblemHeight))
}

// locate returns an empty rectangle for a spot that is not shown.
func (l shogiLayout) locate(spot Spot) image.Rectangle {
	switch spot.Target {
	case logic.OnHand:
		if i := slices.Index(standOrder(), logic.Kind(spot.Index)); i >= 0 && l.place.Y > 0 {
			return l.onStand(spot.Side, l.share(emblemHeight)+i*l.place.Y, l.place.Y)
		}
	case logic.OnChoice:
		if l.question != nil && l.has(l.question.Square) {
			return l.answer(spot.Index)
		}
	case logic.OnSquare:
		return l.square(spot.Index)
	}
	return image.Rectangle{}
}

// pieceRect returns where the piece on a spot is drawn.
func (l shogiLayout) pieceRect(spot Spot) image.Rectangle {
	r, size := l.locate(spot), l.square(0).Size()
	if r.Empty() {
		return r
	}
	return centredOn(centre(r), image.Pt(size.X, min(size.Y, r.Dy())))
}

// answer puts Promote on the question's square and Decline below it, both
// moved as far as it takes to stay on the board.
func (l shogiLayout) answer(index int) image.Rectangle {
	first := resized(l.square(l.question.Square), answerScale, answerScale)
	step := image.Pt(0, first.Dy())
	both := keptInside(first.Union(first.Add(step)), l.slab.Inset(l.share(0.08)))
	return rectAt(both.Min.Add(step.Mul(index)), first.Size())
}
