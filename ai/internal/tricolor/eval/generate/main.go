// Command generate writes the assembly twin of the function in portable.go.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	lanes       = 32
	vectorBytes = 32
	// rowShift turns a square into the offset of its Indices.
	rowShift = 6
)

func main() {
	build.ConstraintExpr("!purego")
	advance()
	build.Generate()
}

func load(parameter string) reg.Register { return build.Load(build.Param(parameter), build.GP64()) }

func advance() {
	build.TEXT("advance", build.NOSPLIT, "func(after, before, places *uint16, even, odd, move, gain uint64)")
	build.CMPB(operand.NewDataAddr(operand.Symbol{Name: "·hasAVX2"}, 0), operand.U8(0))
	build.JEQ(operand.LabelRef("portable"))

	places, before, move, gain := load("places"), load("before"), load("move"), build.YMM()
	build.VMOVQ(load("gain"), gain.AsX())
	build.VPBROADCASTW(gain.AsX(), gain)
	build.SHLQ(operand.U8(rowShift), move)
	var sums [2 * lanes / vectorBytes]reg.VecVirtual
	for i := range sums {
		sums[i] = build.YMM()
		build.VPMULLW(operand.Mem{Base: places, Index: move, Scale: 1, Disp: i * vectorBytes}, gain, sums[i])
		build.VPADDW(operand.Mem{Base: before, Disp: i * vectorBytes}, sums[i], sums[i])
	}
	addFlanked(sums[:], places)

	lowBits, after := build.YMM(), load("after")
	build.VPBROADCASTD(build.ConstData("lowBits", operand.U32(0x55555555)), lowBits)
	for i, sum := range sums {
		odd := build.YMM()
		build.VPAND(lowBits, sum, odd)
		build.VPADDW(odd, odd, odd)
		build.VPXOR(odd, sum, sum)
		build.VMOVDQU(sum, operand.Mem{Base: after, Disp: i * vectorBytes})
	}
	build.VZEROUPPER()
	build.RET()

	build.Label("portable")
	twin := operand.NewDataAddr(operand.Symbol{Name: "·advancePortable"}, 0)
	build.Instruction(&ir.Instruction{Opcode: "JMP", Operands: []operand.Op{twin}, IsTerminal: true})
}

// addFlanked adds the places of the flanked squares, four to a round. Once none
// is left it adds those of the last square, which are zero: wasting a few
// additions costs less than mispredicting the end of the loop.
func addFlanked(sums []reg.VecVirtual, places reg.Register) {
	even, odd, guard := load("even"), load("odd"), build.GP64()
	build.MOVQ(operand.U64(1<<63), guard)
	build.Label("round")
	for range 4 {
		square, other, rest := build.GP64(), build.GP64(), build.GP64()
		build.ORQ(guard, odd)
		build.TZCNTQ(odd, other)
		build.ADDQ(operand.U8(64), other)
		build.BLSRQ(odd, rest)
		build.TZCNTQ(even, square)
		build.CMOVQCS(other, square)
		build.CMOVQCS(rest, odd)
		build.BLSRQ(even, even)
		build.SHLQ(operand.U8(rowShift), square)
		for i, sum := range sums {
			build.VPADDW(operand.Mem{Base: places, Index: square, Scale: 1, Disp: i * vectorBytes}, sum, sum)
		}
	}
	left := build.GP64()
	build.ANDNQ(odd, guard, left)
	build.ORQ(even, left)
	build.JNE(operand.LabelRef("round"))
}
