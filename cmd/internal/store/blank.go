package store

import (
	"slices"

	"sanban/cmd/internal/catalog"
	"sanban/logic/play"
	"sanban/logic/record"
)

// IsWorthKeeping reports whether the game on the board would be archived if
// another took its place.
func IsWorthKeeping(rec *record.Record) bool { return !isBlank(rec) && !isScribble(rec) }

// isBlank reports whether no person has added anything to rec. A position that
// was set up to be studied is such an addition.
func isBlank(rec *record.Record) bool {
	if root := rec.Root; rec.Session.Study {
		return len(root.Children) == 0 && isPlain(root) && root.Position.String() == rec.Game().Start().String()
	}
	// Only moves made at the table have a time, so play began at the last without one.
	seats, began := rec.Session.Seats, rec.Root
	for n := rec.Root; n != nil; n = n.Next() {
		switch {
		case !isPlain(n):
			return false
		case n.Parent == nil:
		case n.Elapsed == 0:
			began = n
		case seats[n.Parent.Position.Turn()] == play.Human || !slices.Contains(seats[:], play.Human):
			return false
		}
	}
	if began == rec.Root {
		return true
	}
	entry, err := catalog.Find(rec.Game().Name())
	return err == nil && entry.Balanced != nil && entry.Balanced.Holds(began.Position)
}

// isPlain reports whether n has no note, no ending, and no move but the main one.
func isPlain(n *record.Node) bool {
	return n.Comment == "" && n.Bookmark == "" && !n.Verdict.Over() &&
		(len(n.Children) == 0 || len(n.Children) == 1 && n.Next() != nil)
}

// isScribble reports whether rec is only a few moves tried on a scratch board.
// Many moves may be a game copied from its scoresheet, which must not be lost.
func isScribble(rec *record.Record) bool {
	const fewestKept = 20
	if !rec.Session.Scratch || rec.Players != [2]string{} || len(rec.Tags) > 0 {
		return false
	}
	nodes := []*record.Node{rec.Root}
	for i := 0; i < len(nodes); i++ {
		if nodes[i].Comment != "" || len(nodes) > fewestKept {
			return false
		}
		nodes = append(nodes, nodes[i].Children...)
	}
	return true
}
