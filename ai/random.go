package ai

import (
	"context"
	"hash/fnv"
	"math/rand/v2"

	"sanban/logic"
)

// Random is the engine that plays any legal move.
type Random struct{}

// Search picks a move that depends only on the position and the seed.
func (Random) Search(_ context.Context, pos logic.Position, limits Limits, _ func(Info)) (Info, error) {
	legal := pos.Legal()
	if len(legal) == 0 {
		return Info{}, ErrGameOver
	}
	move := legal[Dice(pos, limits.Seed).IntN(len(legal))]
	return Info{Lines: []Line{{Moves: []logic.Move{move}, Score: Score{Kind: Estimate}}}}, nil
}

// NewGame does nothing: there is nothing to forget.
func (Random) NewGame() {}

// Close does nothing.
func (Random) Close() error { return nil }

// Dice returns random numbers that repeat for the same position and seed.
func Dice(pos logic.Position, seed uint64) *rand.Rand {
	hash := fnv.New64a()
	hash.Write([]byte(pos.String()))
	return rand.New(rand.NewPCG(seed, hash.Sum64()))
}
