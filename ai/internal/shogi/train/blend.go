package train

import (
	"context"
	"slices"
	"strings"

	"sanban/ai"
	"sanban/ai/internal/selfplay"
	"sanban/logic"
	"sanban/logic/shogi"
)

// upsideDown turns a move into the other side's move of the same meaning.
var upsideDown = strings.NewReplacer(
	"1", "9", "2", "8", "3", "7", "4", "6", "6", "4", "7", "3", "8", "2", "9", "1",
	"a", "i", "b", "h", "c", "g", "d", "f", "f", "d", "g", "c", "h", "b", "i", "a")

// formations returns each side's moves in a line of the book, half the time with
// the sides exchanged.
func (g *game) formations() (moves [2][]logic.Move) {
	exchanged := g.random.IntN(2)
	for ply, move := range bookLines()[g.random.IntN(len(bookLines()))].Moves {
		if exchanged == 1 {
			move = logic.Move(upsideDown.Replace(string(move)))
		}
		moves[(ply+exchanged)%2] = append(moves[(ply+exchanged)%2], move)
	}
	return moves
}

// openWithBlend lets each side build a formation of the book, often from different
// lines and in another order. A few lines so give thousands of natural openings.
func (g *game) openWithBlend(ctx context.Context) error {
	const apartShare, reorderShare, fewestPlies, morePlies = 0.4, 0.15, 12, 22
	// A move of a formation may seem this many centipawns worse than the best.
	const tolerance = 170
	g.pos = shogi.Game{}.Start()
	formations := g.formations()
	if g.random.Float64() < apartShare {
		side := g.random.IntN(2)
		formations[side] = g.formations()[side]
	}
	glance := ai.Limits{Depth: 1}
	best, err := g.engine.Search(ctx, g.pos, glance, nil)
	for plies := fewestPlies + g.random.IntN(morePlies); err == nil && plies > 0; plies-- {
		formation := &formations[g.pos.Turn()]
		move, reply := best.Move(), ai.Info{}
		for i, wanted := range *formation {
			after, refusal := g.pos.Play(wanted)
			if refusal != nil || after.Outcome().Over() || g.random.Float64() < reorderShare {
				continue
			}
			info, err := g.engine.Search(ctx, after, glance, nil)
			if err != nil {
				return err
			}
			if -centipawns(info) >= centipawns(best)-tolerance {
				move, reply, *formation = wanted, info, slices.Delete(*formation, i, i+1)
			}
			// A move that is unsound now waits, since the later ones build on it.
			break
		}
		if err = g.play(selfplay.Ply{Move: move}); err != nil || g.pos.Outcome().Over() {
			break
		}
		if best = reply; len(best.Lines) == 0 {
			best, err = g.engine.Search(ctx, g.pos, glance, nil)
		}
	}
	return err
}
