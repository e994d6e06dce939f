package session

import (
	"errors"
	"slices"

	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/prefs"
	"sanban/internal/phrase"
)

// errNotAllowed is the failure of a seat whose program the player has not chosen.
var errNotAllowed = phrase.Errorf("this program is not one of your engines")

// Allow lets the program that seat names be started, until the window closes.
// A stored game may have come from anywhere, so its seats alone start nothing.
func (s *Session) Allow(seat string) {
	if spec, err := catalog.ParseSpec(seat); err == nil {
		s.allowed = append(s.allowed, spec.String())
	}
}

// UnknownProgram returns the seat and the command that the game is paused for,
// if that is neither in the settings nor allowed.
func (s *Session) UnknownProgram() (seat, command string, waiting bool) {
	if !errors.Is(s.Failure(), errNotAllowed) {
		return "", "", false
	}
	seat = s.table.Record().Session.Seats[s.table.Live().Position.Turn()]
	spec, err := catalog.ParseSpec(seat)
	return seat, spec.Command, err == nil
}

func (s *Session) mayRun(spec catalog.Spec) bool {
	inSettings := func(e prefs.Engine) bool { return e.Protocol == spec.Kind && e.Command == spec.Command }
	return !spec.Kind.Outside() || slices.Contains(s.allowed, spec.String()) || slices.ContainsFunc(s.settings.Engines, inSettings)
}
