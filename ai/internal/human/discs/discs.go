// Package discs is how people see Reversi and Tricolor: which moves look
// natural, and which flips they miss.
package discs

import (
	"context"
	_ "embed" // for the priors

	"sanban/ai"
	"sanban/ai/internal/human"
	"sanban/ai/internal/prior"
	"sanban/ai/internal/weights"
	"sanban/logic"
	"sanban/logic/tricolor"
)

// "train levels prior" writes the priors.
var (
	//go:embed reversi.bin
	reversiFile []byte
	//go:embed tricolor.bin
	tricolorFile []byte

	reversiPrior  = weights.Embedded(reversiFile, prior.Decode)
	tricolorPrior = weights.Embedded(tricolorFile, prior.Decode)
)

// Choose weighs what a search found against the moves that a person would think of.
func Choose(ctx context.Context, pos logic.Position, limits ai.Limits, found ai.Info, search human.Search) (ai.Info, error) {
	e := eye{view: viewOf(pos), pos: pos, attention: human.NewAttention(pos, limits)}
	if e.Empty().And(e.inside).Count() <= limits.Sight {
		return found, nil
	}
	// A level that always liked the same openings best would be dull, and easy to learn by heart.
	const openingMoves, openingWhim = 10, 0.7
	if e.Ours.Or(e.Theirs).Count() < e.startingStones()+openingMoves {
		limits.Manner.Whim = max(limits.Manner.Whim, openingWhim)
	}
	options, err := e.options(limits.Manner, found.Move())
	if err != nil {
		return ai.Info{}, err
	}
	const decisive = 16
	return human.Turn{
		Position: pos, Limits: limits, Found: found, Options: options, Eye: e, Decisive: decisive,
		Search: func(ctx context.Context, after logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
			// The end is a square nearer, and must stay out of sight.
			if limits.Sight > 1 {
				limits.Sight--
			}
			return search(ctx, after, limits, report)
		},
	}.Choose(ctx)
}

// eye implements human.Eye.
type eye struct {
	*view
	pos       logic.Position
	attention human.Attention
}

func (e eye) options(manner ai.Manner, found logic.Move) ([]human.Option, error) {
	source := reversiPrior
	if e.hasGrays() {
		source = tricolorPrior
	}
	model, err := source()
	if err != nil {
		return nil, err
	}
	var sheet prior.Sheet
	e.describe(e.pos, e.attention, &sheet)
	if len(sheet.Moves) == 0 {
		// A player who sees no move looks again.
		e.describe(e.pos, human.Attention{}, &sheet)
	}
	if len(sheet.Moves) == 0 {
		return nil, nil
	}
	// Only the search knows when a long run of Changes is worth going on with.
	const patience = 4
	run, _ := tricolor.Run(e.pos)
	options := make([]human.Option, 0, len(sheet.Moves))
	for i, appeal := range model.Appeals(&sheet) {
		move, p := sheet.Moves[i], pointOf(sheet.Moves[i])
		if len(run) <= patience || move == found || e.at(&e.board, p) == empty {
			_, seen := e.flips(p, e.attention)
			options = append(options, human.Option{Move: move, Appeal: appeal + manner.Greed*float64(seen.Count())})
		}
	}
	return options, nil
}

// Picture leaves unturned the stones that the player does not see turn.
func (e eye) Picture(move logic.Move) (logic.Position, error) {
	after, err := e.pos.Play(move)
	all, seen := e.flips(pointOf(move), e.attention)
	if err != nil || seen == all || !seen.Any() {
		return after, err
	}
	before, pictured := e.pos.Board(), after.Board()
	for i := range pictured.Cells {
		if all.Without(seen).Has(point{i % e.size, i / e.size}.square()) {
			pictured.Cells[i] = before.Cells[i]
		}
	}
	return e.pos.Game().Arrange(pictured)
}

// Overlooks holds for a reply whose every flip the player misses.
func (e eye) Overlooks(after logic.Position, reply logic.Move) bool {
	if !isSquare(reply) {
		return false
	}
	_, seen := viewOf(after).flips(pointOf(reply), e.attention)
	return !seen.Any()
}
