package discs

import (
	"slices"

	"sanban/ai"
	"sanban/ai/internal/motif"
	"sanban/logic"
)

// wipes reports whether the line ends the game with no stone of side's.
func (l line) wipes(side logic.Side) bool {
	return l.isOver() && len(l.end().squares(l.end().ownedBy(side))) == 0
}

func wipedOut(m mistake) motif.Finding {
	if !m.played.wipes(m.mover) || m.best.wipes(m.mover) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: wipeout, Sentence: "loses every stone", Detail: "{square} turns the last of them",
		Squares: []int{m.played[len(m.played)-1].square}, Line: m.played.shown(len(m.played)), Weight: motif.Decisive,
	}
}

func missedWipeout(m mistake) motif.Finding {
	if !m.best.wipes(m.opponent) || m.played.wipes(m.opponent) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: wipeout, Sentence: "missed turning every opposing stone", Detail: "it starts with {square}",
		Squares: []int{m.better.square}, Line: m.best.shown(len(m.best)), Weight: motif.Decisive,
	}
}

func wipesOut(c choice) motif.Finding {
	if !c.line.wipes(c.opponent) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: wipeout, Sentence: "leads to turning every opposing stone", Squares: []int{c.square}, Line: c.line.shown(len(c.line)), Weight: motif.Decisive,
	}
}

// smallRegions returns the regions whose squares a player would count, once the
// end is near enough for their last moves to matter.
func (b board) smallRegions() [][]int {
	const nearTheEnd, countable = 22, 6
	regions := b.regions()
	if b.empties() > nearTheEnd || len(regions) < 2 {
		return nil
	}
	return slices.DeleteFunc(regions, func(region []int) bool { return len(region) > countable })
}

func losesLastMove(m mistake) (f motif.Finding) {
	for _, region := range m.before.smallRegions() {
		if !m.played.endsRegion(m.opponent, region) || m.best.endsRegion(m.opponent, region) {
			continue
		}
		found := motif.Finding{Kind: parity, Group: region, Number: len(region), Line: m.played.shown(m.played.fills(region) + 1)}
		switch even := len(region)%2 == 0; {
		case even && slices.Contains(region, m.move.square) && !slices.Contains(region, m.better.square):
			found.Sentence, found.Detail = "plays first into an even region", "of the {number} empty squares {squares}, your opponent gets the last"
			found.Weight = 6.5
		case !even && len(region) > 1 && slices.Contains(region, m.better.square) && m.best.endsRegion(m.mover, region):
			found.Sentence, found.Detail = "gives up the last move in an odd region", "by starting at {square} you would get the last of the {number} empty squares {squares}"
			found.Squares, found.Weight = []int{m.better.square}, 6.5
		case len(region) > 1 && m.best.endsRegion(m.mover, region):
			found.Sentence, found.Detail = "gives your opponent the last move in the region {squares}", "after {square} it would be yours"
			found.Squares, found.Weight = []int{m.better.square}, 5
		}
		if found.Weight > f.Weight {
			f = found
		}
	}
	return f
}

func getsLastMove(c choice) motif.Finding {
	for _, region := range c.before.smallRegions() {
		if len(region)%2 == 0 || !slices.Contains(region, c.square) || !c.line.endsRegion(c.side, region) {
			continue
		}
		f := motif.Finding{
			Kind: parity, Sentence: "plays into an odd region", Detail: "it gets both the first and the last of the {number} empty squares {squares}",
			Group: region, Number: len(region), Line: c.line.shown(c.line.fills(region) + 1), Weight: 6,
		}
		if len(region) == 1 {
			f.Sentence, f.Detail, f.Weight = "fills the lone empty square {squares}", "no answer can follow next to it", 4
		}
		return f
	}
	return motif.Finding{}
}

// stableSwing is how many more stable stones the better line nets the mover
// within so many plies.
func (m mistake) stableSwing(plies int) int {
	net := func(l line) int { return len(l.stableGain(m.mover, plies)) - len(l.stableGain(m.opponent, plies)) }
	return net(m.best) - net(m.played)
}

// stableWeight counts a gain of stable stones only as far as it lasts to the end of both lines.
func (m mistake) stableWeight(stones int) float64 {
	return 1.5 + 0.8*float64(min(stones, m.stableSwing(min(len(m.played), len(m.best)))))
}

const noticeableStones = 3

func givesStable(m mistake) motif.Finding {
	for _, plies := range []int{2, 4} {
		if len(m.played) < plies || len(m.best) < plies || m.played[plies-1].square == noSquare {
			break
		}
		gained, otherwise := m.played.stableGain(m.opponent, plies), m.best.stableGain(m.opponent, plies)
		if more := len(gained) - len(otherwise); more >= noticeableStones && m.stableSwing(plies) >= noticeableStones {
			return motif.Finding{
				Kind: stableDiscs, Sentence: "lets your opponent make {number} more stones stable", Detail: "after {square} they can never be turned",
				Squares: []int{m.played[plies-1].square}, Group: gained, Number: len(gained), Line: m.played.shown(plies), Weight: m.stableWeight(more),
			}
		}
	}
	return motif.Finding{}
}

func missedStable(m mistake) motif.Finding {
	for _, plies := range []int{1, 3} {
		if len(m.played) < plies || len(m.best) < plies || m.best[plies-1].square == noSquare {
			break
		}
		gained, otherwise := m.best.stableGain(m.mover, plies), m.played.stableGain(m.mover, plies)
		more := len(gained) - len(otherwise)
		if more < noticeableStones {
			continue
		}
		f := motif.Finding{
			Kind: stableDiscs, Sentence: "missed making {number} more stones stable", Detail: "after {square} they could never be turned",
			Squares: []int{m.better.square}, Group: gained, Number: len(gained), Line: m.best.shown(plies), Weight: m.stableWeight(more),
		}
		if plies > 1 {
			f.Detail, f.Squares = "after {square} and then {square2} they could never be turned", append(f.Squares, m.best[2].square)
		}
		return f
	}
	return motif.Finding{}
}

func makesStable(c choice) motif.Finding {
	gained := c.line.stableGain(c.side, 1)
	if len(gained) < noticeableStones {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: stableDiscs, Sentence: "makes {number} more stones stable", Detail: "they can never be turned again",
		Group: gained, Number: len(gained), Line: c.line.shown(1), Weight: min(2.5+0.8*float64(len(gained)), cornerWeight(1)),
	}
}

// isCountable reports whether stones matter more than moves by now.
func (b board) isCountable() bool { return b.empties() <= len(b.cells)/5 }

func allowsSweep(m mistake) motif.Finding {
	const many = 4
	reply, ok := m.reply()
	if !ok || !m.before.isCountable() {
		return motif.Finding{}
	}
	lost := filter(reply.turned(), reply.before.ownedBy(m.mover))
	lost = without(lost, m.played.heldBy(m.mover, lost))
	saved := m.best.heldBy(m.mover, lost)
	if len(saved) < many {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: endgameCount, Sentence: "lets {square} take {number} stones that you do not get back", Detail: "after {square2} you would keep {squares}",
		Squares: []int{reply.square, m.better.square}, Group: saved, Number: len(lost), Line: m.played.shown(2), Weight: 1.1 * float64(len(saved)),
	}
}

// losesCount is all there is to say of a solved ending in which no shape decides.
func losesCount(m mistake) motif.Finding {
	played, best := m.playedScore, m.bestScore
	if played.Kind != ai.Exact || best.Kind != ai.Exact || !m.played.isOver() || !m.best.isOver() {
		return motif.Finding{}
	}
	yours := func(l line) []int { return l.end().squares(l.end().ownedBy(m.mover)) }
	f := motif.Finding{
		Kind: endgameCount, Sentence: "costs {number} stones with best play", Detail: "{square} would leave you {count} stones at the end, among them {squares}",
		Squares: []int{m.better.square}, Group: without(yours(m.best), yours(m.played)),
		Number: int(best.Value - played.Value), Count: len(yours(m.best)), Line: m.played.shown(len(m.played)),
	}
	const listable = 6
	f.Group = f.Group[:min(len(f.Group), listable)]
	if len(f.Group) == 0 || f.Count < 2 {
		f.Detail = ""
	}
	// It is as heavy as a cause must be to be told, and so yields to any other.
	f.Weight = leastWeight(best.Value - played.Value)
	switch {
	case best.Value > 0 && played.Value < 0:
		f.Sentence = "turns a win into a loss"
	case best.Value > 0 && played.Value == 0:
		f.Sentence = "turns a win into a draw"
	case best.Value == 0:
		f.Sentence = "turns a draw into a loss"
	case f.Number < 2:
		f.Sentence = "costs a stone with best play"
	}
	return f
}

func countsBest(c choice) motif.Finding {
	kept := c.line.heldBy(c.side, c.turned())
	if !c.before.isCountable() || !c.line.isOver() || len(kept) == 0 {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: endgameCount, Sentence: "wins {squares} for the final count", Group: kept, Line: c.line.shown(len(c.line)),
		Weight: 1 + float64(len(kept))/2,
	}
}
