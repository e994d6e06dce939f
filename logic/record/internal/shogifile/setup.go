// Package shogifile is what the Shogi formats KIF, KI2, CSA and JKF share:
// handicaps, piece codes, endings, Japanese headers and evaluations in comments.
package shogifile

import (
	"slices"
	"strings"

	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/shogi"
)

// Preset is a starting position that has a name.
type Preset struct {
	Japanese, JKF string
	// Removed lists the giver's missing pieces as CSA does.
	Removed string
	// Rare presets are read, but written as diagrams, as few programs know them.
	Rare bool
}

// Presets returns the even game and the handicaps.
func Presets() []Preset {
	const two, four = "82HI22KA", "82HI22KA91KY11KY"
	const six = four + "81KE21KE"
	return []Preset{
		{"平手", "HIRATE", "", false},
		{"香落ち", "KY", "11KY", false},
		{"右香落ち", "KY_R", "91KY", false},
		{"角落ち", "KA", "22KA", false},
		{"飛車落ち", "HI", "82HI", false},
		{"飛香落ち", "HIKY", "82HI11KY", false},
		{"二枚落ち", "2", two, false},
		{"三枚落ち", "3", two + "11KY", true},
		{"四枚落ち", "4", four, false},
		{"五枚落ち", "5", four + "81KE", true},
		{"左五枚落ち", "5_L", four + "21KE", true},
		{"六枚落ち", "6", six, false},
		{"左七枚落ち", "7_L", six + "31GI", true},
		{"右七枚落ち", "7_R", six + "71GI", true},
		{"八枚落ち", "8", six + "71GI31GI", false},
		{"十枚落ち", "10", six + "71GI31GI61KI41KI", false},
	}
}

// Find returns the first preset that match accepts.
func Find(match func(Preset) bool) (Preset, bool) {
	presets := Presets()
	if i := slices.IndexFunc(presets, match); i >= 0 {
		return presets[i], true
	}
	return Preset{}, false
}

// Named returns the preset with a Japanese name, however it is abbreviated.
func Named(name string) (Preset, bool) {
	short := strings.NewReplacer("落ち", "落", "飛車", "飛", "角行", "角", "香車", "香", "左香", "香", "10", "十",
		"2", "二", "3", "三", "4", "四", "5", "五", "6", "六", "7", "七", "8", "八", " ", "")
	name = short.Replace(name)
	return Find(func(p Preset) bool { return short.Replace(p.Japanese) == name })
}

// PresetOf returns the commonly known preset that board is, if any.
func PresetOf(board logic.Board) (Preset, bool) {
	return Find(func(p Preset) bool {
		return !p.Rare && p.Handicap() == (board.Turn == logic.Second) && board.Hands == [2]logic.Hand{} &&
			slices.Equal(p.Board().Cells, board.Cells)
	})
}

// Handicap reports whether p is not the even game.
func (p Preset) Handicap() bool { return p.Removed != "" }

// Board returns p's position.
func (p Preset) Board() logic.Board {
	board := shogi.Game{}.Start().Board()
	for removed := p.Removed; removed != ""; removed = removed[4:] {
		board.Cells[ParseSquare(removed).Cell()] = logic.Piece{}
		board.Turn = logic.Second
	}
	return board
}

// EmptyBoard returns a board with no pieces.
func EmptyBoard() logic.Board { return logic.Board{Size: 9, Cells: make([]logic.Piece, 81)} }

// GiveRest puts all the pieces that are nowhere else, but kings, in side's hand.
func GiveRest(board *logic.Board, side logic.Side) {
	rest := logic.Hand{
		logic.Pawn: 18, logic.Lance: 4, logic.Knight: 4, logic.Silver: 4, logic.Bishop: 2, logic.Rook: 2, logic.Gold: 4,
	}
	for _, piece := range board.Cells {
		if kind := piece.Kind.Unpromoted(); kind <= logic.Gold {
			rest[kind]--
		}
	}
	for _, kind := range HandOrder() {
		board.Hands[side][kind] = max(board.Hands[side][kind], rest[kind]-board.Hands[side.Other()][kind])
	}
}

// HandOrder returns the kinds of a hand as they are listed, the rook first.
func HandOrder() []logic.Kind {
	return []logic.Kind{logic.Rook, logic.Bishop, logic.Gold, logic.Silver, logic.Knight, logic.Lance, logic.Pawn}
}

const codes = "FUKYKEGIKAHIKIOUTONYNKNGUMRY"

// Code returns CSA's two letters for a kind.
func Code(kind logic.Kind) string { return codes[2*kind-2 : 2*kind] }

// KindOf is the inverse of Code. It returns Empty for any other text.
func KindOf(code string) logic.Kind {
	for kind := logic.Pawn; kind <= logic.Dragon; kind++ {
		if Code(kind) == code {
			return kind
		}
	}
	return logic.Empty
}

// ParseSquare reads the two digits that text begins with. "00" gives the zero
// Square, and other text a square that is not on the board.
func ParseSquare(text string) shogitext.Square {
	return shogitext.Square{File: int(text[0]) - '0', Rank: int(text[1]) - '0'}
}

// Digits is the inverse of ParseSquare.
func Digits(s shogitext.Square) string { return string([]byte{byte('0' + s.File), byte('0' + s.Rank)}) }
