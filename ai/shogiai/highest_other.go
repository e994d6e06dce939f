//go:build !amd64

package shogiai

import "slices"

func highest(keys []int32) int32 { return slices.Max(keys) }
