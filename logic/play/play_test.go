package play

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
)

const machine = "level:1"

// blackPasses ends with a move of White's that leaves Black without one.
const blackPasses = "d3 c3 b3 b2 f5 a3 a1 c1"

func at(seconds float64) time.Time {
	return time.Unix(1e9, 0).Add(time.Duration(seconds * float64(time.Second)))
}

func seated(game logic.Game, first, second string) *Table {
	rec := record.New(game.Start())
	rec.Session = &record.Session{Seats: [2]string{first, second}}
	return NewTable(rec)
}

func playAll(t *testing.T, table *Table, moves string) {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		if err := table.Play(logic.Move(move), at(0)); err != nil {
			t.Fatal(err)
		}
	}
}

func wantGame(t *testing.T, table *Table, want string) {
	t.Helper()
	var moves []string
	for _, n := range table.Live().Path() {
		moves = append(moves, string(n.Move))
	}
	if got := strings.Join(moves, " "); got != want {
		t.Fatalf("the game is %q, want %q", got, want)
	}
}

func TestUndoAndRedoStopOnlyAtRealChoices(t *testing.T) {
	table := seated(reversi.Game{}, Human, machine)
	if table.CanUndo() || table.CanRedo() {
		t.Fatal("a new game has something to undo or redo")
	}
	playAll(t, table, blackPasses)
	wantGame(t, table, blackPasses+" pass")
	playAll(t, table, "e3")
	table.Undo(at(0))
	wantGame(t, table, "d3 c3 b3 b2 f5 a3")
	table.Undo(at(0))
	wantGame(t, table, "d3 c3 b3 b2")
	table.Redo(at(0))
	wantGame(t, table, "d3 c3 b3 b2 f5 a3")
	table.Redo(at(0))
	wantGame(t, table, blackPasses+" pass e3")
}

func TestTheAIsFirstMoveCannotBeUndone(t *testing.T) {
	table := seated(reversi.Game{}, machine, Human)
	playAll(t, table, "f5")
	if table.CanUndo() {
		t.Fatal("the person has made no choice yet")
	}
}

func TestReplayingAnUndoneMoveDoesNotReplayTheAnswer(t *testing.T) {
	table := seated(reversi.Game{}, Human, machine)
	playAll(t, table, "f5 d6")
	table.Undo(at(0))
	playAll(t, table, "f5")
	wantGame(t, table, "f5")
}

func TestUndoWithdrawsAResignation(t *testing.T) {
	table := seated(reversi.Game{}, Human, machine)
	playAll(t, table, "f5 d6")
	table.Resign()
	if got := table.Record().Outcome(); got != (logic.Outcome{Result: logic.SecondWins, Ending: logic.ByResignation}) {
		t.Fatalf("got %v", got)
	}
	table.Undo(at(0))
	wantGame(t, table, "f5 d6")

	playAll(t, table, "c3")
	table.Finish(logic.Outcome{Result: logic.FirstWins, Ending: logic.ByResignation})
	table.Undo(at(0))
	wantGame(t, table, "f5 d6")
	if !table.Playing() {
		t.Fatal("the AI's resignation stands")
	}
}

func TestAReplyLeavesAPersonWhoLooksBackAlone(t *testing.T) {
	table := seated(reversi.Game{}, Human, machine)
	playAll(t, table, "f5")
	table.Step(-1)
	if err := table.Reply("d6", at(0)); err != nil || table.Cursor().Parent != nil {
		t.Fatalf("error %v, board at %q", err, table.Cursor().Move)
	}
	wantGame(t, table, "f5 d6")
}

func TestVariationsLeaveAFinishedGameAsItWas(t *testing.T) {
	table := seated(reversi.Game{}, Human, machine)
	playAll(t, table, "f5 d6")
	table.Resign()
	table.Step(-1)
	playAll(t, table, "f6 e6")
	wantGame(t, table, "f5 d6")
	table.Step(-1)
	table.Switch(1)
	if table.Cursor().Move != "d6" {
		t.Fatalf("switched to %s", table.Cursor().Move)
	}
	table.Switch(-1)
	table.DeleteVariation()
	if cursor := table.Cursor(); cursor.Move != "f5" || len(cursor.Children) != 1 || !table.Record().Outcome().Over() {
		t.Fatalf("at %s with %d continuations", cursor.Move, len(cursor.Children))
	}
}

func TestExploringAndDeletingNeverMoveTheGameOn(t *testing.T) {
	table := seated(reversi.Game{}, Human, Human)
	playAll(t, table, "f5")
	table.Explore(table.Live(), []logic.Move{"d6", "c3"})
	table.Explore(table.Live(), []logic.Move{"f6"})
	wantGame(t, table, "f5")
	table.Switch(1)
	table.DeleteVariation()
	wantGame(t, table, "f5")
}

func TestClicksSpellShogiMoves(t *testing.T) {
	table := seated(shogi.Game{}, Human, Human)
	playAll(t, table, "7g7f 3c3d")
	click := func(clicks ...logic.Click) (err error) {
		for _, c := range clicks {
			err = table.Click(c, at(0))
		}
		return err
	}
	const rook, bishop, enemyBishop, centre = 70, 64, 16, 40
	err := click(logic.Click{Index: rook}, logic.Click{Index: centre})
	if illegal, ok := errors.AsType[*logic.IllegalMoveError](err); !ok || illegal.Reason != logic.CannotReach {
		t.Fatalf("got %v", err)
	}
	if err := click(logic.Click{Index: rook}, logic.Click{Index: bishop}, logic.Click{Index: enemyBishop}); err != nil {
		t.Fatal(err)
	}
	decline := logic.Click{Target: logic.OnChoice, Index: logic.Decline}
	if options := table.Options(); len(options) != 2 || !slices.Contains(options, decline) {
		t.Fatalf("the options are %v", options)
	}
	if err := click(decline); err != nil {
		t.Fatal(err)
	}
	wantGame(t, table, "7g7f 3c3d 8h2b")
}

func timed(clock logic.TimeControl) *Table {
	table := seated(reversi.Game{}, Human, Human)
	table.Record().Clock = clock
	table.RunClock(true, at(0))
	return table
}

func TestClocksAddPauseAndGoBack(t *testing.T) {
	table := timed(logic.TimeControl{Main: time.Minute, Increment: 2 * time.Second})
	want := func(side logic.Side, now, seconds float64) {
		t.Helper()
		if got := table.Clock(side, at(now)).Main.Seconds(); got != seconds {
			t.Fatalf("%s has %v s at %v s, want %v", side, got, now, seconds)
		}
	}
	if err := table.Play("f5", at(10)); err != nil {
		t.Fatal(err)
	}
	want(logic.First, 15, 52)
	want(logic.Second, 15, 55)
	table.RunClock(false, at(15))
	table.RunClock(true, at(500))
	want(logic.Second, 501, 54)
	table.Undo(at(501))
	want(logic.First, 501, 60)
	want(logic.Second, 502, 60)
}

func TestAMoveAsTheFlagFalls(t *testing.T) {
	clock := logic.TimeControl{Main: 5 * time.Second, Byoyomi: 10 * time.Second}
	inTime, late := timed(clock), timed(clock)
	if err := inTime.Play("f5", at(15)); err != nil || inTime.Clock(logic.First, at(15)) != (logic.TimeControl{Byoyomi: clock.Byoyomi}) {
		t.Fatalf("error %v, clock %v", err, inTime.Clock(logic.First, at(15)))
	}
	if err := late.Play("f5", at(15.001)); err == nil {
		t.Fatal("a late move counted")
	}
	late.CheckFlag(at(100))
	wantGame(t, late, "")
	if got := late.Record().Outcome(); got != (logic.Outcome{Result: logic.SecondWins, Ending: logic.ByTime}) {
		t.Fatalf("got %v", got)
	}
}

func TestAFinishedGameKeepsItsResult(t *testing.T) {
	table := seated(reversi.Game{}, Human, machine)
	playAll(t, table, "f5 d6")
	table.Resign()
	table.Step(-2)
	playAll(t, table, "d3")
	deleted := table.Cursor()
	table.PromoteVariation()
	wantGame(t, table, "f5 d6")
	table.DeleteVariation()
	table.Show(deleted)
	if table.Cursor() == deleted {
		t.Fatal("a deleted move is on the board")
	}
}

func TestMovesFromBeforeTheClockEarnNoIncrement(t *testing.T) {
	earlier := seated(reversi.Game{}, Human, Human)
	playAll(t, earlier, "f5 d6 c3")
	rec := record.Excerpt(earlier.Live())
	rec.Session, rec.Clock = &record.Session{}, logic.TimeControl{Main: time.Minute, Increment: 5 * time.Second}
	if got := NewTable(rec).Clock(logic.First, at(0)).Main; got != time.Minute {
		t.Fatalf("the clock starts at %v", got)
	}
}

func studied(t *testing.T, moves string) *Table {
	t.Helper()
	rec := record.New(reversi.Game{}.Start())
	for move := range strings.FieldsSeq(moves) {
		if _, err := rec.End().Append(logic.Move(move)); err != nil {
			t.Fatal(err)
		}
	}
	rec.Session = &record.Session{Seats: [2]string{Human, Human}, Study: true}
	return NewTable(rec)
}

func TestAPastedGameGoesOnPastAForcedPass(t *testing.T) {
	table := studied(t, blackPasses)
	wantGame(t, table, blackPasses+" pass")
	if !table.AtLive() || MoveNumber(table.Live().Position) != 9 {
		t.Fatalf("the board is at %s, before move %d", table.Cursor().Move, MoveNumber(table.Live().Position))
	}
	table.Step(-1)
	const e3 = 20
	if err := table.Click(logic.Click{Index: e3}, at(0)); err != nil {
		t.Fatal(err)
	}
	wantGame(t, table, blackPasses+" pass e3")
}

func TestAShownLineNeverEntersTheGame(t *testing.T) {
	table := seated(reversi.Game{}, Human, machine)
	playAll(t, table, "f5 d6")
	table.Explore(table.Live(), []logic.Move{"c3", "d3", "c4"})
	table.Step(1)
	table.PromoteVariation()
	playAll(t, table, "c4 f4")
	for _, table := range []*Table{table, NewTable(table.Record())} {
		table.Redo(at(0))
		wantGame(t, table, "f5 d6")
	}

	table.Undo(at(0))
	table.Explore(table.Live(), []logic.Move{"d3", "c3"})
	table.Redo(at(0))
	table.Redo(at(0))
	wantGame(t, table, "f5 d6")
	playAll(t, table, "c3")
	if table.CanRedo() {
		t.Fatal("the rest of the shown line can be redone")
	}
}

func TestMovesFromBeforeTheGameCanBeRedone(t *testing.T) {
	rec := record.Excerpt(studied(t, "f5 d6").Live())
	rec.Session = &record.Session{Seats: [2]string{Human, machine}}
	table := NewTable(rec)
	table.Undo(at(0))
	table.Redo(at(0))
	wantGame(t, table, "f5 d6")
}
