package shogiai

import (
	"math/bits"

	"sanban/ai"
	"sanban/ai/internal/search"
	"sanban/ai/internal/shogi/eval"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// frame is the state of one ply.
type frame struct {
	sums  eval.Accumulator
	board shogiboard.Board
	// control and sums are worked out only when needed.
	control          [2]shogiboard.Control
	surveyed, summed bool
	// terrain is read before any quiet move is rated.
	terrain terrain

	// move led here, and is NoMove after a pass.
	move    shogiboard.Move
	arrival action
	// sequels rates later moves of the side that made move.
	sequels *replies
	// contexts rate this node's moves after those one and two plies ago.
	contexts [2]*replies

	// raw is the network's evaluation, and static the corrected one. Both are noScore in check.
	raw, static int
	// excluded is left out while the search tests whether it is the only good move.
	excluded shogiboard.Move
	// cutoffs counts the recent nodes at this ply that failed high.
	cutoffs int

	pvLength int
	pv       [maxPly]shogiboard.Move
	picker   *picker
	pickers  [2]picker
}

// survey works out a ply's attacks, from those of the ply before if it can.
func (w *worker) survey(ply int) {
	f, before := &w.frames[ply], &w.frames[max(ply-1, 0)]
	switch {
	case f.surveyed:
	case !before.surveyed:
		f.board.Survey(&f.control)
	case f.move == shogiboard.NoMove:
		f.control = before.control
	default:
		f.board.Resurvey(&f.control, &before.control, f.move, before.board.At(f.move.To()) != 0)
	}
	f.surveyed = true
}

// wins is Board.Wins, which a survey can often answer without any exchange.
func (f *frame) wins(m shogiboard.Move, threshold int) bool {
	b := &f.board
	if them := b.Turn().Other(); f.surveyed && !f.control[them&1].Contests(m) && !shogiboard.Around(b.King(them)).Has(m.To()) {
		return b.Gain(m) >= threshold
	}
	return b.Wins(m, threshold)
}

func (w *worker) readTerrain(ply int) {
	w.survey(ply)
	f := &w.frames[ply]
	f.terrain.read(&f.board, &f.control)
}

// worker is one thread of the search.
type worker struct {
	table   *table
	network *eval.Network
	history *history
	tuning  tuning
	limits  ai.Limits
	meter   search.Meter
	stopped bool
	nodes   int64

	// among limits the root moves, unless it is empty.
	among     []logic.Move
	rootMoves []rootMove
	rootDepth int
	// guesses holds the last score of each line, to centre its next window.
	guesses []int
	// path has the game's positions up to the root, then the search's.
	path     []footprint
	rootStep int
	frames   [maxPly + 2]frame
	// unrated stands in for the context of a move that was never played.
	unrated replies
}

// prepare readies the worker for Deepen.
func (w *worker) prepare(pos logic.Position, past []footprint, control *search.Control) {
	w.meter = control.Meter()
	w.setRoot(pos, past)
	w.listRootMoves()
}

// setRoot sets the worker at the root of a new search.
func (w *worker) setRoot(pos logic.Position, past []footprint) {
	w.stopped, w.guesses = false, w.guesses[:0]
	w.rootStep = len(past) - 1
	w.path = append(append(w.path[:0], past...), make([]footprint, maxPly+1)...)

	root := &w.frames[0]
	root.board, root.surveyed, root.summed = *shogiboard.Of(pos), false, true
	root.move, root.arrival, root.sequels = shogiboard.NoMove, 0, &w.unrated
	root.contexts = [2]*replies{&w.unrated, &w.unrated}
	w.network.Refresh(&root.sums, &root.board)
	w.readTerrain(0)
	root.raw, root.static = noScore, noScore
	if !root.board.InCheck() {
		root.raw = w.evaluate(0)
		root.static = root.raw
	}
}

// play sets up the next ply after m, or after a pass if m is NoMove.
func (w *worker) play(ply int, m shogiboard.Move) {
	f, next := &w.frames[ply], &w.frames[ply+1]
	next.move, next.surveyed, next.summed = m, false, false
	if m == shogiboard.NoMove {
		next.board.Pass(&f.board)
		next.arrival = 0
	} else {
		w.table.prefetch(f.board.KeyAfter(m))
		next.board.Make(&f.board, m)
		next.arrival = actionOf(&f.board, m)
	}
	next.contexts[0], next.sequels = w.history.after(f.board.Turn(), next.arrival)
	next.contexts[1] = f.sequels
	step := w.rootStep + ply
	w.path[step+1] = w.path[step].next(&next.board, m == shogiboard.NoMove)
}

// tick counts a node and reports whether the search must unwind.
func (w *worker) tick() bool {
	w.nodes++
	if w.meter.Tick() {
		w.stopped = true
	}
	return w.stopped
}

// sum brings the accumulator of a ply up to date from those before it.
func (w *worker) sum(ply int) {
	f := &w.frames[ply]
	if f.summed {
		return
	}
	w.sum(ply - 1)
	if before := &w.frames[ply-1]; f.move == shogiboard.NoMove {
		f.sums = before.sums
	} else {
		w.network.Update(&f.sums, &before.sums, &before.board, &f.board, f.move)
	}
	f.summed = true
}

// evaluate judges a ply that has been surveyed.
func (w *worker) evaluate(ply int) int {
	f := &w.frames[ply]
	w.sum(ply)
	score := w.network.Evaluate(&f.sums, &f.board, &f.control)
	if w.limits.Noise > 0 {
		score += int(w.limits.Noise * deviate(f.board.Key()^w.limits.Seed))
	}
	return asEstimate(score)
}

// deviate turns a key into a nearly normal number of spread 1, so that a
// position is misjudged the same way wherever the search meets it.
func deviate(key uint64) float64 {
	hi, lo := bits.Mul64(key^0x2545f4914f6cdd1d, 0x9e3779b97f4a7c15)
	hi, lo = bits.Mul64(hi^lo, 0xd6e8feb86659fd93)
	mixed := hi ^ lo
	const mean, spread = 2 * 0xffff, 37837 // of the sum of four 16-bit numbers
	return (float64(mixed&0xffff+mixed>>16&0xffff+mixed>>32&0xffff+mixed>>48) - mean) / spread
}

// extendPV makes m and the next ply's line the best line of this ply.
func (w *worker) extendPV(ply int, m shogiboard.Move) {
	f, next := &w.frames[ply], &w.frames[ply+1]
	f.pv[0] = m
	f.pvLength = 1 + copy(f.pv[1:], next.pv[:next.pvLength])
}

// remember stores a node's result. A score that came from a repetition is
// true only on this path, so then just the move and evaluation are kept.
func (w *worker) remember(ply int, m shogiboard.Move, score, depth int, b bound, wasPV bool) {
	if dependsOnPath(score) {
		b = noBound
	}
	f := &w.frames[ply]
	w.table.store(f.board.Key(), newEntry(m, shiftMate(score, ply), f.raw, depth, b, wasPV))
}
