package boardpane

import (
	"image"
	"slices"

	"sanban/ai/review"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/board"
	"sanban/graphics/paint"
	"sanban/logic"
)

// Marks are what a sentence points at on the board. The zero value is nothing.
type Marks struct {
	// Squares are those that the sentence names, and Area a part of the board.
	Squares, Area []int
	// Better is the move to make, and Threat the opponent's.
	Better, Threat MarkedMove
}

// MarkedMove is a move with the position that it is legal in.
type MarkedMove struct {
	Before logic.Position
	Move   logic.Move
}

func (m MarkedMove) pointer() *board.Pointer {
	if m.Before == nil {
		return nil
	}
	clicks := m.Before.Clicks(m.Move)
	if len(clicks) == 0 {
		return nil
	}
	mover := m.Before.Turn()
	return &board.Pointer{From: SpotOf(clicks[0], mover), To: SpotOf(clicks[min(1, len(clicks)-1)], mover)}
}

// SquaresOf returns the squares that a reason names.
func SquaresOf(reason review.Reason) []int {
	squares := make([]int, len(reason.Squares))
	for i, square := range reason.Squares {
		squares[i] = square.Index
	}
	return squares
}

// MarksOf returns the marks for the position after a judged move.
func MarksOf(j review.Judgement) Marks {
	if j.Praised() {
		return Marks{Squares: SquaresOf(j.Praise)}
	}
	if !j.Faulted() {
		return Marks{}
	}
	marks := Marks{Squares: SquaresOf(j.Reason), Better: MarkedMove{j.Before, j.Best.Moves[0]}}
	if line := WhyLine(j); len(line) > 1 && line[0] == j.Move {
		after, err := j.Before.Play(j.Move)
		if err == nil && isTheThreat(after.Clicks(line[1]), marks.Squares) {
			marks.Threat = MarkedMove{after, line[1]}
		}
	}
	return marks
}

// isTheThreat leaves out a stone placed where the sentence does not point: it is
// only the next move, and would draw the eye from the cause.
func isTheThreat(reply []logic.Click, named []int) bool {
	return len(reply) != 1 || len(named) == 0 || slices.Contains(named, reply[0].Index)
}

// WhyLine returns the moves that show why a move is bad or good, from the
// position before it.
func WhyLine(j review.Judgement) []logic.Move {
	switch {
	case j.Praised():
		return LineOf(j.Praise, j.Played.Moves)
	case len(j.Reason.Moves) > 0 && j.Reason.Moves[0] != j.Move:
		return LineOf(j.Reason, j.Best.Moves)
	default:
		return LineOf(j.Reason, j.Played.Moves)
	}
}

// LineOf returns the moves that show a reason. A single move is followed by the
// answer from the engine's line.
func LineOf(reason review.Reason, engines []logic.Move) []logic.Move {
	const shortest, withoutReason = 2, 6
	shown := reason.Moves
	switch {
	case len(shown) == 0:
		return engines[:min(len(engines), withoutReason)]
	case len(shown) < shortest && slices.Equal(shown, engines[:min(len(engines), len(shown))]):
		return engines[:min(len(engines), shortest)]
	default:
		return shown
	}
}

// Decorate adds the marks to a scene, once its move has landed.
func (m Marks) Decorate(scene *board.Scene) {
	if scene.Before != nil {
		return
	}
	scene.Area, scene.Better, scene.Threat = m.Area, m.Better.pointer(), m.Threat.pointer()
	for _, square := range m.Squares {
		// Where a stone is placed, the pointer marks the square already.
		spot := board.Spot{Click: logic.Click{Index: square}}
		placed := func(p *board.Pointer) bool { return p != nil && *p == board.Pointer{From: spot, To: spot} }
		if !placed(scene.Better) && !placed(scene.Threat) {
			scene.Highlights = append(scene.Highlights, square)
		}
	}
}

// DecorateAlone is Decorate without the marks of the legal moves, where the
// board is to be read and not played on.
func (m Marks) DecorateAlone(scene *board.Scene) {
	if scene.Selected == nil {
		scene.Targets = nil
	}
	m.Decorate(scene)
}

// Legend names the marked moves in the line under a board, and reports whether
// there are any.
func (m Marks) Legend(c *shell.Context, box widget.Box) bool {
	type entry struct {
		text  string
		badge func(*paint.List, image.Rectangle)
	}
	var entries []entry
	if m.Better.pointer() != nil {
		entries = append(entries, entry{c.T("Best move: %s", c.Notate(m.Better.Before, m.Better.Move)), board.DrawBetterBadge})
	}
	if m.Threat.pointer() != nil {
		entries = append(entries, entry{c.T("Threat: %s", c.Notate(m.Threat.Before, m.Threat.Move)), board.DrawThreatBadge})
	}
	const badge, gap = 24, 14
	text, width := widget.Type{Size: 13}, 0
	for _, e := range entries {
		width += badge + c.Measure(e.text, text) + gap
	}
	row := box.Bottom(30).Centered(width, 30)
	for _, e := range entries {
		e.badge(&c.List, row.Left(badge).Centered(16, 16).Rectangle)
		c.Label(row.Left(c.Measure(e.text, text)+gap), e.text, text)
	}
	return len(entries) > 0
}
