//go:build !amd64 || purego

package reversiboard

func moves(own, other uint64) uint64 { return portableMoves(own, other) }

func flips(own, other uint64, square int) uint64 { return portableFlips(own, other, square) }

func countReplies(own, other, moves uint64) uint64 { return portableCountReplies(own, other, moves) }
