// Package shogi is how people see Shogi: which moves look natural, which they
// overlook, and the castles that they build.
package shogi

import (
	"context"
	_ "embed" // for the prior
	"math"
	"slices"

	"sanban/ai"
	"sanban/ai/internal/human"
	"sanban/ai/internal/prior"
	"sanban/ai/internal/weights"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// priorFile is written by "train levels prior".
//
//go:embed prior.bin
var priorFile []byte

var builtInPrior = weights.Embedded(priorFile, prior.Decode)

// Player is the mover in one position.
type Player struct {
	pos       logic.Position
	board     *shogiboard.Board
	limits    ai.Limits
	attention human.Attention
	// options are all the moves that may be played, noticed or not.
	options []human.Option
}

// NewPlayer returns the mover, who may play the moves among, or any if none is
// named. The plan is the quiet moves that it has in mind, the most urgent first.
func NewPlayer(pos logic.Position, among, plan []logic.Move, limits ai.Limits) (*Player, error) {
	model, err := builtInPrior()
	if err != nil {
		return nil, err
	}
	const calmHands, wildest = 4, 4
	fluster := 1 + limits.Manner.Fluster*float64(min(max(piecesInHand(shogiboard.Of(pos))-calmHands, 0), wildest))
	limits.Manner.Habit *= fluster
	limits.Manner.Lapses *= fluster
	p := &Player{pos: pos, board: shogiboard.Of(pos), limits: limits, attention: human.NewAttention(pos, limits)}
	moves := p.board.AppendLegal(nil)
	var sheet prior.Sheet
	g := newGlance(pos, p.attention, &sheet)
	g.describe(moves)
	for i, appeal := range model.Appeals(&sheet) {
		move := sheet.Moves[i]
		if place := slices.Index(plan, move); place >= 0 && g.atStake == 0 {
			const planned = 1.2
			appeal = math.Log(math.Exp(appeal) + planned/float64(int(1)<<place))
		}
		if Retraces(pos, moves[i]) {
			const reluctance = 1.5
			appeal -= reluctance
		}
		if len(among) == 0 || slices.Contains(among, move) {
			p.options = append(p.options, human.Option{Move: move, Appeal: appeal})
		}
	}
	return p, nil
}

// Retraces reports whether m puts a piece back on a square that it left within
// its side's last four moves.
func Retraces(pos logic.Position, m shogiboard.Move) bool {
	const plies = 8
	at := m.From()
	for ply := 1; ply <= plies && !m.IsDrop(); ply++ {
		var text logic.Move
		if pos, text = pos.Previous(); pos == nil {
			break
		}
		if ply%2 == 1 {
			continue
		}
		if earlier, _ := shogiboard.ParseMove(text); earlier.To() == at {
			if earlier.IsDrop() {
				break
			}
			if at = earlier.From(); at == m.To() {
				return true
			}
		}
	}
	return false
}

// MissesMate reports whether the player overlooks a mate in so many plies that
// begins with a move. Long mates and odd moves are missed more often.
func (p *Player) MissesMate(first logic.Move, plies int) bool {
	// Players who miss 21% or 6% of mates in 1 miss 30% or 11% of those in 3.
	const perMove = 0.78
	chance := math.Pow(p.limits.Manner.MissedMates, math.Pow(perMove, float64(plies/2)))
	if at := slices.IndexFunc(p.options, func(o human.Option) bool { return o.Move == first }); at >= 0 {
		const oddest = 1.3
		chance *= oddest - math.Exp(min(p.options[at].Appeal, 0))
	}
	return ai.Dice(p.pos, p.limits.Seed+1).Float64() < chance
}

// Forget takes moves out of the player's mind, unless there are no others. It
// returns those that are left.
func (p *Player) Forget(moves []logic.Move) (left []logic.Move) {
	if kept := slices.DeleteFunc(slices.Clone(p.options), func(o human.Option) bool { return slices.Contains(moves, o.Move) }); len(kept) > 0 {
		p.options = kept
	}
	for _, option := range p.options {
		left = append(left, option.Move)
	}
	return left
}

// Choose weighs what a search found against the moves that a person would think of.
func (p *Player) Choose(ctx context.Context, found ai.Info, search human.Search) (ai.Info, error) {
	const decisive = 1500
	noticed := slices.DeleteFunc(slices.Clone(p.options), p.overlooksOwn)
	return human.Turn{Position: p.pos, Limits: p.limits, Found: found, Options: noticed, Eye: p, Search: search, Decisive: decisive}.Choose(ctx)
}

// overlooksOwn holds for some captures that the player could make. Nobody
// forgets to answer a check, or to take back.
func (p *Player) overlooksOwn(option human.Option) bool {
	m, _ := shogiboard.ParseMove(option.Move)
	if p.board.At(m.To()) == 0 || p.board.InCheck() {
		return false
	}
	if last, before := destination(p.pos); last == m.To() && shogiboard.Of(before).At(last) != 0 {
		return false
	}
	return misses(p.attention, p.board, m)
}

// Picture implements human.Eye.
func (p *Player) Picture(move logic.Move) (logic.Position, error) { return p.pos.Play(move) }

// Overlooks implements human.Eye. Who gives check looks at the answers to it.
func (p *Player) Overlooks(after logic.Position, reply logic.Move) bool {
	m, ok := shogiboard.ParseMove(reply)
	b := shogiboard.Of(after)
	return ok && (!b.InCheck() || b.At(m.To()) != 0) && misses(p.attention, b, m)
}
