package main

import (
	"fmt"

	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The numbers of empty squares from which each technique repays its cost.
const (
	listedFrom = 4  // generate the legal moves instead of trying each square
	stableFrom = 4  // look for a stability cut-off
	sortedFrom = 6  // search the fastest move first
	cachedFrom = 8  // remember bounds in the thread's cache
	solverTop  = 11 // kernel.MaxSolved
)

// The layout of kernel.Cache.
const (
	cacheBits  = 11
	cacheOwn   = 0
	cacheOther = 8
	cacheLower = 16
	cacheUpper = 24
	cacheSlot  = 32
)

const belowAnyScore = -65

// solver emits a null-window search to the end of the game as nested loops,
// one for each number of empty squares. There are no calls, and each loop has
// its own branch history. These registers carry a position into a loop and its
// score out.
type solver struct {
	*vectors
	board
	empty, odd, alpha, legal reg.GPVirtual
	score, nodes, tables     reg.GPVirtual
	top                      op.Mem
	// rare holds the code to emit out of line, after the loops.
	rare []func()
}

// level is one loop, with the stack slots that outlive its children.
type level struct {
	*solver
	empties int
	saved   struct{ own, other, empty, odd, alpha, untried, best, sign op.Mem }
}

func label(name string, empties int) op.LabelRef {
	return op.LabelRef(fmt.Sprintf("%s%d", name, empties))
}

func (l *level) to(name string) op.LabelRef { return label(name, l.empties) }
func (l *level) mark(name string)           { asm.Label(string(l.to(name))) }

func (v *vectors) solveKernel() {
	v.function("solve", "func(own, other, moves uint64, alpha int, cache *[64]uint64) (score, nodes int)")
	s := &solver{
		vectors: v, board: boardArgument(), empty: emptyArgument(), alpha: argument("alpha"), legal: argument("moves"),
		score: asm.GP64(), nodes: zeroed(), tables: global("tables"), top: asm.AllocLocal(8),
	}
	s.odd = v.oddQuadrants(s.empty)
	empties := popcount(s.empty)
	asm.MOVQ(empties, s.top)
	for n := 2; n < solverTop; n++ {
		asm.CMPQ(empties, op.U8(n))
		asm.JEQ(label("enter", n))
	}
	s.search(solverTop)
	asm.Label("solved")
	finish(s.score, s.nodes)
	for _, emit := range s.rare {
		emit()
	}
}

// search emits the loop for a number of empty squares, and those inside it.
func (s *solver) search(empties int) {
	l := &level{solver: s, empties: empties}
	saved := &l.saved
	for _, slot := range []*op.Mem{&saved.own, &saved.other, &saved.empty, &saved.odd, &saved.alpha, &saved.untried, &saved.best, &saved.sign} {
		*slot = asm.AllocLocal(8)
	}
	l.mark("enter")
	asm.INCQ(s.nodes)
	if empties >= stableFrom {
		l.cutByStability()
	}
	remember := func() {}
	if empties >= cachedFrom {
		remember = l.cutByCache()
	}
	asm.MOVQ(op.U32(1), saved.sign)
	l.mark("turn")
	switch {
	case empties == 2:
		l.lastTwo()
	case empties < sortedFrom:
		l.byParity()
	default:
		l.fastestFirst()
	}
	l.mark("done")
	asm.IMULQ(saved.sign, s.score)
	remember()
	l.mark("leave")
	asm.CMPQ(s.top, op.U8(empties))
	asm.JEQ(op.LabelRef("solved"))
	s.rare = append(s.rare, l.passOrEnd)
}

// passOrEnd gives the turn to the opponent, or scores the game if the opponent
// has just passed.
func (l *level) passOrEnd() {
	l.mark("stuck")
	asm.NEGQ(l.saved.sign)
	asm.JPL(l.to("over"))
	l.enterBoard(board{or(l.other, l.other), or(l.own, l.own)})
	asm.NOTQ(l.alpha)
	if l.empties >= listedFrom {
		asm.MOVQ(l.moves(l.board, l.empty), l.legal)
	}
	asm.JMP(l.to("turn"))
	l.mark("over")
	asm.MOVQ(finalScore(scalar(l.other), scalar(l.own)), l.score)
	asm.JMP(l.to("done"))
}

func (s *solver) enterBoard(b board) {
	asm.VMOVDQA(b.own, s.own)
	asm.VMOVDQA(b.other, s.other)
}

func (l *level) save() {
	asm.MOVQ(l.empty, l.saved.empty)
	asm.MOVQ(l.odd, l.saved.odd)
	asm.MOVQ(l.alpha, l.saved.alpha)
	asm.MOVQ(op.I32(belowAnyScore), l.saved.best)
}

// descend searches the child whose board is in the registers, and leaves the
// loop if it is good enough. Otherwise score is the best so far.
func (l *level) descend(info op.Mem) {
	asm.XORQ(info.Offset(squareQuadrant), l.odd)
	asm.NOTQ(l.alpha)
	l.search(l.empties - 1)
	asm.NEGQ(l.score)
	asm.MOVQ(l.saved.alpha, l.alpha)
	asm.CMPQ(l.score, l.alpha)
	asm.JGT(l.to("done"))
	asm.CMPQ(l.score, l.saved.best)
	asm.CMOVQLT(l.saved.best, l.score)
	asm.MOVQ(l.score, l.saved.best)
	asm.MOVQ(l.saved.empty, l.empty)
	asm.MOVQ(l.saved.odd, l.odd)
}

// byParity tries the squares of odd quadrants first, and corners before the
// squares beside them.
func (l *level) byParity() {
	listed := l.empties >= listedFrom
	untried := copyOf(l.empty)
	if listed {
		asm.ANDQ(l.legal, untried)
		asm.JEQ(l.to("stuck"))
	}
	l.save()
	asm.VMOVQ(l.own.AsX(), l.saved.own)
	asm.VMOVQ(l.other.AsX(), l.saved.other)

	l.mark("next")
	square := takeSquare(untried, l.odd, l.all(corners), l.all(^uint64(xSquares|cSquares)), l.all(^uint64(xSquares)))
	info := row(l.tables, square)
	flips := l.flips(l.board, info)
	if !listed {
		asm.VPTEST(flips, flips)
		asm.JEQ(l.to("skip"))
	}
	asm.MOVQ(untried, l.saved.untried)
	l.enterBoard(play(l.board, flips, info.Offset(squareBit)))
	asm.BTRQ(square, l.empty)
	if l.empties > listedFrom {
		asm.MOVQ(l.moves(l.board, l.empty), l.legal)
	}
	l.descend(info)
	asm.VPBROADCASTQ(l.saved.own, l.own)
	asm.VPBROADCASTQ(l.saved.other, l.other)
	asm.MOVQ(l.saved.untried, untried)
	if !listed {
		l.mark("skip")
	}
	asm.TESTQ(untried, untried)
	asm.JNE(l.to("next"))
	if !listed {
		asm.MOVQ(l.saved.best, l.score)
		asm.CMPQ(l.score, op.I8(belowAnyScore))
		asm.JEQ(l.to("stuck"))
	}
}

// fastestFirst plays every move, then searches them by rising cost. The sort
// keys (cost and index) sit in two vectors, from which one instruction picks
// the least.
func (l *level) fastestFirst() {
	const indexBits = 4
	children, savedKeys, passed := asm.AllocLocal(l.empties*childSize), asm.AllocLocal(32), asm.AllocLocal(8)
	asm.TESTQ(l.legal, l.legal)
	asm.JEQ(l.to("stuck"))
	l.save()
	low, high, count, out := load(l.all(1<<64-1)).AsX(), load(l.all(1<<64-1)).AsX(), zeroed(), asm.GP64()
	asm.LEAQ(children, out)

	l.mark("list")
	square := takeSquare(l.legal)
	info := row(l.tables, square)
	next, _, left, replies := l.child(l.board, l.saved.empty, square, info, at(out, 0))
	key := l.cost(next, left, replies, square, l.saved.odd, info)
	asm.SHLQ(op.U8(indexBits), key)
	asm.ORQ(count, key)
	asm.VPALIGNR(op.U8(14), low, high, high)
	asm.VPSLLDQ(op.U8(2), low, low)
	asm.VPINSRW(op.U8(0), key.As32(), low, low)
	asm.ADDQ(op.U8(childSize), out)
	asm.INCQ(count)
	asm.TESTQ(l.legal, l.legal)
	asm.JNE(l.to("list"))
	asm.MOVQ(count, l.saved.untried)
	asm.VMOVDQU(low, savedKeys)
	asm.VMOVDQU(high, savedKeys.Offset(16))
	asm.MOVQ(op.U32(0), passed)

	l.mark("next")
	asm.VPMINUW(high, low, low)
	asm.VPHMINPOSUW(low, low)
	least := asm.GP64()
	asm.VMOVD(low, least.As32())
	asm.ADDQ(passed, least)
	asm.MOVQ(least, passed)
	asm.INCQ(passed)
	asm.ANDQ(op.U8(1<<indexBits-1), least)
	asm.SHLQ(op.U8(5), least)
	chosen := children.Idx(least, 1)
	asm.VPBROADCASTQ(chosen.Offset(childOwn), l.own)
	asm.VPBROADCASTQ(chosen.Offset(childOther), l.other)
	asm.MOVQ(chosen.Offset(childMoves), l.legal)
	asm.MOVL(chosen.Offset(childSquare), least.As32())
	asm.MOVQ(l.saved.empty, l.empty)
	asm.MOVQ(l.saved.odd, l.odd)
	asm.BTRQ(least, l.empty)
	l.descend(row(l.tables, least))
	asm.Comment("Subtracting wraps the keys already searched round to the top.")
	floor := apply(asm.VPBROADCASTW, passed).AsX()
	asm.VMOVDQU(savedKeys, low)
	asm.VMOVDQU(savedKeys.Offset(16), high)
	asm.VPSUBW(floor, low, low)
	asm.VPSUBW(floor, high, high)
	asm.DECQ(l.saved.untried)
	asm.JNE(l.to("next"))
}

// cutByStability leaves if the opponent's stable discs hold the score to alpha.
// They are only counted when it has well more discs than that would take.
func (l *level) cutByStability() {
	ceiling := func(discs reg.GPVirtual, spare int) {
		asm.IMUL3Q(op.I32(-2), popcount(discs), l.score)
		asm.ADDQ(op.U32(64+2*spare), l.score)
		asm.CMPQ(l.score, l.alpha)
	}
	ceiling(scalar(l.other), 4+l.empties)
	asm.JLE(l.to("stability"))
	l.mark("unstable")
	l.rare = append(l.rare, func() {
		l.mark("stability")
		ceiling(l.stable(l.other, l.empty, string(l.to("grow"))), 0)
		asm.JLE(l.to("leave"))
		asm.JMP(l.to("unstable"))
	})
}

// cutByCache leaves if the cache decides the search, and returns what stores
// the result. Each level has a part of the cache to itself, so a slot claimed
// on the way in is still there on the way out.
func (l *level) cutByCache() (remember func()) {
	savedSlot, savedAlpha := asm.AllocLocal(8), asm.AllocLocal(8)
	own, other, slot := scalar(l.own), scalar(l.other), zeroed()
	asm.CRC32Q(own, slot)
	asm.CRC32Q(other, slot)
	asm.ANDQ(op.U32((1<<cacheBits-1)*cacheSlot), slot)
	asm.ADDQ(argument("cache"), slot)
	asm.ADDQ(op.U32((solverTop-l.empties)*cacheSlot<<cacheBits), slot)
	asm.MOVQ(slot, savedSlot)
	asm.MOVQ(l.alpha, savedAlpha)
	differs := copyOf(own)
	asm.XORQ(at(slot, cacheOwn), differs)
	asm.MOVQ(own, at(slot, cacheOwn))
	asm.MOVQ(at(slot, cacheOther), own)
	asm.MOVQ(other, at(slot, cacheOther))
	asm.XORQ(other, own)
	asm.ORQ(own, differs)
	asm.JEQ(l.to("cached"))
	asm.MOVQ(op.I32(-64), at(slot, cacheLower))
	asm.MOVQ(op.I32(64), at(slot, cacheUpper))
	l.mark("undecided")
	l.rare = append(l.rare, func() {
		l.mark("cached")
		asm.MOVQ(at(slot, cacheLower), l.score)
		asm.CMPQ(l.score, l.alpha)
		asm.JGT(l.to("leave"))
		asm.MOVQ(at(slot, cacheUpper), l.score)
		asm.CMPQ(l.score, l.alpha)
		asm.JLE(l.to("leave"))
		asm.JMP(l.to("undecided"))
	})
	return func() {
		lower, upper := copyOf(savedSlot), asm.GP64()
		asm.LEAQ(at(lower, cacheUpper-cacheLower), upper)
		asm.CMPQ(l.score, savedAlpha)
		asm.CMOVQLE(upper, lower)
		asm.MOVQ(l.score, at(lower, cacheLower))
	}
}
