package match

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"time"

	"sanban/ai"
	"sanban/ai/protocol"
	"sanban/logic"
	"sanban/logic/record"
)

// referee runs one game.
type referee struct {
	*Config
	// players and limits are indexed by side.
	players [2]*player
	limits  [2]ai.Limits
	node    *record.Node
	// agreed counts the latest plies whose scores gave leader a winning lead.
	agreed int
	leader logic.Side
	fault  error
}

// play returns an error only when the game could not begin.
func (m *match) play(ctx context.Context, index int, players [2]*player) (Game, error) {
	start, opening := logic.History(m.Opening(index / 2))
	rec := record.New(start)
	rec.Tags = []record.Tag{
		{Name: record.TagEvent, Value: "Match game " + strconv.Itoa(index+1)},
		{Name: record.TagDate, Value: time.Now().Format(time.DateTime)},
	}
	r := referee{Config: &m.Config, node: rec.Root}
	dice := rand.New(rand.NewPCG(m.Seed, ^uint64(index)))
	for i, p := range players {
		side := seat(i, index)
		r.players[side], r.limits[side], rec.Players[side] = p, p.Limits, p.Name
		r.limits[side].Seed = dice.Uint64()
		if err := p.newGame(); err != nil {
			return Game{}, err
		}
	}
	if r.limits[0].Clock == r.limits[1].Clock {
		rec.Clock = r.limits[0].Clock
	}
	for _, move := range opening {
		next, err := r.node.Append(move)
		if err != nil {
			return Game{}, err
		}
		r.node = next
	}
	for ply := len(opening); !r.node.Outcome().Over() && ctx.Err() == nil; ply++ {
		if m.MaxPlies > 0 && ply >= m.MaxPlies {
			r.node.Verdict = logic.Outcome{Result: logic.Draw, Ending: logic.ByMoveLimit}
			break
		}
		r.turn(ctx)
	}
	for side, p := range r.players {
		p.gameOver(r.node.Outcome().Result, logic.Side(side))
	}
	return Game{Index: index, Record: rec, Fault: r.fault}, nil
}

// turn plays one move or ends the game.
func (r *referee) turn(ctx context.Context) {
	pos := r.node.Position
	side := pos.Turn()
	if logic.MustPass(pos) {
		r.advance(side, logic.Pass)
		return
	}
	clock := r.limits[side].Clock
	info, spent, err := r.players[side].think(ctx, pos, r.limits[side])
	switch {
	case err != nil:
		r.forfeit(side, endingOf(err), err)
	case clock.Timed() && spent > clock.Allowance():
		r.forfeit(side, logic.ByTime, fmt.Errorf("%s took %v with %v left", r.players[side].Name,
			spent.Round(time.Millisecond), clock.Allowance().Round(time.Millisecond)))
	case info.Resign:
		r.lose(side, logic.ByResignation)
	default:
		legal := r.advance(side, info.Move())
		if legal {
			r.limits[side].Clock, r.node.Elapsed = clock.After(spent), spent
			r.noteScore(side, info.Best().Score)
		}
	}
}

func (r *referee) advance(side logic.Side, move logic.Move) bool {
	next, err := r.node.Append(move)
	if err != nil {
		r.forfeit(side, logic.ByIllegalMove, fmt.Errorf("%s played an %w", r.players[side].Name, err))
		return false
	}
	r.node = next
	return true
}

func endingOf(err error) logic.Ending {
	if _, illegal := errors.AsType[*logic.IllegalMoveError](err); illegal {
		return logic.ByIllegalMove
	}
	if errors.Is(err, protocol.ErrHung) {
		return logic.ByTime
	}
	return logic.ByForfeit
}

func (r *referee) lose(side logic.Side, ending logic.Ending) {
	r.node.Verdict = logic.Outcome{Result: logic.Win(side.Other()), Ending: ending}
}

func (r *referee) forfeit(side logic.Side, ending logic.Ending, fault error) {
	r.lose(side, ending)
	r.fault, r.node.Comment = fault, fault.Error()
}

// noteScore keeps the score of the move just played, and adjudicates.
func (r *referee) noteScore(mover logic.Side, score ai.Score) {
	lead := score.Value
	switch score.Kind {
	case ai.Estimate, ai.Exact:
		eval := lead * float64(1-2*int(mover))
		r.node.Eval = &eval
	case ai.Mate:
		lead = math.Copysign(math.Inf(1), lead)
	default:
		lead = 0
	}
	leader := mover
	if lead < 0 {
		leader = mover.Other()
	}
	if leader != r.leader {
		r.leader, r.agreed = leader, 0
	}
	if lead == 0 || math.Abs(lead) < r.Adjudication.Score {
		r.agreed = 0
		return
	}
	r.agreed++
	// Waiting for the loser's turn lets every format record a resignation.
	if moves := r.Adjudication.Moves; moves > 0 && r.agreed >= 2*moves && mover == leader && !r.node.Outcome().Over() {
		r.lose(leader.Other(), logic.ByResignation)
		r.node.Comment = "Adjudicated: both players' scores agree."
	}
}
