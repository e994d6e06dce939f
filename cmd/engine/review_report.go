package main

import (
	"fmt"
	"slices"
	"strings"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
	"sanban/logic/play"
)

// judged is the JSON of review.
type judged struct {
	Ply  int        `json:"ply"`
	Move logic.Move `json:"move"`
	Best logic.Move `json:"best"`
	// Loss is in winning chance, from 0 to 1, and Drop in the game's units.
	Loss    float64 `json:"loss"`
	Drop    float64 `json:"drop"`
	Verdict string  `json:"verdict"`
	// Before and After are the first player's scores.
	Before     float64      `json:"before"`
	After      float64      `json:"after"`
	BeforeKind ai.ScoreKind `json:"before_kind"`
	AfterKind  ai.ScoreKind `json:"after_kind"`
	*explanation
	Praise *explanation `json:"praise,omitempty"`
}

// explanation is the JSON of a reason.
type explanation struct {
	Reason  string       `json:"reason"`
	Kind    review.Theme `json:"kind"`
	Squares []string     `json:"squares"`
	Line    []logic.Move `json:"line"`
}

// newExplanation returns nil where there is no reason.
func newExplanation(reason review.Reason) *explanation {
	if reason.Kind == review.NoReason {
		return nil
	}
	squares := make([]string, len(reason.Squares))
	for i, square := range reason.Squares {
		squares[i] = square.Name
	}
	return &explanation{review.Wording{}.Reason(reason), reason.Theme, squares, list(reason.Moves)}
}

func printJudgements(c *console, report *review.Report) error {
	for _, j := range report.Moves {
		before, after := j.Scores()
		line := judged{
			Ply: j.Ply, Move: j.Move, Best: j.Best.Moves[0], Loss: rounded(j.Loss, 4), Drop: rounded(j.Drop, 2), Verdict: j.Verdict.String(),
			Before: rounded(review.AsNumber(before), 2), After: rounded(review.AsNumber(after), 2),
			BeforeKind: knownKind(before.Kind), AfterKind: knownKind(after.Kind),
			explanation: newExplanation(j.Reason), Praise: newExplanation(j.Praise),
		}
		if err := printJSON(c, line); err != nil {
			return err
		}
	}
	return nil
}

// knownKind calls the score of an engine that names no kind an estimate.
func knownKind(kind ai.ScoreKind) ai.ScoreKind {
	if kind == ai.Unknown || kind == "" {
		return ai.Estimate
	}
	return kind
}

func printReview(c *console, game catalog.Entry, report *review.Report, words review.Wording) error {
	fmt.Fprintf(c.out, "Scores are %s's, in %s.\n", game.Seats[logic.First], game.Unit)
	for i, j := range report.Moves {
		score, cost := words.ScoreAfter(j), ""
		if j.Faulted() {
			score = words.Change(j)
		}
		switch {
		case game.CountsStones && j.Drop >= 0.5:
			cost = "loss " + strings.TrimPrefix(words.Score(ai.Score{Kind: j.Played.Score.Kind, Value: j.Drop}), "+")
		case !game.CountsStones && j.Faulted() && j.Loss >= 0.005:
			cost = fmt.Sprintf("loss %.0f%%", 100*j.Loss)
		}
		line := fmt.Sprintf("%3d. %-5s %-7s %17s  %-8s  %s", play.MoveNumber(j.Before), game.Seats[j.Before.Turn()], words.Move(j.Before, j.Move),
			score, cost, strings.ToLower(words.Label(j)))
		if slices.Contains(report.TurningPoints, i) {
			line += " (turning point)"
		}
		fmt.Fprintln(c.out, strings.TrimRight(line, " "))
		if remark := words.Remark(j); remark != "" {
			fmt.Fprintf(c.out, "     %s\n", remark)
		}
	}
	printTerms(c, game, report)
	if game.CountsStones {
		fmt.Fprintf(c.out, "Lost in all: %s %.0f, %s %.0f %s\n", game.Seats[0], report.Dropped[0], game.Seats[1], report.Dropped[1], game.Unit)
	}
	_, err := fmt.Fprintf(c.out, "Accuracy: %s %.0f%%, %s %.0f%%\n", game.Seats[0], report.Accuracy[0], game.Seats[1], report.Accuracy[1])
	return err
}

// printTerms explains each sort of mistake in the game, the most frequent first.
func printTerms(c *console, game catalog.Entry, report *review.Report) {
	counts := map[review.Theme]int{}
	for _, j := range report.Moves {
		counts[j.Reason.Theme]++
	}
	terms := slices.DeleteFunc(game.Guide.Terms(), func(t review.Term) bool { return counts[t.Theme] == 0 })
	slices.SortStableFunc(terms, func(a, b review.Term) int { return counts[b.Theme] - counts[a.Theme] })
	fmt.Fprintln(c.out)
	for _, term := range terms {
		fmt.Fprintf(c.out, "%s (%d): %s\n", term.Title, counts[term.Theme], term.Definition)
	}
}
