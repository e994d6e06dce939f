//go:build !purego

package tt

import "unsafe"

//go:generate go run prefetch_gen.go -out prefetch_amd64.s -pkg tt

// Prefetch starts loading the cache line at an address.
//
//go:noescape
func Prefetch(address unsafe.Pointer)
