package main

import (
	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"sanban/ai/internal/reversi/eval"
)

// The layout of kernel.tables. The fields of a square count from its row.
const (
	squareLines    = 64 * 64
	squareBit      = squareLines + 32
	squareQuadrant = squareLines + 40
	squarePresent  = squareLines + 48
	squareCost     = squareLines + 56
	lastFlipCounts = 2 * 64 * 64
	countCosts     = lastFlipCounts + 8*256
	evenCost       = countCosts + 3*8
)

// The layout of kernel.Child.
const (
	childOwn    = 0
	childOther  = 8
	childMoves  = 16
	childScore  = 24
	childSquare = 28
	childSize   = 32
)

var quadrants = [4]uint64{0x0f0f0f0f, 0xf0f0f0f0, 0x0f0f0f0f << 32, 0xf0f0f0f0 << 32}

// oddQuadrants returns the quadrants that have an odd number of empty squares.
func (v *vectors) oddQuadrants(empty reg.Register) reg.GPVirtual {
	odd := zeroed()
	for _, quadrant := range quadrants {
		parity := popcount(masked(empty, v.all(quadrant)))
		asm.ANDQ(op.U8(1), parity)
		asm.NEGQ(parity)
		asm.ORQ(masked(parity, v.all(quadrant)), odd)
	}
	return odd
}

// child plays a move and writes the result, all but its score, at out.
func (v *vectors) child(b board, empty op.Op, square reg.GPVirtual, info, out op.Mem) (next board, flips vector, left, replies reg.GPVirtual) {
	flips = v.flips(b, info)
	next = play(b, flips, info.Offset(squareBit))
	left = copyOf(empty)
	asm.BTRQ(square, left)
	replies = v.moves(next, left)
	asm.VMOVQ(next.own.AsX(), out.Offset(childOwn))
	asm.VMOVQ(next.other.AsX(), out.Offset(childOther))
	asm.MOVQ(replies, out.Offset(childMoves))
	asm.MOVL(square.As32(), out.Offset(childSquare))
	return next, flips, left, replies
}

// cost is kernel.Cost: a guess at the work of searching a child.
func (v *vectors) cost(next board, left, replies, square reg.GPVirtual, odd op.Op, info op.Mem) reg.GPVirtual {
	tables, mover := info.Base, v.inner(next.other)
	frontier := masked(scalar(fold(or, or(v.up(mover, 1), v.down(mover, 1)))), left)
	cost := copyOf(at(tables, evenCost))
	none := zeroed()
	asm.BTQ(square, copyOf(odd))
	asm.CMOVQCS(none, cost)
	asm.ADDQ(info.Offset(squareCost), cost)
	for i, set := range []reg.GPVirtual{replies, masked(replies, v.all(corners)), frontier} {
		count := popcount(set)
		asm.IMULQ(at(tables, countCosts+8*i), count)
		asm.ADDQ(count, cost)
	}
	return cost
}

func (v *vectors) expandKernel() {
	v.function("expand", "func(own, other, moves uint64, children *[64]uint64)")
	b, empty, moves, out := boardArgument(), emptyArgument(), argument("moves"), argument("children")
	tables, odd := global("tables"), v.oddQuadrants(empty)
	asm.Label("next")
	square := takeSquare(moves)
	info := row(tables, square)
	next, _, left, replies := v.child(b, empty, square, info, at(out, 0))
	cost := v.cost(next, left, replies, square, odd, info)
	asm.NEGQ(cost)
	asm.MOVL(cost.As32(), at(out, childScore))
	asm.ADDQ(op.U8(childSize), out)
	asm.TESTQ(moves, moves)
	asm.JNE(op.LabelRef("next"))
	finish()
}

func (v *vectors) stableKernel() {
	v.function("stable", "func(own, other uint64) uint64")
	finish(v.stable(spreadArgument("own"), emptyArgument(), "grow"))
}

const (
	featureBytes   = 2 * len(eval.Features{})
	featureVectors = featureBytes / 32
)

// playFeatures is eval.Features.Play: it adds up the changes rank by rank,
// which unlike a loop over the flipped discs has no branch to mispredict.
func playFeatures(before reg.Register, flips, square reg.GPVirtual, after op.Mem) {
	table := asm.GP64()
	asm.MOVQ(op.NewDataAddr(op.Symbol{Name: "·rankFeatures"}, 0), table)
	var sums [featureVectors]vector
	for rank := range 8 {
		offset := asm.GP64()
		asm.MOVBLZX(flips.As8(), offset.As32())
		asm.SHRQ(op.U8(8), flips)
		asm.IMUL3Q(op.U32(featureBytes), offset, offset)
		for i := range sums {
			change := indexed(table, offset, 1, rank*256*featureBytes+32*i)
			if rank == 0 {
				sums[i] = load(change)
			} else {
				asm.VPADDW(change, sums[i], sums[i])
			}
		}
	}
	asm.IMUL3Q(op.U32(featureBytes), square, flips)
	asm.ADDQ(global("squareFeatures"), flips)
	for i, sum := range sums {
		placed := apply(asm.VPSUBW, at(before, 32*i), load(at(flips, 32*i)))
		asm.VMOVDQU(apply(asm.VPSUBW, apply(asm.VPADDW, sum, sum), placed), after.Offset(32*i))
	}
}

func (v *vectors) playKernel() {
	v.function("play", "func(after, before *[48]int16, square int, flips uint64)")
	playFeatures(argument("before"), argument("flips"), argument("square"), at(argument("after"), 0))
	finish()
}

// evaluateKernel is a whole search of depth 1.
func (v *vectors) evaluateKernel() {
	v.function("evaluate", "func(own, other, moves, first uint64, features *[48]int16, rows, head *int16, tempo, beta int, children *[64]uint64) (best, count int)")
	features, aligned := asm.AllocLocal(featureBytes+32), asm.GP64()
	empty, sign, best, leaf := asm.AllocLocal(8), asm.AllocLocal(8), asm.AllocLocal(8), newLeaf()
	asm.LEAQ(features.Offset(31), aligned)
	asm.ANDQ(op.I8(-32), aligned)
	features = at(aligned, 0)
	asm.MOVQ(emptyArgument(), empty)
	asm.MOVQ(op.I32(-1<<30), best)
	b, moves, out, count := boardArgument(), argument("moves"), argument("children"), zeroed()

	asm.Label("next")
	square := takeSquare(moves, argument("first"), v.all(corners), v.all(^uint64(xSquares)), v.all(^uint64(cSquares)))
	next, flips, left, replies := v.child(b, empty, square, row(global("tables"), square), at(out, 0))
	playFeatures(argument("features"), scalar(flips), square, features)
	threats := v.moves(next.passed(), left)
	asm.MOVQ(left, leaf.empty)
	asm.VMOVQ(next.other.AsX(), leaf.other)
	asm.MOVQ(op.I32(-1), sign)
	asm.TESTQ(replies, replies)
	asm.JEQ(op.LabelRef("pass"))

	asm.Label("weigh")
	score := v.weigh(leaf, features, replies, threats)
	asm.IMULQ(sign, score)

	asm.Label("scored")
	asm.MOVL(score.As32(), at(out, childScore))
	asm.ADDQ(op.U8(childSize), out)
	asm.Comment("The index rides in the low byte of the best score.")
	ranked := copyOf(score)
	asm.SHLQ(op.U8(8), ranked)
	asm.ORQ(count, ranked)
	asm.CMPQ(ranked, best)
	asm.CMOVQLT(best, ranked)
	asm.MOVQ(ranked, best)
	asm.INCQ(count)
	asm.CMPQ(score, argument("beta"))
	asm.JGE(op.LabelRef("done"))
	asm.TESTQ(moves, moves)
	asm.JNE(op.LabelRef("next"))
	asm.Label("done")
	asm.MOVBLZX(ranked.As8(), ranked.As32())
	finish(ranked, count)

	asm.Label("pass")
	asm.XCHGQ(replies, threats)
	asm.NEGQ(sign)
	asm.MOVQ(copyOf(at(out, childOwn)), leaf.other)
	for i := range featureVectors {
		asm.VMOVDQU(apply(asm.VPSUBW, features.Offset(32*i), load(v.all(0))), features.Offset(32*i))
	}
	asm.TESTQ(replies, replies)
	asm.JNE(op.LabelRef("weigh"))
	asm.IMUL3Q(op.U32(eval.Disc), finalScore(at(out, childOther), at(out, childOwn)), score)
	asm.JMP(op.LabelRef("scored"))
}
