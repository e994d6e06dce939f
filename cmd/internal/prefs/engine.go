package prefs

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"sanban/ai"
	"sanban/cmd/internal/catalog"
	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/play"
)

// Engine is an outside engine that the user has added.
type Engine struct {
	Name     string       `json:"name"`
	Game     string       `json:"game"`
	Protocol catalog.Kind `json:"protocol"`
	Command  string       `json:"command"`
	Folder   string       `json:"folder"`
	// Options are "Name=Value", one a line.
	Options  string        `json:"options"`
	MoveTime time.Duration `json:"move_time_ns"`
}

// enginePrefix marks a seat that names an Engine of the settings. Two of them
// may share a command and differ in their options.
const enginePrefix = "engine:"

// Seat returns the text that stands for e in a Setup or a stored game.
func (e Engine) Seat() string { return enginePrefix + e.Name }

func (e Engine) spec() catalog.Spec {
	return catalog.Spec{Kind: e.Protocol, Command: e.Command, Folder: e.Folder, Options: e.Options, Time: e.MoveTime}
}

// Try starts e with its options and asks it for a move, to say why it cannot play.
func (e Engine) Try(ctx context.Context) error {
	entry, err := catalog.Find(e.Game)
	if err != nil {
		return err
	}
	player, err := entry.Open(e.spec(), ai.Options{})
	if err != nil {
		return err
	}
	// Only closing ends a program that is still loading.
	stopWatching := context.AfterFunc(ctx, func() { _ = player.Engine.Close() })
	defer stopWatching()
	_, err = player.Engine.Search(ctx, entry.Game.Start(), ai.Limits{Time: 100 * time.Millisecond}, nil)
	return cmp.Or(err, player.Engine.Close())
}

func (s *Settings) engineNamed(name string) int {
	return slices.IndexFunc(s.Engines, func(e Engine) bool { return e.Name == name })
}

// UnusedEngineName returns name, with a number if an engine has it already,
// as our own may.
func (s *Settings) UnusedEngineName(name string) string {
	unused := name
	for number := 2; s.engineNamed(unused) >= 0 || unused == "Sanban"; number++ {
		unused = fmt.Sprintf("%s (%d)", name, number)
	}
	return unused
}

// CheckEngineName says why the engine called old, or a new one, cannot be called name.
func (s *Settings) CheckEngineName(old, name string) error {
	if name != old && s.engineNamed(name) >= 0 {
		return phrase.Errorf("another engine has this name")
	}
	return nil
}

// KeepEngine puts e in place of the engine called old, or adds it. Wherever the
// old one was chosen, e now is.
func (s *Settings) KeepEngine(old string, e Engine) {
	at := s.engineNamed(old)
	if at < 0 {
		s.Engines = append(s.Engines, e)
		return
	}
	oldSeat := s.Engines[at].Seat()
	s.Engines[at] = e
	renamed := func(seat string) string {
		if seat == oldSeat {
			return e.Seat()
		}
		return seat
	}
	for game, seat := range s.Analysts {
		s.Analysts[game] = renamed(seat)
	}
	for game, setup := range s.Setups {
		setup.Opponent, setup.Rival = renamed(setup.Opponent), renamed(setup.Rival)
		s.Setups[game] = setup
	}
}

// ErrEngineRemoved is the failure of a seat whose engine is no longer in the
// settings.
var ErrEngineRemoved = phrase.Errorf("this engine is no longer in the settings")

// Spec returns the player that a seat names.
func (s *Settings) Spec(seat string) (catalog.Spec, error) {
	if !strings.HasPrefix(seat, enginePrefix) {
		return catalog.ParseSpec(seat)
	}
	for _, e := range s.Engines {
		if e.Seat() == seat {
			return e.spec(), nil
		}
	}
	return catalog.Spec{}, ErrEngineRemoved
}

// CanSeat reports whether seat names a player of game.
func (s *Settings) CanSeat(game logic.Game, seat string) bool {
	spec, err := s.Spec(seat)
	return err == nil && catalog.Of(game).Check(spec) == nil
}

// EngineName returns the name of the outside engine in a seat, if there is one.
func EngineName(seat string) (string, bool) {
	if spec, err := catalog.ParseSpec(seat); err == nil && spec.Kind.Outside() {
		return spec.Command[strings.LastIndexAny(spec.Command, `/\`)+1:], true
	}
	return strings.CutPrefix(seat, enginePrefix)
}

// RecordedName is what a seat is called in a record, in every language, until
// the player gives it another name.
func RecordedName(seat string) string {
	if name, outside := EngineName(seat); outside {
		return name
	}
	if seat == play.Human {
		return Unnamed
	}
	return "Sanban " + strings.Replace(seat, ":", " ", 1)
}
