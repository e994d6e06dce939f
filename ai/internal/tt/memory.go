package tt

import "unsafe"

const (
	cacheLine = 64
	smallPage = 4 << 10
	hugePage  = 2 << 20
)

// Allocate returns count zeroed values that start on a cache line, on huge
// pages if they are many and the system allows it: a table that is read at
// random otherwise misses the TLB on every probe. T must hold no pointers.
func Allocate[T any](count int) []T {
	var zero T
	size, alignment := count*int(unsafe.Sizeof(zero)), cacheLine
	if size >= hugePage {
		alignment = hugePage
	}
	block := make([]byte, size+alignment)
	block = block[-uintptr(unsafe.Pointer(&block[0]))&uintptr(alignment-1):]
	if alignment == hugePage {
		adviseHugePages(block[:size])
	}
	// The system maps a page at its first use, which is better now than on a
	// running clock.
	for i := 0; i < size; i += smallPage {
		block[i] = 0
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&block[0])), count)
}
