package wording

import (
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// GameResult is how a game in a list ended.
type GameResult struct {
	// Start names the sides, which differ in a handicap game.
	Start   logic.Position
	Outcome logic.Outcome
	// Points are the stones at the end. They are told if they decided the game.
	Points [2]int
	// Mine is the reader's own side, if there is one.
	Mine logic.Owner
	// Study marks moves that nobody played, which cannot be unfinished.
	Study bool
}

// ResultOf returns the result of another's game.
func ResultOf(rec *record.Record) GameResult {
	return GameResult{Start: rec.Root.Position, Outcome: rec.Outcome(), Points: play.Points(rec.End().Position)}
}

// ListedResult words a result for every list of games: "Won 40–24", "Sente wins".
// The score begins with the reader's stones, or else with the winner's.
func (w Words) ListedResult(r GameResult) string {
	lead, decided := r.Outcome.Result.Winner()
	var text string
	switch {
	case r.Outcome.Result == logic.Draw:
		text = w.T("Draw")
	case !decided && r.Study:
		return w.T("Study")
	case !decided:
		return w.T("Unfinished")
	case r.Mine == logic.Nobody:
		text = w.T("%s wins", w.SideName(r.Start, lead))
	case r.Mine.Side() == lead:
		text = w.T("Won")
	default:
		text, lead = w.T("Lost"), r.Mine.Side()
	}
	if r.Outcome.Ending != logic.ByCount && r.Outcome.Ending != logic.ByToken {
		return text
	}
	return w.T("%s %d–%d", text, r.Points[lead], r.Points[lead.Other()])
}
