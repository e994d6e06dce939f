// Package emit writes the steps of a network in AVX2, for the programs that
// generate assembly.
package emit

import (
	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The layout of network.Row and network.Head.
const (
	rowShift   = 5
	headFloor  = 0 << rowShift
	headLinear = 1 << rowShift
	headSquare = 2 << rowShift
)

// Zero returns an empty sum.
func Zero() reg.VecVirtual {
	sum := asm.YMM()
	asm.VPXOR(sum, sum, sum)
	return sum
}

// Row returns the address of the row of feature start+index. It spoils index.
func Row(rows, index reg.Register, start int) op.Mem {
	asm.SHLQ(op.U8(rowShift), index)
	return op.Mem{Base: rows, Index: index, Scale: 1, Disp: start << rowShift}
}

// AddSide rectifies a side's sum and adds it to the total.
func AddSide(total, side reg.VecVirtual, head reg.Register) {
	asm.VPMAXSW(op.Mem{Base: head, Disp: headFloor}, side, side)
	asm.VPADDW(side, total, total)
}

// Judge returns the score of a total in its low 32 bits, before network.ScoreShift.
func Judge(total reg.VecVirtual, head reg.Register) reg.GPVirtual {
	factors, rest, score := Zero(), asm.XMM(), asm.GP64()
	asm.VPMAXSW(total, factors, factors)
	asm.VPMULHRSW(op.Mem{Base: head, Disp: headSquare}, factors, factors)
	asm.VPADDW(op.Mem{Base: head, Disp: headLinear}, factors, factors)
	asm.VPMADDWD(total, factors, factors)
	asm.VEXTRACTI128(op.U8(1), factors, rest)
	asm.VPADDD(rest, factors.AsX(), factors.AsX())
	for _, order := range []op.U8{0x4e, 0xb1} {
		asm.VPSHUFD(order, factors.AsX(), rest)
		asm.VPADDD(rest, factors.AsX(), factors.AsX())
	}
	asm.VMOVD(factors.AsX(), score.As32())
	return score
}
