package play

import (
	"time"

	"sanban/logic"
	"sanban/logic/record"
)

// isChoice reports whether undo and redo may stop at n.
func (t *Table) isChoice(n *record.Node) bool {
	return (t.Watching() || t.IsHuman(n.Position.Turn())) && !logic.MustPass(n.Position)
}

func (t *Table) undoTarget() *record.Node {
	if t.Studying() {
		return nil
	}
	live := t.Live()
	judged := live.Verdict.Over()
	for n := live; n != nil; n = n.Parent {
		if t.isChoice(n) && (n != live || judged) {
			return n
		}
	}
	if judged {
		return live
	}
	return nil
}

// CanUndo reports whether Undo would do anything.
func (t *Table) CanUndo() bool { return t.undoTarget() != nil }

// Undo returns to a person's last real choice, or withdraws a resignation.
// The clocks go back with it.
func (t *Table) Undo(now time.Time) {
	target := t.undoTarget()
	if target == nil {
		return
	}
	t.Live().Verdict = logic.Outcome{}
	endLineAt(target)
	t.RestartClock(now)
	t.Show(target)
}

// CanRedo reports whether Redo would do anything.
func (t *Table) CanRedo() bool { return t.Playing() && t.playedAfter(t.Live()) != nil }

// Redo replays what Undo took back.
func (t *Table) Redo(now time.Time) {
	if !t.CanRedo() {
		return
	}
	n := t.Live()
	for next := t.playedAfter(n); next != nil; next = t.playedAfter(n) {
		n = next
		makeMain(n)
		if t.isChoice(n) {
			break
		}
	}
	endLineAt(n)
	t.RestartClock(now)
	t.Show(passIfForced(n))
}
