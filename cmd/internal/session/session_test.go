package session

import (
	"testing"
	"time"

	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/profile"
	"sanban/cmd/internal/store"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
	"sanban/logic/reversi"
)

func against(t *testing.T, opponent string) *Session {
	st, settings := store.Open(t.TempDir()), prefs.Default()
	t.Cleanup(st.Close)
	s := New(st, profile.Open(st), &settings, Options{Threads: 1, Seed: 1})
	t.Cleanup(s.Close)
	s.Start(record.New(reversi.Game{}.Start()).Root, [2]string{play.Human, opponent}, logic.TimeControl{})
	s.SetAtBoard(true)
	return s
}

func move(t *testing.T, s *Session, m logic.Move, now time.Time) {
	t.Helper()
	if err := s.Table().Play(m, now); err != nil {
		t.Fatal(err)
	}
	s.Update(now, Hold{})
}

func TestAQuickReplyIsPaced(t *testing.T) {
	s, now := against(t, "depth:1"), time.Now()
	move(t, s, "f5", now)
	s.opponents.turn.job.Wait()
	s.Update(now.Add(s.settings.Animation.Duration()), Hold{})
	if s.Table().Live().Move != "f5" {
		t.Fatal("the reply came during the animation")
	}
	s.Update(now.Add(time.Second), Hold{})
	if len(s.Table().Line()) != 2 {
		t.Fatal("the reply did not come")
	}
}

func TestAFinishedSearchNeverLandsAfterUndo(t *testing.T) {
	s, now := against(t, "depth:1"), time.Now()
	move(t, s, "f5", now)
	stale := s.opponents.turn.job
	stale.Wait()
	// Every reply to f5 is illegal after d3, so a stale one would be a failure.
	s.Undo(now)
	move(t, s, "d3", now)
	s.opponents.turn.job.Wait()
	s.Update(now.Add(time.Hour), Hold{})
	if line := s.Table().Line(); s.Failure() != nil || len(line) != 2 || line[0].Move != "d3" {
		t.Fatalf("failure %v after %d moves", s.Failure(), len(line))
	}
}

func TestAMissingEnginePausesTheGameAndKeepsIt(t *testing.T) {
	seat := "gtp:" + t.TempDir() + "/absent"
	s := against(t, seat)
	s.Allow(seat)
	move(t, s, "f5", time.Now())
	if s.Failure() == nil || !s.Paused() || !s.Table().Playing() {
		t.Fatalf("failure %v, paused %t", s.Failure(), s.Paused())
	}
}

func TestAnOpenedRecordCannotNameAProgram(t *testing.T) {
	s := against(t, "random")
	rec := record.New(reversi.Game{}.Start())
	rec.Session = &record.Session{Seats: [2]string{"gtp:anything", play.Human}}
	s.Study(rec)
	s.Update(time.Now(), Hold{})
	if s.Failure() != nil || s.Table().Record().Session.Seats[logic.First] != play.Human {
		t.Fatalf("the seat is %q", s.Table().Record().Session.Seats[logic.First])
	}
}

func TestALateFrameCostsTheAINoTime(t *testing.T) {
	s, now := against(t, "depth:1"), time.Now()
	s.Table().Record().Clock = logic.TimeControl{Byoyomi: time.Hour}
	move(t, s, "f5", now)
	s.opponents.turn.job.Wait()
	s.Update(now.Add(2*time.Hour), Hold{})
	if !s.Table().Playing() || len(s.Table().Line()) != 2 {
		t.Fatalf("%v after %d moves", s.Table().Record().Outcome(), len(s.Table().Line()))
	}
}
