package session

import (
	"time"

	"sanban/ai"
	"sanban/ai/protocol"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/profile"
	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record"
)

// opponents are the seats that no person sits in.
type opponents struct {
	seats   [2]seat
	turn    *turn
	failure error
}

type seat struct {
	job.Lane
	limits ai.Limits
}

func (o *opponents) release() {
	o.turn, o.failure = nil, nil
	for side := range o.seats {
		o.seats[side].Release()
	}
}

// Searching reports whether the AI is using the processor, and the best line
// that it has for the position on the board, if its scores can be trusted.
func (s *Session) Searching() (best ai.Line, searching bool) {
	t := s.opponents.turn
	if t == nil {
		return ai.Line{}, false
	}
	status := t.job.Poll()
	if !status.Done && t.node == s.table.Cursor() && !t.noisy {
		best = status.Info.Best()
	}
	return best, !status.Done
}

func (s *Session) updateOpponents(now time.Time, hold Hold) {
	o, live := &s.opponents, s.table.Live()
	running := s.atBoard && !s.paused && s.table.Playing()
	wanted := running && !s.table.IsHuman(live.Position.Turn())
	if o.turn != nil && (!wanted || o.turn.node != live) {
		o.turn.job.Cancel()
		o.turn = nil
	}
	if wanted && o.turn == nil {
		if err := s.think(live, now); err != nil {
			s.fail(err, now)
		}
	}
	var status ai.Status
	if o.turn != nil {
		status = o.turn.job.Poll()
	}
	if status.Done {
		s.chargeSearch(o.turn, now)
	} else {
		preparing := o.turn != nil && !o.turn.searching.Load()
		s.table.RunClock(running && !s.paused && !preparing && !hold.Clock, now)
	}
	if !status.Done || hold.Reply || now.Before(s.replyDue()) {
		return
	}
	o.turn = nil
	if err := s.reply(status, now); err != nil {
		s.fail(err, now)
	}
	s.table.RunClock(!s.paused, now)
}

// chargeSearch stops the clock at the time that the search itself took. The AI
// pays neither for its set-up, nor a late frame, nor the time its move is held back.
func (s *Session) chargeSearch(t *turn, now time.Time) {
	s.table.RunClock(true, t.began)
	s.table.RestartClock(t.began)
	s.table.RunClock(false, t.began.Add(min(t.searchTook, now.Sub(t.began))))
}

// announceResult tells the outside engines how the game ended.
func (s *Session) announceResult() {
	for side := range logic.Side(2) {
		if client, outside := s.opponents.seats[side].Engine.(*protocol.Client); outside {
			client.GameOver(s.table.Record().Outcome().Result, side)
		}
	}
}

func (s *Session) think(live *record.Node, now time.Time) error {
	side := live.Position.Turn()
	mover := &s.opponents.seats[side]
	if mover.Engine == nil {
		spec, err := s.settings.Spec(s.table.Record().Session.Seats[side])
		if err != nil {
			return err
		}
		if !s.mayRun(spec) {
			return errNotAllowed
		}
		options := ai.Options{Threads: s.options.Threads, NoBook: s.options.NoBook}
		if spec.Kind == catalog.Level && spec.Number < ai.Levels {
			// These levels are equally strong on every machine.
			options.Threads = 1
		}
		if spec.Kind.Outside() && s.table.Record().Clock.Timed() {
			spec.Time = 0
		}
		player, err := s.entry.Open(spec, options)
		if err != nil {
			return err
		}
		mover.Engine, mover.Outside, mover.limits = player.Engine, spec.Kind.Outside(), player.Limits
	}
	// A search that a pause or a restart cut short begins again, and so does its time.
	s.table.RestartClock(now)
	limits := mover.limits
	limits.Seed, limits.Clock = s.seed+uint64(side), s.table.Clock(side, now)
	s.opponents.turn = startTurn(&mover.Lane, live, limits, now)
	return nil
}

// replyDue paces a quick reply, so that the eye can follow the move or the
// pass before it.
func (s *Session) replyDue() time.Time {
	const glance, reading = 150 * time.Millisecond, 900 * time.Millisecond
	if s.opponents.turn.hurried {
		return s.liveSince
	}
	due := s.liveSince.Add(s.settings.Animation.Duration() + glance)
	if s.live.Move == logic.Pass {
		due = due.Add(reading)
	}
	return due
}

func (s *Session) reply(status ai.Status, now time.Time) error {
	if status.Err != nil {
		return status.Err
	}
	mover := s.table.Live().Position.Turn()
	if status.Info.Resign || s.settings.AIResigns && hopeless(status.Info.Best().Score) {
		s.table.Finish(logic.Outcome{Result: logic.Win(mover.Other()), Ending: logic.ByResignation})
		return nil
	}
	if err := s.table.Reply(status.Info.Move(), now); err != nil && s.table.Playing() {
		return phrase.Errorf("the engine played an %w", err)
	}
	return nil
}

// hopeless never holds for a count of discs: those games are played out.
func hopeless(score ai.Score) bool {
	const lostCentipawns = -3000
	return score.Kind == ai.Mate && score.Value < 0 || score.Value <= lostCentipawns
}

// fail pauses the game, which stays as it is. Going on opens the engine anew,
// with the time that it had for this move.
func (s *Session) fail(err error, now time.Time) {
	s.table.RestartClock(now)
	s.opponents.failure, s.paused = err, true
	s.opponents.seats[s.table.Live().Position.Turn()].Release()
}

// Failure returns why the AI could not move, while the game is paused for that.
func (s *Session) Failure() error { return s.opponents.failure }

// Thinking returns the AI's progress while it is its turn.
func (s *Session) Thinking() (ai.Info, bool) {
	if s.opponents.turn == nil {
		return ai.Info{}, false
	}
	return s.opponents.turn.job.Poll().Info, true
}

// TurnBegan returns when the game reached its latest position.
func (s *Session) TurnBegan() time.Time { return s.liveSince }

// MoveNow makes the AI play its best move so far.
func (s *Session) MoveNow() {
	if _, searching := s.Searching(); searching {
		s.MakePractice(profile.Hurried)
	}
	if t := s.opponents.turn; t != nil {
		t.hurried = true
		t.job.MoveNow()
	}
}
