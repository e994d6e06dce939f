package app

import (
	"os"
	"reflect"
	"testing"
	"time"

	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
	"sanban/logic/reversi"
)

func TestVersion1SettingsOpenWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	a := New(dir, Options{})
	defer a.Close()
	want := Settings{
		Game: "shogi",
		Setups: map[string]Setup{"shogi": {
			Mode: Watch, Side: PlayEither, Opponent: "engine:Mine", Rival: "depth:4", Handicap: "rook",
			Clock: Clock{Main: time.Minute, Increment: 2 * time.Second, Byoyomi: 10 * time.Second},
		}},
		Language: "ja", Dark: true, Animation: Slow, Volume: 20, EvalBar: true, Analysis: true, Coach: true,
		InternationalPieces: true, Notation: "western", AIResigns: true,
		Engines: []Engine{{Name: "Mine", Game: "shogi", Protocol: "usi", Command: "mine -q", Folder: "engines", Options: "Threads=2", MoveTime: time.Second / 2}},
		Folder:  "records", WindowWidth: 900, WindowHeight: 700,
	}
	if !reflect.DeepEqual(a.Settings, want) {
		t.Errorf("got  %+v\nwant %+v", a.Settings, want)
	}
}

func against(t *testing.T, opponent string) *App {
	a := New(t.TempDir(), Options{Threads: 1, Seed: 1})
	t.Cleanup(a.Close)
	a.Start(record.New(reversi.Game{}.Start()).Root, [2]string{play.Human, opponent}, logic.TimeControl{})
	a.SetAtBoard(true)
	return a
}

func move(t *testing.T, a *App, m logic.Move, now time.Time) {
	t.Helper()
	if err := a.Table().Play(m, now); err != nil {
		t.Fatal(err)
	}
	a.Update(now)
}

func TestAQuickReplyIsPaced(t *testing.T) {
	a, now := against(t, "depth:1"), time.Now()
	move(t, a, "f5", now)
	a.opponents.turn.job.Wait()
	if a.Update(now.Add(a.Settings.Animation.Duration())); a.Table().Live().Move != "f5" {
		t.Fatal("the reply came during the animation")
	}
	if a.Update(now.Add(time.Second)); len(a.Table().Line()) != 2 {
		t.Fatal("the reply did not come")
	}
}

func TestAFinishedSearchNeverLandsAfterUndo(t *testing.T) {
	a, now := against(t, "depth:1"), time.Now()
	move(t, a, "f5", now)
	stale := a.opponents.turn.job
	stale.Wait()
	// Every reply to f5 is illegal after d3, so a stale one would be a failure.
	a.Undo(now)
	move(t, a, "d3", now)
	a.opponents.turn.job.Wait()
	a.Update(now.Add(time.Hour))
	if line := a.Table().Line(); a.Failure() != nil || len(line) != 2 || line[0].Move != "d3" {
		t.Fatalf("failure %v after %d moves", a.Failure(), len(line))
	}
}

func TestAMissingEnginePausesTheGameAndKeepsIt(t *testing.T) {
	a := against(t, "gtp:"+t.TempDir()+"/absent")
	move(t, a, "f5", time.Now())
	if a.Failure() == nil || !a.Paused() || !a.Table().Playing() {
		t.Fatalf("failure %v, paused %t", a.Failure(), a.Paused())
	}
}

func TestAnOpenedRecordCannotNameAProgram(t *testing.T) {
	a := against(t, "random")
	rec := record.New(reversi.Game{}.Start())
	rec.Session = &record.Session{Seats: [2]string{"gtp:anything", play.Human}}
	a.Study(rec)
	if a.Update(time.Now()); a.Failure() != nil || a.Table().Record().Session.Seats[logic.First] != play.Human {
		t.Fatalf("the seat is %q", a.Table().Record().Session.Seats[logic.First])
	}
}

func TestALateFrameCostsTheAINoTime(t *testing.T) {
	a, now := against(t, "depth:1"), time.Now()
	a.Table().Record().Clock = logic.TimeControl{Byoyomi: time.Hour}
	move(t, a, "f5", now)
	a.opponents.turn.job.Wait()
	if a.Update(now.Add(2 * time.Hour)); !a.Table().Playing() || len(a.Table().Line()) != 2 {
		t.Fatalf("%v after %d moves", a.Table().Record().Outcome(), len(a.Table().Line()))
	}
}
