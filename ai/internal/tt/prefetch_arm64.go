//go:build !purego

package tt

import "unsafe"

// Prefetch starts loading the cache line at an address.
//
//go:noescape
func Prefetch(address unsafe.Pointer)
