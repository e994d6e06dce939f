package app

import (
	"context"
	"time"

	"sanban/ai"
	"sanban/logic"
	"sanban/logic/record"
)

// adviceHashMB keeps the helpers' tables small beside the opponent's.
const adviceHashMB = 32

// analyst searches the position on the board for hints, the evaluation bar
// and live analysis.
type analyst struct {
	lane
	question question
	job      *ai.Job
	// hinted is where a hint was asked for.
	hinted *record.Node
	// chance is the first player's, from the latest position with a score.
	chance float64
	scored bool
}

// question is what the analyst is asked. The zero value is nothing.
type question struct {
	node  *record.Node
	lines int
	time  time.Duration
}

func (n *analyst) busy() bool { return n.job != nil && !n.job.Poll().Done }

func (a *App) adviser(l *lane) ai.Engine {
	if l.engine == nil {
		l.engine = a.entry.NewEngine(ai.Options{Threads: a.options.Threads, HashMB: adviceHashMB, NoBook: true})
	}
	return l.engine
}

func (a *App) nextQuestion() question {
	const glance, study, arrows = 600 * time.Millisecond, 30 * time.Second, 3
	cursor := a.table.Cursor()
	// The opponent's search and a review have the spare cores first.
	if !a.atBoard || a.opponents.searching() || a.tutor.busy() || cursor.Position.Outcome().Over() {
		return question{}
	}
	switch {
	case a.Settings.Analysis:
		legal := cursor.Position.Legal()
		if len(cursor.Position.Clicks(legal[0])) > 1 {
			return question{cursor, arrows, study}
		}
		return question{cursor, len(legal), study}
	case a.Settings.EvalBar || a.analyst.hinted == cursor:
		return question{cursor, 1, glance}
	default:
		return question{}
	}
}

func (a *App) updateAnalysis() {
	n, cursor := &a.analyst, a.table.Cursor()
	if n.hinted != cursor {
		n.hinted = nil
	}
	if next := a.nextQuestion(); next != n.question {
		n.cancel()
		n.question, n.job = next, nil
		if next.node != nil {
			engine, pos := a.adviser(&n.lane), next.node.Position
			limits := ai.Limits{Time: next.time, Lines: next.lines, Analysis: true}
			n.job = n.start(func(ctx context.Context, report func(ai.Info)) (ai.Info, error) {
				return engine.Search(ctx, pos, limits, report)
			})
		}
	}
	best := a.Analysis().Best()
	// An opponent that thinks for long keeps the analyst waiting, and knows more.
	if t := a.opponents.turn; a.opponents.searching() && t.node == cursor && t.sincere {
		best = t.job.Poll().Info.Best()
	}
	if best.Depth > 0 && best.Score.Kind != ai.Unknown || cursor.Position.Outcome().Over() {
		n.chance, n.scored = a.entry.Guide.FirstChance(cursor.Position, best.Score), true
	}
}

// Analysis returns the latest lines for the position on the board.
func (a *App) Analysis() ai.Info {
	if n := &a.analyst; n.job != nil && n.question.node == a.table.Cursor() {
		return n.job.Poll().Info
	}
	return ai.Info{}
}

// Chance returns the first player's winning chance, for the evaluation bar.
func (a *App) Chance() float64 {
	if !a.analyst.scored {
		return 0.5
	}
	return a.analyst.chance
}

// AskHint asks for a good move in the position on the board.
func (a *App) AskHint() { a.analyst.hinted = a.table.Cursor() }

// Hint returns the hint for the board's position: no move until it is ready.
func (a *App) Hint() (move logic.Move, asked bool) {
	n := &a.analyst
	if n.hinted != a.table.Cursor() {
		return "", false
	}
	if a.Settings.Analysis || !n.busy() {
		move = a.Analysis().Move()
	}
	return move, true
}
