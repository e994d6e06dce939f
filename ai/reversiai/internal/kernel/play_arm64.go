//go:build !purego

package kernel

import "sanban/ai/internal/reversi/eval"

var rankFeatures = eval.RankFeatures()

// Play is eval.Features.Play.
func Play(after, before *eval.Features, square int, flips uint64) {
	playNEON(after, before, &rankFeatures[square/8&7][uint8(1<<(square&7))], rankFeatures, flips)
}

//go:noescape
func playNEON(after, before, placed *eval.Features, ranks *eval.Ranks, flips uint64)
