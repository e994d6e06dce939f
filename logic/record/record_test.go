package record_test

import (
	"errors"
	"slices"
	"testing"

	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/recordtest"
	"sanban/logic/reversi"
)

func play(t *testing.T, n *record.Node, moves ...logic.Move) *record.Node {
	t.Helper()
	for _, move := range moves {
		var err error
		n, err = n.Play(move)
		if err != nil {
			t.Fatal(err)
		}
	}
	return n
}

func expect(t *testing.T, rec *record.Record, want string) {
	t.Helper()
	if got := recordtest.Tree(rec.Root); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func start() *record.Record { return record.New(reversi.Game{}.Start()) }

func TestNewRecordIsItsRoot(t *testing.T) {
	rec := start()
	if rec.End() != rec.Root || rec.Root.Next() != nil || rec.Root.Path() != nil || rec.Outcome().Over() || rec.Game() != (reversi.Game{}) {
		t.Errorf("got %s", recordtest.Dump(rec))
	}
}

func TestPlayFollowsAndAppendAdds(t *testing.T) {
	rec := start()
	end := play(t, rec.Root, "f5", "d6")
	if play(t, rec.Root, "f5", "d6") != end {
		t.Error("Play made a second d6")
	}
	play(t, rec.Root, "f5", "f6")
	if _, err := end.Parent.Append("d6"); err != nil {
		t.Fatal(err)
	}
	expect(t, rec, "f5 d6 (f6) (d6)")
	if rec.End() != end || !slices.Equal(end.Path(), []*record.Node{end.Parent, end}) {
		t.Errorf("the main line is %s", recordtest.MainLine(rec))
	}
}

func TestIllegalMoveLeavesTheTreeAlone(t *testing.T) {
	rec := start()
	_, err := rec.Root.Play("a1")
	if _, ok := errors.AsType[*logic.IllegalMoveError](err); !ok {
		t.Errorf("got %v", err)
	}
	expect(t, rec, "")
}

func TestPromoteKeepsTheOrderOfTheOthers(t *testing.T) {
	rec := start()
	play(t, rec.Root, "d3")
	play(t, rec.Root, "c4")
	play(t, rec.Root, "f5", "d6")
	chosen := play(t, rec.Root, "f5", "f6")
	play(t, rec.Root, "e6")
	chosen.Promote()
	expect(t, rec, "f5 (d3) (c4) (e6) f6 (d6)")
}

func TestLineEndsBeforeAMoveTakenBack(t *testing.T) {
	rec := start()
	end := play(t, rec.Root, "f5", "d6", "c3")
	end.Parent.TakenBack = true
	if rec.End().Move != "f5" {
		t.Errorf("the line ends at %s", rec.End().Move)
	}
	end.Promote()
	if rec.End() != end {
		t.Errorf("after Promote the line ends at %s", rec.End().Move)
	}
}

func TestDelete(t *testing.T) {
	rec := start()
	main := play(t, rec.Root, "f5", "d6")
	play(t, main, "c3")
	play(t, rec.Root, "f5", "f6")
	main.Delete()
	main.Delete()
	rec.Root.Delete()
	expect(t, rec, "f5 f6")
}

func TestVerdictComesBeforeTheRules(t *testing.T) {
	rec := start()
	end := play(t, rec.Root, "d3", "c3", "b3", "d2", "e1", "d6", "d7", "e3", "f4")
	for _, c := range []struct{ verdict, want logic.Outcome }{
		{logic.Outcome{}, logic.Outcome{Result: logic.FirstWins, Ending: logic.ByCount}},
		{logic.Outcome{Ending: logic.ByInterruption}, logic.Outcome{Result: logic.FirstWins, Ending: logic.ByCount}},
		{logic.Outcome{Result: logic.SecondWins, Ending: logic.ByTime}, logic.Outcome{Result: logic.SecondWins, Ending: logic.ByTime}},
	} {
		end.Verdict = c.verdict
		if rec.Outcome() != c.want {
			t.Errorf("with %v: got %v, want %v", c.verdict, rec.Outcome(), c.want)
		}
	}
}

func TestTagFindsTheFirst(t *testing.T) {
	rec := start()
	rec.Tags = []record.Tag{{Name: record.TagSite, Value: "a"}, {Name: record.TagSite, Value: "b"}}
	if rec.Tag(record.TagSite) != "a" || rec.Tag(record.TagDate) != "" {
		t.Errorf("got %q and %q", rec.Tag(record.TagSite), rec.Tag(record.TagDate))
	}
}
