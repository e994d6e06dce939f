//go:build !purego

package eval

import (
	"golang.org/x/sys/cpu"

	"sanban/internal/bitboard/tricolorboard"
)

//go:generate go run ./generate -out kernels_amd64.s

// hasAVX2 is read by advance, which jumps to its portable twin without it.
var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 //nolint:unused // The assembly reads it.

//go:noescape
func advance(after, before *Indices, places *[tricolorboard.Span]Indices, even, odd, move, gain uint64)
