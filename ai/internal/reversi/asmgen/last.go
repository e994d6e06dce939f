package main

import (
	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// lastTwo works out both orders of the last two moves, legal or not, and picks
// the better legal one: that is cheaper than mispredicting which are.
func (l *level) lastTwo() {
	squares := [2]reg.GPVirtual{asm.GP64(), asm.GP64()}
	asm.TZCNTQ(l.empty, squares[0])
	asm.BLSRQ(l.empty, squares[1])
	asm.TZCNTQ(squares[1], squares[1])
	const illegal = 65
	asm.MOVQ(op.U32(illegal), l.score)
	for i, square := range squares {
		flips := l.flips(l.board, row(l.tables, square))
		theirs := l.lastOne(xor(flips, l.other), squares[1-i])
		turned := scalar(flips)
		asm.CMPQ(turned, op.U8(1))
		asm.CMOVQCS(l.score, theirs)
		asm.SBBQ(op.I8(-1), l.nodes)
		asm.CMPQ(theirs, l.score)
		asm.CMOVQLT(theirs, l.score)
	}
	asm.CMPQ(l.score, op.U8(illegal))
	asm.JEQ(l.to("stuck"))
	asm.IMUL3Q(op.I32(-2), l.score, l.score)
	asm.ADDQ(op.U8(64), l.score)
}

// lastOne returns the final disc count of the side to move on the last square.
// It only counts flips: each of the four lines becomes a byte to look up.
func (s *solver) lastOne(discs vector, square reg.GPVirtual) reg.GPVirtual {
	info := row(s.tables, square)
	lines := asm.GP64()
	asm.VPMOVMSKB(apply(asm.VPCMPEQB, s.all(0), and(info.Offset(squareLines), discs)), lines.As32())
	asm.NOTL(lines.As32())
	present := asm.GP64()
	asm.MOVL(info.Offset(squarePresent), present.As32())
	asm.XORL(lines.As32(), present.As32())

	// The column and the diagonals are indexed by rank, and the rank by file.
	counts, rank, total := masked(square, op.U32(56)), scalar(discs), asm.GP64()
	asm.POPCNTQ(rank, total)
	asm.SHRXQ(counts, rank, rank)
	asm.SHLQ(op.U8(5), counts)
	asm.ADDQ(s.tables, counts)
	gained, lost := s.countLines(counts, lines), s.countLines(counts, present)
	counts = masked(square, op.U32(7))
	asm.SHLQ(op.U8(8), counts)
	asm.ADDQ(s.tables, counts)
	asm.MOVBLZX(rank.As8(), rank.As32())
	asm.ADDB(indexed(counts, rank, 1, lastFlipCounts), gained.As8())
	asm.XORL(op.U32(0xff), rank.As32())
	asm.ADDB(indexed(counts, rank, 1, lastFlipCounts), lost.As8())

	// If nobody can play, the square goes to the side with 32 discs or more.
	result := copyOf(total)
	asm.CMPQ(total, op.U8(32))
	asm.SBBQ(op.I8(-1), result)
	asm.NEGQ(lost)
	asm.LEAQ(indexed(total, lost, 1, 0), lost)
	asm.CMOVQNE(lost, result)
	asm.TESTQ(gained, gained)
	asm.LEAQ(indexed(total, gained, 1, 1), gained)
	asm.CMOVQNE(gained, result)
	return result
}

// countLines adds up the flips on the lines in the three low bytes of lines.
func (s *solver) countLines(counts, lines reg.GPVirtual) reg.GPVirtual {
	sum := zeroed()
	for i := range 3 {
		if i > 0 {
			asm.SHRL(op.U8(8), lines.As32())
		}
		line := asm.GP64()
		asm.MOVBLZX(lines.As8(), line.As32())
		asm.ADDB(indexed(counts, line, 1, lastFlipCounts), sum.As8())
	}
	return sum
}
