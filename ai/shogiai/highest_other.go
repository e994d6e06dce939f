//go:build !(amd64 || arm64) || purego

package shogiai

import "slices"

func highest(keys []int32) int32 { return slices.Max(keys) }
