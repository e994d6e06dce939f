// Package play is a game in play: who sits where, clicks that become moves,
// undo and redo, and the clocks.
package play

import (
	"slices"
	"time"

	"sanban/logic"
	"sanban/logic/record"
)

// Human is the seat of a person in record.Session.
const Human = "human"

// Table holds a record that is being played or looked through. The game goes
// on at the end of the main line, wherever the cursor is.
type Table struct {
	rec       *record.Record
	selection []logic.Click
	// since is when the clock last started, and zero while it stands.
	since time.Time
	edits int
	// inherited is the main line as it was when the table took it up.
	inherited map[*record.Node]bool
}

// NewTable takes up rec, which must have a Session.
func NewTable(rec *record.Record) *Table {
	t := &Table{rec: rec, inherited: map[*record.Node]bool{}}
	if rec.Session.Cursor == nil {
		rec.Session.Cursor = rec.End()
	}
	following := t.AtLive()
	end := passIfForced(rec.End())
	if following {
		rec.Session.Cursor = end
	}
	for _, n := range end.Path() {
		t.inherited[n] = true
	}
	return t
}

// Record returns the game. Change it only through the table.
func (t *Table) Record() *record.Record { return t.rec }

// Edits counts the changes worth saving.
func (t *Table) Edits() int { return t.edits }

// Cursor returns the node on the board.
func (t *Table) Cursor() *record.Node { return t.rec.Session.Cursor }

// Live returns the node where the game goes on.
func (t *Table) Live() *record.Node { return t.rec.End() }

// AtLive reports whether the board shows the game's latest position.
func (t *Table) AtLive() bool { return t.Cursor() == t.Live() }

// Studying reports whether the record is only being looked through.
func (t *Table) Studying() bool { return t.rec.Session.Study }

// Playing reports whether a game is in progress.
func (t *Table) Playing() bool { return !t.Studying() && !t.rec.Outcome().Over() }

// IsHuman reports whether a person sits on side.
func (t *Table) IsHuman(side logic.Side) bool { return t.rec.Session.Seats[side] == Human }

// LoneHuman returns the person's side in a game against the AI.
func (t *Table) LoneHuman() (logic.Side, bool) {
	if t.IsHuman(logic.First) {
		return logic.First, !t.IsHuman(logic.Second)
	}
	return logic.Second, t.IsHuman(logic.Second)
}

// Watching reports whether the AI plays both sides.
func (t *Table) Watching() bool { return !t.IsHuman(logic.First) && !t.IsHuman(logic.Second) }

// MayMove reports whether a person may move on the board as shown. Outside a
// game in progress, and on a line that Explore showed, anyone may try moves for
// either side.
func (t *Table) MayMove() bool {
	cursor := t.Cursor()
	if cursor.Outcome().Over() {
		return false
	}
	return !t.inGame() || t.IsHuman(cursor.Position.Turn())
}

// Play makes a move on the board as shown. In a game in progress it becomes
// the main line; otherwise it is a variation.
func (t *Table) Play(m logic.Move, now time.Time) error {
	from := t.Cursor()
	if m != logic.Pass && logic.MustPass(from.Position) {
		if _, err := logic.Advance(from.Position, m); err != nil {
			return err
		}
		from = passIfForced(from)
	}
	if t.inGame() {
		return t.advance(from, m, now, true)
	}
	if from.Verdict.Over() {
		return &logic.IllegalMoveError{Move: m, Reason: logic.GameOver}
	}
	child, err := from.Play(m)
	if err != nil {
		return err
	}
	if from.Next() == nil {
		makeMain(child)
	}
	t.Show(passIfForced(child))
	return nil
}

// Reply makes the AI's move in the game. A person who is looking at an earlier
// position is not pulled away from it.
func (t *Table) Reply(m logic.Move, now time.Time) error {
	return t.advance(t.Live(), m, now, t.AtLive())
}

func (t *Table) advance(from *record.Node, m logic.Move, now time.Time, follow bool) error {
	// The flag is looked at first, so a late move never counts.
	t.CheckFlag(now)
	if !t.Playing() {
		return &logic.IllegalMoveError{Move: m, Reason: logic.GameOver}
	}
	wasLive := from == t.Live()
	child, err := from.Play(m)
	if err != nil {
		return err
	}
	// A move made at this table always has a time, however short.
	child.Elapsed, child.Verdict = time.Millisecond, logic.Outcome{}
	if wasLive {
		child.Elapsed = max(t.spent(now).Truncate(time.Millisecond), time.Millisecond)
	}
	child.Promote()
	endLineAt(child)
	end := passIfForced(child)
	endLineAt(end)
	t.RestartClock(now)
	t.edits++
	if follow {
		t.Show(end)
	}
	return nil
}

// endLineAt keeps what once followed n for redo only.
func endLineAt(n *record.Node) {
	if next := n.Next(); next != nil {
		next.TakenBack = true
	}
}

// makeMain puts n first among its siblings, and leaves the rest of the tree.
func makeMain(n *record.Node) {
	parent := n.Parent
	n.Delete()
	parent.Children = slices.Insert(parent.Children, 0, n)
	n.TakenBack = false
}

func passIfForced(n *record.Node) *record.Node {
	if n.Verdict.Over() || !logic.MustPass(n.Position) {
		return n
	}
	passed, err := n.Play(logic.Pass)
	if err != nil {
		return n
	}
	makeMain(passed)
	return passed
}

// Finish ends the game in progress, as by resignation.
func (t *Table) Finish(verdict logic.Outcome) {
	if t.Playing() {
		t.Live().Verdict = verdict
		t.Show(t.Live())
	}
}

// Resign gives up the game for the person whose game it is, or in a hot-seat
// game for the side to move.
func (t *Table) Resign() {
	loser, alone := t.LoneHuman()
	if !alone {
		loser = t.Live().Position.Turn()
	}
	t.Finish(logic.Outcome{Result: logic.Win(loser.Other()), Ending: logic.ByResignation})
}

// Comment sets the comment on n.
func (t *Table) Comment(n *record.Node, text string) {
	n.Comment = text
	t.edits++
}

// SetDetails replaces the players' names and the other headers.
func (t *Table) SetDetails(players [2]string, tags []record.Tag) {
	t.rec.Players, t.rec.Tags = players, tags
	t.edits++
}
