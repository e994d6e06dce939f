//go:build !purego

package eval

import "sanban/internal/bitboard/tricolorboard"

//go:noescape
func advance(after, before *Indices, places *[tricolorboard.Span]Indices, even, odd, move, gain uint64)
