package train

import (
	"context"
	"math/rand/v2"
	"sync"

	"sanban/ai"
	"sanban/ai/internal/selfplay"
	"sanban/ai/internal/shogi/book"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
	"sanban/logic/shogi"
)

// The shares of the games that begin otherwise than in the book.
const (
	handicapShare = 0.03
	enteringShare = 0.02
	freeShare     = 0.05
	blendShare    = 0.8
)

var bookLines = sync.OnceValue(book.Lines)

// Opening returns the start of a pair of games in a match: part of a book line,
// and a few random moves.
func Opening(seed uint64, pair int) logic.Position {
	g := game{random: rand.New(rand.NewPCG(seed, uint64(pair)))}
	if err := g.openFromBook(); err != nil {
		panic(err) // The book's own test has played every line.
	}
	return g.pos
}

// open makes a game's first moves, or sets up its first position.
func (g *game) open(ctx context.Context) error {
	switch roll := g.random.Float64(); {
	case roll < handicapShare:
		return g.openWithHandicap()
	case roll < handicapShare+enteringShare:
		return g.openWithEnteringKings(ctx)
	case roll < handicapShare+enteringShare+freeShare:
		g.pos = shogi.Game{}.Start()
		return g.stray(4 + g.random.IntN(12))
	case roll < handicapShare+enteringShare+freeShare+blendShare:
		return g.openWithBlend(ctx)
	}
	return g.openFromBook()
}

// stray makes so many random moves.
func (g *game) stray(plies int) error {
	for ; plies > 0 && !g.pos.Outcome().Over(); plies-- {
		if err := g.play(selfplay.Ply{Move: g.strayMove()}); err != nil {
			return err
		}
	}
	return nil
}

func (g *game) openFromBook() error {
	g.pos = shogi.Game{}.Start()
	line := bookLines()[g.random.IntN(len(bookLines()))].Moves
	for _, move := range line[:max(g.random.IntN(len(line)+1), g.random.IntN(len(line)+1))] {
		if err := g.play(selfplay.Ply{Move: move}); err != nil {
			return err
		}
	}
	return g.stray(2 + g.random.IntN(4))
}

// openWithHandicap favours the small handicaps, as the large ones decide a game at once.
func (g *game) openWithHandicap() (err error) {
	handicaps := shogi.Handicaps()
	g.written.Start = handicaps[min(g.random.IntN(len(handicaps)), g.random.IntN(len(handicaps)))].SFEN
	g.pos, err = (shogi.Game{}).Parse(g.written.Start)
	if err != nil {
		return err
	}
	return g.stray(3 + g.random.IntN(6))
}

// openWithEnteringKings plays into a middlegame and then moves one king or both
// up the board, which shallow games seldom do by themselves.
func (g *game) openWithEnteringKings(ctx context.Context) error {
	if err := g.openFromBook(); err != nil {
		return err
	}
	if err := g.playOut(ctx, ai.Limits{Depth: 1}, 0, 60+g.random.IntN(30)); err != nil {
		return err
	}
	setup, _, err := shogiboard.ParseSFEN(g.pos.String())
	if err != nil {
		return err
	}
	first := logic.Side(g.random.IntN(2))
	for _, side := range []logic.Side{first, first.Other()}[:1+g.random.IntN(2)] {
		setup = g.advanceKing(setup, side)
	}
	board, err := setup.Board()
	if err != nil {
		return err
	}
	g.written = selfplay.Game{Start: board.SFEN(1)}
	g.pos, err = shogi.Game{}.Parse(g.written.Start)
	return err
}

// advanceKing puts side's king on the best guarded of a few squares in the far
// half of the board, or leaves it where none of them is safe.
func (g *game) advanceKing(setup shogiboard.Setup, side logic.Side) shogiboard.Setup {
	const tries, ranks = 12, 5
	before, err := setup.Board()
	if err != nil {
		return setup
	}
	best, bestCover := setup, -shogiboard.Squares
	for range tries {
		to := shogiboard.At(g.random.IntN(9), g.random.IntN(ranks)).SeenBy(side)
		moved := setup
		moved.Cells[before.King(side)], moved.Cells[to] = 0, shogiboard.PieceOf(side, logic.King)
		board, err := moved.Board()
		if err != nil || setup.Cells[to] != 0 || board.InCheck() {
			continue
		}
		cover := 0
		for set := shogiboard.Around(to); set.Any(); set = set.Rest() {
			cover += board.Attackers(side, set.First(), board.Occupied()).Count() - board.Attackers(side.Other(), set.First(), board.Occupied()).Count()
		}
		if cover > bestCover {
			best, bestCover = moved, cover
		}
	}
	return best
}
