package app

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"sanban/ai"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
	"sanban/logic/play"
)

// Settings are the choices that are remembered. Their JSON keys are a stored
// format: add to them, and never change what one means.
type Settings struct {
	// Game is the chosen card of the start screen.
	Game   string           `json:"game"`
	Setups map[string]Setup `json:"setups"`

	// Language is "en", "ja", or "" to follow the system.
	Language  string `json:"language"`
	Dark      bool   `json:"dark"`
	Animation Speed  `json:"animation"`
	// Volume runs from 0 to 100.
	Volume int `json:"volume"`

	MarkMoves    bool `json:"mark_moves"`
	PreviewFlips bool `json:"preview_flips"`
	HintButton   bool `json:"hint_button"`
	EvalBar      bool `json:"evaluation_bar"`
	Analysis     bool `json:"analysis"`
	Coach        bool `json:"coach"`

	InternationalPieces bool `json:"international_pieces"`
	// Notation is "japanese", "western", or "" to follow the language.
	Notation  string `json:"notation"`
	AIResigns bool   `json:"ai_resigns"`

	Engines []Engine `json:"engines"`
	// Folder is where the file browser opens.
	Folder       string `json:"folder"`
	WindowWidth  int    `json:"window_width"`
	WindowHeight int    `json:"window_height"`
}

func defaultSettings() Settings {
	return Settings{
		Game: catalog.All()[0].Game.Name(), Animation: Normal, Volume: 60,
		MarkMoves: true, PreviewFlips: true, HintButton: true,
	}
}

func (s Settings) clone() Settings {
	s.Setups, s.Engines = maps.Clone(s.Setups), slices.Clone(s.Engines)
	return s
}

// Speed is how quickly moves are animated.
type Speed string

// The speeds.
const (
	Instant Speed = "none"
	Fast    Speed = "fast"
	Normal  Speed = "normal"
	Slow    Speed = "slow"
)

// Duration returns how long a move is animated.
func (s Speed) Duration() time.Duration {
	switch s {
	case Instant:
		return 0
	case Fast:
		return 200 * time.Millisecond
	case Slow:
		return 750 * time.Millisecond
	default:
		return 400 * time.Millisecond
	}
}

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
	Handicap string `json:"handicap"`
	Clock    Clock  `json:"clock"`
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
func (a *App) Setup(game string) Setup {
	if setup, ok := a.Settings.Setups[game]; ok {
		return setup
	}
	return Setup{Mode: AgainstAI, Side: PlayFirst, Opponent: LevelSeat(DefaultLevel), Rival: LevelSeat(DefaultLevel)}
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
