package train

import (
	"sanban/ai/internal/shogi/eval"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

func abs(value int) int { return max(value, -value) }

func kindOf(man int) logic.Kind { return logic.Kind(man%eval.Kinds + 1) }

// asGold maps a man to the gold of its side if it moves like one.
func asGold(man int) int {
	if kind := kindOf(man); logic.PromotedPawn <= kind && kind <= logic.PromotedSilver {
		return man - int(kind) + int(logic.Gold)
	}
	return man
}

// guess is the hand-made worth of a feature to its viewer, in centipawns.
// Fitting starts from it, and falls back on it where the games say little.
// Material is halved, because both views count it.
func guess(feature eval.Feature) float32 {
	family, a, b, c := feature.Describe()
	switch family {
	case eval.Placement:
		if kind := kindOf(a); kind != logic.King {
			return float32(shogiboard.Value(kind)*(1-a/eval.Kinds*2)) / 2
		}
	case eval.Held:
		return float32(shogiboard.Value(logic.Kind(b))*(1-2*a)) * max(0.58-0.04*float32(c), 0.3)
	case eval.Relative:
		if kind := kindOf(asGold(a)); kind == logic.Gold || kind == logic.Silver {
			return float32(-12 * max(abs(b-4), abs(c-8)) * (1 - a/eval.Kinds*2))
		}
	case eval.Cover:
		if ring := max(abs(a-2), abs(b-2)); ring > 0 && c != eval.OffBoard {
			return float32(14*(c/4%3)-50*(c%4)) / float32(ring*ring)
		}
	case eval.Freedom:
		return float32(8 * b)
	case eval.DropCheck, eval.StepCheck:
		return -40
	case eval.Entry:
		return float32((4 - a) * 4 * b)
	}
	return 0
}

// firmnessOf is 1 for the places of pieces. They stay the same for much of a
// game, so that loose weights would learn by heart who won it.
func firmnessOf(family eval.Family) int {
	if family == eval.Placement || family == eval.Relative {
		return 1
	}
	return 0
}

// factor names weights that related features share. A feature's row is the
// sum of its own and its factors', so a rare feature starts out like its kin,
// and a few million positions are enough.
type factor struct {
	family eval.Family
	rule   int
	place  [3]int
}

func factorsOf(feature eval.Feature) (factors []factor) {
	family, a, b, c := feature.Describe()
	for rule, place := range sharedPlaces(family, a, b, c) {
		factors = append(factors, factor{family, rule, place})
	}
	return factors
}

func sharedPlaces(family eval.Family, a, b, c int) [][3]int {
	switch family {
	case eval.Placement:
		return [][3]int{{a}, {asGold(a), c}, {asGold(a), abs(b - 4), c}, {asGold(a), b / 3, c / 3}}
	case eval.Relative:
		files, ranks := abs(b-4), c-8
		coarseRank := (c + 1) / 3
		return [][3]int{{asGold(a), max(files, abs(ranks))}, {asGold(a), files, ranks}, {asGold(a), (files + 1) / 2, coarseRank}, {a / eval.Kinds, files, ranks}}
	case eval.Column:
		return [][3]int{{a / 4, b, c}, {a % 4, b, c}, {b, c}}
	case eval.Bond, eval.TheirBond:
		return [][3]int{{a}, {a, c}}
	case eval.Held:
		return [][3]int{{a, b}, {a, b, c / 2}}
	case eval.Cover:
		files := abs(a - 2)
		return [][3]int{{max(files, abs(b-2)), c}, {files, b, c}, {files, b, c % 4}, {files, b, c / 4}}
	case eval.Loose:
		return [][3]int{{a}, {b}}
	case eval.Pin, eval.StepCheck:
		return [][3]int{{asGold(a)}, {c}}
	case eval.Mobility, eval.Entry, eval.Escort:
		return [][3]int{{a}, {a, b / 3}, {b / 2}}
	default:
		return [][3]int{{a, b}, {a, c}, {b, c}}
	}
}
