package review

import (
	"slices"

	"sanban/ai"
	"sanban/logic"
)

// Reversi returns the guide to Reversi.
func Reversi() Guide {
	return Guide{
		scale:        scaleByEmpties(5, 13),
		wasteful:     12,
		countsStones: true,
		nodes:        1_000_000,
		final: func(pos logic.Position, side logic.Side) ai.Score {
			return finalCount(pos, side, float64(empties(pos.Board())))
		},
		explainers: []explainer{wipedOut, givesCorner, missedCorner, changesResult, forcesPass, fewSafeMoves, opensMoves},
	}
}

// Tricolor returns the guide to Tricolor.
func Tricolor() Guide {
	return Guide{
		scale:        scaleByEmpties(4, 12),
		wasteful:     14,
		countsStones: true,
		nodes:        500_000,
		final:        func(pos logic.Position, side logic.Side) ai.Score { return finalCount(pos, side, 0) },
		explainers: []explainer{
			wipedOut, givesCorner, missedCorner, changesResult, forcesPass, fewSafeMoves, givesAwayToken, opensMoves,
		},
	}
}

// scaleByEmpties makes a lead safer as the board fills.
func scaleByEmpties(fullBoard, emptyBoard float64) func(logic.Board) float64 {
	return func(board logic.Board) float64 {
		return fullBoard + (emptyBoard-fullBoard)*float64(empties(board))/float64(len(board.Cells))
	}
}

func empties(board logic.Board) int {
	count := 0
	for _, cell := range board.Cells {
		if cell.Kind == logic.Empty {
			count++
		}
	}
	return count
}

// finalCount is side's margin in a finished game, with a bonus to the winner.
func finalCount(pos logic.Position, side logic.Side, bonus float64) ai.Score {
	const byToken = 0.5
	score := ai.Score{Kind: ai.Exact}
	if winner, ok := pos.Outcome().Result.Winner(); ok {
		points := pos.Board().Points
		score.Value = max(float64(points[winner]-points[winner.Other()])+bonus, byToken)
		if winner != side {
			score = backUp(score)
		}
	}
	return score
}

// cornerHorizon is how many plies a corner may lie ahead and still be the
// point of a move.
const cornerHorizon = 6

func corners(size int) []int { return []int{0, size - 1, size * (size - 1), size*size - 1} }

// takesCorner reports whether move is on a corner. No line runs through one, so
// it is the mover's for good.
func takesCorner(pos logic.Position, move logic.Move, size int) bool {
	return slices.Contains(corners(size), target(pos, move))
}

// plays reports whether side makes move somewhere in p.
func (p path) plays(side logic.Side, move logic.Move) bool {
	return slices.ContainsFunc(p, func(s step) bool { return s.move == move && s.before.Turn() == side })
}

// reaches reports whether p shows what happens for so many plies.
func (p path) reaches(plies int) bool { return len(p) >= plies || p.end().Outcome().Over() }

func wipedOut(e evidence) Reason {
	wiped := func(p path) bool { return p.end().Outcome().Over() && p.end().Board().Points[e.mover] == 0 }
	if !wiped(e.played) || wiped(e.best) {
		return Reason{}
	}
	return Reason{Kind: WipedOut, Moves: e.played.moves()}
}

func givesCorner(e evidence) Reason {
	size, opponent := e.Before.Board().Size, e.mover.Other()
	for i, s := range e.played.upTo(cornerHorizon) {
		if s.before.Turn() != opponent || !takesCorner(s.before, s.move, size) {
			continue
		}
		// A short better line proves nothing, unless the corner is the very next move.
		kept := e.best.reaches(i+1) || i == 1
		onOffer := slices.Contains(e.best[0].after.Legal(), s.move)
		if kept && !onOffer && !e.best.upTo(i+1+cornerHorizon).plays(opponent, s.move) {
			return Reason{Kind: GivesCorner, Square: string(s.move), Moves: e.played[:i+1].moves()}
		}
	}
	return Reason{}
}

func missedCorner(e evidence) Reason {
	corner := e.best[0].move
	const nextTurn = 3
	if !takesCorner(e.Before, corner, e.Before.Board().Size) || takesCorner(e.Before, e.Move, e.Before.Board().Size) ||
		!e.played.reaches(nextTurn) || e.played.upTo(cornerHorizon).plays(e.mover, corner) {
		return Reason{}
	}
	return Reason{Kind: MissedCorner, Square: string(corner), Moves: e.best[:1].moves()}
}

func changesResult(e evidence) Reason {
	played, best := e.Played.Score, e.Best.Score
	if played.Kind != ai.Exact || best.Kind != ai.Exact {
		return Reason{}
	}
	reason := Reason{Kind: CostsStones, Number: int(e.Drop), Moves: e.played.moves()}
	switch {
	case best.Value > 0 && played.Value < 0:
		reason.Kind = WinToLoss
	case best.Value > 0 && played.Value == 0:
		reason.Kind = WinToDraw
	case best.Value == 0:
		reason.Kind = DrawToLoss
	}
	return reason
}

// afterReplies returns the mover's next position in each line, if both have one.
func (e evidence) afterReplies() (played, best logic.Position, ok bool) {
	if len(e.played) < 2 || len(e.best) < 2 {
		return nil, nil, false
	}
	played, best = e.played[1].after, e.best[1].after
	return played, best, !played.Outcome().Over() && !best.Outcome().Over()
}

func forcesPass(e evidence) Reason {
	played, best, ok := e.afterReplies()
	if !ok || !logic.MustPass(played) || logic.MustPass(best) {
		return Reason{}
	}
	return Reason{Kind: ForcesPass, Moves: e.played[:2].moves()}
}

func fewSafeMoves(e evidence) Reason {
	played, best, ok := e.afterReplies()
	if !ok || logic.MustPass(played) {
		return Reason{}
	}
	safe := safeMoves(played)
	if safe > 1 || safeMoves(best) < safe+2 {
		return Reason{}
	}
	return Reason{Kind: []ReasonKind{NoSafeMove, OneSafeMove}[safe], Moves: e.played[:2].moves()}
}

// safeMoves counts the moves that neither let the opponent take a corner nor
// stand diagonally next to an empty one.
func safeMoves(pos logic.Position) int {
	board := pos.Board()
	size := board.Size
	var risky []int
	for i, inwards := range []int{size + 1, size - 1, 1 - size, -1 - size} {
		if corner := corners(size)[i]; board.Cells[corner].Kind == logic.Empty {
			risky = append(risky, corner+inwards)
		}
	}
	count := 0
	for _, move := range pos.Legal() {
		after, err := pos.Play(move)
		if err != nil || move == logic.Pass || slices.Contains(risky, target(pos, move)) {
			continue
		}
		if !slices.ContainsFunc(after.Legal(), func(reply logic.Move) bool { return takesCorner(after, reply, size) }) {
			count++
		}
	}
	return count
}

func opensMoves(e evidence) Reason {
	const noticeable = 3
	choices := func(pos logic.Position) int {
		if logic.MustPass(pos) {
			return 0
		}
		return len(pos.Legal())
	}
	fewer := choices(e.best[0].after)
	// Three more matter among six, and not among twenty.
	extra := choices(e.played[0].after) - fewer
	if extra < max(noticeable, fewer/3) || e.best[0].after.Outcome().Over() {
		return Reason{}
	}
	return Reason{Kind: OpensMoves, Number: extra, Moves: e.played[:1].moves()}
}

func givesAwayToken(e evidence) Reason {
	theirs := e.mover.Other().Owner()
	if e.played[0].after.Board().Token != theirs || e.best[0].after.Board().Token == theirs {
		return Reason{}
	}
	return Reason{Kind: GivesAwayToken, Moves: e.played[:1].moves()}
}
