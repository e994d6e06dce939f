//go:build !purego

package bitboard

import "golang.org/x/sys/cpu"

//go:generate go run ./internal/generate -out kernels_amd64.s

// hasAVX2 is read by the kernels, which jump to their portable twins without it.
var hasAVX2 = cpu.X86.HasAVX2 //nolint:unused // The assembly reads it.

func moves(oursEven, oursOdd, theirsEven, theirsOdd uint64) (even, odd uint64)

//go:noescape
func flanked(oursEven, oursOdd, theirsEven, theirsOdd uint64, rays *star) (even, odd uint64)
