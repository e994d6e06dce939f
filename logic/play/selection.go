package play

import (
	"slices"
	"time"

	"sanban/logic"
)

// Selection returns the clicks of the move being made.
func (t *Table) Selection() []logic.Click { return t.selection }

// Deselect abandons the move being made.
func (t *Table) Deselect() { t.selection = nil }

// Options returns the clicks that could follow the selection.
func (t *Table) Options() []logic.Click {
	if !t.MayMove() {
		return nil
	}
	_, options := match(t.positionToMoveIn(), t.selection)
	return options
}

// positionToMoveIn is the board's position, or outside a game the one after its
// forced pass, since no click spells a pass.
func (t *Table) positionToMoveIn() logic.Position {
	pos := t.Cursor().Position
	if t.inGame() || !logic.MustPass(pos) {
		return pos
	}
	if passed, err := pos.Play(logic.Pass); err == nil {
		return passed
	}
	return pos
}

// match returns the legal move that clicks spell in full, if any, and the
// clicks that would continue them.
func match(pos logic.Position, clicks []logic.Click) (complete logic.Move, options []logic.Click) {
	for _, m := range pos.Legal() {
		spelling := pos.Clicks(m)
		switch {
		case len(spelling) == 0 || len(spelling) < len(clicks) || !slices.Equal(spelling[:len(clicks)], clicks):
		case len(spelling) == len(clicks):
			complete = m
		case !slices.Contains(options, spelling[len(clicks)]):
			options = append(options, spelling[len(clicks)])
		}
	}
	return complete, options
}

// Click adds a click to the selection and plays the move once it is spelled.
// The error says why a move that the clicks spell is refused.
func (t *Table) Click(click logic.Click, now time.Time) error {
	if !t.MayMove() {
		return nil
	}
	pos := t.positionToMoveIn()
	clicks := append(slices.Clone(t.selection), click)
	move, options := match(pos, clicks)
	switch {
	case move != "":
		return t.Play(move, now)
	case len(options) > 0:
		t.selection = clicks
		return nil
	case slices.Contains(t.selection, click):
		t.selection = nil
		return nil
	case canPickUp(pos, click):
		// Even a piece with no move may be picked up, to learn why it has none.
		t.selection = []logic.Click{click}
		return nil
	}
	t.selection = nil
	if move, ok := pos.Spell(clicks); ok {
		_, err := pos.Play(move)
		return err
	}
	return nil
}

func canPickUp(pos logic.Position, click logic.Click) bool {
	board := pos.Board()
	switch click.Target {
	case logic.OnHand:
		return board.Hands[board.Turn][click.Index] > 0
	case logic.OnSquare:
		piece := board.Cells[click.Index]
		return piece.Kind != logic.Stone && piece.Owner == board.Turn.Owner()
	default:
		return false
	}
}
