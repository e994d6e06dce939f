//go:build ignore

// This program writes kernels_amd64.s. The plain twins are in portable.go.
package main

import (
	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A vector is two registers.
const (
	vectorShift = 6
	halfBytes   = 32
)

func main() {
	asm.ConstraintExpr("!purego")
	prefetch()
	gather()
	rectify()
	scatter()
	asm.Generate()
}

func pointer(name string) op.Mem { return op.Mem{Base: asm.Load(asm.Param(name), asm.GP64())} }

func spread(name string) reg.VecVirtual {
	argument, err := asm.Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	all := asm.YMM()
	asm.VBROADCASTSS(argument.Addr, all)
	return all
}

// eachRow emits a loop over the features, of which there must be one.
func eachRow(body func(feature reg.Register, row op.Mem)) {
	rows, feature, offset := pointer("rows"), asm.GP64(), asm.GP64()
	next, left := asm.Load(asm.Param("features").Base(), asm.GP64()), asm.Load(asm.Param("features").Len(), asm.GP64())
	asm.Label("next")
	asm.MOVL(op.Mem{Base: next}, feature.As32())
	asm.IMUL3Q(op.U8(1<<vectorShift), feature, offset)
	body(feature, rows.Idx(offset, 1))
	asm.ADDQ(op.U8(4), next)
	asm.DECQ(left)
	asm.JNE(op.LabelRef("next"))
}

func finish() {
	asm.VZEROUPPER()
	asm.RET()
}

func prefetch() {
	asm.TEXT("prefetchSSE", asm.NOSPLIT, "func(rows, strides *float32, features []uint32)")
	strides := pointer("strides")
	eachRow(func(feature reg.Register, row op.Mem) {
		asm.PREFETCHT0(row)
		asm.PREFETCHT0(strides.Idx(feature, 8))
	})
	asm.RET()
}

func gather() {
	asm.TEXT("gatherAVX2", asm.NOSPLIT, "func(sum, rows *float32, features []uint32)")
	halves, sum := []reg.VecVirtual{asm.YMM(), asm.YMM()}, pointer("sum")
	for _, half := range halves {
		asm.VXORPS(half, half, half)
	}
	eachRow(func(_ reg.Register, row op.Mem) {
		for i, half := range halves {
			asm.VADDPS(row.Offset(i*halfBytes), half, half)
		}
	})
	for i, half := range halves {
		asm.VMOVUPS(half, sum.Offset(i*halfBytes))
	}
	finish()
}

func rectify() {
	asm.TEXT("rectifyAVX2", asm.NOSPLIT, "func(total, side *float32, least float32)")
	least, total, side, half := spread("least"), pointer("total"), pointer("side"), asm.YMM()
	for _, offset := range []int{0, halfBytes} {
		asm.VMAXPS(side.Offset(offset), least, half)
		asm.VADDPS(total.Offset(offset), half, half)
		asm.VMOVUPS(half, total.Offset(offset))
	}
	finish()
}

func scatter() {
	const less = 1
	asm.TEXT("scatterAVX2", asm.NOSPLIT, "func(rows, strides *float32, features []uint32, gradient, sum *float32, least, pace float32)")
	least, pace := spread("least"), spread("pace")
	strides, gradient, sum := pointer("strides"), pointer("gradient"), pointer("sum")
	open := []reg.VecVirtual{asm.YMM(), asm.YMM()}
	for i, half := range open {
		asm.VCMPPS(op.U8(less), sum.Offset(i*halfBytes), least, half)
		asm.VANDPS(gradient.Offset(i*halfBytes), half, half)
	}
	eachRow(func(feature reg.Register, row op.Mem) {
		rate, decay, change := asm.YMM(), asm.YMM(), asm.YMM()
		asm.VBROADCASTSS(strides.Idx(feature, 8), rate)
		asm.VBROADCASTSS(strides.Idx(feature, 8).Offset(4), decay)
		asm.VMULPS(pace, rate, rate)
		for i, half := range open {
			lanes := row.Offset(i * halfBytes)
			asm.VMULPS(lanes, decay, change)
			asm.VSUBPS(change, half, change)
			asm.VMULPS(rate, change, change)
			asm.VADDPS(lanes, change, change)
			asm.VMOVUPS(change, lanes)
		}
	})
	finish()
}
