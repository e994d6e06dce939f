package puzzle

import (
	"sanban/ai"
	"sanban/ai/shogimate"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// The nodes of one question to the mate solver. They are few, because another
// problem is cheaper than a hard proof.
const (
	glance = 700
	study  = 6_000
)

const (
	attacker  = logic.First
	anyLength = 0
)

// shortestMate returns the plies of the shortest mate, or 0 unless it is proven
// to lie between least and most.
func shortestMate(pos logic.Position, least, most int, nodes int64) int {
	score := shogimate.Ask(pos, attacker, most, nodes)
	for plies := 0; ; {
		switch {
		case score.Kind == ai.NoMate:
			return plies
		case score.Kind == ai.Unknown || int(score.Value) < least:
			return 0
		case score.Value == 1:
			return 1
		}
		plies = int(score.Value)
		score = shogimate.Ask(pos, attacker, plies-2, nodes)
	}
}

// after returns the positions after legal moves.
func after(pos logic.Position, moves []shogiboard.Move) []logic.Position {
	positions := make([]logic.Position, len(moves))
	for i, move := range moves {
		positions[i], _ = pos.Play(move.USI()) // The moves are the generator's own.
	}
	return positions
}

func checks(pos logic.Position) []logic.Position {
	return after(pos, shogiboard.Of(pos).AppendChecks(nil, shogiboard.Every))
}

// soundness is a verdict by composers' rules.
type soundness int

const (
	flawed soundness = iota
	// unproven has no known flaw, but some other check could not be refuted.
	unproven
	sound
)

// prove examines a position whose shortest mate has so many plies, and returns
// its solution if it is sound: no other check mates, however slowly, and the
// longest defence leaves the attacker nothing in hand. As composers allow, the
// last move of a longer problem need not be the only mate.
func prove(pos logic.Position, plies int) ([]logic.Move, soundness) {
	end := mainLine(pos, plies)
	if end == nil {
		return nil, flawed
	}
	_, moves := logic.History(end)
	var rivals []logic.Position
	for i, move := range moves {
		if i%2 == 0 && (i < plies-1 || plies == 1) {
			for _, checked := range checks(pos) {
				if _, rival := checked.Previous(); rival != move {
					rivals = append(rivals, checked)
				}
			}
		}
		pos, _ = pos.Play(move) // The line has just been played.
	}
	if verdict := refute(rivals); verdict != sound {
		return nil, verdict
	}
	return moves, sound
}

// refute proves that none of some checks mates. It glances at all of them
// before it studies any, since a second solution is usually easy to find.
func refute(rivals []logic.Position) soundness {
	const mostOpen = 4
	var open []logic.Position
	for _, checked := range rivals {
		switch shogimate.Ask(checked, attacker, anyLength, glance).Kind {
		case ai.Mate:
			return flawed
		case ai.Unknown:
			open = append(open, checked)
		}
		if len(open) > mostOpen {
			return unproven
		}
	}
	for _, checked := range open {
		switch shogimate.Ask(checked, attacker, anyLength, study).Kind {
		case ai.Mate:
			return flawed
		case ai.Unknown:
			return unproven
		}
	}
	return sound
}

// mainLine returns the mate at the end of a longest defence that leaves nothing
// over, or nil if there is none.
func mainLine(pos logic.Position, plies int) logic.Position {
	if plies == 1 {
		return cleanMate(pos)
	}
	// Interpositions come in sevens and mostly end alike.
	const mostTried = 3
	defences := longestDefences(pos, plies)
	for _, defence := range defences[:min(len(defences), mostTried)] {
		if end := mainLine(defence, plies-2); end != nil {
			return end
		}
	}
	return nil
}

// longestDefences plays a check that mates in so many plies, which must be the
// fewest, and returns the positions after the answers that last them all.
func longestDefences(pos logic.Position, plies int) (defences []logic.Position) {
	for _, checked := range checks(pos) {
		if shogimate.Ask(checked, attacker, plies-1, study/2).Kind != ai.Mate {
			continue
		}
		for _, answer := range after(checked, shogiboard.Of(checked).AppendLegal(nil)) {
			if plies == 3 || shogimate.Ask(answer, attacker, plies-4, study).Kind == ai.NoMate {
				defences = append(defences, answer)
			}
		}
		break
	}
	return defences
}

// cleanMate returns the position after a mate in one, or nil if any such mate leaves a piece in hand.
func cleanMate(pos logic.Position) (end logic.Position) {
	for _, checked := range checks(pos) {
		board := shogiboard.Of(checked)
		if board.HasMove() {
			continue
		}
		if board.Hand(attacker) != 0 {
			return nil
		}
		if end == nil {
			end = checked
		}
	}
	return end
}
