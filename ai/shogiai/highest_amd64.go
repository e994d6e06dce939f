//go:build !purego

package shogiai

import (
	"slices"

	"golang.org/x/sys/cpu"
)

//go:generate go run highest_gen.go -out highest_amd64.s -pkg shogiai
//go:generate go run sanban/ai/internal/neon highest_arm64.neon

// highest returns the greatest of one or more whole blocks of keys.
func highest(keys []int32) int32 {
	if cpu.X86.HasAVX2 {
		return highestAVX2(keys)
	}
	return slices.Max(keys)
}

//go:noescape
func highestAVX2(keys []int32) int32
