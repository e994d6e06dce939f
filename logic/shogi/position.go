package shogi

import (
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// occurrencesToEnd is how often a position must arise to end the game.
const occurrencesToEnd = 4

type position struct {
	board  shogiboard.Board
	before *position
	move   logic.Move
	number int
	seen   *seen
	// firstSeen is the move number at which this board first arose.
	firstSeen   int
	occurrences int
	// checks counts each side's latest run of checking moves.
	checks [2]int
	// ended is set by repetition and declaration. Mate is found on demand,
	// which keeps Play cheap.
	ended logic.Outcome
}

func (p *position) Game() logic.Game { return Game{} }
func (p *position) String() string   { return p.board.SFEN(p.number) }
func (p *position) Turn() logic.Side { return p.board.Turn() }

// Concrete serves shogiboard.Of.
func (p *position) Concrete() *shogiboard.Board { return &p.board }

// Warnings serves logic.Warnings.
func (p *position) Warnings() []*logic.SetupError { return p.board.Warnings() }

func (p *position) Previous() (logic.Position, logic.Move) {
	if p.before == nil {
		return nil, ""
	}
	return p.before, p.move
}

func (p *position) Legal() []logic.Move {
	if p.ended.Over() {
		return nil
	}
	var room [shogiboard.MaxMoves]shogiboard.Move
	moves := p.board.AppendLegal(room[:0])
	legal := make([]logic.Move, len(moves))
	for i, m := range moves {
		legal[i] = m.USI()
	}
	return legal
}

func (p *position) Outcome() logic.Outcome {
	switch {
	case p.ended.Over() || p.board.HasMove():
		return p.ended
	case p.board.InCheck():
		return logic.Outcome{Result: logic.Win(p.Turn().Other()), Ending: logic.ByCheckmate}
	default:
		return logic.Outcome{Result: logic.Win(p.Turn().Other()), Ending: logic.ByNoMoves}
	}
}

func (p *position) Play(text logic.Move) (logic.Position, error) {
	m, wellFormed := shogiboard.ParseMove(text)
	var reason logic.Refusal
	switch {
	case text == logic.Declare:
		reason = p.board.DeclarationRefusal()
	case wellFormed:
		reason = p.board.Refusal(m)
	default:
		reason = logic.NotAMove
	}
	if p.ended.Over() || reason != "" {
		if p.Outcome().Over() {
			reason = logic.GameOver
		}
		return nil, &logic.IllegalMoveError{Move: text, Reason: reason}
	}

	next := &position{before: p, move: text, number: p.number, checks: p.checks}
	us := p.Turn()
	if text == logic.Declare {
		next.board = p.board
		next.ended = logic.Outcome{Result: logic.Win(us), Ending: logic.ByDeclaration}
		return next, nil
	}
	next.number++
	next.board.Make(&p.board, m)
	next.checks[us]++
	if !next.board.InCheck() {
		next.checks[us] = 0
	}
	next.judgeRepetition(p.seen)
	return next, nil
}

// judgeRepetition adds p to the positions before it, and ends the game if it
// has arisen too often.
func (p *position) judgeRepetition(past *seen) {
	var earlier *position
	p.firstSeen, p.occurrences = p.number, 1
	p.seen, earlier = past.with(p, p.board.Key())
	if earlier != nil {
		p.firstSeen, p.occurrences = earlier.firstSeen, earlier.occurrences+1
	}
	if p.occurrences < occurrencesToEnd {
		return
	}
	movesEach := (p.number - p.firstSeen) / 2
	switch first, second := p.checks[logic.First] >= movesEach, p.checks[logic.Second] >= movesEach; {
	case first == second:
		p.ended = logic.Outcome{Result: logic.Draw, Ending: logic.ByRepetition}
	case first:
		p.ended = logic.Outcome{Result: logic.SecondWins, Ending: logic.ByPerpetualCheck}
	default:
		p.ended = logic.Outcome{Result: logic.FirstWins, Ending: logic.ByPerpetualCheck}
	}
}

func (p *position) Board() logic.Board {
	board := logic.Board{
		Size:  size,
		Cells: make([]logic.Piece, shogiboard.Squares),
		Turn:  p.Turn(),
		Check: p.board.InCheck(),
	}
	for cell := range board.Cells {
		if piece := p.board.At(squareOf(cell)); piece != 0 {
			board.Cells[cell] = logic.Piece{Kind: piece.Kind(), Owner: piece.Side().Owner()}
		}
	}
	for side := range logic.Side(2) {
		for kind := logic.Pawn; kind <= logic.Gold; kind++ {
			board.Hands[side][kind] = p.board.Hand(side).Count(kind)
		}
		board.Entered[side] = p.board.Entered(side)
		board.Points[side] = p.board.Points(side)
	}
	return board
}
