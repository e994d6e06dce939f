//go:build ignore

// This program writes kernel_amd64.s.
package main

import (
	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"sanban/ai/internal/network/emit"
)

func main() {
	asm.ConstraintExpr("!purego")
	asm.TEXT("weighAVX2", asm.NOSPLIT, "func(rows, head *int16, features []uint32, perSide int) int32")
	weigh(nil)
	asm.TEXT("weighPackedAVX2", asm.NOSPLIT, "func(rows, head *int16, features []uint32, perSide int, rowOf *uint32) int32")
	weigh(asm.Load(asm.Param("rowOf"), asm.GP64()))
	asm.Generate()
}

// weigh writes the body of a kernel. Only that of a packed network has rowOf.
func weigh(rowOf reg.Register) {
	rows, head := asm.Load(asm.Param("rows"), asm.GP64()), asm.Load(asm.Param("head"), asm.GP64())
	next, end := asm.Load(asm.Param("features").Base(), asm.GP64()), asm.Load(asm.Param("features").Len(), asm.GP64())
	perSide, sideEnd := asm.Load(asm.Param("perSide"), asm.GP64()), asm.GP64()
	asm.LEAQ(op.Mem{Base: next, Index: end, Scale: 4}, end)
	addUpTo := func(end reg.Register, label string) reg.VecVirtual {
		sum, feature := emit.Zero(), asm.GP64()
		asm.Label(label)
		asm.MOVL(op.Mem{Base: next}, feature.As32())
		if rowOf != nil {
			asm.MOVL(op.Mem{Base: rowOf, Index: feature, Scale: 4}, feature.As32())
		}
		asm.ADDQ(op.U8(4), next)
		asm.VPADDW(emit.Row(rows, feature, 0), sum, sum)
		asm.CMPQ(next, end)
		asm.JCS(op.LabelRef(label))
		return sum
	}
	total := emit.Zero()
	for _, side := range []string{"top", "bottom", "left", "right"} {
		asm.LEAQ(op.Mem{Base: next, Index: perSide, Scale: 4}, sideEnd)
		emit.AddSide(total, addUpTo(sideEnd, side), head)
	}
	asm.VPADDW(addUpTo(end, "rest"), total, total)
	asm.Store(emit.Judge(total, head).As32(), asm.ReturnIndex(0))
	asm.VZEROUPPER()
	asm.RET()
}
