// Command generate writes the AVX2 twins of the functions in portable.go. The
// four lanes of a vector hold the four lines through a square.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type (
	vector = reg.VecVirtual
	op     = operand.Op
)

func main() {
	build.ConstraintExpr("!purego")
	steps := build.GLOBL("steps", build.RODATA|build.NOPTR)
	for multiple := range 4 {
		for lane, step := range []int{1, 4, 5, 6} {
			build.DATA(32*multiple+8*lane, operand.U64((multiple+1)*step))
		}
	}
	times := func(multiple int) op { return steps.Offset(32 * (multiple - 1)) }
	moves(times)
	flanked(times)
	build.Generate()
}

func moves(times func(int) op) {
	begin("moves", "func(oursEven, oursOdd, theirsEven, theirsOdd uint64) (even, odd uint64)")
	theirsEven, theirsOdd := broadcast("theirsEven"), broadcast("theirsOdd")
	oursEven, oursOdd := broadcast("oursEven"), broadcast("oursOdd")
	ownEven, ownOdd := without(oursEven, theirsEven), without(oursOdd, theirsOdd)
	word := func(own, theirs, otherOwn, otherTheirs vector) vector {
		// The first lane runs along a row, so it stays in the same word.
		blend := func(a, b, to op) { build.VPBLENDD(operand.U8(3), a, b, to) }
		otherOwn, otherTheirs = apply(blend, own, otherOwn), apply(blend, theirs, otherTheirs)
		way := func(instruction func(...op)) vector {
			shift := func(v vector, multiple int) vector { return apply(three(instruction), times(multiple), v) }
			one := shift(otherTheirs, 1)
			two := and(one, shift(theirs, 2))
			past := or(and(one, shift(own, 2)), and(two, shift(otherOwn, 3)))
			past = or(past, and(two, shift(past, 2)))
			return or(past, and(and(two, shift(two, 2)), shift(past, 4)))
		}
		return or(way(build.VPSLLVQ), way(build.VPSRLVQ))
	}
	both := gather(word(ownEven, theirsEven, ownOdd, theirsOdd), word(ownOdd, theirsOdd, ownEven, theirsEven))

	squares := build.GLOBL("squares", build.RODATA|build.NOPTR)
	build.DATA(0, operand.U64(0x1ff*(1|1<<10|1<<20|1<<30|1<<40)))
	build.DATA(8, operand.U64(0x1ff*(1<<5|1<<15|1<<25|1<<35)))
	taken, theirs := build.XMM(), build.XMM()
	build.VPUNPCKLQDQ(oursOdd.AsX(), oursEven.AsX(), taken)
	build.VPUNPCKLQDQ(theirsOdd.AsX(), theirsEven.AsX(), theirs)
	build.VPXOR(theirs, taken, taken)
	build.VPANDN(squares, taken, taken)
	build.VPAND(taken, both, both)
	end("moves", both)
}

func flanked(times func(int) op) {
	begin("flanked", "func(oursEven, oursOdd, theirsEven, theirsOdd uint64, rays *[16]uint64) (even, odd uint64)")
	theirsEven, theirsOdd := broadcast("theirsEven"), broadcast("theirsOdd")
	oursEven, oursOdd := broadcast("oursEven"), broadcast("oursOdd")
	rays := operand.Mem{Base: build.Load(build.Param("rays"), build.GP64())}
	zero := build.YMM()
	build.VPXOR(zero, zero, zero)
	stopsOn := func(fan operand.Mem) (stops, own vector) {
		even, odd := without(fan, theirsEven), without(fan.Offset(32), theirsOdd)
		return or(even, odd), or(and(even, oursEven), and(odd, oursOdd))
	}
	greater := func(a, b vector) vector { return apply(three(build.VPCMPGTQ), b, a) }

	stops, own := stopsOn(rays)
	closer := and(own, apply(three(build.VPSUBQ), stops, zero))
	up := apply(three(build.VPADDQ), closer, greater(closer, zero))

	stops, own = stopsOn(rays.Offset(64))
	closed := greater(own, without(stops, own))
	for _, multiple := range []int{1, 2, 4} {
		own = or(own, apply(three(build.VPSRLVQ), times(multiple), own))
	}
	down := without(closed, own)

	word := func(offset int) vector { return or(and(rays.Offset(offset), up), and(rays.Offset(64+offset), down)) }
	end("flanked", gather(word(0), word(32)))
}

// begin opens a kernel. Choosing the twin here, and not in a Go wrapper, lets
// the callers of the kernel be inlined.
func begin(name, signature string) {
	build.TEXT(name, build.NOSPLIT, signature)
	build.CMPB(operand.NewDataAddr(operand.Symbol{Name: "·hasAVX2"}, 0), operand.U8(0))
	build.JEQ(operand.LabelRef("portable"))
}

func end(name string, result vector) {
	even, err := build.Return("even").Resolve()
	if err != nil {
		panic(err)
	}
	build.VMOVDQU(result, even.Addr)
	build.VZEROUPPER()
	build.RET()
	build.Label("portable")
	twin := operand.NewDataAddr(operand.Symbol{Name: "·" + name + "Portable"}, 0)
	build.Instruction(&ir.Instruction{Opcode: "JMP", Operands: []op{twin}, IsTerminal: true})
}

// gather returns the union of the lanes of even, then that of odd.
func gather(even, odd vector) vector {
	pairs := or(apply(three(build.VPUNPCKLQDQ), odd, even), apply(three(build.VPUNPCKHQDQ), odd, even))
	both := build.XMM()
	build.VEXTRACTI128(operand.U8(1), pairs, both)
	build.VPOR(pairs.AsX(), both, both)
	return both
}

func broadcast(parameter string) vector {
	word, err := build.Param(parameter).Resolve()
	if err != nil {
		panic(err)
	}
	v := build.YMM()
	build.VPBROADCASTQ(word.Addr, v)
	return v
}

func apply(instruction func(a, b, to op), a op, b vector) vector {
	result := build.YMM()
	instruction(a, b, result)
	return result
}

func three(instruction func(...op)) func(a, b, to op) {
	return func(a, b, to op) { instruction(a, b, to) }
}

func and(a op, b vector) vector     { return apply(build.VPAND, a, b) }
func or(a op, b vector) vector      { return apply(build.VPOR, a, b) }
func without(a op, b vector) vector { return apply(build.VPANDN, a, b) }
