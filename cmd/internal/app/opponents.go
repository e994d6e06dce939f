package app

import (
	"context"
	"strings"
	"time"

	"sanban/ai"
	"sanban/cmd/internal/catalog"
	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// opponents are the seats that no person sits in.
type opponents struct {
	seats   [2]seat
	turn    *turn
	failure error
}

type seat struct {
	lane
	limits ai.Limits
}

// turn is a search for the move at node. It is dropped as soon as the game is
// anywhere else, so a stale move cannot land.
type turn struct {
	node    *record.Node
	job     *ai.Job
	began   time.Time
	hurried bool
	// sincere reports that the search's scores have no noise added.
	sincere bool
}

func (o *opponents) searching() bool { return o.turn != nil && !o.turn.job.Poll().Done }

// ErrEngineRemoved is the failure of a seat whose engine is no longer in the
// settings.
var ErrEngineRemoved = phrase.Errorf("this engine is no longer in the settings")

// Spec returns the player that a seat names.
func (a *App) Spec(seat string) (catalog.Spec, error) {
	if !strings.HasPrefix(seat, enginePrefix) {
		return catalog.ParseSpec(seat)
	}
	for _, e := range a.Settings.Engines {
		if e.Seat() == seat {
			return e.spec(), nil
		}
	}
	return catalog.Spec{}, ErrEngineRemoved
}

// CanSeat reports whether seat names a player of game.
func (a *App) CanSeat(game logic.Game, seat string) bool {
	spec, err := a.Spec(seat)
	return err == nil && catalog.Of(game).Check(spec) == nil
}

// EngineName returns the name of the outside engine in a seat, if there is one.
func EngineName(seat string) (string, bool) {
	if spec, err := catalog.ParseSpec(seat); err == nil && spec.Kind.Outside() {
		return spec.Command[strings.LastIndexAny(spec.Command, `/\`)+1:], true
	}
	return strings.CutPrefix(seat, enginePrefix)
}

func recordedName(seat string) string {
	if name, outside := EngineName(seat); outside {
		return name
	}
	if seat == play.Human {
		return "Player"
	}
	return "Sanban " + strings.Replace(seat, ":", " ", 1)
}

func (a *App) updateOpponents(now time.Time) {
	o, live := &a.opponents, a.table.Live()
	running := a.atBoard && !a.paused && a.table.Playing()
	wanted := running && !a.table.IsHuman(live.Position.Turn())
	if o.turn != nil && (!wanted || o.turn.node != live) {
		o.turn.job.Cancel()
		o.turn = nil
	}
	if wanted && o.turn == nil {
		if err := a.think(live, now); err != nil {
			a.fail(err, now)
		}
	}
	var status ai.Status
	if o.turn != nil {
		status = o.turn.job.Poll()
	}
	// The AI pays neither for a late frame nor for the time its move is held back.
	if status.Done {
		a.table.RunClock(false, o.turn.began.Add(min(status.Took, now.Sub(o.turn.began))))
	}
	a.table.RunClock(running && !status.Done && a.Warning() == nil, now)
	if !status.Done || a.tutor.holdsReply() || now.Before(a.replyDue()) {
		return
	}
	o.turn = nil
	if err := a.reply(status, now); err != nil {
		a.fail(err, now)
	}
	a.table.RunClock(!a.paused, now)
}

func (a *App) think(live *record.Node, now time.Time) error {
	side := live.Position.Turn()
	s := &a.opponents.seats[side]
	if s.engine == nil {
		spec, err := a.Spec(a.table.Record().Session.Seats[side])
		if err != nil {
			return err
		}
		options := a.engineOptions()
		if spec.Kind == catalog.Level && spec.Number < ai.Levels {
			// These levels are equally strong on every machine.
			options.Threads = 1
		}
		if spec.Kind.Outside() && a.table.Record().Clock.Timed() {
			spec.Time = 0
		}
		player, err := a.entry.Open(spec, options)
		if err != nil {
			return err
		}
		s.engine, s.outside, s.limits = player.Engine, spec.Kind.Outside(), player.Limits
	}
	engine, limits, pos := s.engine, s.limits, live.Position
	limits.Seed, limits.Clock = a.seed+uint64(side), a.table.Clock(side, now)
	a.opponents.turn = &turn{node: live, began: now, sincere: limits.Noise == 0, job: s.start(func(ctx context.Context, report func(ai.Info)) (ai.Info, error) {
		return engine.Search(ctx, pos, limits, report)
	})}
	return nil
}

// replyDue paces a quick reply, so that the eye can follow the move or the
// pass before it.
func (a *App) replyDue() time.Time {
	const glance, reading = 150 * time.Millisecond, 900 * time.Millisecond
	if a.opponents.turn.hurried {
		return a.liveSince
	}
	due := a.liveSince.Add(a.Settings.Animation.Duration() + glance)
	if a.live.Move == logic.Pass {
		due = due.Add(reading)
	}
	return due
}

func (a *App) reply(status ai.Status, now time.Time) error {
	if status.Err != nil {
		return status.Err
	}
	mover := a.table.Live().Position.Turn()
	if status.Info.Resign || a.Settings.AIResigns && hopeless(status.Info.Best().Score) {
		a.table.Finish(logic.Outcome{Result: logic.Win(mover.Other()), Ending: logic.ByResignation})
		return nil
	}
	if err := a.table.Reply(status.Info.Move(), now); err != nil && a.table.Playing() {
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
func (a *App) fail(err error, now time.Time) {
	a.table.RestartClock(now)
	a.opponents.failure, a.paused = err, true
	a.opponents.seats[a.table.Live().Position.Turn()].close(&a.cleanups)
}

// Failure returns why the AI could not move, while the game is paused for that.
func (a *App) Failure() error { return a.opponents.failure }

// Thinking returns the AI's progress while it is its turn.
func (a *App) Thinking() (ai.Info, bool) {
	if a.opponents.turn == nil {
		return ai.Info{}, false
	}
	return a.opponents.turn.job.Poll().Info, true
}

// TurnBegan returns when the game reached its latest position.
func (a *App) TurnBegan() time.Time { return a.liveSince }

// MoveNow makes the AI play its best move so far.
func (a *App) MoveNow() {
	if t := a.opponents.turn; t != nil {
		t.hurried = true
		t.job.MoveNow()
	}
}
