package discs

import (
	"sanban/ai/internal/human"
	"sanban/ai/internal/prior"
	"sanban/logic"
)

// The kinds of feature. A change to them needs new priors.
const (
	squareFact = iota
	lineFact
	flippedFact
	flipsFact
	frontierFact
	repliesFact
	safeRepliesFact
	tradeFact
	ownMovesFact
	ownChangeFact
	cornersFact
	regionFact
	lastMoveFact
	edgeBeforeFact
	edgeAfterFact
	diagonalFact
	tokenFact
	quietFact
)

// Describe lists the features of each legal move, for a player who misses nothing.
func Describe(pos logic.Position, sheet *prior.Sheet) {
	viewOf(pos).describe(pos, human.Attention{}, sheet)
}

// frame turns the board so that a move lies in the upper left eighth.
type frame struct {
	last                int
	flipX, flipY, swaps bool
}

func (v *view) frameOf(p point) frame {
	f := frame{last: v.size - 1, flipX: 2*p.x >= v.size, flipY: 2*p.y >= v.size}
	q := f.into(p)
	f.swaps = q.y > q.x
	return f
}

func (f frame) mirror(p point) point {
	if f.flipX {
		p.x = f.last - p.x
	}
	if f.flipY {
		p.y = f.last - p.y
	}
	return p
}

func (f frame) swap(p point) point {
	if f.swaps {
		return point{p.y, p.x}
	}
	return p
}

func (f frame) into(p point) point { return f.swap(f.mirror(p)) }

func (f frame) outOf(p point) point { return f.mirror(f.swap(p)) }

// glance is what the descriptions of all moves share.
type glance struct {
	*view
	sheet *prior.Sheet
	phase int
	// ours and theirs are the Plays that each side has now, and earlier ours
	// before the last move.
	ours, theirs, earlier set
	last                  logic.Move
}

// describe leaves out the moves whose every flip the player misses.
func (v *view) describe(pos logic.Position, attention human.Attention, sheet *prior.Sheet) {
	const emptiesPerPhase = 10
	g := glance{view: v, sheet: sheet, phase: v.Empty().And(v.inside).Count() / emptiesPerPhase}
	g.ours, g.theirs = v.plays(&v.board)
	if before, last := pos.Previous(); isSquare(last) {
		earlier := viewOf(before)
		_, g.earlier = earlier.plays(&earlier.board)
		g.last = last
	}
	for _, move := range pos.Legal() {
		if !isSquare(move) {
			continue
		}
		p := pointOf(move)
		if _, seen := v.flips(p, attention); seen.Any() {
			sheet.Begin(move)
			g.describeMove(p, seen)
		}
	}
}

func (g *glance) describeMove(p point, flips set) {
	f, after := g.frameOf(p), g.after(p, flips)
	q, change := f.into(p), int(g.at(&g.board, p))
	place := q.x + 5*q.y
	g.sheet.Note(squareFact, place, g.phase, change, bit(g.risky.Has(p.square())))
	if g.hasGrays() {
		g.sheet.Note(tokenFact, int(g.token), change, g.phase, min(flips.And(g.Gray()).Count(), 6))
	}
	lines := g.describeLines(f, q, place, flips)
	open := after.Empty().And(g.inside)
	exposed := flips.Or(p.square().Set()).And(open.Around())
	g.sheet.Note(flipsFact, min(flips.Count(), 12), lines, g.phase, change)
	g.sheet.Note(frontierFact, min(exposed.Count(), 8), min(flips.Without(exposed).Count(), 4), g.phase, 0)
	g.sheet.Note(quietFact, min(flips.Around().And(open).Count(), 12), p.square().Set().Around().And(open).Count(), g.phase/2, 0)
	g.describeMobility(p, place, &after)
	g.describeRegion(p, place)
	if q.y <= 1 {
		g.describeEdge(f, q, &after)
	}
	if g.last != "" {
		last := pointOf(g.last)
		dx, dy := max(last.x-p.x, p.x-last.x), max(last.y-p.y, p.y-last.y)
		g.sheet.Note(lastMoveFact, min(dx, dy, 3), min(max(dx, dy), 5), bit(g.earlier.Has(p.square()))+2*bit(flips.Has(last.square())), min(q.y, 2))
	}
}

// describeLines notes what lies in each direction, and counts those that flip.
func (g *glance) describeLines(f frame, q point, place int, flips set) (lines int) {
	for i, step := range directions() {
		next, turned := q.plus(step), 0
		for g.at(&g.board, f.outOf(next)) != outside && flips.Has(f.outOf(next).square()) {
			g.sheet.Note(flippedFact, place, next.x, next.y, 0)
			next, turned = next.plus(step), turned+1
		}
		if first := g.at(&g.board, f.outOf(next)); first != outside {
			g.sheet.Note(lineFact, place, i, min(turned, 3), int(first*5+g.at(&g.board, f.outOf(next.plus(step)))))
		}
		lines += bit(turned > 0)
	}
	return lines
}

func (g *glance) describeMobility(p point, place int, after *board) {
	ours, theirs := g.plays(after)
	safe := func(squares set) int { return squares.Without(g.risky).Count() }
	had := g.theirs.Drop(p.square())
	g.sheet.Note(repliesFact, min(theirs.Count(), 20), g.phase, 0, 0)
	g.sheet.Note(safeRepliesFact, min(safe(theirs), 10), min(safe(ours), 10), g.phase/3, 0)
	g.sheet.Note(tradeFact, min(safe(theirs.Without(had)), 6), min(safe(had.Without(theirs)), 4), bit(g.theirs.Has(p.square())), g.phase/2)
	g.sheet.Note(ownMovesFact, min(ours.Count(), 20), g.phase, 0, 0)
	g.sheet.Note(ownChangeFact, min(safe(ours.Without(g.ours)), 4), min(safe(g.ours.Without(ours)), 5), min(safe(ours.Without(theirs)), 4), 0)
	corners := func(now, before set) int {
		return 3*min(now.And(g.corners).Count(), 2) + min(before.And(g.corners).Count(), 2)
	}
	g.sheet.Note(cornersFact, corners(theirs, g.theirs), corners(ours, g.ours), min(place, 7), g.phase/3)
}

// describeRegion notes the size of the empty region that the move lies in, for parity.
func (g *glance) describeRegion(p point, place int) {
	open, region := g.Empty().And(g.inside), p.square().Set()
	for grown := true; grown; {
		next := region.Or(region.Around().And(open))
		region, grown = next, next != region
	}
	g.sheet.Note(regionFact, min(region.Count(), 8+region.Count()%2), min(region.And(g.theirs).Count(), 2), open.Count()%2, min(place, 7))
}

// describeEdge notes the nearest edge, and for a square of the long diagonal that too.
func (g *glance) describeEdge(f frame, q point, after *board) {
	// Gray stones count as the opponent's, and only so much of a line, to keep the patterns few.
	read := func(b *board, step point, length int) (code int) {
		for p := (point{}); length > 0; p, length = p.plus(step), length-1 {
			code = 3*code + int(min(g.at(b, f.outOf(p)), opposing))
		}
		return code
	}
	const nearPart = 6
	along := point{1, 0}
	if q.y == 0 || q.x == 1 {
		before := read(&g.board, along, nearPart)
		g.sheet.Note(edgeBeforeFact, before>>8, before, q.x, q.y)
	}
	if q.y == 0 {
		whole := read(after, along, 8)
		g.sheet.Note(edgeAfterFact, whole>>8, whole, 0, 0)
	} else if q.x == 1 {
		diagonal := read(after, point{1, 1}, 7)
		g.sheet.Note(diagonalFact, diagonal>>8, diagonal, 0, 0)
	}
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
