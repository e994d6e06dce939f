package protocol

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"sanban/ai"
	"sanban/logic"
)

// usiOrder is a "go" command.
type usiOrder struct {
	limits                 ai.Limits
	infinite, ponder, mate bool
}

// longest keeps absurd times from overflowing.
const longest = 1000 * time.Hour

func milliseconds(count int64) time.Duration {
	return time.Duration(min(max(count, 0), longest.Milliseconds())) * time.Millisecond
}

func parseUSIOrder(words []string, mover logic.Side) (usiOrder, error) {
	var order usiOrder
	numbers := map[string]int64{}
	for i := 0; i < len(words); i++ {
		word := words[i]
		switch word {
		case "infinite":
			order.infinite = true
		case "ponder":
			order.ponder = true
		case "mate", "btime", "wtime", "binc", "winc", "byoyomi", "movetime", "depth", "nodes", "movestogo":
			order.mate = order.mate || word == "mate"
			if word == "mate" && (i+1 == len(words) || words[i+1] == "infinite") {
				continue
			}
			if i++; i == len(words) {
				return order, fmt.Errorf("go %s needs a number", word)
			}
			number, err := strconv.ParseInt(words[i], 10, 64)
			if err != nil {
				return order, fmt.Errorf("go %s needs a number, not %.40q", word, words[i])
			}
			numbers[word] = number
		default:
			return order, fmt.Errorf("go does not know %.40q", word)
		}
	}
	order.limits = usiLimits(numbers, mover)
	return order, nil
}

func usiLimits(numbers map[string]int64, mover logic.Side) ai.Limits {
	// Zero would be no limit, which is not what "go depth 0" asks for.
	positive := func(word string) int64 {
		if number, given := numbers[word]; given {
			return max(number, 1)
		}
		return 0
	}
	colour := "bw"[mover : mover+1]
	clock := logic.TimeControl{
		Main:      milliseconds(positive(colour + "time")),
		Increment: milliseconds(numbers[colour+"inc"]),
		Byoyomi:   milliseconds(numbers["byoyomi"]),
	}
	// Shogidokoro and ShogiHome allow the increment on top of the time they
	// send, and other controllers do not. Only a clock that is all but empty
	// draws on it: a controller of the second kind never sends one.
	if clock.Main < clock.Increment/2 && clock.Byoyomi == 0 {
		clock.Main += clock.Increment / 2
	}
	return ai.Limits{
		Depth: int(min(positive("depth"), 1000)),
		Nodes: positive("nodes"),
		Time:  milliseconds(tighter(positive("movetime"), positive("mate"))),
		Clock: clock,
	}
}

// limitsFor adds the options to an order's limits.
func (u *usiServer) limitsFor(order usiOrder) ai.Limits {
	var level ai.Limits
	if u.settings.level < ai.Levels {
		level = u.Ladder[u.settings.level-1]
	}
	limits := u.bound(order.limits, level)
	if order.infinite {
		limits = ai.Limits{Analysis: true}
	}
	overhead := milliseconds(int64(u.settings.overheadMillis))
	if clock := &limits.Clock; clock.Byoyomi > 0 {
		clock.Byoyomi -= min(overhead, clock.Byoyomi/2)
	} else {
		clock.Main -= min(overhead, clock.Main/2)
	}
	limits.Lines = u.settings.lines
	return limits
}

// refresh applies what was asked for since the last search, which has ended.
// It reports whether the engine now has tables to set up.
func (u *usiServer) refresh() (cold bool) {
	if options := u.settings.engineOptions(); options != u.Options {
		_ = u.engine.Close()
		u.engine, u.Options, u.stale = u.NewEngine(options), options, true
	}
	if !u.stale {
		return false
	}
	u.engine.NewGame()
	u.stale, u.used = false, false
	u.Limits.Seed++
	return true
}

// mateInOne ends a search at once, though no limit keeps the table small.
const mateInOne = "4k4/9/4P4/9/9/9/9/9/4K4 b G 1"

// prepare has the engine load its data and clear its table before a clock
// runs: with a large table that takes longer than "stop" may.
func (u *usiServer) prepare() {
	pos, err := u.Game.Parse(mateInOne)
	if err != nil || u.busy() || !u.refresh() {
		return
	}
	// The first round may only reserve the table; clearing it maps its pages.
	for range 2 {
		u.engine.NewGame()
		ctx, cancel := context.WithTimeout(context.Background(), lastCall)
		_, _ = u.engine.Search(ctx, pos, ai.Limits{Analysis: true}, func(ai.Info) { cancel() })
		cancel()
	}
}

func (u *usiServer) start(words []string) error {
	order, err := parseUSIOrder(words, u.pos.Turn())
	if err != nil {
		return err
	}
	u.settle()
	u.refresh()
	u.ponderHit, u.used = nil, true
	search := usiSearch{session: u.session, pos: u.pos, settings: u.settings, limits: u.limitsFor(order)}
	switch {
	case order.mate:
		u.begin(false, func(ctx context.Context) { search.mate(ctx, order.limits.Time) })
	case order.ponder:
		hit, ponderHit := context.WithCancel(context.Background())
		u.ponderHit = ponderHit
		u.begin(true, func(ctx context.Context) { search.answer(search.ponder(ctx, hit)) })
	default:
		u.begin(order.infinite, func(ctx context.Context) {
			info := search.think(ctx, search.limits)
			if order.infinite {
				<-ctx.Done()
			}
			search.answer(info)
		})
	}
	return nil
}

// usiSearch is one search, with copies of all that later commands can change.
type usiSearch struct {
	*session
	pos      logic.Position
	settings usiSettings
	limits   ai.Limits
}

// think returns no move if the game is lost.
func (s usiSearch) think(ctx context.Context, limits ai.Limits) ai.Info {
	if _, err := s.pos.Play(logic.Declare); err == nil {
		return conclude(ai.Info{}, logic.Declare)
	}
	// The engine budgets its clock; this also covers its preparations.
	ctx, cancel := within(ctx, limits.Clock.Allowance())
	defer cancel()
	var reported int64
	info, err := s.engine.Search(ctx, s.pos, limits, func(info ai.Info) {
		reported = info.Nodes
		s.report(info)
	})
	if err != nil && !errors.Is(err, ai.ErrGameOver) {
		s.say("info string error: %s", printable(err.Error()))
	}
	if info.Nodes != reported || reported == 0 {
		s.report(info)
	}
	return info
}

// ponder thinks on the opponent's time. After a hit the real search starts
// from the table that this has filled.
func (s usiSearch) ponder(ctx, hit context.Context) ai.Info {
	pondering, stop := context.WithCancel(ctx)
	defer stop()
	defer context.AfterFunc(hit, stop)()
	untimed := s.limits
	untimed.Time, untimed.Clock = 0, logic.TimeControl{}
	info := s.think(pondering, untimed)
	<-pondering.Done()
	if ctx.Err() != nil {
		return info
	}
	if second := s.think(ctx, s.limits); second.Best().Depth >= info.Best().Depth {
		return second
	}
	return info
}

func (s usiSearch) report(info ai.Info) {
	for i, line := range info.Lines {
		if len(line.Moves) == 0 || line.Moves[0] == logic.Declare {
			continue
		}
		rank, unit := "", "cp"
		if s.settings.lines > 1 {
			rank = fmt.Sprintf(" multipv %d", i+1)
		}
		if line.Score.Kind == ai.Mate {
			unit = "mate"
		}
		s.say("info depth %d%s score %s %d %s pv %s", line.Depth, rank, unit, int(line.Score.Value),
			usiEffort(info), joinMoves(line.Moves, " "))
	}
}

func usiEffort(info ai.Info) string {
	speed := float64(info.Nodes) / max(info.Elapsed, time.Microsecond).Seconds()
	return fmt.Sprintf("nodes %d nps %.0f time %d", info.Nodes, speed, info.Elapsed.Milliseconds())
}

func (s usiSearch) answer(info ai.Info) {
	best := info.Best()
	hopeless := ai.Score{Kind: ai.Estimate, Value: -float64(s.settings.resignScore)}
	switch {
	case len(best.Moves) == 0, s.settings.resignScore > 0 && best.Score.Compare(hopeless) <= 0:
		s.say("bestmove resign")
	case s.settings.ponder && len(best.Moves) > 1 && best.Moves[1] != logic.Declare:
		s.say("bestmove %s ponder %s", best.Moves[0], best.Moves[1])
	default:
		s.say("bestmove %s", best.Moves[0])
	}
}

func (s usiSearch) mate(ctx context.Context, limit time.Duration) {
	if s.Mate == nil {
		s.say("checkmate notimplemented")
		return
	}
	ctx, cancel := within(ctx, limit)
	defer cancel()
	info, err := s.Mate(ctx, s.pos, func(info ai.Info) { s.say("info %s", usiEffort(info)) })
	switch kind := info.Best().Score.Kind; {
	case err != nil || kind == ai.NoMate:
		s.say("checkmate nomate")
	case kind == ai.Mate:
		s.say("checkmate %s", joinMoves(info.Best().Moves, " "))
	default:
		s.say("checkmate timeout")
	}
}
