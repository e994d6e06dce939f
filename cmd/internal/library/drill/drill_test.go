package drill

import (
	"slices"
	"strings"
	"testing"

	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/reversi"
)

func repertoire(t *testing.T, lines ...string) *record.Record {
	t.Helper()
	rec := record.New(reversi.Game{}.Start())
	for _, line := range lines {
		node := rec.Root
		for move := range strings.FieldsSeq(line) {
			var err error
			node, err = node.Play(logic.Move(move))
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	return rec
}

// run answers with the record's last move each time, and returns the lines played.
func run(d *Drill) (lines []string) {
	for finished, total := d.Lines(); finished < total; finished, total = d.Lines() {
		d.NextLine()
		for !d.LineOver() {
			if answers := d.Answers(); d.PlayersTurn() {
				d.Try(answers[len(answers)-1])
			} else {
				d.Reply()
			}
		}
		var moves []string
		for _, node := range d.At().Path() {
			moves = append(moves, string(node.Move))
		}
		lines = append(lines, strings.Join(moves, " "))
	}
	return lines
}

func TestEveryReplyIsPlayedOnce(t *testing.T) {
	rec := repertoire(t, "f5 d6 c3 d3 c4 f4", "f5 f6 e6 f4 e3", "f5 f6 e6 d6 c5", "f5 f4", "f5 d6 c5 f4 e3")
	for _, c := range []struct {
		side  logic.Side
		plies int
		want  []string
	}{
		{logic.First, 0, []string{"f5 d6 c5 f4 e3", "f5 f6 e6 f4 e3", "f5 f6 e6 d6 c5"}},
		{logic.First, 4, []string{"f5 d6 c5", "f5 f6 e6"}},
		{logic.Second, 0, []string{"f5 f4"}},
		{logic.Second, 1, nil},
	} {
		if got := run(New(rec, c.side, c.plies)); !slices.Equal(got, c.want) {
			t.Errorf("%v for %d plies played %q, want %q", c.side, c.plies, got, c.want)
		}
	}
}

func TestAForcedPassIsNotAsked(t *testing.T) {
	d := New(repertoire(t, "d3 c3 b3 b2 f5 a3 a1 c1 pass e3 d2"), logic.First, 0)
	lines := run(d)
	if asked, missed := d.Score(); len(lines) != 1 || asked != 5 || missed != 0 {
		t.Errorf("%q: %d asked, %d missed", lines, asked, missed)
	}
}

func TestAMissCountsOnceAndAMirrorImageIsNoMiss(t *testing.T) {
	d := New(repertoire(t, "f5 d6 c3"), logic.First, 0)
	if right, _ := d.Try("d3"); !right || d.At().Move != "f5" {
		t.Fatal("d3 is f5 with the board turned")
	}
	d.Reply()
	for i, move := range []logic.Move{"c5", "c4", "", "c3"} {
		if right, firstMiss := d.Try(move); right != (move == "c3") || firstMiss != (i == 0) {
			t.Errorf("%q: right %v, first miss %v", move, right, firstMiss)
		}
	}
	if asked, missed := d.Score(); asked != 2 || missed != 1 || !d.LineOver() {
		t.Errorf("%d asked, %d missed", asked, missed)
	}
}
