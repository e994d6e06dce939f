package discs

import (
	"slices"

	"sanban/ai/internal/motif"
)

// opens reports whether the move, and not the better one, gives the opponent a square.
func (m mistake) opens(square int) bool {
	return square != m.better.square && m.before.isEmpty(square) && !m.before.canMove(m.opponent, square) &&
		!m.better.after.canMove(m.opponent, square) && !m.best.upTo(4).has(m.opponent, square)
}

// appeal is how much better than an ordinary move a step looks.
func (s step) appeal() (worth float64) {
	for _, good := range []bool{s.isQuiet(), s.isFree(), s.before.onEdge(s.square) && !s.before.isRisky(s.square)} {
		if good {
			worth++
		}
	}
	return worth
}

func givesFreeMove(m mistake) motif.Finding {
	reply, ok := m.reply()
	if !ok || m.empties < 10 || !reply.isFree() || reply.takesCorner() || !m.opens(reply.square) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: tempo, Sentence: "gives your opponent a free move at {square}", Detail: "it opens no new square to you, so you lose a tempo and must move again",
		Squares: []int{reply.square}, Line: m.played.shown(2), Weight: 5,
	}
}

func missedFreeMove(m mistake) motif.Finding {
	opened := filter(m.extraMoves(), func(square int) bool { return !m.before.isXSquare(square) })
	if m.empties < 10 || !m.better.isFree() || m.better.takesCorner() || len(opened) == 0 {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: tempo, Sentence: "loses a tempo", Detail: "{square} would pass the turn without giving your opponent a new square, and this opens {squares}",
		Squares: []int{m.better.square}, Group: opened, Line: m.played.shown(2), Weight: m.lasting(3.5 + max(m.givenFreedom(), 0)/2),
	}
	if len(m.played) > 1 && slices.Contains(opened, m.played[1].square) {
		f.Weight++
	}
	return f
}

func spendsSpareMove(m mistake) motif.Finding {
	spare := m.move.square
	if !m.before.isEmpty(spare) || m.before.canMove(m.opponent, spare) || m.better.after.canMove(m.opponent, spare) ||
		!m.best.has(m.mover, spare) || len(m.best) < 2 || !m.best[1].after.canMove(m.mover, spare) ||
		!m.before.canMove(m.opponent, m.better.square) || !m.played.upTo(4).has(m.opponent, m.better.square) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: tempo, Sentence: "spends a move that could wait", Detail: "only you could play {square}, while both sides could play {square2}, and now your opponent gets it",
		Squares: []int{spare, m.better.square}, Line: m.played.shown(m.played.when(m.opponent, m.better.square) + 1), Weight: 6.5,
	}
}

func gainsTempo(c choice) motif.Finding {
	if c.empties < 10 || !c.isFree() {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: tempo, Sentence: "gains a tempo", Detail: "{square} passes the turn without giving the other side a new square to play on",
		Squares: []int{c.square}, Line: c.line.shown(1), Weight: 3.7,
	}
}

func losesKeySquare(m mistake) motif.Finding {
	reply, ok := m.reply()
	if !ok || reply.square != m.better.square || reply.takesCorner() || reply.isChange() || m.best.upTo(2).has(m.opponent, m.move.square) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: access, Sentence: "lets your opponent take {square} first", Detail: "it is the best square for both sides",
		Squares: []int{reply.square}, Line: m.played.shown(2), Weight: 4 + reply.appeal(),
	}
}

func givesAccess(m mistake) motif.Finding {
	reply, ok := m.reply()
	if !ok || reply.takesCorner() || !m.opens(reply.square) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: access, Sentence: "opens {square} to your opponent", Detail: "it is their best move, and they could not play there before",
		Squares: []int{reply.square}, Line: m.played.shown(2), Weight: 3 + 0.8*reply.appeal(),
	}
}

func leavesAccess(m mistake) motif.Finding {
	reply, ok := m.reply()
	if !ok || reply.takesCorner() || reply.isChange() || reply.square == m.better.square || !m.before.canMove(m.opponent, reply.square) ||
		m.better.after.canMove(m.opponent, reply.square) || m.best.upTo(4).has(m.opponent, reply.square) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: access, Sentence: "leaves your opponent their best move, {square}", Detail: "after {square2} they could not play there",
		Squares: []int{reply.square, m.better.square}, Line: m.played.shown(2), Weight: 3.5 + reply.appeal(),
	}
}

// prepared returns the mover's next step if the first one gave access to it.
func (l line) prepared() (step, bool) {
	if len(l) < 3 || !l[0].before.isEmpty(l[2].square) || l[2].takesCorner() {
		return step{}, false
	}
	return l[2], !l[0].before.canMove(l[0].side, l[2].square) && l[0].after.canMove(l[0].side, l[2].square)
}

func missedAccess(m mistake) motif.Finding {
	next, ok := m.best.prepared()
	if !ok || m.move.after.canMove(m.mover, next.square) || m.played.upTo(5).has(m.mover, next.square) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: access, Sentence: "missed a way to {square}", Detail: "{square2} would let you play there next",
		Squares: []int{next.square, m.better.square}, Line: m.best.shown(3), Weight: 2 + next.appeal(),
	}
}

func losesAccess(m mistake) motif.Finding {
	wanted := m.better.square
	reply, ok := m.reply()
	if !ok || m.better.takesCorner() || !reply.after.isEmpty(wanted) || reply.after.canMove(m.mover, wanted) || m.played.has(m.mover, wanted) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: access, Sentence: "loses your way to {square}", Detail: "after {square2} you can no longer play there",
		Squares: []int{wanted, reply.square}, Line: m.played.shown(2), Weight: 2.5 + m.better.appeal(),
	}
}

func takesKeySquare(c choice) motif.Finding {
	theirs, ok := c.before.try(c.opponent, c.square)
	if !ok || c.takesCorner() || c.isChange() || theirs.appeal() == 0 {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: access, Sentence: "takes {square} before the other side can", Squares: []int{c.square}, Line: c.line.shown(1), Weight: 1.5 + theirs.appeal(),
	}
}

func gainsAccess(c choice) motif.Finding {
	next, ok := c.line.prepared()
	if !ok {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: access, Sentence: "opens the way to {square} for the next move", Squares: []int{next.square}, Line: c.line.shown(3), Weight: 1.2 + next.appeal(),
	}
}

func deniesAccess(c choice) motif.Finding {
	denied := filter(without(c.before.plays(c.opponent), c.after.plays(c.opponent)), func(square int) bool {
		return square != c.square && !c.before.isRisky(square) && !c.before.isCorner(square)
	})
	if len(denied) == 0 {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: access, Sentence: "keeps the other side from {squares}", Detail: "they could play there before",
		Group: denied, Line: c.line.shown(1), Weight: min(0.6+0.7*float64(len(denied)), 3),
	}
}
