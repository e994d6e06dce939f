package profile

import (
	"context"
	"errors"

	"sanban/ai"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/job"
	"sanban/logic"
)

// Asking for help or leaving must not be a way out of a lost game, so the
// position at which a game stops counting is judged. The log holds that position
// until it has a verdict, which a closed window therefore only puts off.

// Update takes in the latest verdict, and starts on the next.
func (l *Log) Update() {
	if verdict, done := l.judging.Result(); done {
		l.add(verdict)
		l.judging, l.forfeited = nil, l.forfeited || verdict.Result == Lost
	}
	h := l.History()
	if l.judging != nil || len(h.unjudged) == 0 {
		return
	}
	e := h.unjudged[0]
	name := h.byID[e.ID].Name
	l.judging = job.Start(func(ctx context.Context, _ func(float64)) (event, error) {
		verdict := event{Kind: judged, ID: e.ID}
		// A position that cannot be judged costs the player nothing.
		if behind, err := isClearlyBehind(ctx, name, e.Position, e.Side); err == nil && behind {
			verdict.Result = Lost
		}
		return verdict, nil
	})
}

func isClearlyBehind(ctx context.Context, name, position string, side logic.Side) (bool, error) {
	const nodes, hashMB, slimChance = 150_000, 4, 0.15
	entry, err := catalog.Find(name)
	if err != nil {
		return false, err
	}
	pos, err := entry.Game.Parse(position)
	if err != nil {
		return false, err
	}
	engine := entry.NewEngine(ai.Options{Threads: 1, HashMB: hashMB, NoBook: true})
	info, err := engine.Search(ctx, pos, ai.Limits{Nodes: nodes, Analysis: true}, nil)
	chance := entry.Guide.Chance(pos, info.Best().Score)
	if pos.Turn() != side {
		chance = 1 - chance
	}
	return chance < slimChance, errors.Join(err, engine.Close())
}

// Busy reports whether a verdict is to come.
func (l *Log) Busy() bool { return l.judging != nil || len(l.History().unjudged) > 0 }

// Forfeited reports whether a game has been judged lost since the last call.
func (l *Log) Forfeited() bool {
	forfeited := l.forfeited
	l.forfeited = false
	return forfeited
}

// Close waits until no position is being judged.
func (l *Log) Close() {
	l.judging.Cancel()
	l.judging.Wait()
}
