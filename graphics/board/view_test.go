package board_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"sanban/graphics/board"
	"sanban/graphics/internal/art"
	"sanban/graphics/paint"
	"sanban/logic"
)

func allExhibits() []exhibit { return slices.Concat(discExhibits(), shogiExhibits(), smallExhibits()) }

func usualArea() image.Rectangle { return image.Rect(10, 20, 530, 520) }

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func (e exhibit) ops(area image.Rectangle) []paint.Op {
	var list paint.List
	e.view.Draw(&list, area, &e.scene)
	return list.Ops
}

// spots lists what must be clickable in an exhibit that is being edited.
func (e exhibit) spots() []board.Spot {
	if e.scene.Question != nil {
		return []board.Spot{answer(logic.Promote), answer(logic.Decline)}
	}
	var spots []board.Spot
	for index := range e.scene.Board.Cells {
		spots = append(spots, square(index))
	}
	if e.view == (board.Shogi{}) && !e.scene.Bare {
		for kind := logic.Pawn; kind <= logic.Gold; kind++ {
			spots = append(spots, inHand(logic.First, kind), inHand(logic.Second, kind))
		}
	}
	return spots
}

func TestHitFindsWhatLocatePlaces(t *testing.T) {
	random, exhibits := rand.New(rand.NewPCG(1, 2)), allExhibits()
	for range 2000 {
		e := exhibits[random.IntN(len(exhibits))]
		e.scene.Editing, e.scene.Flipped = true, random.IntN(2) == 0
		size := image.Pt(120+random.IntN(3720), 120+random.IntN(2040))
		area := image.Rectangle{Max: size}.Add(image.Pt(7, 31))
		bounds := e.view.Bounds(area, &e.scene)
		if !bounds.In(area) || bounds.Dx() < area.Dx()*4/5 && bounds.Dy() < area.Dy()*4/5 {
			t.Fatalf("bounds %v do not fit %v", bounds, area)
		}
		for _, spot := range e.spots() {
			r := e.view.Locate(area, &e.scene, spot)
			if r.Empty() || !r.In(bounds) {
				t.Fatalf("%v is at %v, outside %v", spot, r, bounds)
			}
			for _, p := range []image.Point{r.Min, middle(r), r.Max.Sub(image.Pt(1, 1))} {
				if got, ok := e.view.Hit(area, &e.scene, p); !ok || got != spot {
					t.Fatalf("%v is at %v, but %v hits %v, %v", spot, r, p, got, ok)
				}
			}
		}
		if spot, ok := e.view.Hit(area, &e.scene, bounds.Min); ok && e.scene.Question == nil {
			t.Fatalf("the outer corner hits %v", spot)
		}
	}
}

func TestFlippingTurnsTheBoardRound(t *testing.T) {
	for _, e := range allExhibits() {
		e.scene.Flipped = false
		first := e.view.Locate(usualArea(), &e.scene, square(0))
		last := e.view.Locate(usualArea(), &e.scene, square(len(e.scene.Board.Cells)-1))
		e.scene.Flipped = true
		if got := e.view.Locate(usualArea(), &e.scene, square(0)); got != last || first.Min.X >= last.Min.X || first.Min.Y >= last.Min.Y {
			t.Errorf("%T: square 0 is at %v and flips to %v; the last is at %v", e.view, first, got, last)
		}
	}
}

func TestEmptyPlacesOnAStandAreNoSpots(t *testing.T) {
	view, scene := board.Shogi{}, shogiScene()
	for kind, want := range map[logic.Kind]bool{logic.Pawn: true, logic.Rook: false} {
		p := middle(view.Locate(usualArea(), &scene, inHand(logic.First, kind)))
		if _, ok := view.Hit(usualArea(), &scene, p); ok != want {
			t.Errorf("kind %d: hit is %v", kind, ok)
		}
	}
}

func TestPiecesLieTogetherOnAStand(t *testing.T) {
	place := func(hand logic.Hand, kind logic.Kind) image.Rectangle {
		scene := shogiScene()
		scene.Board.Hands[logic.First] = hand
		return board.Shogi{}.Locate(usualArea(), &scene, inHand(logic.First, kind))
	}
	both := logic.Hand{logic.Rook: 1, logic.Pawn: 3}
	rook, pawn := place(both, logic.Rook), place(both, logic.Pawn)
	if alone := place(logic.Hand{logic.Pawn: 1}, logic.Pawn); alone != rook || pawn != rook.Add(image.Pt(rook.Dx(), 0)) {
		t.Errorf("a rook is at %v and pawns at %v, and a lone pawn at %v", rook, pawn, alone)
	}
}

func TestStandsShareASideOnlyWhereTheBoardGainsByIt(t *testing.T) {
	small, wide := image.Rect(0, 0, 496, 490), image.Rect(0, 0, 900, 690)
	for _, c := range []struct {
		area            image.Rectangle
		formal, oneSide bool
		leastSquare     int
	}{{small, false, true, 40}, {small, true, false, 34}, {wide, false, false, 62}} {
		scene := shogiScene()
		scene.Formal = c.formal
		corner := board.Shogi{}.Locate(c.area, &scene, square(8))
		hand := board.Shogi{}.Locate(c.area, &scene, inHand(logic.Second, logic.Pawn))
		if oneSide := hand.Min.X > corner.Max.X; oneSide != c.oneSide || corner.Dx() < c.leastSquare {
			t.Errorf("%+v: the top right square is at %v, and Gote's pawn at %v", c, corner, hand)
		}
	}
}

func TestPromoteIsAlwaysAboveDeclineAndOnTheBoard(t *testing.T) {
	view, scene := board.Shogi{}, shogiScene()
	for index := range scene.Board.Cells {
		scene.Question = &board.Question{Square: index}
		promote := view.Locate(usualArea(), &scene, answer(logic.Promote))
		decline := view.Locate(usualArea(), &scene, answer(logic.Decline))
		if promote.Max.Y > decline.Min.Y || !promote.Union(decline).In(view.Bounds(usualArea(), &scene)) {
			t.Errorf("square %d: the answers are at %v and %v", index, promote, decline)
		}
		if p := middle(view.Locate(usualArea(), &scene, square(index))); index < 63 && !p.In(promote) {
			t.Errorf("square %d: a second click would not promote", index)
		}
		if spot, ok := view.Hit(usualArea(), &scene, middle(view.Locate(usualArea(), &scene, square((index+40)%81)))); ok {
			t.Errorf("square %d: %v can be clicked beside the question", index, spot)
		}
	}
}

func TestEverySceneFieldShows(t *testing.T) {
	shared := map[string]func(*board.Scene){
		"Flipped":    func(s *board.Scene) { s.Flipped = true },
		"Cool":       func(s *board.Scene) { s.Style.Finish = board.Cool },
		"Warm":       func(s *board.Scene) { s.Style.Finish = board.Warm },
		"Bare":       func(s *board.Scene) { s.Bare = true },
		"Last":       func(s *board.Scene) { s.Last = nil },
		"Targets":    func(s *board.Scene) { s.Targets = []int{1} },
		"Selected":   func(s *board.Scene) { s.Selected = new(square(33)) },
		"Cursor":     func(s *board.Scene) { s.Cursor = new(square(0)) },
		"Highlights": func(s *board.Scene) { s.Highlights = []int{0} },
		"Area":       func(s *board.Scene) { s.Area = []int{0} },
		"Better":     func(s *board.Scene) { s.Better = &board.Pointer{From: square(0), To: square(9)} },
		"Threat":     func(s *board.Scene) { s.Threat = &board.Pointer{From: square(0), To: square(9)} },
	}
	discs := map[string]func(*board.Scene){
		"LastChanged": func(s *board.Scene) { s.LastChanged = false },
		"Hover":       func(s *board.Scene) { s.Hover = new(square(34)) },
		"Token":       func(s *board.Scene) { s.Board.Token = (s.Board.Token + 1) % 3 },
		"Preview":     func(s *board.Scene) { s.Preview = new(reversiScene().Board) },
		"Scores":      func(s *board.Scene) { s.Scores = []board.Score{{Square: 0, Text: "1"}} },
	}
	shogi := map[string]func(*board.Scene){
		"International": func(s *board.Scene) { s.Style.International = true },
		"TwoCharacters": func(s *board.Scene) { s.Style.TwoCharacters = true },
		"Pointed":       func(s *board.Scene) { s.Pointed = new(square(33)) },
		"Western":       func(s *board.Scene) { s.Style.Western = true },
		"Editing":       func(s *board.Scene) { s.Editing = true },
		"Check":         func(s *board.Scene) { s.Board.Check = true },
		"Hover":         func(s *board.Scene) { s.Hover = new(square(33)) },
		"Question":      func(s *board.Scene) { s.Question = &board.Question{} },
		"Arrows":        func(s *board.Scene) { s.Arrows = []board.Arrow{{From: square(0), To: square(9)}} },
	}
	check := func(plain exhibit, changes map[string]func(*board.Scene)) {
		for field, change := range changes {
			if slices.Equal(plain.ops(usualArea()), with(plain.view, plain.scene, change).ops(usualArea())) {
				t.Errorf("%T does not show %s", plain.view, field)
			}
		}
	}
	check(exhibit{board.Tricolor{}, tricolorScene()}, shared)
	check(exhibit{board.Tricolor{}, tricolorScene()}, discs)
	check(exhibit{board.Shogi{}, shogiScene()}, shared)
	check(exhibit{board.Shogi{}, shogiScene()}, shogi)
}

// wedgesDrawn lists the solid pieces of a frame with their places, in a fixed order.
func wedgesDrawn(e exhibit) []string {
	var found []string
	for _, op := range e.ops(usualArea()) {
		if wedge, ok := op.Picture.(art.Wedge); ok && op.Color.A == 255 {
			found = append(found, fmt.Sprint(wedge.Piece, op.Rect))
		}
	}
	slices.Sort(found)
	return found
}

func TestASlideRunsFromOnePositionToTheNext(t *testing.T) {
	start := wedges("--k-- -r--- ----- ---B- --K--")
	start.Hands[logic.First][logic.Gold] = 1
	capture, drop := wedges("--k-- -H--- ----- ----- --K--"), wedges("--k-- -r--- --G-- ---B- --K--")
	capture.Hands[logic.First] = logic.Hand{logic.Gold: 1, logic.Rook: 1}
	capture.Turn, drop.Turn = logic.Second, logic.Second
	for _, scene := range []board.Scene{
		{Board: capture, Last: []logic.Click{{Index: 18}, {Index: 6}, answer(logic.Promote).Click}},
		{Board: drop, Last: []logic.Click{inHand(logic.First, logic.Gold).Click, {Index: 12}}},
	} {
		at := func(progress float64) []string {
			return wedgesDrawn(with(board.Shogi{}, scene, func(s *board.Scene) { s.Before, s.Progress = &start, progress }))
		}
		before, after := wedgesDrawn(exhibit{board.Shogi{}, board.Scene{Board: start}}), wedgesDrawn(exhibit{board.Shogi{}, scene})
		if !slices.Equal(at(0), before) || !slices.Equal(at(0.999), after) {
			t.Errorf("runs from %v to %v, want %v to %v", at(0), at(0.999), before, after)
		}
		if half := at(0.4); len(half) != len(before) || slices.Equal(half, before) || slices.Equal(half, after) {
			t.Errorf("part of the way it shows %v", half)
		}
	}
}

func TestADraggedPieceFollowsThePointer(t *testing.T) {
	pointer := image.Pt(200, 300)
	ops := with(board.Shogi{}, shogiScene(), func(s *board.Scene) { s.Selected, s.Drag = new(square(33)), &pointer }).ops(usualArea())
	top := ops[len(ops)-1]
	if wedge, ok := top.Picture.(art.Wedge); !ok || wedge.Piece.Kind != logic.Horse || middle(top.Rect) != pointer {
		t.Errorf("the topmost operation is %+v", top)
	}
}

func TestNearStonesFlipFirst(t *testing.T) {
	e := discExhibits()[2]
	shown := func(index int) (owner logic.Owner) {
		p := middle(e.view.Locate(usualArea(), &e.scene, square(index)))
		for _, op := range e.ops(usualArea()) {
			if stone, ok := op.Picture.(art.Stone); ok && p.In(op.Rect) {
				owner = stone.Owner
			}
		}
		return owner
	}
	if near, far := shown(30), shown(26); near != logic.OwnedByFirst || far != logic.OwnedBySecond {
		t.Errorf("halfway, the near stone shows %d and the far one %d", near, far)
	}
}

func TestCrampedAreasAndStraySquaresDrawNothingBroken(t *testing.T) {
	for _, e := range append(allExhibits(), exhibit{view: board.Shogi{}}, exhibit{view: board.Reversi{}}) {
		e.scene.Targets, e.scene.Highlights, e.scene.Cursor = []int{-1, 99}, []int{81}, new(inHand(logic.First, logic.King))
		e.scene.Last, e.scene.Before = []logic.Click{{Index: 200}, {Index: -3}}, &logic.Board{}
		for _, side := range []int{0, 1, 30} {
			for _, op := range e.ops(image.Rect(0, 0, side, side)) {
				if op.Picture != nil && op.Picture.Render().Rect.Empty() {
					t.Errorf("%T at %d pixels: %+v is empty", e.view, side, op.Picture)
				}
			}
		}
	}
}

func benchmarkExhibits() map[string]exhibit {
	return map[string]exhibit{"reversi": discExhibits()[0], "tricolor": discExhibits()[3], "shogi": shogiExhibits()[0]}
}

// BenchmarkRender renders every picture of a frame, as after a resize.
func BenchmarkRender(b *testing.B) {
	for name, e := range benchmarkExhibits() {
		for _, area := range []image.Rectangle{image.Rect(0, 0, 900, 760), image.Rect(0, 0, 2700, 2080)} {
			b.Run(fmt.Sprintf("%s/%d", name, area.Dy()), func(b *testing.B) {
				for b.Loop() {
					pictures := map[paint.Picture]*image.RGBA{}
					for _, op := range e.ops(area) {
						if op.Picture != nil && pictures[op.Picture] == nil {
							pictures[op.Picture] = op.Picture.Render()
						}
					}
				}
			})
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for name, e := range benchmarkExhibits() {
		b.Run(name, func(b *testing.B) {
			var list paint.List
			for b.Loop() {
				list.Reset()
				e.view.Draw(&list, image.Rect(0, 0, 900, 760), &e.scene)
			}
		})
	}
}

func TestArrowsToOneSquareShareABadge(t *testing.T) {
	drawn := with(board.Shogi{}, shogiScene(), func(s *board.Scene) {
		s.Arrows = []board.Arrow{
			{From: square(70), To: square(25), Rank: 2}, {From: square(33), To: square(25)}, {From: square(70), To: square(79), Rank: 1},
		}
	})
	if !slices.ContainsFunc(drawn.ops(usualArea()), func(op paint.Op) bool { return op.Text == "1,3" }) {
		t.Error("no badge reads 1,3")
	}
}

func TestArrowsCarryTheirScoresAndFadeWithTheirLoss(t *testing.T) {
	opacity := func(fade float64) (sum int) {
		ops := with(board.Shogi{}, shogiScene(), func(s *board.Scene) {
			s.Arrows = []board.Arrow{{From: square(33), To: square(25), Text: "+40"}, {From: square(70), To: square(25), Rank: 1, Text: "−900", Fade: fade}}
		}).ops(usualArea())
		labels := slices.DeleteFunc(slices.Clone(ops), func(op paint.Op) bool { return op.Text != "+40" && op.Text != "−900" })
		if len(labels) != 2 || labels[1].Rect.Min.Y-labels[0].Rect.Min.Y < usualArea().Dy()/4 {
			t.Errorf("the labels are %v", labels)
		}
		for _, op := range ops {
			sum += int(op.Color.A)
		}
		return sum
	}
	if sound, blunder := opacity(0), opacity(1); blunder > sound-100 {
		t.Errorf("a blunder has opacity %d, and a sound move %d", blunder, sound)
	}
}
