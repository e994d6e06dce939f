//go:build !(amd64 || arm64) || purego

package eval

import "sanban/internal/bitboard/tricolorboard"

func advance(after, before *Indices, places *[tricolorboard.Span]Indices, even, odd, move, gain uint64) {
	advancePortable(after, before, places, even, odd, move, gain)
}
