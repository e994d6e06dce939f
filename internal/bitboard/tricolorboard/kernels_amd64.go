//go:build !purego

package tricolorboard

import "golang.org/x/sys/cpu"

//go:generate go run ./generate -out kernels_amd64.s

// hasAVX2 is read by the kernels, which jump to their portable twins without it.
var hasAVX2 = cpu.X86.HasAVX2 //nolint:unused // The assembly reads it.

//go:noescape
func moves(result *Set, board *Board)

//go:noescape
func mobility(result *Mobility, board *Board)

//go:noescape
func play(after, before *Board, rays *star)
