package main

import (
	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func emptyArgument() reg.GPVirtual {
	empty := argument("own")
	asm.ORQ(argument("other"), empty)
	asm.NOTQ(empty)
	return empty
}

func (v *vectors) rulesKernels() {
	v.function("moves", "func(own, other uint64) uint64")
	finish(v.moves(boardArgument(), emptyArgument()))

	v.function("flips", "func(own, other uint64, square int) uint64")
	finish(scalar(v.flips(boardArgument(), row(global("rays"), argument("square")))))

	v.function("countReplies", "func(own, other, moves uint64) uint64")
	b, empty, moves, rays := boardArgument(), emptyArgument(), argument("moves"), global("rays")
	lines := zeroed()
	asm.Label("next")
	square, bit, left := asm.GP64(), asm.GP64(), asm.GP64()
	asm.TZCNTQ(moves, square)
	asm.BLSIQ(moves, bit)
	asm.ANDNQ(empty, bit, left)
	replies := popcount(v.moves(play(b, v.flips(b, row(rays, square)), bit), left))
	asm.Comment("A pass or the end of the game is one line.")
	asm.CMPQ(replies, op.U8(1))
	asm.ADCQ(replies, lines)
	asm.BLSRQ(moves, moves)
	asm.JNE(op.LabelRef("next"))
	finish(lines)
}
