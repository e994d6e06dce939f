//go:build !(amd64 || arm64) || purego

package kernel

import "sanban/ai/internal/reversi/eval"

// Play is eval.Features.Play.
func Play(after, before *eval.Features, square int, flips uint64) {
	after.Play(before, square, flips)
}
