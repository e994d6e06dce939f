package match

import (
	"math"

	"sanban/logic"
)

// Result is the score of a match, from the first contestant's side.
type Result struct {
	Wins, Draws, Losses int
	// Pairs counts the finished pairs of games by their half points, 0 to 4.
	Pairs  [5]int
	Faults [2]Faults
	// Efforts are complete only when the match is over.
	Efforts [2]Effort
}

// Faults counts the games that a contestant forfeited.
type Faults struct {
	IllegalMoves int
	// TimeLosses include hangs.
	TimeLosses int
	// Crashes include floods and refused commands.
	Crashes int
}

// count adds a game and returns the first contestant's half points.
func (r *Result) count(game Game) int {
	outcome := game.Record.Outcome()
	winner, decided := outcome.Result.Winner()
	if !decided {
		r.Draws++
		return 1
	}
	halves, faults := 0, &r.Faults[0]
	if winner == seat(0, game.Index) {
		halves, faults = 2, &r.Faults[1]
		r.Wins++
	} else {
		r.Losses++
	}
	switch outcome.Ending {
	case logic.ByIllegalMove:
		faults.IllegalMoves++
	case logic.ByTime:
		faults.TimeLosses++
	case logic.ByForfeit:
		faults.Crashes++
	}
	return halves
}

// Games is the number of finished games.
func (r Result) Games() int { return r.Wins + r.Draws + r.Losses }

// Score is the first contestant's share of the points.
func (r Result) Score() float64 {
	if r.Games() == 0 {
		return 0.5
	}
	return (float64(r.Wins) + float64(r.Draws)/2) / float64(r.Games())
}

// Elo returns the first contestant's lead and the half-width of its 95%
// interval. A clean sweep is counted a quarter point short, to stay finite.
func (r Result) Elo() (elo, margin float64) {
	const z95 = 1.959964
	games := float64(max(r.Games(), 2))
	least := 0.25 / games
	lead := func(score float64) float64 {
		score = min(max(score, least), 1-least)
		return 400 * math.Log10(score/(1-score))
	}
	_, _, variance := r.pairStatistics()
	score, spread := r.Score(), z95*math.Sqrt(variance/(games/2))
	elo, low, high := lead(score), lead(score-spread), lead(score+spread)
	// Near a sweep only one end of the interval is known.
	if score-spread < least || score+spread > 1-least {
		return elo, max(elo-low, high-elo)
	}
	return elo, (high - low) / 2
}

// pairStatistics describes the score of a pair, which is the independent
// trial: its two games share an opening. One imagined pair of coin tosses
// keeps a run of equal results from claiming certainty.
func (r Result) pairStatistics() (pairs, mean, variance float64) {
	const coinVariance = 1.0 / 8
	for halves, count := range r.Pairs {
		pairs += float64(count)
		mean += float64(count*halves) / 4
	}
	mean /= max(pairs, 1)
	squares := coinVariance + (mean-0.5)*(mean-0.5)
	for halves, count := range r.Pairs {
		deviation := float64(halves)/4 - mean
		squares += float64(count) * deviation * deviation
	}
	return pairs, mean, squares / max(pairs, 1)
}

// SPRT is a sequential probability ratio test of a lead of Elo0 against one
// of Elo1. Alpha is the chance of a false Accept and Beta of a false Reject.
type SPRT struct {
	Elo0, Elo1  float64
	Alpha, Beta float64
}

// Verdict is what a sequential test has decided.
type Verdict string

// The verdicts. Accept favours Elo1 and Reject favours Elo0.
const (
	Undecided Verdict = "undecided"
	Accept    Verdict = "accept"
	Reject    Verdict = "reject"
)

// Bounds are the ratios at which the test rejects and accepts.
func (s SPRT) Bounds() (lower, upper float64) {
	return math.Log(s.Beta / (1 - s.Alpha)), math.Log((1 - s.Beta) / s.Alpha)
}

// LLR is the log-likelihood ratio, in the normal approximation over pairs.
func (s SPRT) LLR(r Result) float64 {
	expected := func(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }
	score0, score1 := expected(s.Elo0), expected(s.Elo1)
	pairs, mean, variance := r.pairStatistics()
	return pairs * (score1 - score0) * (2*mean - score0 - score1) / (2 * variance)
}

// Verdict says whether r decides the test.
func (s SPRT) Verdict(r Result) Verdict {
	lower, upper := s.Bounds()
	switch llr := s.LLR(r); {
	case llr >= upper:
		return Accept
	case llr <= lower:
		return Reject
	}
	return Undecided
}
