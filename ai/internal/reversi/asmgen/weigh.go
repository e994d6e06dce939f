package main

import (
	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"sanban/ai/internal/network"
	"sanban/ai/internal/network/emit"
	"sanban/ai/internal/reversi/eval"
)

// leaf is the stack slots of a position that is weighed.
type leaf struct {
	empty, other op.Mem
	// lines has, for each bit of the rims' digits, the ranks of its squares and
	// then the files a, b, g and h.
	lines [len(eval.RimDigits{})]op.Mem
}

func newLeaf() leaf {
	l := leaf{empty: asm.AllocLocal(8), other: asm.AllocLocal(8)}
	for bit := range l.lines {
		l.lines[bit] = asm.AllocLocal(16)
	}
	return l
}

// rimLines are the places in leaf.lines of each side's edge and the line within it.
var rimLines = [network.Sides][2]int{{0, 1}, {7, 6}, {8, 9}, {11, 10}}

func (v *vectors) scoreKernel() {
	v.function("score", "func(other, empty, moves, threats uint64, features *[48]int16, rows, head *int16, tempo int) int")
	l := newLeaf()
	asm.MOVQ(argument("other"), l.other)
	asm.MOVQ(argument("empty"), l.empty)
	finish(v.weigh(l, at(argument("features"), 0), argument("moves"), argument("threats")))
}

// weigh is eval.Weights.Score, in a kernel with the arguments rows, head and tempo.
func (v *vectors) weigh(l leaf, features op.Mem, moves, threats reg.GPVirtual) reg.GPVirtual {
	first, taken := copyOf(l.other), copyOf(l.empty)
	asm.ORQ(moves, first)
	asm.NOTQ(taken)
	for bit, set := range []reg.GPVirtual{first, threats, taken} {
		files := asm.GP32()
		asm.VPMOVMSKB(apply(asm.VPSLLVQ, v.lanes([4]uint64{7, 6, 1, 0}), spread(set)), files)
		asm.MOVQ(set, l.lines[bit])
		asm.MOVL(files, l.lines[bit].Offset(8))
	}

	rows := argument("rows")
	total := load(emit.Row(rows, argument("tempo"), 0))
	v.addTallies(total, rows, l, moves, threats)
	addPlacements(total, rows, features, network.Sides)
	head, digits := argument("head"), asm.GP64()
	asm.MOVQ(op.NewDataAddr(op.Symbol{Name: "·rimDigits"}, 0), digits)
	for side := range network.Sides {
		sum := emit.Zero()
		addPlacements(sum, rows, features, side)
		addRim(sum, rows, digits, l, side)
		emit.AddSide(total, sum, head)
	}

	score, limit := emit.Judge(total, head), copyOf(op.U32(eval.MaxScore))
	asm.MOVLQSX(score.As32(), score)
	asm.SARQ(op.U8(network.ScoreShift), score)
	asm.CMPQ(score, limit)
	asm.CMOVQGT(limit, score)
	asm.NEGQ(limit)
	asm.CMPQ(score, limit)
	asm.CMOVQLT(limit, score)
	return score
}

func addPlacements(sum vector, rows reg.Register, features op.Mem, side int) {
	for i := range eval.Placements {
		if eval.SideOf(i) == side {
			index := asm.GP64()
			asm.MOVWQSX(features.Offset(2*i), index)
			asm.VPADDW(emit.Row(rows, index, eval.Centre(i)), sum, sum)
		}
	}
}

func addRim(sum vector, rows, digits reg.Register, l leaf, side int) {
	numbers := zeroed()
	for bit, lines := range l.lines {
		for depth, place := range rimLines[side] {
			line := asm.GP64()
			asm.MOVBLZX(lines.Offset(place), line.As32())
			asm.ADDQ(indexed(digits, line, 8, (2*bit+depth)*256*8), numbers)
		}
	}
	for group := range eval.RimGroups {
		if group > 0 {
			asm.SHRQ(op.U8(16), numbers)
		}
		index := asm.GP64()
		asm.MOVWLZX(numbers.As16(), index.As32())
		asm.VPADDW(emit.Row(rows, index, eval.RimStart(group)), sum, sum)
	}
}

func (v *vectors) addTallies(sum vector, rows reg.Register, l leaf, moves, threats reg.GPVirtual) {
	// add counts each side's moves outside a set of its own.
	add := func(tally int, notMoves, notThreats reg.Register) {
		index, second := asm.GP64(), asm.GP64()
		asm.ANDNQ(moves, notMoves, index)
		asm.ANDNQ(threats, notThreats, second)
		asm.POPCNTQ(index, index)
		asm.POPCNTQ(second, second)
		asm.SHLQ(op.U8(eval.TallyShift), index)
		asm.ADDQ(second, index)
		asm.VPADDW(emit.Row(rows, index, eval.TallyStart(tally)), sum, sum)
	}
	for class, squares := range eval.MoveClasses() {
		outside := copyOf(v.all(^squares))
		add(class, outside, outside)
	}
	risky := copyOf(l.empty)
	asm.PEXTQ(v.all(corners), risky, risky)
	asm.MOVQ(indexed(global("riskySquares"), risky, 8, 0), risky)
	add(eval.SafeMoves, risky, risky)
	add(eval.SoleMoves, threats, moves)
}
