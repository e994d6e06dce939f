//go:build !amd64 || purego

package tricolorboard

func moves(squares *Set, b *Board) { movesPortable(squares, b) }

func mobility(both *Mobility, b *Board) { mobilityPortable(both, b) }

func play(after, before *Board, rays *star) { playPortable(after, before, rays) }
