package shogiai

import (
	"context"
	"slices"

	"sanban/ai"
	"sanban/ai/internal/human"
	humanshogi "sanban/ai/internal/human/shogi"
	"sanban/ai/internal/shogi/book"
	"sanban/ai/internal/shogi/plan"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// choose finds a move among some legal ones, or all if none is named. Before the
// search come a declaration, the book, the mates in sight and the strategy.
func (e *Engine) choose(ctx context.Context, pos logic.Position, among []logic.Move, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	board := shogiboard.Of(pos)
	permitted := func(move logic.Move) bool { return len(among) == 0 || slices.Contains(among, move) }
	if board.DeclarationRefusal() == "" && permitted(logic.Declare) {
		return ai.Info{Lines: []ai.Line{{Moves: []logic.Move{logic.Declare}, Score: ai.Score{Kind: ai.Mate, Value: 1}, Depth: 1}}}, nil
	}
	if limits.Analysis || limits.Lines > 1 {
		return e.search(ctx, pos, among, limits, report)
	}
	strategy, err := strategyOf(limits.Opening)
	if err != nil {
		return ai.Info{}, err
	}
	if move, ok := e.bookMove(pos, strategy, limits); ok && permitted(move) {
		return ai.Info{Lines: []ai.Line{{Moves: []logic.Move{move}, Score: ai.Score{Kind: ai.Estimate}}}, Book: true}, nil
	}
	mate, mates := shortestMate(board, limits.Sight)
	mates = mates && permitted(mate.Move())
	if len(among) == 0 && !mates {
		if among, err = e.keepTo(ctx, pos, strategy, limits); err != nil {
			return ai.Info{}, err
		}
	}
	if !human.Applies(limits) {
		if mates {
			return mate, nil
		}
		return e.search(ctx, pos, among, limits, report)
	}

	player, err := humanshogi.NewPlayer(pos, among, strategy.Intentions(pos, limits.Seed), limits)
	if err != nil {
		return ai.Info{}, err
	}
	if plies := mate.Best().Depth; mates {
		if !player.MissesMate(mate.Move(), plies) || plies+2 <= limits.Sight && isMating(pos, plies) {
			return mate, nil
		}
		among = player.Forget(matingMoves(board, plies))
	}
	found, err := e.search(ctx, pos, among, limits, report)
	if err != nil {
		return ai.Info{}, err
	}
	return player.Choose(ctx, found, func(ctx context.Context, after logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
		return e.search(ctx, after, nil, limits, report)
	})
}

func (e *Engine) bookMove(pos logic.Position, strategy plan.Strategy, limits ai.Limits) (logic.Move, bool) {
	moves := book.Moves(shogiboard.Of(pos), strategy)
	if len(moves) == 0 || e.options.NoBook {
		return "", false
	}
	if _, played := logic.History(pos); human.Applies(limits) && limits.Manner.BookPlies > 0 && len(played) >= limits.Manner.BookPlies {
		return "", false
	}
	return moves[ai.Dice(pos, limits.Seed).IntN(len(moves))], true
}
