//go:build ignore

// This program writes kernels_amd64.s. The plain twins are in kernels.go.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	rowShift    = 7 // a row is 128 bytes
	vectorBytes = 32
	vectors     = 1 << rowShift / vectorBytes
)

// kernel writes a function that holds one row in registers, and calls visit
// for each of its vectors and each feature's row.
func kernel(name, held string, before, visit, after func(vector reg.VecVirtual, place operand.Mem)) {
	build.TEXT(name, build.NOSPLIT, "func("+held+", rows *float32, features []uint16)")
	own := operand.Mem{Base: build.Load(build.Param(held), build.GP64())}
	rows := operand.Mem{Base: build.Load(build.Param("rows"), build.GP64())}
	features := build.Load(build.Param("features").Base(), build.GP64())
	count := build.Load(build.Param("features").Len(), build.GP64())
	var registers [vectors]reg.VecVirtual
	for i := range registers {
		registers[i] = build.YMM()
	}
	each := func(place operand.Mem, do func(reg.VecVirtual, operand.Mem)) {
		for i, vector := range registers {
			do(vector, place.Offset(i*vectorBytes))
		}
	}
	each(own, before)
	build.Label("next")
	build.DECQ(count)
	build.JL(operand.LabelRef("done"))
	offset := build.GP64()
	build.MOVWQZX(operand.Mem{Base: features}, offset)
	build.ADDQ(operand.U8(2), features)
	build.SHLQ(operand.U8(rowShift), offset)
	each(rows.Idx(offset, 1), visit)
	build.JMP(operand.LabelRef("next"))
	build.Label("done")
	each(own, after)
	build.VZEROUPPER()
	build.RET()
}

func main() {
	build.ConstraintExpr("!purego")
	kernel("sumRowsAVX", "sum",
		func(sum reg.VecVirtual, _ operand.Mem) { build.VXORPS(sum, sum, sum) },
		func(sum reg.VecVirtual, place operand.Mem) { build.VADDPS(place, sum, sum) },
		func(sum reg.VecVirtual, place operand.Mem) { build.VMOVUPS(sum, place) })
	kernel("addToRowsAVX", "addend",
		func(addend reg.VecVirtual, place operand.Mem) { build.VMOVUPS(place, addend) },
		func(addend reg.VecVirtual, place operand.Mem) {
			sum := build.YMM()
			build.VADDPS(place, addend, sum)
			build.VMOVUPS(sum, place)
		},
		func(reg.VecVirtual, operand.Mem) {})
	build.Generate()
}
