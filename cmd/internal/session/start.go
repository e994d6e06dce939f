package session

import (
	"math/rand/v2"
	"slices"
	"time"

	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/profile"
	"sanban/logic"
	"sanban/logic/record"
)

// Start begins a new game that goes on from the moves leading to from.
func (s *Session) Start(from *record.Node, seats [2]string, clock logic.TimeControl) {
	s.replace(s.newGame(from, seats, clock))
}

// StartAs is Start on the terms of a setup.
func (s *Session) StartAs(from *record.Node, setup prefs.Setup) {
	setup.Opponent = s.Opponent(from.Position.Game(), setup)
	rec := s.newGame(from, setup.Seats(), setup.Control())
	rec.SecondClock = setup.SecondControl()
	s.replace(rec)
}

// Begin starts game from the position that setup asks for.
func (s *Session) Begin(game logic.Game, setup prefs.Setup) {
	entry := catalog.Of(game)
	if !setup.Balanced || setup.Handicap != "" || entry.Balanced == nil {
		s.StartAs(record.New(entry.Start(setup.Handicap)).Root, setup)
		return
	}
	s.StartAs(s.drawOpening(entry), setup)
	s.acceptOpening()
}

// drawOpening returns the end of a balanced opening, chosen at random.
func (s *Session) drawOpening(entry catalog.Entry) *record.Node {
	seed := rand.Uint64()
	if s.options.Seed != 0 {
		s.openings++
		seed = s.options.Seed + s.openings
	}
	start, moves := logic.History(entry.Balanced.Pick(seed))
	n := record.New(start).Root
	for _, move := range moves {
		n, _ = n.Append(move) // Pick has played these moves already.
	}
	return n
}

// acceptOpening lets a game count that starts from a drawn opening.
func (s *Session) acceptOpening() {
	if s.unfair == profile.Position {
		s.unfair = ""
	}
}

// fromBalancedOpening reports whether play began at the end of one.
func (s *Session) fromBalancedOpening() bool {
	return s.entry.Balanced != nil && s.entry.Balanced.Holds(s.startingNode().Position)
}

// Opponent returns the seat of the AI that setup asks for: at the player's own
// level if it is to match that, and with its opening.
func (s *Session) Opponent(game logic.Game, setup prefs.Setup) string {
	spec, err := catalog.ParseSpec(setup.Opponent)
	if err != nil || !spec.Kind.Searches() || setup.Mode == prefs.Watch {
		return setup.Opponent
	}
	if own, known := s.log.History().Career(game.Name()).Level(); known && setup.Matched {
		spec = catalog.LevelSpec(own.Match())
	}
	if setup.Handicap == "" && slices.Contains(catalog.Of(game).Openings, setup.Opening) {
		spec.Opening = setup.Opening
	}
	return spec.String()
}

func (s *Session) newGame(from *record.Node, seats [2]string, clock logic.TimeControl) *record.Record {
	rec := record.Excerpt(from)
	rec.Clock = clock
	rec.Session = newSession(seats)
	rec.Tags = []record.Tag{{Name: record.TagDate, Value: rec.Session.Started.Format(time.DateTime)}}
	for side, seat := range seats {
		rec.Players[side] = prefs.RecordedName(seat)
		if spec, err := catalog.ParseSpec(seat); err == nil {
			rec.Session.Seats[side] = spec.String()
		}
	}
	if betweenPeople(rec) {
		rec.Players = s.settings.People()
	}
	return rec
}

// Rematch starts the game on the board again, with the given seats, and with
// another balanced opening if it had one. Two people change sides and keep their
// clocks, unless one of them is giving a handicap.
func (s *Session) Rematch(seats [2]string) {
	last := s.table.Record()
	from, balanced := last.Root, s.fromBalancedOpening()
	if balanced {
		from = s.drawOpening(s.entry)
	}
	rec := s.newGame(from, seats, last.Clock)
	if betweenPeople(last) && betweenPeople(rec) {
		rec.SecondClock = last.SecondClock
		if last.Players[logic.First] != last.Players[logic.Second] {
			rec.Players = last.Players
		}
		if !s.entry.IsHandicap(last.Root.Position) {
			changeSides(rec)
		}
	}
	s.replace(rec)
	if balanced {
		s.acceptOpening()
	}
}

func changeSides(rec *record.Record) {
	slices.Reverse(rec.Players[:])
	if rec.SecondClock.Timed() {
		rec.Clock, rec.SecondClock = rec.SecondClock, rec.Clock
	}
}
