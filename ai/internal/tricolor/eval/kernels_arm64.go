//go:build !purego

package eval

import "sanban/internal/bitboard/tricolorboard"

//go:noescape
func advance(after, before *Indices, places *[tricolorboard.Span]Indices, even, odd, move, gain uint64)

// NEON cannot gather, so the sum stays scalar.
func sum(x *Indices, tables *[lanes / quad]uint32, weights string) int {
	return sumPortable(x, tables, weights)
}
