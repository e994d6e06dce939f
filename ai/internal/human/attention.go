package human

import (
	"math/rand/v2"

	"sanban/ai"
	"sanban/logic"
)

// Attention decides what a player overlooks during one turn. The zero value
// overlooks nothing.
type Attention struct {
	lapses float64
	salt   uint64
}

// NewAttention returns the attention of the mover in pos.
func NewAttention(pos logic.Position, limits ai.Limits) Attention {
	return Attention{lapses: limits.Manner.Lapses, salt: ai.Dice(pos, ^limits.Seed).Uint64()}
}

// Misses reports whether the player overlooks something about a subject, such
// as a piece, that is so hard to see, from 0 to 1. Who misses one thing about a
// subject misses all the harder ones too.
func (a Attention) Misses(subject int, obscurity float64) bool {
	if a.lapses == 0 {
		return false
	}
	var dice rand.PCG
	dice.Seed(a.salt, a.salt^uint64(subject)*0x9e3779b97f4a7c15)
	return float64(dice.Uint64()>>11)/(1<<53) < a.lapses*obscurity
}
