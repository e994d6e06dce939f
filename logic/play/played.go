package play

import (
	"slices"

	"sanban/logic"
	"sanban/logic/record"
)

// wasPlayed reports whether n is or once was part of the game itself. A line
// that was only put on the board, such as a solver's, must never become that.
// Moves made at a table have a time, so this holds across restarts.
func (t *Table) wasPlayed(n *record.Node) bool {
	return n.Parent == nil || t.inherited[n] || leadsToTimedMove(n) || n.Move == logic.Pass && t.wasPlayed(n.Parent)
}

func leadsToTimedMove(n *record.Node) bool {
	return n.Elapsed > 0 || slices.ContainsFunc(n.Children, leadsToTimedMove)
}

// playedAfter returns the latest move that was played from n, or nil.
func (t *Table) playedAfter(n *record.Node) *record.Node {
	if i := slices.IndexFunc(n.Children, t.wasPlayed); i >= 0 {
		return n.Children[i]
	}
	return nil
}

// inGame reports whether a move on the board as shown would be a move of the
// game in progress.
func (t *Table) inGame() bool { return t.Playing() && t.wasPlayed(t.Cursor()) }
