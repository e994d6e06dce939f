//go:build !(amd64 || arm64) || purego

package tt

import "unsafe"

// Prefetch does nothing on this processor.
func Prefetch(unsafe.Pointer) {}
