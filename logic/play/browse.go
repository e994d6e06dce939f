package play

import (
	"slices"

	"sanban/logic"
	"sanban/logic/record"
)

// Show puts n on the board, unless it has been deleted.
func (t *Table) Show(n *record.Node) {
	if !n.Attached() {
		return
	}
	t.rec.Session.Cursor, t.selection = n, nil
	t.edits++
}

// Line returns the moves that lead to the board's position, and its main
// continuation.
func (t *Table) Line() []*record.Node { return t.Cursor().End().Path() }

// Step goes forward along the line by plies, or back if it is negative.
func (t *Table) Step(plies int) {
	n := t.Cursor()
	for ; plies < 0 && n.Parent != nil; plies++ {
		n = n.Parent
	}
	for ; plies > 0 && n.Next() != nil; plies-- {
		n = n.Next()
	}
	if n != t.Cursor() {
		t.Show(n)
	}
}

// Alternatives returns the moves that were tried instead of n, with n itself.
func Alternatives(n *record.Node) []*record.Node {
	if n.Parent == nil {
		return nil
	}
	return n.Parent.Children
}

// Switch shows the next variation of the last move, or with -1 the previous.
func (t *Table) Switch(step int) {
	if others := Alternatives(t.Cursor()); len(others) > 1 {
		t.Show(others[(slices.Index(others, t.Cursor())+step+len(others))%len(others)])
	}
}

// Branch returns the move where the board's line last left a main
// continuation, or nil on the main line.
func (t *Table) Branch() *record.Node {
	for n := t.Cursor(); n.Parent != nil; n = n.Parent {
		if n.Parent.Next() != n {
			return n
		}
	}
	return nil
}

// DeleteVariation removes the variation on the board.
func (t *Table) DeleteVariation() {
	if branch := t.Branch(); branch != nil {
		ended := branch.Parent.Next() == nil
		branch.Delete()
		if ended {
			endLineAt(branch.Parent)
		}
		t.Show(branch.Parent)
	}
}

// CanPromote reports whether the board's variation may become the main line.
// A game that was played to its end keeps its result, and one in progress
// takes no move that its players did not make.
func (t *Table) CanPromote() bool { return t.Branch() != nil && (t.Studying() || t.inGame()) }

// PromoteVariation makes the variation on the board the main line.
func (t *Table) PromoteVariation() {
	if !t.CanPromote() {
		return
	}
	t.Cursor().Promote()
	t.rec.Session.Thinking = 0
	t.edits++
}

// Explore shows the first of moves after from, on a line that goes on with
// exactly the rest of them. It never changes the main line.
func (t *Table) Explore(from *record.Node, moves []logic.Move) {
	if len(moves) == 0 {
		return
	}
	for _, child := range from.Children {
		if goesOnWith(child, moves) {
			t.Show(child)
			return
		}
	}
	ended := from.Next() == nil
	first, err := from.Append(moves[0])
	if err != nil {
		return
	}
	first.TakenBack = ended
	for n, rest := first, moves[1:]; err == nil && len(rest) > 0; rest = rest[1:] {
		n, err = n.Append(rest[0])
	}
	t.Show(first)
}

func goesOnWith(n *record.Node, moves []logic.Move) bool {
	for _, m := range moves {
		if n == nil || n.Move != m {
			return false
		}
		n = n.Next()
	}
	return true
}
