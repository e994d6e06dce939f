package native_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/recordtest"
	"sanban/logic/record/native"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/tricolor"
)

func version1(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func roundTrip(t *testing.T, rec *record.Record) *record.Record {
	t.Helper()
	data, err := native.Marshal(rec)
	if err != nil {
		t.Fatal(err)
	}
	back, err := native.Unmarshal(data)
	if err != nil {
		t.Fatal(err)
	}
	return back
}

func TestVersion1(t *testing.T) {
	rec, warnings, err := native.Read([]byte(version1(t)))
	if err != nil || warnings != nil {
		t.Fatal(err, warnings)
	}
	const want = "{two\nlines} 3c3d @2.5s =-12.5 8h2b+ =+Inf <first resignation> (2g2f =0 {quiet}) ~3a2b"
	if got := recordtest.Tree(rec.Root); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	s := rec.Session
	if _, last := rec.Root.Position.Previous(); last != "7g7f" || s.Cursor.Move != "2g2f" || s.Thinking != time.Second+1 || !s.Study ||
		s.Seats[1] != "level:3" || rec.Clock.Byoyomi != 30*time.Second || rec.Players[0] != "先手 <1>" {
		t.Errorf("got %+v of %s", s, recordtest.Dump(rec))
	}
	if data, err := native.Marshal(rec); err != nil || string(data) != version1(t) {
		t.Errorf("written again: %v\n%s", err, data)
	}
}

func TestNothingIsLost(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, game := range []logic.Game{reversi.Game{}, tricolor.Game{}, shogi.Game{}} {
		for range 50 {
			rec := recordtest.Random(random, game, codec.Everything)
			nodes := recordtest.Nodes(rec.Root)
			cursor := random.IntN(len(nodes))
			nodes[cursor].Elapsed, nodes[cursor].Eval = time.Duration(random.Int64()), new(random.NormFloat64())
			nodes[cursor].Comment = "\x00\r\n\u2028"
			rec.Session = &record.Session{Cursor: nodes[cursor]}
			back := roundTrip(t, rec)
			if got, want := recordtest.Dump(back), recordtest.Dump(rec); got != want {
				t.Fatalf("got\n%s\nwant\n%s", got, want)
			}
			if got := slices.Index(recordtest.Nodes(back.Root), back.Session.Cursor); got != cursor {
				t.Fatalf("the cursor went from node %d to %d", cursor, got)
			}
		}
	}
}

func TestCursorOnADeletedMoveStepsBack(t *testing.T) {
	rec := record.New(reversi.Game{}.Start())
	rec.Session = &record.Session{Cursor: recordtest.Walk(rand.New(rand.NewPCG(1, 2)), rec.Root, 3)}
	rec.Session.Cursor.Parent.Delete()
	if back := roundTrip(t, rec); back.Session.Cursor != back.Root.Next() {
		t.Errorf("the cursor is on %+v", back.Session.Cursor)
	}
}

func TestNewerVersionIsRefusedWhateverItHolds(t *testing.T) {
	rec, err := native.Unmarshal([]byte(`{"moves": {"new": "shape"}, "format": "sanban", "version": 2}`))
	if rec != nil || !errors.Is(err, native.ErrNewerVersion) {
		t.Errorf("got %v, %v", rec, err)
	}
}

func TestDamageIsNamed(t *testing.T) {
	for _, c := range []struct{ old, damaged, want string }{
		{`"sanban"`, `"other"`, "not a Sanban record"},
		{`"version": 1`, `"version": 0`, `no "version"`},
		{`"shogi"`, `"chess"`, `unknown game "chess"`},
		{`b - 1`, `x`, "starting position"},
		{`"moves"`, `"mores"`, `no "moves"`},
		{`"parent":1`, `"parent":4`, "the parent of move 4 is 4"},
		{`"parent":1`, `"parent":"1"`, `line 42: "moves.parent" cannot be a JSON string`},
		{`"cursor": 4`, `"cursor": 5`, "the cursor is on move 5"},
		{`"2.5s"`, `"soon"`, `"soon"`},
		{`"first","ending"`, `"won","ending"`, `"won" is not a result`},
		{`"3a2b"`, `"3a1a"`, `move 3, "3a1a", is illegal`},
	} {
		_, err := native.Unmarshal([]byte(strings.Replace(version1(t), c.old, c.damaged, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) || errors.Is(err, native.ErrNewerVersion) {
			t.Errorf("%s: got %v, want %s", c.damaged, err, c.want)
		}
	}
	whole := strings.TrimSpace(version1(t))
	for size := range len(whole) {
		if rec, err := native.Unmarshal([]byte(whole[:size])); rec != nil || err == nil {
			t.Fatalf("the first %d bytes were taken for a record", size)
		}
	}
}

func TestUnknownKeyGivesAWarning(t *testing.T) {
	_, warnings, err := native.Read([]byte(strings.Replace(version1(t), `"comment":"quiet"`, `"coment":"quiet"`, 1)))
	if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "coment") {
		t.Errorf("got %q, %v", warnings, err)
	}
}

func TestMarshalRefusesWhatCouldNotBeRead(t *testing.T) {
	rec := record.New(reversi.Game{}.Start())
	n := rec.Root
	for range codec.MaxPlies + 1 {
		n.Children = []*record.Node{{Move: logic.Pass, Parent: n}}
		n = n.Children[0]
	}
	if _, err := native.Marshal(rec); !errors.Is(err, codec.ErrLimit) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkMarshal writes a game of 120 plies, as the window does after a move.
func BenchmarkMarshal(b *testing.B) {
	rec := record.New(shogi.Game{}.Start())
	for n := range codec.Line(rec.Root) {
		if len(n.Path()) < 120 {
			recordtest.Walk(rand.New(rand.NewPCG(uint64(len(n.Path())), 3)), n, 1).Elapsed = 1234 * time.Millisecond
		}
	}
	for b.Loop() {
		if _, err := native.Marshal(rec); err != nil {
			b.Fatal(err)
		}
	}
}
