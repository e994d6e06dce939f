// Package human chooses a move as a person does: it reads only a few moves that
// look natural, overlooks some, and plays a natural one unless it sees a better.
// The packages below it know what looks natural in each game.
package human

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"sanban/ai"
	"sanban/logic"
)

// Option is a move that the player has noticed.
type Option struct {
	Move logic.Move
	// Appeal is about the logarithm of the chance that a person plays it.
	Appeal float64
}

// Eye is how a player sees the game during one turn.
type Eye interface {
	// Picture returns the position that the player expects after a move.
	Picture(move logic.Move) (logic.Position, error)
	// Overlooks reports whether the player misses a reply in such a position.
	Overlooks(after logic.Position, reply logic.Move) bool
}

// Search is an engine's own search, which ignores the manner.
type Search func(context.Context, logic.Position, ai.Limits, func(ai.Info)) (ai.Info, error)

// Turn is one choice of a move.
type Turn struct {
	Position logic.Position
	Limits   ai.Limits
	// Found is the result of the engine's search within the limits.
	Found   ai.Info
	Options []Option
	Eye     Eye
	Search  Search
	// Decisive is a lead that decides a game. Leads beyond it matter ever less.
	Decisive float64
}

// Applies reports whether limits ask for a move in a person's manner.
func Applies(limits ai.Limits) bool {
	return limits.Manner.Habit > 0 && !limits.Analysis && limits.Lines <= 1
}

// Choose returns the option with the best sum of its appeal and of its score as
// the player sees it. If ctx ends first, it chooses among those read so far.
func (t Turn) Choose(ctx context.Context) (ai.Info, error) {
	began, candidates := time.Now(), t.candidates()
	if len(candidates) == 0 || len(candidates) == 1 && candidates[0].Move == t.Found.Move() {
		return t.Found, nil
	}
	if spare, timed := t.spareTime(); timed {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeout(ctx, spare)
		defer stop()
	}
	info, highest := t.Found, math.Inf(-1)
	for _, option := range candidates {
		line, err := t.read(ctx, option.Move, &info.Nodes)
		if err != nil {
			return ai.Info{}, err
		}
		if ctx.Err() != nil {
			break
		}
		if merit := t.worth(line.Score) + t.Limits.Manner.Habit*option.Appeal; merit > highest {
			info.Lines, highest = []ai.Line{t.truthful(line)}, merit
		}
	}
	info.Elapsed += time.Since(began)
	return info, nil
}

// candidates returns the few most appealing options, and the search's move. No
// move with less appeal than that one could be preferred to it.
func (t Turn) candidates() []Option {
	const most = 5
	dice := ai.Dice(t.Position, t.Limits.Seed)
	options := slices.Clone(t.Options)
	for i := range options {
		// With this error, a whim of 1 likes each move best as often as people do.
		options[i].Appeal -= t.Limits.Manner.Whim * math.Log(dice.ExpFloat64())
	}
	slices.SortStableFunc(options, func(a, b Option) int { return cmp.Compare(b.Appeal, a.Appeal) })
	found := slices.IndexFunc(options, func(o Option) bool { return o.Move == t.Found.Move() })
	if found < 0 {
		return options[:min(most, len(options))]
	}
	return append([]Option{options[found]}, options[:min(most, found)]...)
}

func (t Turn) spareTime() (spare time.Duration, timed bool) {
	const clockShare = 30
	spare = math.MaxInt64
	if t.Limits.Time > 0 {
		spare, timed = t.Limits.Time-t.Found.Elapsed, true
	}
	if clock := t.Limits.Clock; clock.Timed() {
		spare, timed = min(spare, (clock.Allowance()-t.Found.Elapsed)/clockShare), true
	}
	return spare, timed
}

// read scores a move by the best reply that the player notices.
func (t Turn) read(ctx context.Context, move logic.Move, nodes *int64) (ai.Line, error) {
	after, err := t.Eye.Picture(move)
	if err != nil {
		return ai.Line{}, err
	}
	line := ai.Line{Moves: []logic.Move{move}, Depth: max(t.Found.Best().Depth, 2)}
	if outcome := after.Outcome(); outcome.Over() {
		line.Score = ai.Score{Kind: ai.Estimate}
		if outcome.Result != logic.Draw {
			line.Score = ai.Score{Kind: ai.Mate, Value: -1}
		}
		if outcome.Result == logic.Win(t.Position.Turn()) {
			line.Score.Value = 1
		}
		return line, nil
	}
	// Even the smallest budget must look at every reply once.
	const leastNodes, mostOverlooked = 2000, 3
	limits := ai.Limits{Depth: line.Depth - 1, Seed: t.Limits.Seed, Noise: t.Limits.Noise, Sight: t.Limits.Sight, Analysis: true}
	if t.Limits.Nodes > 0 {
		limits.Nodes = max(t.Limits.Nodes, leastNodes)
	}
	var reply ai.Line
	for _, limits.Lines = range []int{1, 1 + mostOverlooked} {
		info, err := t.Search(ctx, after, limits, nil)
		if err != nil {
			return ai.Line{}, err
		}
		*nodes += info.Nodes
		noticed := slices.IndexFunc(info.Lines, func(l ai.Line) bool { return !t.Eye.Overlooks(after, l.Moves[0]) })
		if noticed >= 0 {
			reply = info.Lines[noticed]
			break
		}
		reply = info.Lines[len(info.Lines)-1]
	}
	line.Moves, line.Score = append(line.Moves, reply.Moves...), reply.Score
	line.Score.Value = 0 - reply.Score.Value
	if line.Score.Kind == ai.Mate {
		line.Score.Value += math.Copysign(1, line.Score.Value)
	}
	return line, nil
}

// worth is what a score means to the player.
func (t Turn) worth(score ai.Score) float64 {
	if score.Kind == ai.Mate {
		// The nearer a mate is, the more it counts.
		const leads = 4
		return math.Copysign(t.Decisive*(leads+1/math.Abs(score.Value)), score.Value)
	}
	return t.Decisive * math.Asinh(score.Value/t.Decisive)
}

// truthful makes a line fit to report. What the player imagined may be neither
// legal nor proven.
func (t Turn) truthful(line ai.Line) ai.Line {
	if line.Moves[0] == t.Found.Move() {
		return t.Found.Best()
	}
	pos := t.Position
	for i, move := range line.Moves {
		next, err := pos.Play(move)
		if err != nil {
			line.Moves = line.Moves[:i]
			break
		}
		pos = next
	}
	if line.Score.Kind == ai.Mate {
		line.Score.Value = math.Copysign(4*t.Decisive, line.Score.Value)
	}
	line.Score.Kind = ai.Estimate
	return line
}
