// Package prefs holds what the player has chosen: the settings, the outside
// engines and how each game is set up.
package prefs

import (
	"maps"
	"slices"
	"time"

	"sanban/cmd/internal/catalog"
	"sanban/logic"
)

// Settings are the choices that are remembered. Their JSON keys are a stored
// format: add to them, and never change what one means.
type Settings struct {
	// Game is the chosen card of the home page.
	Game   string           `json:"game"`
	Setups map[string]Setup `json:"setups"`
	// Names are those of two people at one screen, the first player's first.
	Names [2]string `json:"names"`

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
	// CoachByDefault is the first release's one switch, and holds for the games that Coached does not name.
	CoachByDefault bool            `json:"coach"`
	Coached        map[string]bool `json:"coached,omitempty"`

	// PracticeUnasked drops the question before help turns a game into practice.
	PracticeUnasked bool `json:"practice_unasked"`
	// FoldMoves puts away the list of moves of a game that is played.
	FoldMoves bool `json:"fold_moves"`

	ReviewEffort Effort `json:"review_effort,omitempty"`

	Explorer bool `json:"explorer"`
	// AnalysisForStudy turns Analysis off again when a game is next played.
	AnalysisForStudy bool `json:"analysis_for_study"`
	// AnalysisLines is zero for the usual number.
	AnalysisLines int `json:"analysis_lines"`
	// Analysts are, by game, the seats of the outside engines that analyse and review.
	Analysts map[string]string `json:"analysts"`

	// Boards holds a board.Finish for each game. NamePieces explains the piece under the pointer.
	Boards     map[string]string `json:"boards,omitempty"`
	NamePieces bool              `json:"name_pieces"`

	TwoCharacterPieces  bool `json:"two_character_pieces"`
	InternationalPieces bool `json:"international_pieces"`
	// Notation is "japanese", "western", or "" to follow the language.
	Notation  string `json:"notation"`
	AIResigns bool   `json:"ai_resigns"`

	Engines []Engine `json:"engines"`
	// Folder is where the file browser opens.
	Folder string `json:"folder"`
	// RecentFiles are the records that were last opened or saved, the latest first.
	RecentFiles []string `json:"recent_files,omitempty"`

	WindowWidth  int `json:"window_width"`
	WindowHeight int `json:"window_height"`
}

// Default returns the settings of a first launch.
func Default() Settings {
	return Settings{
		Game: catalog.All()[0].Game.Name(), Animation: Normal, Volume: 60,
		MarkMoves: true, PreviewFlips: true, HintButton: true, NamePieces: true,
	}
}

// Clone returns a copy that shares nothing with s.
func (s Settings) Clone() Settings {
	s.Setups, s.Engines = maps.Clone(s.Setups), slices.Clone(s.Engines)
	s.Analysts, s.RecentFiles = maps.Clone(s.Analysts), slices.Clone(s.RecentFiles)
	s.Coached, s.Boards = maps.Clone(s.Coached), maps.Clone(s.Boards)
	return s
}

// SetBoard chooses the finish of a game's board.
func (s *Settings) SetBoard(game logic.Game, finish string) {
	s.Boards = setFor(s.Boards, game, finish)
}

// setFor sets a game's entry in a map that may be nil.
func setFor[T any](byGame map[string]T, game logic.Game, value T) map[string]T {
	if byGame == nil {
		byGame = map[string]T{}
	}
	byGame[game.Name()] = value
	return byGame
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
