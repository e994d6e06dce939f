package tricolorai

import (
	"sanban/ai"
	"sanban/ai/internal/search"
	"sanban/ai/internal/tricolor/eval"
	"sanban/ai/internal/tt"
	"sanban/internal/bitboard/tricolorboard"
)

const (
	// maxPly allows for a pass, which costs no depth, after every move.
	maxPly  = 2*ai.MaxDepth + 4
	maxLine = 31
)

// node is what the search knows about the position at one ply.
type node struct {
	indices eval.Indices
	run     tricolorboard.Run
	key     tt.Key
	// moves are the Plays, and the Changes that the token allows. Some may
	// be banned, but not all.
	moves tricolorboard.Set
	// static is the estimate, or the final score if the game is over.
	static int
	over   bool
	// killer is the move that last refuted a position at this ply.
	killer tricolorboard.Square
	line   line
	// candidates has room for every move to be put off once.
	candidates [2 * tricolorboard.Squares]candidate
}

// line is the expected continuation.
type line struct {
	moves  [maxLine]tricolorboard.Square
	length uint8
}

func (l *line) set(move tricolorboard.Square, rest *line) {
	l.moves[0] = move
	l.length = uint8(1 + copy(l.moves[1:], rest.moves[:rest.length]))
}

// worker is one thread's search.
type worker struct {
	stack [maxPly]node
	// states is the memory that the runs in stack share.
	states       tricolorboard.Run
	evaluator    evaluator
	table        *tt.Table
	claims       *claims
	delayPenalty int

	control *search.Control
	meter   search.Meter
	nodes   int64
	// halted makes the search unwind; the scores it returns then mean nothing.
	halted bool
}

func (w *worker) begin(control *search.Control, table *tt.Table, e evaluator, run tricolorboard.Run) {
	w.control, w.meter, w.table, w.evaluator = control, control.Meter(), table, e
	w.nodes, w.delayPenalty, w.halted = 0, 0, false
	if need := len(run) + maxPly + 1; cap(w.states) < need {
		w.states = make(tricolorboard.Run, 2*need)
	}
	for i := range w.stack {
		w.stack[i].killer = tricolorboard.Pass
	}
	root := &w.stack[0]
	root.run, root.key = w.states[:copy(w.states, run)], keyOf(run, e.salt)
	root.indices.Set(&run.Now().Board)
	w.assess(root, unknown)
}

// enter sets up the next ply with the position after a move, unless that is a
// Change that repeats a position.
func (w *worker) enter(ply int, move tricolorboard.Square) (legal bool) {
	return w.enterWith(ply, move, unknown)
}

// unknown stands for an estimate that has yet to be made.
const unknown = 2 * infinity

// enterWith is enter, given the estimate of the position after the move.
func (w *worker) enterWith(ply int, move tricolorboard.Square, static int) (legal bool) {
	parent, child := &w.stack[ply], &w.stack[ply+1]
	last := len(parent.run)
	run := parent.run[:last+1]
	now, next := &run[last-1], &run[last]
	switch {
	case next.Play(now, move):
		if parent.run.Repeats(next) {
			return false
		}
		child.indices.Change(&parent.indices, move, next.Touched(&now.Board))
	case move == tricolorboard.Pass:
		child.indices.Pass(&parent.indices)
	default:
		run = run[last:]
		child.indices.Play(&parent.indices, move, next.Touched(&now.Board))
	}
	child.run = run
	w.assess(child, static)
	w.nodes++
	if w.meter.Tick() {
		w.halted = true
	}
	return true
}

func (w *worker) assess(n *node, static int) {
	state := n.run.Now()
	var mobility tricolorboard.Mobility
	mobility.Set(&state.Board)
	plays := mobility.Ours.Without(state.Ours)
	n.moves, n.line.length = mobility.Ours, 0
	if state.Token == tricolorboard.WithOpponent {
		n.moves = plays
	}
	if !plays.Any() && (!state.Empty().Any() || n.run.BansAll(n.moves)) {
		n.moves = (tricolorboard.Set{})
		if n.run.Over() {
			n.static, n.over = finalScore(state), true
			return
		}
	}
	if n.static, n.over = static, false; static != unknown {
		return
	}
	n.static = w.evaluator.estimate(state, &n.indices, &mobility)
	if w.delayPenalty != 0 {
		n.static = w.afterDelayPenalty(n)
	}
}

// identify sets the key of a ply that has been entered.
func (w *worker) identify(ply int) {
	w.stack[ply].key = keyAfter(w.stack[ply-1].key, w.stack[ply].run, w.evaluator.salt)
}

func (n *node) isChange(move tricolorboard.Square) bool { return n.run.Now().Ours.Has(move) }
