// Package profile is the log of the player's games against the AI, and what
// follows from it: which games count, the results by level, and the player's level.
package profile

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"sanban/cmd/internal/job"
	"sanban/cmd/internal/store"
	"sanban/logic"
)

const (
	logName    = "results"
	logVersion = 1
)

// eventKind is what happened to a game. A kind from a later release is passed over.
type eventKind string

const (
	// began is the start of a game that counts so far.
	began eventKind = "began"
	// turned makes a game practice. It has a position if that is to be judged.
	turned eventKind = "practice"
	// judged is the verdict on that position: lost, or no result.
	judged eventKind = "judged"
	ended  eventKind = "ended"
	// earlier is a result from before there was a log.
	earlier eventKind = "before"
)

// event is a line of the log. Events are only ever added, so nothing that is
// done to a game later can change its result.
type event struct {
	Kind eventKind `json:"event"`
	ID   string    `json:"id"`
	Time time.Time `json:"time"`
	// Every event repeats Game, Level and Why, in case an earlier line is damaged.
	Game   string  `json:"game,omitzero"`
	Level  float64 `json:"level,omitzero"`
	Result Result  `json:"result,omitzero"`
	Why    Reason  `json:"why,omitzero"`
	// Position is what Game.Parse reads, and Side the player's in it.
	Position string     `json:"position,omitzero"`
	Side     logic.Side `json:"side,omitzero"`
}

// Log is a window's view of the log. Update, Busy, Forfeited and Close are for
// one goroutine; the rest is safe for concurrent use.
type Log struct {
	store *store.Store
	file  *store.Journal[event]

	mu      sync.Mutex
	history *History

	judging   *job.Job[event]
	forfeited bool
}

// Open reads the log of st. It takes in the results from before there was one,
// and gives up the counted games that are no longer on a board.
func Open(st *store.Store) *Log {
	l := &Log{store: st, file: store.OpenJournal[event](st, logName, logVersion)}
	if len(l.file.Entries()) == 0 {
		l.takeInEarlierResults()
	}
	current := st.Current()
	for _, game := range l.History().games {
		if game.Open() && (current == nil || current.Session.ID != game.ID) {
			l.Abandon(game.ID)
		}
	}
	return l
}

func (l *Log) takeInEarlierResults() {
	var events []event
	for _, game := range slices.Backward(l.store.Games()) {
		side, level, alone := Meeting(game.Seats)
		if alone && level > 0 && game.Outcome.Over() && !game.Study && !game.Repeat {
			events = append(events, event{Kind: earlier, ID: game.ID, Time: game.Started, Game: game.Game, Level: level, Result: ResultFor(side, game.Outcome)})
		}
	}
	l.file.Append(events...)
}

func (l *Log) add(e event) {
	e.Time = time.Now().Truncate(time.Second)
	if game, known := l.History().Find(e.ID); known {
		e.Game, e.Level, e.Why = game.Name, game.Level, cmp.Or(game.Why, e.Why)
	}
	l.file.Append(e)
}

// History returns what the log adds up to. It is cheap enough for each frame.
func (l *Log) History() *History {
	l.mu.Lock()
	defer l.mu.Unlock()
	if events := l.file.Entries(); l.history == nil || l.history.events != len(events) {
		l.history = historyOf(events)
	}
	return l.history
}

// Enter puts a game into the log: one that counts so far, unless it has a Why.
func (l *Log) Enter(game Game) {
	first := event{Kind: began, ID: game.ID, Game: game.Name, Level: game.Level}
	if game.Why != "" {
		first.Kind, first.Why = turned, game.Why
	}
	l.add(first)
}

// MakePractice ends the counting of a game that stands at pos, with the player
// on side. If the player is clearly behind there, it will count as a loss.
func (l *Log) MakePractice(id string, why Reason, pos logic.Position, side logic.Side) {
	// A slip of the mouse at the very start is forgiven.
	const fewestJudged = 10
	e := event{Kind: turned, ID: id, Why: why}
	if _, moves := logic.History(pos); len(moves) >= fewestJudged && !pos.Outcome().Over() {
		e.Position, e.Side = pos.String(), side
	}
	l.add(e)
}

// Excuse ends the counting of a game for a reason that is not the player's
// doing, so its position is not judged.
func (l *Log) Excuse(id string, why Reason) { l.add(event{Kind: turned, ID: id, Why: why}) }

// End notes a game's result. Only its first one is kept.
func (l *Log) End(id string, result Result) { l.add(event{Kind: ended, ID: id, Result: result}) }

// Abandon settles a stored game that still counts, although no board has it:
// its window was closed, or it is being deleted. It waits for the disk.
func (l *Log) Abandon(id string) {
	l.file.Reload()
	if game, known := l.History().Find(id); !known || !game.Open() {
		return
	}
	// A game that is not among the stored ones is on another window's board.
	rec, err := l.store.Read(id)
	if err != nil {
		return
	}
	side, _, _ := Meeting(rec.Session.Seats)
	if rec.Outcome().Over() {
		l.End(id, ResultFor(side, rec.Outcome()))
	} else {
		l.MakePractice(id, Left, rec.End().Position, side)
	}
}
