package prefs

import (
	"strings"
	"time"

	"sanban/ai"
	"sanban/cmd/internal/catalog"
	"sanban/internal/phrase"
	"sanban/logic"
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

// Check says why e could not be started, without starting it.
func (e Engine) Check() error {
	entry, err := catalog.Find(e.Game)
	if err != nil {
		return err
	}
	player, err := entry.Open(e.spec(), ai.Options{})
	if err != nil {
		return err
	}
	return player.Engine.Close()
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
