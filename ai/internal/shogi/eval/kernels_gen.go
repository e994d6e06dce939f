//go:build ignore

// This program writes kernels_amd64.s. The plain twins are in kernels.go.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	rowShift    = 6 // a Row is 64 bytes
	vectorBytes = 32
	outputShift = 14
)

// row is a Row in registers.
type row [1 << rowShift / vectorBytes]reg.VecVirtual

func pointer(name string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(name), build.GP64())}
}

func loadRow(name string) (sum row) {
	source := pointer(name)
	for i := range sum {
		sum[i] = build.YMM()
		build.VMOVDQU(source.Offset(i*vectorBytes), sum[i])
	}
	return sum
}

// applyRows combines sum with the row of each feature of a slice parameter.
func applyRows(sum row, rows operand.Mem, name string, combine func(...operand.Op)) {
	features := build.Load(build.Param(name).Base(), build.GP64())
	count := build.Load(build.Param(name).Len(), build.GP64())
	build.TESTQ(count, count)
	build.JZ(operand.LabelRef(name + "Done"))
	build.Label(name + "Next")
	offset := build.GP64()
	build.MOVWQZX(operand.Mem{Base: features, Index: count, Scale: 2, Disp: -2}, offset)
	build.SHLQ(operand.U8(rowShift), offset)
	for i, vector := range sum {
		combine(rows.Idx(offset, 1).Offset(i*vectorBytes), vector, vector)
	}
	build.DECQ(count)
	build.JNZ(operand.LabelRef(name + "Next"))
	build.Label(name + "Done")
}

func accumulate() {
	build.TEXT("accumulateAVX2", build.NOSPLIT, "func(sum, start, rows *int16, added, removed []uint16)")
	sum, rows := loadRow("start"), pointer("rows")
	applyRows(sum, rows, "added", build.VPADDW)
	applyRows(sum, rows, "removed", build.VPSUBW)
	target := pointer("sum")
	for i, vector := range sum {
		build.VMOVDQU(vector, target.Offset(i*vectorBytes))
	}
	build.VZEROUPPER()
	build.RET()
}

func judge() {
	build.TEXT("judgeAVX2", build.NOSPLIT, "func(start, rows *int16, added []uint16, output *int16) int32")
	sum := loadRow("start")
	applyRows(sum, pointer("rows"), "added", build.VPADDW)
	linear := build.GP32()
	build.VMOVD(sum[0].AsX(), linear)
	build.MOVWLSX(linear.As16(), linear)

	zero, ceiling, total, output := build.YMM(), build.YMM(), build.YMM(), pointer("output")
	build.VPXOR(zero, zero, zero)
	build.VPXOR(total, total, total)
	build.VPCMPEQW(ceiling, ceiling, ceiling)
	build.VPSRLW(operand.U8(5), ceiling, ceiling)
	for i, vector := range sum {
		build.VPMAXSW(zero, vector, vector)
		build.VPMINSW(ceiling, vector, vector)
		build.VPSLLW(operand.U8(4), vector, vector)
		build.VPMULHW(vector, vector, vector)
		build.VPMADDWD(output.Offset(i*vectorBytes), vector, vector)
		build.VPADDD(vector, total, total)
	}
	other := build.XMM()
	build.VEXTRACTI128(operand.U8(1), total, other)
	build.VPADDD(other, total.AsX(), total.AsX())
	for _, shuffle := range []operand.U8{0x4e, 0xb1} {
		build.VPSHUFD(shuffle, total.AsX(), other)
		build.VPADDD(other, total.AsX(), total.AsX())
	}
	result := build.GP32()
	build.VMOVD(total.AsX(), result)
	build.SARL(operand.U8(outputShift), result)
	build.ADDL(linear, result)
	build.Store(result, build.ReturnIndex(0))
	build.VZEROUPPER()
	build.RET()
}

func main() {
	build.ConstraintExpr("!purego")
	accumulate()
	judge()
	build.Generate()
}
