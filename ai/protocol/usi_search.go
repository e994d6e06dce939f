package protocol

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"sanban/ai"
	"sanban/logic"
)

// limitsFor adds the options to an order's limits.
func (u *usiServer) limitsFor(order usiOrder, mover logic.Side) ai.Limits {
	var level ai.Limits
	if u.settings.level < ai.Levels {
		level = u.Ladder.At(min(float64(u.settings.level)+float64(u.settings.hundredths)/100, ai.Levels-1))
	}
	limits := u.bound(order.limits(mover), level)
	if order.infinite {
		limits = ai.Limits{Analysis: true}
	}
	overhead := milliseconds(int64(u.settings.overheadMillis))
	if clock := &limits.Clock; clock.Byoyomi > 0 {
		clock.Byoyomi -= min(overhead, clock.Byoyomi/2)
	} else {
		clock.Main -= min(overhead, clock.Main/2)
	}
	limits.Lines, limits.Opening = u.settings.lines, u.settings.opening
	return limits
}

// refresh applies what was asked for since the last search, which has ended.
func (u *usiServer) refresh() {
	if options := u.settings.engineOptions(); options != u.Options {
		_ = u.engine.Close()
		u.engine, u.Options, u.stale = u.NewEngine(options), options, true
	}
	if !u.stale {
		return
	}
	u.engine.NewGame()
	u.stale, u.used = false, false
	u.Limits.Seed++
}

// getReady has the engine load its data and clear its table before a clock
// runs: with a large table that takes longer than "stop" may.
func (u *usiServer) getReady() {
	if u.busy() {
		return
	}
	u.refresh()
	// The limits are not known yet, and analysis needs the whole table.
	u.prepare(ai.Limits{Analysis: true})
}

// pondering is a search on the opponent's time.
type pondering struct {
	order usiOrder
	mover logic.Side
	// hit takes the limits of the real search.
	hit chan ai.Limits
}

// start answers "go". The controller waits for an answer, so even a faulty
// command gets one.
func (u *usiServer) start(words []string) {
	u.settle()
	u.refresh()
	u.pondering, u.used = nil, true
	order := usiOrder{numbers: map[string]int64{}}
	if err := order.read(u.Game, words); err != nil {
		u.complain(err)
	}
	search, mover := usiSearch{session: u.session, pos: u.pos, settings: u.settings}, logic.First
	if u.pos == nil {
		u.complain(errNoPosition)
	} else {
		mover, search.among = u.pos.Turn(), u.legalOnly(order.searchMoves)
	}
	limits := u.limitsFor(order, mover)
	switch {
	case order.mate:
		u.begin(false, func(ctx context.Context) { search.mate(ctx, order.limits(mover).Time) })
	case order.ponder:
		hit := make(chan ai.Limits, 1)
		u.pondering = &pondering{order: order, mover: mover, hit: hit}
		u.begin(true, func(ctx context.Context) { search.answer(search.ponder(ctx, limits, hit)) })
	default:
		u.begin(order.infinite, func(ctx context.Context) {
			info := search.think(ctx, limits)
			if order.infinite {
				<-ctx.Done()
			}
			search.answer(info)
		})
	}
}

// legalOnly drops the illegal ones of "searchmoves", with a complaint.
func (u *usiServer) legalOnly(moves []logic.Move) (legal []logic.Move) {
	for _, move := range moves {
		if _, err := u.pos.Play(move); err != nil {
			u.complain(err)
		} else {
			legal = append(legal, move)
		}
	}
	return legal
}

// ponderHit starts the clock. With ShogiHome's early ponder, the times come
// here and not with "go ponder".
func (u *usiServer) ponderHit(words []string) error {
	p := u.pondering
	if p == nil || !u.busy() {
		return errors.New("ponderhit without go ponder")
	}
	mistake := p.order.read(u.Game, words)
	u.pondering, u.task.endless = nil, p.order.infinite
	p.hit <- u.limitsFor(p.order, p.mover)
	return mistake
}

// usiSearch is one search, with copies of all that later commands can change.
type usiSearch struct {
	*session
	pos      logic.Position
	settings usiSettings
	// among are the moves to choose from; none means all.
	among []logic.Move
}

// selectiveEngine is an engine that can search only some of the legal moves.
type selectiveEngine interface {
	SearchAmong(ctx context.Context, pos logic.Position, among []logic.Move, limits ai.Limits, report func(ai.Info)) (ai.Info, error)
}

func (s usiSearch) search(ctx context.Context, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	if len(s.among) == 0 {
		return s.engine.Search(ctx, s.pos, limits, report)
	}
	if engine, ok := s.engine.(selectiveEngine); ok {
		return engine.SearchAmong(ctx, s.pos, s.among, limits, report)
	}
	// Any engine can score every move, of which the listed ones are kept.
	listed := func(info ai.Info) ai.Info {
		info.Lines = slices.DeleteFunc(slices.Clone(info.Lines), func(l ai.Line) bool {
			return len(l.Moves) == 0 || !slices.Contains(s.among, l.Moves[0])
		})
		info.Lines = info.Lines[:min(len(info.Lines), s.settings.lines)]
		return info
	}
	limits.Lines, limits.Analysis = len(s.pos.Legal()), true
	info, err := s.engine.Search(ctx, s.pos, limits, func(info ai.Info) { report(listed(info)) })
	info = listed(info)
	if len(info.Lines) == 0 {
		info = conclude(info, s.among[0])
	}
	return info, err
}

// think returns no move if the game is lost or there is no position.
func (s usiSearch) think(ctx context.Context, limits ai.Limits) ai.Info {
	if s.pos == nil {
		return ai.Info{}
	}
	if _, err := s.pos.Play(logic.Declare); err == nil && (len(s.among) == 0 || slices.Contains(s.among, logic.Declare)) {
		return conclude(ai.Info{}, logic.Declare)
	}
	// The engine budgets its clock; this also covers its preparations.
	ctx, cancel := within(ctx, limits.Clock.Allowance())
	defer cancel()
	var reported int64
	info, err := s.search(ctx, limits, func(info ai.Info) {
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
func (s usiSearch) ponder(ctx context.Context, limits ai.Limits, hit <-chan ai.Limits) ai.Info {
	untilHit, stop := context.WithCancel(ctx)
	defer stop()
	limits.Time, limits.Clock = 0, logic.TimeControl{}
	pondered := make(chan ai.Info, 1)
	go func() { pondered <- s.think(untilHit, limits) }()
	select {
	case <-ctx.Done():
		return <-pondered
	case timed := <-hit:
		// The clock runs from the hit, even while the pondering winds up.
		ctx, cancel := within(ctx, timed.Clock.Allowance())
		defer cancel()
		stop()
		first := <-pondered
		if second := s.think(ctx, timed); second.Best().Depth >= first.Best().Depth {
			return second
		}
		return first
	}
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
	if s.pos == nil {
		s.say("checkmate timeout") // It is the one answer that claims nothing.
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
