package shogiai

import (
	"context"

	"sanban/ai"
	"sanban/ai/internal/search"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// Glance is Search for self-play, where a search is a few plies deep and most of
// its time would go on first moves that nobody would play. It leaves out the
// quiet moves that give a piece away and the drops without a purpose, and it sees
// only the repetitions of the last few moves. It has one thread, and is meant for an engine
// without a book.
func (e *Engine) Glance(ctx context.Context, pos logic.Position, limits ai.Limits) (ai.Info, error) {
	board := shogiboard.Of(pos)
	if board == nil || pos.Outcome().Over() || board.InCheck() || board.Entered(board.Turn()) {
		return e.Search(ctx, pos, limits, nil)
	}
	network, err := e.weights()
	if err != nil {
		return ai.Info{}, err
	}
	e.prepareTables(limits)
	w := e.workers[0]
	w.network, w.limits, w.among = network, limits, nil
	w.setRoot(pos, latestFootprints(pos, repetitionReach))
	w.listLikelyRootMoves()
	if len(w.rootMoves) == 0 {
		return e.Search(ctx, pos, limits, nil)
	}
	return search.Run(ctx, search.Plan{
		Position: pos,
		Moves:    []logic.Move{w.rootMoves[0].move.USI()},
		Limits:   limits,
		Workers: func(control *search.Control) []search.Worker {
			w.meter = control.Meter()
			return []search.Worker{w}
		},
	})
}

func (w *worker) listLikelyRootMoves() {
	const pawnForNothing = -200
	root := w.startRootList()
	root.picker.shallow = true
	b := &root.board
	for m := w.nextMove(root); m != shogiboard.NoMove; m = w.nextMove(root) {
		if b.IsLegal(m) && (isTactical(b, m) || b.GivesCheck(m) || b.Wins(m, pawnForNothing)) {
			w.rootMoves = append(w.rootMoves, rootMove{move: m})
		}
	}
}
