package main

import (
	"fmt"

	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	corners  = 0x8100000000000081
	xSquares = 0x0042000000004200
	cSquares = 0x4281000000008142
	files    = 0x8181818181818181
	ranks    = 0xff000000000000ff
)

// vectors emits operations on 256-bit registers whose four lanes are the four
// directions of the board. A set of discs is repeated in every lane.
type vectors struct {
	// avx512 allows AVX-512 instructions, still on 256 bits.
	avx512    bool
	constants map[[4]uint64]op.Mem
}

type vector = reg.VecVirtual

// board is the discs of the mover and the opponent.
type board struct{ own, other vector }

func (b board) passed() board { return board{b.other, b.own} }

func newVectors() *vectors { return &vectors{constants: map[[4]uint64]op.Mem{}} }

func (v *vectors) lanes(values [4]uint64) op.Mem {
	if _, ok := v.constants[values]; !ok {
		v.constants[values] = asm.GLOBL(fmt.Sprintf("constant%d", len(v.constants)), asm.RODATA|asm.NOPTR)
		for i, value := range values {
			asm.DATA(8*i, op.U64(value))
		}
	}
	return v.constants[values]
}

func (v *vectors) all(value uint64) op.Mem { return v.lanes([4]uint64{value, value, value, value}) }

// steps is the shift that moves n squares in each direction.
func (v *vectors) steps(n uint64) op.Mem { return v.lanes([4]uint64{n, 8 * n, 9 * n, 7 * n}) }

// apply emits an instruction into a new register.
func apply(instruction func(...op.Op), operands ...op.Op) vector {
	result := asm.YMM()
	instruction(append(operands, result)...)
	return result
}

func apply2(instruction func(a, b, result op.Op), a, b op.Op) vector {
	result := asm.YMM()
	instruction(a, b, result)
	return result
}

func and(a op.Op, b vector) vector        { return apply2(asm.VPAND, a, b) }
func or(a op.Op, b vector) vector         { return apply2(asm.VPOR, a, b) }
func xor(a op.Op, b vector) vector        { return apply2(asm.VPXOR, a, b) }
func without(a op.Op, drop vector) vector { return apply2(asm.VPANDN, a, drop) }
func equal(a op.Op, b vector) vector      { return apply(asm.VPCMPEQQ, a, b) }

func (v *vectors) up(set vector, n uint64) vector   { return apply(asm.VPSLLVQ, v.steps(n), set) }
func (v *vectors) down(set vector, n uint64) vector { return apply(asm.VPSRLVQ, v.steps(n), set) }

// Truth tables of the three operands of VPTERNLOGQ, the destination first.
const (
	operandA = 0xf0
	operandB = 0xcc
	operandC = 0xaa
)

// include adds to set what a and b have in common.
func (v *vectors) include(set, a vector, b op.Op) {
	if v.avx512 {
		asm.VPTERNLOGQ(op.U8(operandA|operandB&operandC), b, a, set)
		return
	}
	asm.VPOR(and(b, a), set, set)
}

func spread(source op.Op) vector {
	if op.IsMem(source) {
		return apply(asm.VPBROADCASTQ, source)
	}
	low := asm.XMM()
	asm.VMOVQ(source, low)
	return apply(asm.VPBROADCASTQ, low)
}

func spreadArgument(name string) vector {
	argument, err := asm.Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	return spread(argument.Addr)
}

func boardArgument() board { return board{spreadArgument("own"), spreadArgument("other")} }

func scalar(set vector) reg.GPVirtual {
	r := asm.GP64()
	asm.VMOVQ(set.AsX(), r)
	return r
}

// fold combines the four lanes and leaves the result in all of them.
func fold(combine func(op.Op, vector) vector, lanes vector) vector {
	lanes = combine(apply(asm.VPSHUFD, op.U8(0x4e), lanes), lanes)
	swapped := asm.YMM()
	asm.VPERM2I128(op.U8(1), lanes, lanes, swapped)
	return combine(swapped, lanes)
}

// inner drops the discs from which a step would wrap round the board.
func (v *vectors) inner(discs vector) vector {
	return and(v.lanes([4]uint64{^uint64(files), ^uint64(ranks), ^uint64(files | ranks), ^uint64(files | ranks)}), discs)
}

// moves returns the mover's legal squares.
func (v *vectors) moves(b board, empty op.Op) reg.GPVirtual {
	other := v.inner(b.other)
	rising, falling := and(v.up(b.own, 1), other), and(v.down(b.own, 1), other)
	v.include(rising, v.up(rising, 1), other)
	v.include(falling, v.down(falling, 1), other)
	risingPairs := and(v.up(other, 1), other)
	fallingPairs := v.down(risingPairs, 1)
	for range 2 {
		v.include(rising, v.up(rising, 2), risingPairs)
		v.include(falling, v.down(falling, 2), fallingPairs)
	}
	moves := scalar(fold(or, or(v.up(rising, 1), v.down(falling, 1))))
	asm.ANDQ(empty, moves)
	return moves
}

// flips returns the discs turned by a move, given its square's eight rays.
func (v *vectors) flips(b board, rays op.Mem) vector {
	if v.avx512 {
		return v.flipsAVX512(b, rays)
	}
	// Towards higher squares, a borrow finds the first square that ends the run.
	ray := load(rays)
	stops := without(ray, b.other)
	through := and(xor(apply(asm.VPADDQ, v.all(1<<64-1), stops), stops), ray)
	run := without(through, b.own)
	rising := without(run, equal(run, through))

	// Towards lower ones, the stops are smeared over all that lies behind
	// them. The nearest is the highest bit, so a comparison tells whose it is.
	ray = load(rays.Offset(32))
	stops = without(ray, b.other)
	own := and(ray, b.own)
	closed := apply(asm.VPCMPGTQ, xor(own, stops), own)
	for _, n := range []uint64{1, 2, 4} {
		stops = or(v.down(stops, n), stops)
	}
	v.include(rising, without(ray, stops), closed)
	return fold(or, rising)
}

func (v *vectors) flipsAVX512(b board, rays op.Mem) vector {
	ray := load(rays)
	stops := without(ray, b.other)
	through := apply(asm.VPADDQ, v.all(1<<64-1), stops)
	asm.VPTERNLOGQ(op.U8((operandA^operandB)&operandC), ray, stops, through)
	run := without(through, b.own)
	rising := without(run, apply(asm.VPCMPEQQ, run, through))

	ray = load(rays.Offset(32))
	distance := apply(asm.VPLZCNTQ, without(ray, b.other))
	end := and(apply(asm.VPSRLVQ, distance, load(v.all(1<<63))), b.own)
	// Negating the closing disc sets every bit from it upwards, or none.
	beyond := apply(asm.VPSUBQ, end, load(v.all(0)))
	asm.VPTERNLOGQ(op.U8((operandA^operandB)&operandC), ray, end, beyond)
	return fold(or, or(beyond, rising))
}

func load(source op.Mem) vector {
	result := asm.YMM()
	asm.VMOVDQU(source, result)
	return result
}

// play returns the board after a move, given its square as a set.
func play(b board, flips vector, square op.Op) board {
	return board{own: xor(flips, b.other), other: xor(flips, or(spread(square), b.own))}
}

// stable returns some of the discs that can never be turned: those that have,
// in each direction, a full line, the rim or a stable neighbour.
func (v *vectors) stable(discs vector, empty op.Op, label string) reg.GPVirtual {
	rising := spread(empty)
	falling := rising
	for _, n := range []uint64{1, 2, 4} {
		rising = or(and(v.reachable(int(n)), v.up(rising, n)), rising)
		falling = or(and(v.reachable(-int(n)), v.down(falling, n)), falling)
	}
	exposed := v.inner(or(rising, falling))
	stable := without(discs, fold(or, exposed))
	asm.Label(label)
	before := or(stable, stable)
	for range 2 {
		unsupported := without(exposed, or(v.up(stable, 1), v.down(stable, 1)))
		asm.VPANDN(discs, fold(or, unsupported), stable)
	}
	asm.VPTEST(stable, before)
	asm.JCC(op.LabelRef(label))
	return scalar(stable)
}

// reachable is the squares where n steps in each direction can end.
func (v *vectors) reachable(n int) op.Mem {
	var masks [4]uint64
	for lane, across := range [4]int{1, 0, 1, -1} {
		for square := range 64 {
			if from := square%8 - n*across; 0 <= from && from < 8 {
				masks[lane] |= 1 << square
			}
		}
	}
	return v.lanes(masks)
}
