//go:build !amd64 || purego

package bitboard

func moves(oursEven, oursOdd, theirsEven, theirsOdd uint64) (even, odd uint64) {
	return movesPortable(oursEven, oursOdd, theirsEven, theirsOdd)
}

func flanked(oursEven, oursOdd, theirsEven, theirsOdd uint64, rays *star) (even, odd uint64) {
	return flankedPortable(oursEven, oursOdd, theirsEven, theirsOdd, rays)
}
