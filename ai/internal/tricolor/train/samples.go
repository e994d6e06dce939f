package train

import (
	"slices"

	"sanban/ai/internal/fit"
	"sanban/ai/internal/selfplay"
	"sanban/ai/internal/tricolor/eval"
	"sanban/internal/bitboard/tricolorboard"
)

type labelled struct {
	state  tricolorboard.State
	target float32
}

// Positions are fit.Samples.
type Positions struct{ list []labelled }

// Len implements fit.Samples.
func (p *Positions) Len() int { return len(p.list) }

// At implements fit.Samples.
func (p *Positions) At(i int, buffer []uint32) fit.Sample {
	features, phase := eval.Features(buffer, &p.list[i].state)
	return fit.Sample{Features: features, Phase: phase, Target: p.list[i].target}
}

// Read labels the positions in files of games by TD(λ): a target is the
// search's score blended with the next position's target. A lambda of 0 trusts
// the search alone, and 1 the result alone.
func Read(paths []string, lambda float32) (train, heldOut *Positions, err error) {
	train, heldOut = new(Positions), new(Positions)
	err = selfplay.Read(paths, func(line string, held bool) error {
		g, err := parseGame(line)
		if err != nil {
			return err
		}
		if held {
			heldOut.add(g, lambda)
		} else {
			train.add(g, lambda)
		}
		return nil
	})
	return train, heldOut, err
}

func (p *Positions) add(g game, lambda float32) {
	last := len(g) - 1
	target := g[last].score
	for _, ply := range slices.Backward(g[:last]) {
		// What follows a random move says nothing about the position before it.
		if target = ply.score + lambda*(-target-ply.score); ply.random {
			target = ply.score
		}
		p.list = append(p.list, labelled{ply.state, target})
	}
}
