package review

import (
	"strconv"
	"strings"

	"sanban/logic"
)

// ReasonKind is an English sentence about a move that also serves as the key
// for translations. {square}, {piece}, {other} and {number} stand for the
// fields of Reason.
type ReasonKind string

// NoReason means that there is only the better line to show.
const NoReason ReasonKind = ""

// Reasons in the disc games.
const (
	WipedOut       ReasonKind = "loses every stone"
	GivesCorner    ReasonKind = "gives up the {square} corner"
	MissedCorner   ReasonKind = "missed the {square} corner"
	WinToLoss      ReasonKind = "turns a win into a loss"
	WinToDraw      ReasonKind = "turns a win into a draw"
	DrawToLoss     ReasonKind = "turns a draw into a loss"
	CostsStones    ReasonKind = "costs {number} stones with best play"
	ForcesPass     ReasonKind = "leaves you without a move"
	NoSafeMove     ReasonKind = "leaves you no safe move"
	OneSafeMove    ReasonKind = "leaves you one safe move"
	OpensMoves     ReasonKind = "gives your opponent {number} more moves to choose from"
	GivesAwayToken ReasonKind = "hands the token to your opponent"
)

// Reasons in Shogi. Mates count plies, as Shogi players do.
const (
	PerpetualCheck    ReasonKind = "loses by perpetual check"
	MissedDeclaration ReasonKind = "missed a win by declaration"
	MissedMate        ReasonKind = "missed mate in {number}"
	AllowsMate        ReasonKind = "allows mate in {number}"
	AllowsRepetition  ReasonKind = "allows a draw by repetition"
	LosesPiece        ReasonKind = "loses a {piece} for nothing"
	BadTrade          ReasonKind = "loses a {piece} for a {other}"
	LosesMaterial     ReasonKind = "loses a {piece} for too little"
	MissedPiece       ReasonKind = "missed winning a {piece}"
	AllowsPromotion   ReasonKind = "lets the {piece} promote"
)

// Reason says why a move is bad.
type Reason struct {
	Kind         ReasonKind
	Square       string
	Piece, Other logic.Kind
	Number       int
	// Moves show it on the board, from the position before the move: the move
	// and its refutation, or for what was missed, the better line.
	Moves []logic.Move
}

// String returns the English sentence, or "" for NoReason.
func (r Reason) String() string { return r.Fill(string(r.Kind), pieceName) }

// Fill puts r's arguments into a translation of its Kind.
func (r Reason) Fill(sentence string, pieceName func(logic.Kind) string) string {
	return strings.NewReplacer(
		"{square}", r.Square,
		"{piece}", pieceName(r.Piece),
		"{other}", pieceName(r.Other),
		"{number}", strconv.Itoa(r.Number),
	).Replace(sentence)
}

func pieceName(kind logic.Kind) string {
	return [...]string{
		logic.Pawn: "pawn", logic.Lance: "lance", logic.Knight: "knight", logic.Silver: "silver",
		logic.Bishop: "bishop", logic.Rook: "rook", logic.Gold: "gold", logic.King: "king",
		logic.PromotedPawn: "tokin", logic.PromotedLance: "promoted lance", logic.PromotedKnight: "promoted knight",
		logic.PromotedSilver: "promoted silver", logic.Horse: "horse", logic.Dragon: "dragon", logic.Stone: "stone",
	}[kind]
}

// evidence is a mistake with both of its lines played out.
type evidence struct {
	Judgement
	mover        logic.Side
	played, best path
}

// An explainer returns a reason that the evidence bears out, or the zero Reason.
type explainer func(evidence) Reason

func (g Guide) explain(j Judgement) Reason {
	e := evidence{Judgement: j, mover: j.Before.Turn(), played: walk(j.Before, j.Played.Moves), best: walk(j.Before, j.Best.Moves)}
	for _, explain := range g.explainers {
		if reason := explain(e); reason.Kind != NoReason {
			return reason
		}
	}
	return Reason{}
}

// step is a move of a line.
type step struct {
	move          logic.Move
	before, after logic.Position
}

// path is a line played out. The mover plays its even steps.
type path []step

// walk plays moves for as long as they are legal.
func walk(pos logic.Position, moves []logic.Move) path {
	var steps path
	for _, move := range moves {
		after, err := pos.Play(move)
		if err != nil {
			break
		}
		steps, pos = append(steps, step{move, pos, after}), after
	}
	return steps
}

// upTo returns the first plies steps, or all if there are fewer.
func (p path) upTo(plies int) path { return p[:min(len(p), plies)] }

func (p path) end() logic.Position { return p[len(p)-1].after }

func (p path) moves() []logic.Move {
	moves := make([]logic.Move, len(p))
	for i, s := range p {
		moves[i] = s.move
	}
	return moves
}

// target returns the square that a legal move lands on, or -1 if it has none.
func target(pos logic.Position, move logic.Move) int {
	square := -1
	for _, click := range pos.Clicks(move) {
		if click.Target == logic.OnSquare {
			square = click.Index
		}
	}
	return square
}
