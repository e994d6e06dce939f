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
	// Pieces in hand are a little smaller, to leave the room to the board.
	handScale      = 0.88
	standRim       = 0.1
	standGap       = 0.12
	pedestalHeight = 0.62
	answerScale    = 1.3
)

// standOrder is the order in which pieces lie on a stand.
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
	place   image.Point
	columns int
	// hands decide which kinds have the first places. In the editor none do.
	hands    [2]logic.Hand
	question *Question
}

// arrangement says how the stands are set beside the board.
type arrangement struct {
	columns int
	// oneSide puts both on the right, and not at opposite corners.
	oneSide bool
}

// layOutShogi puts the stands on one side where that makes the board much larger.
// It gives them three columns where that costs the board nothing, and otherwise two.
func layOutShogi(area image.Rectangle, scene *Scene) shogiLayout {
	const worthMoving = 1.125
	l := largestShogiLayout(area, scene, arrangement{columns: 2})
	if narrow := largestShogiLayout(area, scene, arrangement{2, true}); !scene.Formal && float64(narrow.pitch.X) >= worthMoving*float64(l.pitch.X) {
		l = narrow
	} else if square := largestShogiLayout(area, scene, arrangement{columns: 3}); square.pitch == l.pitch {
		l = square
	}
	shift := centredOn(centre(area), l.whole.Size()).Min.Sub(l.whole.Min)
	l.origin, l.whole, l.slab = l.origin.Add(shift), l.whole.Add(shift), l.slab.Add(shift)
	l.stands = [2]image.Rectangle{l.stands[0].Add(shift), l.stands[1].Add(shift)}
	return l
}

func largestShogiLayout(area image.Rectangle, scene *Scene, stands arrangement) shogiLayout {
	margin, wings := boardMargin, float64(stands.columns)*handScale+2*standRim+standGap
	switch {
	case scene.Bare:
		margin, wings = bareMargin, 0
	case !stands.oneSide:
		wings *= 2
	}
	size := float64(sizeOf(scene))
	// Whole pixels round either way, so the search starts a little too large.
	width := 2 + int(min(
		float64(area.Dx())/(size+2*margin+wings),
		float64(area.Dy())/(size*squareHeight+2*margin+slabThickness),
	))
	l := shogiLayoutAt(width, margin, scene, stands)
	for width > 2 && (l.whole.Dx() > area.Dx() || l.whole.Dy() > area.Dy()) {
		width--
		l = shogiLayoutAt(width, margin, scene, stands)
	}
	return l
}

// shogiLayoutAt lays everything out around a grid at the origin.
func shogiLayoutAt(width int, margin float64, scene *Scene, stands arrangement) shogiLayout {
	l := shogiLayout{grid: newGrid(scene, image.Pt(width, int(float64(width)*squareHeight+0.3))), question: scene.Question}
	l.slab, l.thickness = l.bounds().Inset(-l.share(margin)), l.share(slabThickness)
	l.whole = l.slab
	if !scene.Bare {
		if !scene.Editing {
			l.hands = scene.Board.Hands
		}
		l.columns, l.place = stands.columns, image.Pt(l.share(handScale), l.share(handScale*squareHeight))
		rim, gap := 2*l.share(standRim), l.share(standGap)
		size := image.Pt(l.columns*l.place.X+rim, l.standRows()*l.place.Y+rim)
		near := rectAt(image.Pt(l.slab.Max.X+gap, l.slab.Max.Y-l.share(pedestalHeight)-size.Y), size)
		far := rectAt(image.Pt(l.slab.Min.X-gap-size.X, l.slab.Min.Y), size)
		if stands.oneSide {
			far = rectAt(image.Pt(near.Min.X, far.Min.Y), size)
		}
		l.stands, l.whole = [2]image.Rectangle{near, far}, near.Union(far).Union(l.slab)
		if l.flipped {
			l.stands = [2]image.Rectangle{far, near}
		}
	}
	l.whole.Max.Y += l.thickness
	return l
}

func (l shogiLayout) atBottom(side logic.Side) bool { return (side == logic.First) != l.flipped }

// standRows leaves a place for every kind, and one for the side's emblem.
func (l shogiLayout) standRows() int { return len(standOrder())/l.columns + 1 }

// onStand returns a numbered place, in reading order as the stand's owner sees it.
func (l shogiLayout) onStand(side logic.Side, place int) image.Rectangle {
	if !l.atBottom(side) {
		place = l.columns*l.standRows() - 1 - place
	}
	corner := l.stands[side].Inset(l.share(standRim)).Min
	return rectAt(corner.Add(image.Pt(place%l.columns*l.place.X, place/l.columns*l.place.Y)), l.place)
}

func (l shogiLayout) emblem(side logic.Side) image.Rectangle {
	return l.onStand(side, l.columns*l.standRows()-1)
}

// placeOf keeps the kinds that are held together, as a player would. It returns
// -1 for a kind that cannot be held.
func (l shogiLayout) placeOf(side logic.Side, kind logic.Kind) int {
	order, hand := standOrder(), l.hands[side]
	slices.SortStableFunc(order, func(a, b logic.Kind) int { return min(hand[b], 1) - min(hand[a], 1) })
	return slices.Index(order, kind)
}

// locate returns an empty rectangle for a spot that is not shown.
func (l shogiLayout) locate(spot Spot) image.Rectangle {
	switch spot.Target {
	case logic.OnHand:
		if place := l.placeOf(spot.Side, logic.Kind(spot.Index)); place >= 0 && l.columns > 0 {
			return l.onStand(spot.Side, place)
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

// answer puts Promote on the question's square and Decline below it, both
// moved as far as it takes to stay on the board.
func (l shogiLayout) answer(index int) image.Rectangle {
	first := resized(l.square(l.question.Square), answerScale, answerScale)
	step := image.Pt(0, first.Dy())
	both := keptInside(first.Union(first.Add(step)), l.slab.Inset(l.share(0.08)))
	return rectAt(both.Min.Add(step.Mul(index)), first.Size())
}
