package levels

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"sanban/ai"
	humanshogi "sanban/ai/internal/human/shogi"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// Habits measures what gives a weak Shogi program away, in a level's games
// against itself without the book.
type Habits struct {
	Selection
	Games uint64 `default:"50" help:"Games at each level."`
}

// habits are the shares of moves that retrace, of sides that castle, and of the
// mates in 1 and in 3 that are missed.
type habits struct {
	retraced, castled share
	missed            [2]share
}

// Run prints a line for each level.
func (h Habits) Run(ctx context.Context, out io.Writer) error {
	s := Game{"shogi"}.subject()
	for _, level := range h.Levels {
		seen, err := s.habits(ctx, s.ladder.At(level), h.Games)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "level %v: goes back in %v moves; castles in %v games; misses %v mates in 1 and %v in 3\n",
			level, seen.retraced, seen.castled, seen.missed[0], seen.missed[1])
	}
	return nil
}

func (s subject) habits(ctx context.Context, limits ai.Limits, games uint64) (seen habits, err error) {
	const castlingPlies, earlyPlies, mostPlies = 50, 60, 300
	engine := s.newEngine(ai.Options{NoBook: true})
	for game := range games {
		engine.NewGame()
		pos, castled := s.game.Start(), [2]bool{}
		for ply := 0; ply < mostPlies && !pos.Outcome().Over(); ply++ {
			limits.Seed = 2*game + uint64(ply%2)
			info, err := engine.Search(ctx, pos, limits, nil)
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return seen, err
			}
			b := shogiboard.Of(pos)
			m, _ := shogiboard.ParseMove(info.Move())
			if ply < earlyPlies {
				seen.retraced.add(humanshogi.Retraces(pos, m))
			}
			castled[ply%2] = castled[ply%2] || ply < castlingPlies && isCastled(b)
			seen.noteMate(pos, m)
			if pos, err = pos.Play(info.Move()); err != nil {
				return seen, err
			}
		}
		seen.castled.add(castled[0])
		seen.castled.add(castled[1])
	}
	return seen, nil
}

// isCastled holds if the mover's king has left the three middle files, and has
// two generals within two steps.
func isCastled(b *shogiboard.Board) bool {
	king, guards := b.King(b.Turn()), 0
	for generals := b.Movers(logic.Gold).Or(b.Movers(logic.Silver)).And(b.Side(b.Turn())); generals.Any(); generals = generals.Rest() {
		if shogiboard.Around(generals.First()).Meets(shogiboard.Around(king)) {
			guards++
		}
	}
	return (king.File() < 3 || king.File() > 5) && guards >= 2
}

// noteMate counts a mate that has just appeared, and whether m takes it.
func (h *habits) noteMate(pos logic.Position, m shogiboard.Move) {
	b := shogiboard.Of(pos)
	if before, _ := pos.Previous(); before != nil && shogiboard.Of(before).InCheck() && isLost(shogiboard.Of(before), 2) {
		return
	}
	for i := range h.missed {
		if canMate(b, 2*i+1) {
			var next shogiboard.Board
			next.Make(b, m)
			h.missed[i].add(!next.InCheck() || !isLost(&next, 2*i))
			return
		}
	}
}

func canMate(b *shogiboard.Board, plies int) bool {
	var next shogiboard.Board
	for _, m := range b.AppendChecks(nil, shogiboard.Sensible) {
		next.Make(b, m)
		if isLost(&next, plies-1) {
			return true
		}
	}
	return false
}

func isLost(b *shogiboard.Board, plies int) bool {
	var next shogiboard.Board
	for _, m := range b.AppendLegal(nil) {
		next.Make(b, m)
		if plies == 0 || !canMate(&next, plies-1) {
			return false
		}
	}
	return true
}
