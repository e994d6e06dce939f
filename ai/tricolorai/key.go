package tricolorai

import (
	"math/bits"

	"sanban/ai/internal/tt"
	"sanban/internal/bitboard/tricolorboard"
)

// keyAfter returns the table's key for the last state of a run, given that of
// the state before. Which Changes are legal below a state depends on the whole
// run, so its key does too: a score is never used under other bans than those
// it was found with. After a Play the run is one state, and all paths meet.
func keyAfter(before tt.Key, run tricolorboard.Run, salt uint64) tt.Key {
	key := hash(run.Now(), salt)
	if len(run) > 1 {
		key.A ^= mix(before.A, before.B)
		key.B ^= before.A
	}
	return key
}

func keyOf(run tricolorboard.Run, salt uint64) (key tt.Key) {
	for i := range run {
		key = keyAfter(key, run[:i+1], salt)
	}
	return key
}

func hash(state *tricolorboard.State, salt uint64) tt.Key {
	// The token goes in bits that no square uses.
	even := mix(state.Ours.Even^uint64(state.Token)<<56, state.Theirs.Even)
	odd := mix(state.Ours.Odd, state.Theirs.Odd)
	return tt.Key{A: mix(even^salt, odd), B: even + bits.RotateLeft64(odd, 29)}
}

// mix hashes two words into one by folding their product.
func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd6e8feb86659fd93)
	return high ^ low
}
