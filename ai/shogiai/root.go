package shogiai

import (
	"cmp"
	"slices"

	"sanban/ai"
	"sanban/ai/internal/search"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

const (
	aspirationDepth = 4
	// hopeless is a score that is not worth a piece to reach.
	hopeless = -1500
)

type rootMove struct {
	move shogiboard.Move
	// effort is the nodes that the move took: hard to refute is nearly good.
	effort int64
	// rank orders the moves that have been best, the latest first.
	rank int64
	// sacrificialCheck marks a check that gives a piece away. A weakened engine plays
	// one only to save the game, never just to put off the end.
	sacrificialCheck bool
}

// startRootList empties the root moves, and returns the root with its picker started.
func (w *worker) startRootList() *frame {
	root := &w.frames[0]
	root.picker = &root.pickers[0]
	root.picker.start(&root.board, w.table.probe(root.board.Key()).move(), false)
	w.rootMoves = w.rootMoves[:0]
	return root
}

// listRootMoves lists the moves in the order that the picker likes. Pointless
// refusals to promote are listed only when several lines or certain moves are wanted.
func (w *worker) listRootMoves() {
	root := w.startRootList()
	var room [shogiboard.MaxMoves]shogiboard.Move
	legal := root.board.AppendLegal(room[:0])
	for m := w.nextMove(root); m != shogiboard.NoMove; m = w.nextMove(root) {
		if i := slices.Index(legal, m); i >= 0 {
			w.rootMoves, legal[i] = append(w.rootMoves, rootMove{move: m}), shogiboard.NoMove
		}
	}
	for _, m := range legal {
		if m != shogiboard.NoMove && (w.limits.Lines > 1 || len(w.among) > 0) {
			w.rootMoves = append(w.rootMoves, rootMove{move: m})
		}
	}
	if len(w.among) > 0 {
		w.rootMoves = slices.DeleteFunc(w.rootMoves, func(r rootMove) bool { return !slices.Contains(w.among, r.move.USI()) })
	}
	if w.limits.Noise > 0 && w.limits.Lines <= 1 && !root.board.InCheck() {
		w.markSacrificialChecks()
	}
}

func (w *worker) markSacrificialChecks() {
	b := &w.frames[0].board
	sacrificialCheck := func(r rootMove) bool { return b.GivesCheck(r.move) && !b.Wins(r.move, 0) }
	if slices.ContainsFunc(w.rootMoves, func(r rootMove) bool { return !sacrificialCheck(r) }) {
		for i, r := range w.rootMoves {
			w.rootMoves[i].sacrificialCheck = sacrificialCheck(r)
		}
	}
}

// Deepen finds the best line that begins with none of skip, in a window
// around the last score that widens until the score falls inside.
func (w *worker) Deepen(depth int, skip []logic.Move) search.Iteration {
	defer w.meter.Flush()
	moves := w.candidates(skip)
	lineIndex := len(skip)
	if lineIndex == len(w.guesses) {
		w.guesses = append(w.guesses, 0)
	}
	w.rootDepth = depth
	alpha, beta, width := -infinity, infinity, w.tuning.Aspiration
	if guess := w.guesses[lineIndex]; depth >= aspirationDepth && !decisive(guess) {
		width += abs(guess) / 16
		alpha, beta = max(guess-width, -infinity), min(guess+width, infinity)
	}
	var result search.Iteration
	for {
		slices.SortStableFunc(moves, func(a, b rootMove) int {
			return cmp.Or(cmp.Compare(b.rank, a.rank), cmp.Compare(b.effort, a.effort))
		})
		score := w.searchRoot(moves, depth, alpha, beta)
		if score > alpha {
			result.Line = w.line(score, depth)
		}
		switch {
		case w.stopped:
			return result
		case score <= alpha:
			alpha, beta = max(score-width, -infinity), (alpha+beta)/2
			result.Line = ai.Line{}
		case score >= beta:
			beta = min(score+width, infinity)
		default:
			w.guesses[lineIndex] = score
			// Reductions can hide a shorter mate for some rounds more.
			result.Final = isMate(score) && depth >= 2*(mate-abs(score))+2
			if lineIndex == 0 && len(w.among) == 0 {
				w.remember(0, w.frames[0].pv[0], score, depth, exactBound, true)
			}
			return result
		}
		width += width / 2
	}
}

// candidates moves the skipped moves to the front and returns the rest.
func (w *worker) candidates(skip []logic.Move) []rootMove {
	for i, text := range skip {
		m, _ := shogiboard.ParseMove(text)
		at := i + slices.IndexFunc(w.rootMoves[i:], func(r rootMove) bool { return r.move == m })
		w.rootMoves[i], w.rootMoves[at] = w.rootMoves[at], w.rootMoves[i]
		// Each line starts from its own move of the round before.
		w.rootMoves[i].rank = w.nodes<<indexBits + int64(len(skip)-i)
	}
	return w.rootMoves[len(skip):]
}

// searchRoot returns the best score of the moves that it finished.
func (w *worker) searchRoot(moves []rootMove, depth, alpha, beta int) int {
	best := -infinity
	w.frames[2].cutoffs = 0
	for i := range moves {
		r, before, floor := &moves[i], w.nodes, alpha
		if r.sacrificialCheck {
			floor = max(alpha, hopeless)
		}
		score := w.searchRootMove(r.move, i+1, depth, floor, max(beta, floor+1))
		if w.stopped {
			break
		}
		r.effort += w.nodes - before
		if r.sacrificialCheck && score <= hopeless {
			continue
		}
		best = max(best, score)
		if score > alpha {
			alpha, r.rank = score, w.nodes<<indexBits
			w.extendPV(0, r.move)
			if score >= beta {
				break
			}
		}
	}
	return best
}

func (w *worker) searchRootMove(m shogiboard.Move, count, depth, alpha, beta int) int {
	w.play(0, m)
	if count > 1 {
		reduction := 0
		if count > 3 && depth > 2 && !isTactical(&w.frames[0].board, m) && !w.frames[1].board.InCheck() {
			reduction = min(max((w.baseReduction(depth, count)+w.tuning.ReduceRoot)/plyUnit, 0), depth-2)
		}
		score := -w.search(1, depth-1-reduction, -alpha-1, -alpha, true)
		if score > alpha && reduction > 0 {
			score = -w.search(1, depth-1, -alpha-1, -alpha, true)
		}
		if score <= alpha {
			return score
		}
	}
	return -w.search(1, depth-1, -beta, -alpha, false)
}

func (w *worker) line(score, depth int) ai.Line {
	root := &w.frames[0]
	moves := w.untilRepeated(root.pv[:root.pvLength])
	line := ai.Line{Score: publicScore(score), Depth: depth, Moves: make([]logic.Move, len(moves))}
	for i, m := range moves {
		line.Moves[i] = m.USI()
	}
	return line
}
