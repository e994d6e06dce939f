package advice

import (
	"cmp"
	"slices"

	"sanban/ai/review"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
)

// Phase is a stage of a game.
type Phase uint8

// The phases, and how many there are.
const (
	Opening Phase = iota
	Middlegame
	Endgame
	Phases
)

// Digest is a review in figures. It is stored with the review, so its JSON keys
// keep their meaning.
type Digest struct {
	// Accuracy is each side's, from 0 to 100.
	Accuracy [2]float64 `json:"accuracy"`
	// Phases are indexed by side, and then by Phase.
	Phases [2][Phases]PhaseTotal `json:"phases"`
	// Faults are the inaccuracies, mistakes and blunders, in order.
	Faults []Fault `json:"faults"`
}

// PhaseTotal sums up one side's moves in one phase, but for the forced ones.
type PhaseTotal struct {
	Moves int `json:"moves"`
	// Loss is in winning chances, and Drop in stones or centipawns.
	Loss float64 `json:"loss"`
	Drop float64 `json:"drop"`
	// Accuracy runs from 0 to 100.
	Accuracy float64 `json:"accuracy"`
}

// Fault is a move that was an inaccuracy or worse.
type Fault struct {
	Side logic.Side `json:"side"`
	// Ply counts from 1.
	Ply     int            `json:"ply"`
	Phase   Phase          `json:"phase"`
	Loss    float64        `json:"loss"`
	Drop    float64        `json:"drop"`
	Verdict review.Verdict `json:"verdict"`
	// Theme is empty if the move has no reason.
	Theme review.Theme `json:"theme,omitempty"`
}

// DigestOf sums up a report.
func DigestOf(report *review.Report) Digest {
	digest := Digest{Accuracy: report.Accuracy}
	var moves [Phases][]review.Judgement
	for i, phase := range PhasesOf(report) {
		j := report.Moves[i]
		if j.Verdict == review.Forced {
			continue
		}
		side := j.Before.Turn()
		total := &digest.Phases[side][phase]
		total.Moves, total.Loss, total.Drop = total.Moves+1, total.Loss+j.Loss, total.Drop+j.Drop
		moves[phase] = append(moves[phase], j)
		total.Accuracy = catalog.Of(j.Before.Game()).Guide.Accuracy(moves[phase], side)
		if !j.Acceptable() {
			digest.Faults = append(digest.Faults, Fault{side, j.Ply, phase, j.Loss, j.Drop, j.Verdict, j.Reason.Theme})
		}
	}
	return digest
}

// PhasesOf returns the phase of each move of a report. Phases never go back.
func PhasesOf(report *review.Report) []Phase {
	phases, reached := make([]Phase, len(report.Moves)), Opening
	for i, j := range report.Moves {
		if board := j.Before.Board(); catalog.Of(j.Before.Game()).CountsStones {
			reached = max(reached, phaseByStones(board))
		} else {
			reached = max(reached, phaseByPieces(board, j.Ply))
		}
		phases[i] = reached
	}
	return phases
}

// phaseByStones divides a game of Reversi at moves 20 and 40, as its players do.
func phaseByStones(board logic.Board) Phase {
	stones := len(slices.DeleteFunc(board.Cells, func(cell logic.Piece) bool { return cell.Kind == logic.Empty }))
	switch filled := float64(stones) / float64(board.Size*board.Size); {
	case filled < 24.0/64:
		return Opening
	case filled < 44.0/64:
		return Middlegame
	default:
		return Endgame
	}
}

// phaseByPieces goes by the pieces that have been taken or promoted. Pawns, and
// the bishops that are so often traded early, do not end an opening.
func phaseByPieces(board logic.Board, ply int) Phase {
	const longestOpening, endgamePieces = 40, 5
	inPlay, bishops := 0, 0
	for _, hand := range board.Hands {
		for _, count := range hand[logic.Lance:] {
			inPlay += count
		}
		bishops += hand[logic.Bishop]
	}
	for _, cell := range board.Cells {
		if cell.Kind != cell.Kind.Unpromoted() {
			inPlay++
		}
		if cell.Kind == logic.Horse {
			bishops++
		}
	}
	switch {
	case inPlay >= endgamePieces:
		return Endgame
	case inPlay > bishops || ply > longestOpening:
		return Middlegame
	default:
		return Opening
	}
}

// Habit is a kind of fault, with the plies at which it was made.
type Habit struct {
	Theme review.Theme
	Plies []int
	loss  float64
}

// Habits returns the kinds of fault that sides made, the most frequent first.
func (d Digest) Habits(sides ...logic.Side) []Habit {
	var habits []Habit
	for _, fault := range d.Faults {
		if fault.Theme == "" || !slices.Contains(sides, fault.Side) {
			continue
		}
		at := slices.IndexFunc(habits, func(h Habit) bool { return h.Theme == fault.Theme })
		if at < 0 {
			at, habits = len(habits), append(habits, Habit{Theme: fault.Theme})
		}
		habits[at].Plies = append(habits[at].Plies, fault.Ply)
		habits[at].loss += fault.Loss
	}
	slices.SortStableFunc(habits, func(a, b Habit) int { return cmp.Or(len(b.Plies)-len(a.Plies), cmp.Compare(b.loss, a.loss)) })
	return habits
}
