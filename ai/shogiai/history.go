package shogiai

import (
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// merit is a move's record of success, within ±maxMerit.
type merit int16

const maxMerit = 1 << 14

// reward moves the merit towards the bonus's end of the range, by less the
// nearer it is already.
func (m *merit) reward(bonus int) { *m += merit(bonus - int(*m)*abs(bonus)/maxMerit) }

// action names a move by its destination and by what moves, where a drop
// differs from a move on the board.
type action uint16

const actions = 2048

func actionOf(b *shogiboard.Board, m shogiboard.Move) action {
	what := action(m.Dropped()) + action(logic.Dragon)
	if !m.IsDrop() {
		what = action(b.At(m.From()).Kind())
	}
	return (what*shogiboard.Squares + action(m.To())) % actions
}

// replies holds the merit of each action after one earlier action.
type replies [actions]merit

// history is what a thread has learned about moves, whatever the position.
type history struct {
	// quiet is indexed by side, whether the destination is attacked, and the move.
	quiet [2][2][1 << 14]merit
	// situations is indexed by what moves.
	situations [32][situations]merit
	// captures is indexed by side, action and captured kind.
	captures [2][actions][16]merit
	counters [2][actions]shogiboard.Move
	// continuations is shared by hashing, as a game uses few of its rows.
	continuations [actions]replies
	corrections   [2]corrections
}

// after returns the merits of the answers to side's action, and of the same
// side's later moves.
func (h *history) after(side logic.Side, a action) (answers, sequels *replies) {
	row := uint(a) + uint(side)*811
	return &h.continuations[row%actions], &h.continuations[(row+433)%actions]
}

// quiet is a quiet move with its places in the history.
type quiet struct {
	move      shogiboard.Move
	action    action
	situation situation
}

func (f *frame) quiet(m shogiboard.Move) quiet {
	return quiet{m, actionOf(&f.board, m), f.situationOf(m)}
}

func (h *history) own(side logic.Side, q quiet) *merit {
	return &h.quiet[side&1][q.situation&attacked][q.move%(1<<14)]
}

func (h *history) situated(q quiet) *merit {
	return &h.situations[q.action/shogiboard.Squares%32][q.situation%situations]
}

// quietMerit is the sum that orders, prunes and reduces a quiet move.
func (w *worker) quietMerit(f *frame, q quiet) int {
	a := q.action % actions
	return w.weigh(*w.history.own(f.board.Turn(), q), *w.history.situated(q), f.contexts[0][a], f.contexts[1][a])
}

func (w *worker) weigh(own, situated, asAnswer, asSequel merit) int {
	t := &w.tuning
	return (int(own)*t.OwnWeight+int(situated)*t.SituatedWeight+int(asAnswer)*t.AnswerWeight+int(asSequel)*t.SequelWeight)>>4 + t.UsualFailure
}

func (w *worker) captureMerit(f *frame, m shogiboard.Move) *merit {
	return &w.history.captures[f.board.Turn()][actionOf(&f.board, m)][f.board.At(m.To()).Kind()]
}

func (w *worker) rewardMove(f *frame, m shogiboard.Move, bonus int) {
	if isTactical(&f.board, m) {
		w.captureMerit(f, m).reward(bonus)
		return
	}
	q := f.quiet(m)
	w.history.own(f.board.Turn(), q).reward(bonus)
	w.history.situated(q).reward(bonus * w.tuning.SituatedRate / 16)
	for _, context := range f.contexts {
		context[q.action].reward(bonus)
	}
}

func (w *worker) meritBonus(depth int) int {
	return min(w.tuning.BonusSlope*(8*depth-3)>>3, w.tuning.BonusMost)
}

// learnCutoff rewards the move that refuted a node, at the cost of those tried before.
func (w *worker) learnCutoff(f *frame, best shogiboard.Move, tried []shogiboard.Move, depth int) {
	bonus, tactical := w.meritBonus(depth), isTactical(&f.board, best)
	w.rewardMove(f, best, bonus)
	for _, m := range tried {
		// A good capture says nothing against the quiet moves.
		if m != best && (!tactical || isTactical(&f.board, m)) {
			w.rewardMove(f, m, -bonus*w.tuning.Malus>>4)
		}
	}
	if !tactical {
		w.history.counters[f.board.Turn()][f.arrival%actions] = best
	}
}

// learnEvaluation rewards the quiet move that led to a ply by how much it
// raised the evaluation. That is known long before any search of it ends.
func (w *worker) learnEvaluation(ply int) {
	const most = 1200
	f, before := &w.frames[ply], &w.frames[ply-1]
	if f.move == shogiboard.NoMove || before.static == noScore || isTactical(&before.board, f.move) {
		return
	}
	q := quiet{move: f.move, situation: factIf(before.terrain.attacks.Has(f.move.To()), attacked)}
	gain := w.tuning.Tempo - f.static - before.static
	w.history.own(before.board.Turn(), q).reward(min(max(w.tuning.EvaluationRate*gain, -most), most))
}

// isTactical reports a move that Board.AppendCaptures gives.
func isTactical(b *shogiboard.Board, m shogiboard.Move) bool {
	return b.At(m.To()) != 0 || m.Promotes() && b.At(m.From()).Kind() == logic.Pawn
}
