// Package looks says how each game is named and which view draws it, for the
// window and for diagrams.
package looks

import (
	"slices"
	"sync"

	"sanban/cmd/internal/catalog"
	"sanban/graphics/board"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/tricolor"
)

// Look is a game of the catalog with the way it is presented.
type Look struct {
	catalog.Entry
	View          board.View
	Name, Tagline i18n.Key
	Sides         [2]i18n.Key
	// Prompt tells a newcomer how to move. If there are Examples, it has a place for a
	// move, and they are those to prefer.
	Prompt   i18n.Key
	Examples []logic.Move
	// SolveName names the command that runs the game's solver.
	SolveName i18n.Key
	// Cover is the moves that lead to the picture on the game's card.
	Cover string
	// Emblem is the piece that stands for a side.
	Emblem logic.Kind
	// Palette is what the editor can place, for either side.
	Palette []logic.Kind
	// HasPieceSets holds where the view offers a choice of pieces.
	HasPieceSets bool
	// NumbersMoves holds where each move fills a square of its own, so that one
	// diagram can show a whole game.
	NumbersMoves bool
}

// All returns the games in the order they are offered.
func All() []Look { return slices.Clone(list()) }

// list is built once, because a frame looks its game up many times.
var list = sync.OnceValue(func() []Look {
	return []Look{
		{
			Entry: catalog.Of(reversi.Game{}), View: board.Reversi{},
			Name: i18n.Key("Reversi"), Tagline: i18n.Key("Outflank and flip"),
			Sides:  [2]i18n.Key{i18n.Key("Black"), i18n.Key("White")},
			Prompt: i18n.Key("Click a square, or type a move such as %s."), Examples: []logic.Move{"f5"},
			Cover:  "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 f8 f7",
			Emblem: logic.Stone, Palette: []logic.Kind{logic.Stone},
			SolveName: i18n.Key("Solve the endgame"), NumbersMoves: true,
		},
		{
			Entry: catalog.Of(tricolor.Game{}), View: board.Tricolor{},
			Name: i18n.Key("Tricolor"), Tagline: i18n.Key("Reversi with gray stones"),
			Sides:  [2]i18n.Key{i18n.Key("Black"), i18n.Key("White")},
			Prompt: i18n.Key("Click an empty square to play, or a gray stone to change it."),
			Cover:  "g3 f3 d3 f7 g2 c3 c4 b4 c6 b3 a4 f2 g6",
			Emblem: logic.Stone, Palette: []logic.Kind{logic.Stone},
		},
		{
			Entry: catalog.Of(shogi.Game{}), View: board.Shogi{},
			Name: i18n.Key("Shogi"), Tagline: i18n.Key("Captured pieces fight again"),
			Sides:  [2]i18n.Key{i18n.Key("Sente"), i18n.Key("Gote")},
			Prompt: i18n.Key("Click or drag a piece, or type a move such as %s."), Examples: []logic.Move{"7g7f", "3c3d"},
			Cover:  "7g7f 3c3d 2g2f 8c8d",
			Emblem: logic.King, HasPieceSets: true,
			Palette: []logic.Kind{
				logic.Pawn, logic.Lance, logic.Knight, logic.Silver, logic.Gold, logic.Bishop, logic.Rook,
				logic.PromotedPawn, logic.PromotedLance, logic.PromotedKnight, logic.PromotedSilver, logic.King, logic.Horse, logic.Dragon,
			},
			SolveName: i18n.Key("Find mate"),
		},
	}
})

// Named returns the look of the named game, or the first if there is none such.
func Named(name string) Look {
	all := list()
	return all[max(slices.IndexFunc(all, func(l Look) bool { return l.Game.Name() == name }), 0)]
}

// Of returns the look of game.
func Of(game logic.Game) Look { return Named(game.Name()) }
