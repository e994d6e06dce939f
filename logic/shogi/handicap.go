package shogi

import (
	"sync"

	"sanban/internal/bitboard/shogiboard"
)

// Handicap is a standard start in which the second player gives up pieces and
// moves first.
type Handicap struct {
	Name     string
	Japanese string
	SFEN     string
}

// Handicaps lists the standard handicaps from the smallest to the largest.
func Handicaps() []Handicap {
	const rest = "/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1"
	return []Handicap{
		{"lance", "香落ち", "lnsgkgsn1/1r5b1" + rest},
		{"right-lance", "右香落ち", "1nsgkgsnl/1r5b1" + rest},
		{"bishop", "角落ち", "lnsgkgsnl/1r7" + rest},
		{"rook", "飛車落ち", "lnsgkgsnl/7b1" + rest},
		{"rook-lance", "飛香落ち", "lnsgkgsn1/7b1" + rest},
		{"2-piece", "二枚落ち", "lnsgkgsnl/9" + rest},
		{"4-piece", "四枚落ち", "1nsgkgsn1/9" + rest},
		{"6-piece", "六枚落ち", "2sgkgs2/9" + rest},
		{"8-piece", "八枚落ち", "3gkg3/9" + rest},
		{"10-piece", "十枚落ち", "4k4/9" + rest},
	}
}

var handicapOdds = sync.OnceValue(func() map[shogiboard.Setup]int {
	points := func(setup *shogiboard.Setup) (sum int) {
		for _, piece := range setup.Cells {
			if piece != 0 {
				sum += shogiboard.PointsOf(piece.Kind())
			}
		}
		return sum
	}
	even, _, _ := shogiboard.ParseSFEN(shogiboard.StartSFEN)
	table := map[shogiboard.Setup]int{}
	for _, handicap := range Handicaps() {
		setup, _, _ := shogiboard.ParseSFEN(handicap.SFEN)
		table[setup] = points(&even) - points(&setup)
	}
	return table
})

// handicapPoints returns the points of the pieces that a standard handicap leaves out,
// which count for the giver in a declaration.
func handicapPoints(setup *shogiboard.Setup) int { return handicapOdds()[*setup] }
