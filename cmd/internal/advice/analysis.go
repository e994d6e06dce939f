package advice

import (
	"time"

	"sanban/ai"
	"sanban/cmd/internal/catalog"
	"sanban/logic/record"
)

// analyst searches the position on the board for the evaluation bar and live
// analysis.
type analyst struct {
	adviser  *Adviser
	question question
	job      *ai.Job
	// chance is the first player's, from the latest position with a score.
	chance float64
	scored bool
}

// question is what the analyst is asked. The zero value is nothing.
type question struct {
	node  *record.Node
	lines int
	time  time.Duration
	// engine is zero for our own.
	engine catalog.Spec
}

func (n *analyst) busy() bool { return n.job != nil && !n.job.Poll().Done }

func (f *Follower) nextQuestion(mayRun bool) question {
	const glance, study = 600 * time.Millisecond, 30 * time.Second
	cursor := f.table.Cursor()
	// A hint, the coach and the solver have the spare cores first.
	if !mayRun || f.tutoring() || cursor.Position.Outcome().Over() {
		return question{}
	}
	switch {
	case f.settings.Analysis:
		legal, engine := cursor.Position.Legal(), f.settings.AnalystSpec(cursor.Position.Game())
		if len(cursor.Position.Clicks(legal[0])) > 1 {
			return question{cursor, f.settings.Lines(), study, engine}
		}
		return question{cursor, len(legal), study, engine}
	case f.settings.EvalBar:
		return question{node: cursor, lines: 1, time: glance}
	default:
		return question{}
	}
}

// Analyse keeps the search on the board's position, while mayRun says that the
// processor can be spared. Known is the opponent's line there, if it has one.
func (f *Follower) Analyse(mayRun bool, known ai.Line) {
	n, cursor := &f.analyst, f.table.Cursor()
	if next := f.nextQuestion(mayRun); next != n.question {
		n.adviser.Cancel()
		n.question, n.job = next, nil
		if next.node != nil {
			n.adviser.Use(next.engine)
			n.job = n.adviser.Search(next.node.Position, ai.Limits{Time: next.time, Lines: next.lines, Analysis: true})
		}
	}
	best := f.Analysis().Best()
	// An opponent that thinks for long keeps the analyst waiting, and knows more.
	if known.Depth > 0 {
		best = known
	}
	if best.Depth > 0 && best.Score.Kind != ai.Unknown || cursor.Position.Outcome().Over() {
		n.chance, n.scored = catalog.Of(cursor.Position.Game()).Guide.FirstChance(cursor.Position, best.Score), true
	}
}

// Analysis returns the latest lines for the position on the board.
func (f *Follower) Analysis() ai.Info {
	if n := &f.analyst; n.job != nil && n.question.node == f.table.Cursor() {
		return n.job.Poll().Info
	}
	return ai.Info{}
}

// Chance returns the first player's winning chance, for the evaluation bar.
func (f *Follower) Chance() float64 {
	if !f.analyst.scored {
		return 0.5
	}
	return f.analyst.chance
}
