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
	squares := build.GLOBL("squares", build.RODATA|build.NOPTR)
	build.DATA(0, operand.U64(0x1ff*(1|1<<10|1<<20|1<<30|1<<40)))
	build.DATA(8, operand.U64(0x1ff*(1<<5|1<<15|1<<25|1<<35)))
	moves("moves", 1, times, squares)
	moves("mobility", 2, times, squares)
	play(times)
	build.Generate()
}

// setBytes is the size of a Set: half a Board.
const setBytes = 16

// moves writes a kernel that finds the moves of one side or of both.
func moves(name string, sides int, times func(int) op, squares op) {
	begin(name, "func(result, board *uint64)")
	result, board := pointer("result"), pointer("board")
	// A move goes on an empty or a gray square: in both sets or in neither.
	free := build.XMM()
	build.VMOVDQU(board, free)
	build.VPXOR(board.Offset(setBytes), free, free)
	build.VPANDN(squares, free, free)
	for side := range sides {
		oursEven, oursOdd := broadcast(board.Offset(side * setBytes))
		theirsEven, theirsOdd := broadcast(board.Offset((1 - side) * setBytes))
		ownEven, ownOdd := without(oursEven, theirsEven), without(oursOdd, theirsOdd)
		found := gather(pastRuns(times, ownEven, theirsEven, ownOdd, theirsOdd), pastRuns(times, ownOdd, theirsOdd, ownEven, theirsEven))
		build.VPAND(free, found, found)
		build.VMOVDQU(found, result.Offset(side*setBytes))
	}
	end(name)
}

// pastRuns is up and down for one word.
func pastRuns(times func(int) op, own, theirs, otherOwn, otherTheirs vector) vector {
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

func play(times func(int) op) {
	begin("play", "func(after, before, rays *uint64)")
	after, before, rays := pointer("after"), pointer("before"), pointer("rays")
	touched, ours, theirs := flanked(times, before, rays), build.XMM(), build.XMM()
	build.VPOR(rays.Offset(128), touched, touched)
	build.VPAND(before, touched, ours)
	build.VPANDN(before.Offset(setBytes), ours, ours)
	build.VPOR(before, touched, theirs)
	build.VMOVDQU(ours, after)
	build.VMOVDQU(theirs, after.Offset(setBytes))
	end("play")
}

func flanked(times func(int) op, board, rays operand.Mem) vector {
	oursEven, oursOdd := broadcast(board)
	theirsEven, theirsOdd := broadcast(board.Offset(setBytes))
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
	return gather(word(0), word(32))
}

// begin opens a kernel. Choosing the twin here, and not in a Go wrapper, lets
// the callers of the kernel be inlined.
func begin(name, signature string) {
	build.TEXT(name, build.NOSPLIT, signature)
	build.CMPB(operand.NewDataAddr(operand.Symbol{Name: "·hasAVX2"}, 0), operand.U8(0))
	build.JEQ(operand.LabelRef("portable"))
}

func end(name string) {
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

func pointer(parameter string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(parameter), build.GP64())}
}

// broadcast fills a vector with each word of a Set.
func broadcast(set operand.Mem) (even, odd vector) {
	even, odd = build.YMM(), build.YMM()
	build.VPBROADCASTQ(set, even)
	build.VPBROADCASTQ(set.Offset(8), odd)
	return even, odd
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
