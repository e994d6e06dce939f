package discs

import (
	"slices"

	"sanban/ai/internal/motif"
	"sanban/logic"
)

// tokenWeight follows what one step of the token is worth to the engine: most
// when many stones are gray and there is still time to change them.
func tokenWeight(empties float64) float64 {
	const opening, peak, peakEmpties = 5.0, 17.0, 25.0
	if empties < peakEmpties {
		return opening + (peak-opening)*empties/peakEmpties
	}
	return max(peak-0.4*(empties-peakEmpties), opening)
}

func givesToken(m mistake) motif.Finding {
	if !m.move.isChange() || m.better.isChange() {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: token, Sentence: "hands the token to your opponent", Detail: "after the Change on {square}, only they may change",
		Squares: []int{m.move.square}, Line: m.played.shown(2), Weight: tokenWeight(m.empties),
	}
	if m.move.after.token == logic.Nobody {
		f.Kind = heldToken
		f.Sentence, f.Detail = "spends the token", "the Change on {square} moves it to the middle, so your opponent may change again"
		if reply, ok := m.reply(); ok && reply.isChange() {
			f.Weight += reply.changeWeight()
		}
	}
	return f
}

func leavesGray(m mistake) motif.Finding {
	reply, ok := m.reply()
	if !ok || !reply.isChange() || m.move.isChange() && !m.better.isChange() || m.better.after.canMove(m.opponent, reply.square) {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: grayStones, Sentence: "lets your opponent change the gray stone on {square}", Detail: "that turns {squares}",
		Squares: []int{reply.square}, Group: reply.turned(), Line: m.played.shown(2), Weight: reply.changeWeight(),
	}
	if !m.before.isGray(reply.square) {
		f.Sentence, f.Detail = "turns {square} gray", "your opponent changes it, and turns {squares}"
	}
	return f
}

// changeWeight is what a Change that the engine finds worth the token gains.
func (s step) changeWeight() float64 {
	weight := 3 + float64(len(s.turned()))/2
	if s.before.onEdge(s.square) {
		weight += 2
	}
	return weight
}

func missedChange(m mistake) motif.Finding {
	if !m.better.isChange() || m.move.isChange() || m.played.upTo(3).has(m.mover, m.better.square) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: grayStones, Sentence: "missed the Change on {square}", Detail: "that turns {squares}",
		Squares: []int{m.better.square}, Group: m.better.turned(), Line: m.best.shown(1), Weight: m.better.changeWeight(),
	}
}

func changesWell(c choice) motif.Finding {
	if !c.isChange() {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: grayStones, Sentence: "changes the gray stone on {square}", Detail: "that turns {squares}",
		Squares: []int{c.square}, Group: c.turned(), Line: c.line.shown(1), Weight: c.changeWeight() - 1,
	}
}

func keepsToken(c choice) motif.Finding {
	if c.isChange() || !slices.ContainsFunc(c.before.moves(c.side), c.before.isGray) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: token, Sentence: "saves the right to change", Detail: "a Play on {square} leaves the token where it is",
		Squares: []int{c.square}, Line: c.line.shown(1), Weight: 1,
	}
}
