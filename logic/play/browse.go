package play

import (
	"slices"

	"sanban/logic"
	"sanban/logic/record"
)

// Show puts n on the board.
func (t *Table) Show(n *record.Node) {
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
		if branch.Delete(); ended {
			endLineAt(branch.Parent)
		}
		t.Show(branch.Parent)
	}
}

// PromoteVariation makes the variation on the board the main line.
func (t *Table) PromoteVariation() {
	t.Cursor().Promote()
	t.rec.Session.Thinking = 0
	t.edits++
}

// Explore adds moves after from as a variation and shows the first of them.
// It never changes the main line.
func (t *Table) Explore(from *record.Node, moves []logic.Move) {
	var first *record.Node
	onMainLine := from == t.Live()
	for _, m := range moves {
		known := len(from.Children)
		next, err := from.Play(m)
		if err != nil {
			break
		}
		if onMainLine && len(from.Children) > known {
			next.TakenBack = true
		}
		if first == nil {
			first = next
		}
		from, onMainLine = next, next == t.Live()
	}
	if first != nil {
		t.Show(first)
	}
}
