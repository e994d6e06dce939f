//go:build !purego

package shogiai

// highest returns the greatest of one or more whole blocks of keys.
//
//go:noescape
func highest(keys []int32) int32
