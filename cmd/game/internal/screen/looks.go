package screen

import (
	"sanban/graphics/board"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/tricolor"
)

// look is how the window presents one game.
type look struct {
	game          logic.Game
	view          board.View
	name, tagline i18n.Key
	sides         [2]i18n.Key
	// prompt tells a newcomer how to move.
	prompt i18n.Key
	// solve names the command that runs the game's solver.
	solve i18n.Key
	// cover is the moves that lead to the picture on the game's card.
	cover string
	// emblem stands for a side.
	emblem logic.Kind
	// palette is what the editor can place, for either side.
	palette []logic.Kind
	// facesOwner turns the board for a person who plays second.
	facesOwner bool
	hasToken   bool
	handicaps  []shogi.Handicap
	// opening names the opening of a position, or is nil.
	opening func(logic.Position) string
	rules   func(s *Screens) []lesson
	// tutorial is nil for a game without one.
	tutorial func(s *Screens) []exercise
}

func looks() []look {
	return []look{
		{
			game: reversi.Game{}, view: board.Reversi{},
			name: i18n.Key("Reversi"), tagline: i18n.Key("Outflank and flip"),
			sides:  [2]i18n.Key{i18n.Key("Black"), i18n.Key("White")},
			prompt: i18n.Key("Click a square, or type a move such as f5."),
			cover:  "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 f8 f7",
			emblem: logic.Stone, palette: []logic.Kind{logic.Stone},
			solve: i18n.Key("Solve the endgame"), opening: reversi.OpeningName, rules: reversiRules,
		},
		{
			game: tricolor.Game{}, view: board.Tricolor{},
			name: i18n.Key("Tricolor"), tagline: i18n.Key("Reversi with gray stones"),
			sides:  [2]i18n.Key{i18n.Key("Black"), i18n.Key("White")},
			prompt: i18n.Key("Click an empty square to play, or a gray stone to change it."),
			cover:  "g3 f3 d3 f7 g2 c3 c4 b4 c6 b3 a4 f2 g6",
			emblem: logic.Stone, palette: []logic.Kind{logic.Stone}, hasToken: true,
			rules: tricolorRules, tutorial: tricolorTutorial,
		},
		{
			game: shogi.Game{}, view: board.Shogi{},
			name: i18n.Key("Shogi"), tagline: i18n.Key("Captured pieces fight again"),
			sides:  [2]i18n.Key{i18n.Key("Sente"), i18n.Key("Gote")},
			prompt: i18n.Key("Click or drag a piece, or type a move such as 7g7f."),
			cover:  "7g7f 3c3d 2g2f 8c8d",
			emblem: logic.King, facesOwner: true, handicaps: shogi.Handicaps(),
			palette: []logic.Kind{
				logic.Pawn, logic.Lance, logic.Knight, logic.Silver, logic.Gold, logic.Bishop, logic.Rook,
				logic.PromotedPawn, logic.PromotedLance, logic.PromotedKnight, logic.PromotedSilver, logic.King, logic.Horse, logic.Dragon,
			},
			solve: i18n.Key("Find mate"), rules: shogiRules,
		},
	}
}

// lookOf returns the look of the named game, or the first if there is none such.
func lookOf(name string) look {
	all := looks()
	for _, l := range all {
		if l.game.Name() == name {
			return l
		}
	}
	return all[0]
}

// look returns the look of the game on the board.
func (s *Screens) look() look { return lookOf(s.app.Table().Record().Game().Name()) }

func (s *Screens) style() board.Style {
	return board.Style{International: s.app.Settings.InternationalPieces, Western: s.western()}
}

// western reports whether Shogi is written in Western letters.
func (s *Screens) western() bool {
	notation := s.app.Settings.Notation
	return notation == "western" || notation == "" && s.Language != i18n.Japanese
}

// isHandicap reports whether start is one of the standard handicaps.
func (l look) isHandicap(start logic.Position) bool {
	for _, handicap := range l.handicaps {
		if handicap.SFEN == start.String() {
			return true
		}
	}
	return false
}
