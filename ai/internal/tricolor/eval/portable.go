package eval

import (
	"unsafe"

	"sanban/internal/bitboard/tricolorboard"
)

// advancePortable adds one to the digits of the flanked squares and gain to
// that of the move, then exchanges own and opposing.
func advancePortable(after, before *Indices, places *[tricolorboard.Span]Indices, even, odd, move, gain uint64) {
	// Digits never carry, so four indices are added as one word.
	sum := *words(before)
	for i, place := range words(&places[move%tricolorboard.Span]) {
		sum[i] += place * gain
	}
	for square := range (tricolorboard.Set{Even: even, Odd: odd}).All() {
		for i, place := range words(&places[square%tricolorboard.Span]) {
			sum[i] += place
		}
	}
	const everyLane = 0x0001000100010001
	for i, word := range &sum {
		words(after)[i] = word ^ word&(lowBits*everyLane)<<1
	}
}

func words(x *Indices) *[lanes / quad]uint64 { return (*[lanes / quad]uint64)(unsafe.Pointer(x)) }
