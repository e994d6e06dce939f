package prefs

import (
	"fmt"
	"math/rand/v2"
	"time"

	"sanban/ai"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
	"sanban/logic/play"
)

// Mode says who sits at the board.
type Mode string

// The modes.
const (
	AgainstAI Mode = "ai"
	HotSeat   Mode = "hot-seat"
	Watch     Mode = "watch"
)

// SideChoice is the side that a person takes against the AI.
type SideChoice string

// The choices.
const (
	PlayFirst  SideChoice = "first"
	PlaySecond SideChoice = "second"
	PlayEither SideChoice = "random"
)

// Setup is how a game is to start.
type Setup struct {
	Mode Mode       `json:"mode"`
	Side SideChoice `json:"side"`
	// Opponent is the AI that a person meets, or the first of two AIs; Rival
	// is the second.
	Opponent string `json:"opponent"`
	Rival    string `json:"rival"`
	// Matched puts the player's own level in place of Opponent, once it is known.
	Matched bool `json:"matched,omitzero"`
	// Opening is the strategy of a person's opponent; any, if empty.
	Opening ai.Opening `json:"opening,omitzero"`
	// Balanced starts from a balanced opening, drawn at random.
	Balanced bool   `json:"balanced,omitzero"`
	Handicap string `json:"handicap"`
	Clock    Clock  `json:"clock"`
	// Unequal gives the second of two people SecondMain as their main time.
	Unequal    bool          `json:"unequal,omitzero"`
	SecondMain time.Duration `json:"second_main_ns,omitzero"`
}

// Clock is a logic.TimeControl with the keys that it is stored under.
type Clock struct {
	Main      time.Duration `json:"main_ns"`
	Increment time.Duration `json:"increment_ns"`
	Byoyomi   time.Duration `json:"byoyomi_ns"`
}

// DefaultLevel is the opponent of a first game.
const DefaultLevel = 3

// LevelSeat returns the seat of our AI at a level.
func LevelSeat(level int) string { return fmt.Sprintf("%s:%d", catalog.Level, level) }

// Setup returns how the named game was last set up.
func (s *Settings) Setup(game string) Setup {
	if setup, ok := s.Setups[game]; ok {
		return setup
	}
	return Setup{Mode: AgainstAI, Side: PlayFirst, Opponent: LevelSeat(DefaultLevel), Rival: LevelSeat(DefaultLevel)}
}

// Match makes the opponent follow the player's results. Until there are any, it
// is the level that was chosen last.
func (s *Setup) Match() {
	s.Matched = true
	if spec, _ := catalog.ParseSpec(s.Opponent); spec.Kind != catalog.Level {
		s.Opponent = LevelSeat(DefaultLevel)
	}
}

// Seats returns who sits where, tossing for sides if the setup says so.
func (s Setup) Seats() [2]string {
	switch {
	case s.Mode == HotSeat:
		return [2]string{play.Human, play.Human}
	case s.Mode == Watch:
		return [2]string{s.Opponent, s.Rival}
	case s.Side == PlaySecond || s.Side == PlayEither && rand.IntN(2) == 0:
		return [2]string{s.Opponent, play.Human}
	default:
		return [2]string{play.Human, s.Opponent}
	}
}

// Control returns the setup's clock.
func (s Setup) Control() logic.TimeControl { return logic.TimeControl(s.Clock) }
