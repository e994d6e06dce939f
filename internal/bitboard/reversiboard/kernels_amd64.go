//go:build !purego

package reversiboard

import "golang.org/x/sys/cpu"

//go:generate go run sanban/ai/internal/reversi/asmgen -out kernels_amd64.s

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT

func movesAVX2(own, other uint64) uint64
func flipsAVX2(own, other uint64, square int) uint64
func countRepliesAVX2(own, other, moves uint64) uint64

func moves(own, other uint64) uint64 {
	if hasAVX2 {
		return movesAVX2(own, other)
	}
	return portableMoves(own, other)
}

func flips(own, other uint64, square int) uint64 {
	if hasAVX2 {
		return flipsAVX2(own, other, square&63)
	}
	return portableFlips(own, other, square)
}

func countReplies(own, other, moves uint64) uint64 {
	if hasAVX2 {
		return countRepliesAVX2(own, other, moves)
	}
	return portableCountReplies(own, other, moves)
}
