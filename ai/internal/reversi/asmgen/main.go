// Command asmgen writes Reversi's vector kernels: those of the rules, for
// internal/reversi/bitboard, or those of the search, for ai/reversiai. It is run
// by go generate.
package main

import (
	"flag"

	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func main() {
	search := flag.Bool("search", false, "write the kernels of the search instead of the rules'")
	flag.Parse()
	asm.ConstraintExpr("!purego")
	v := newVectors()
	if !*search {
		v.rulesKernels()
		asm.Generate()
		return
	}
	v.stableKernel()
	v.playKernel()
	v.scoreKernel()
	for _, v.avx512 = range []bool{false, true} {
		v.expandKernel()
		v.evaluateKernel()
		v.solveKernel()
	}
	asm.Generate()
}

// function starts a kernel, named after the instruction set in use.
func (v *vectors) function(name, signature string) {
	suffix := "AVX2"
	if v.avx512 {
		suffix = "AVX512"
	}
	asm.TEXT(name+suffix, 0, signature)
}

func argument(name string) reg.GPVirtual {
	r := asm.GP64()
	asm.Load(asm.Param(name), r)
	return r
}

// global returns the address of a variable of the kernel's package.
func global(name string) reg.GPVirtual {
	r := asm.GP64()
	asm.LEAQ(op.NewDataAddr(op.Symbol{Name: "·" + name}, 0), r)
	return r
}

func finish(results ...reg.Register) {
	for i, result := range results {
		asm.Store(result, asm.ReturnIndex(i))
	}
	asm.VZEROUPPER()
	asm.RET()
}

func at(base reg.Register, offset int) op.Mem { return op.Mem{Base: base, Disp: offset} }

func indexed(base, index reg.Register, scale uint8, offset int) op.Mem {
	return op.Mem{Base: base, Index: index, Scale: scale, Disp: offset}
}

func copyOf(source op.Op) reg.GPVirtual {
	r := asm.GP64()
	asm.MOVQ(source, r)
	return r
}

func zeroed() reg.GPVirtual {
	r := asm.GP64()
	asm.XORL(r.As32(), r.As32())
	return r
}

func popcount(source op.Op) reg.GPVirtual {
	r := asm.GP64()
	asm.POPCNTQ(source, r)
	return r
}

func masked(set reg.Register, mask op.Op) reg.GPVirtual {
	r := copyOf(mask)
	asm.ANDQ(set, r)
	return r
}

// takeSquare removes a square from a set, narrowing the choice by each mask in
// turn where that leaves any. It has no branches to mispredict.
func takeSquare(set reg.GPVirtual, preferred ...op.Op) reg.GPVirtual {
	choice := copyOf(set)
	for _, mask := range preferred {
		asm.CMOVQNE(masked(choice, mask), choice)
	}
	asm.TZCNTQ(choice, choice)
	asm.BTRQ(choice, set)
	return choice
}

// row returns the address of a square's 64-byte row in a table.
func row(table, square reg.Register) op.Mem {
	offset := asm.GP64()
	asm.RORXQ(op.U8(64-6), square, offset)
	return indexed(table, offset, 1, 0)
}

// finalScore is bitboard.Board.Score.
func finalScore(own, other op.Op) reg.GPVirtual {
	mine, theirs := popcount(own), popcount(other)
	won, lost, score := copyOf(op.U32(32)), asm.GP64(), zeroed()
	asm.SUBQ(theirs, won)
	asm.LEAQ(at(mine, -32), lost)
	asm.CMPQ(mine, theirs)
	asm.CMOVQGT(won, score)
	asm.CMOVQLT(lost, score)
	asm.ADDQ(score, score)
	return score
}
