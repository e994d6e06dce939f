package review

import (
	"slices"

	"sanban/ai/internal/motif"
	"sanban/logic"
)

// ReasonKind is an English sentence about a move that also serves as the key
// for translations. Words in braces, such as {square} and {piece}, are filled in
// by Reason.Fill or Wording.Reason. There are more sentences than constants:
// tell reasons apart by their Theme.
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

// Theme is the stable identifier of a sort of reason, such as "fork". It is the
// same whether the fork was made, missed or allowed.
type Theme string

// Term teaches a theme. Its texts are English, and the keys for translations.
type Term struct {
	Theme Theme
	// Title is a short noun, and Definition a sentence or two for a beginner.
	Title, Definition string
	// Idea is the first step of a hint. It is empty for what is only a fault.
	Idea string
}

// Terms lists every theme of the game.
func (g Guide) Terms() []Term {
	terms := make([]Term, len(g.motifs.Terms))
	for i, t := range g.motifs.Terms {
		terms[i] = Term{Theme(t.Kind), string(t.Title), string(t.Definition), string(t.Idea)}
	}
	return terms
}

// Term returns the term of a theme, or the zero Term if the game has none. A
// theme that only sorts puzzles, such as "sacrifice", has just a title.
func (g Guide) Term(theme Theme) Term {
	for _, term := range g.Terms() {
		if term.Theme == theme {
			return term
		}
	}
	for _, pattern := range g.motifs.Patterns {
		if Theme(pattern.Kind) == theme {
			return Term{Theme: theme, Title: string(pattern.Title)}
		}
	}
	return Term{}
}

// Square is a square of the board.
type Square struct {
	// Index is its place in logic.Board.Cells.
	Index int
	// Name is as in a move: "a1", "7g".
	Name string
}

// Reason says why a move is bad, or why it is good.
type Reason struct {
	Kind         ReasonKind
	Square       string
	Piece, Other logic.Kind
	Number       int
	// Moves show it on the board, from the position before the move: the move
	// and its refutation, or for what was missed, the better line.
	Moves []logic.Move

	Theme Theme
	// Squares are those to mark on the board.
	Squares []Square

	// detail is a clause that follows the sentence and points at the board.
	detail      string
	later, gift bool
	// named and group are the squares of the sentence's placeholders.
	named, group []Square
	third        logic.Kind
	count        int
}

// String returns the English sentence, or "" for NoReason. Wording.Reason says more.
func (r Reason) String() string { return r.Fill(string(r.Kind), pieceName) }

// Fill puts r's arguments into a translation of its Kind.
func (r Reason) Fill(sentence string, pieceName func(logic.Kind) string) string {
	return Wording{}.fill(r, sentence, pieceName)
}

// reasons turns findings into reasons, the weightiest first.
func (g Guide) reasons(findings []motif.Finding) []Reason {
	var reasons []Reason
	for _, f := range motif.Ranked(findings) {
		var pieces [3]logic.Kind
		copy(pieces[:], f.Pieces)
		r := Reason{
			Kind: ReasonKind(f.Sentence), Theme: Theme(f.Kind), detail: string(f.Detail), Moves: f.Line.Moves(),
			Piece: pieces[0], Other: pieces[1], third: pieces[2], Number: f.Number, count: f.Count, later: f.Later, gift: f.Gift,
			named: g.squares(f.Squares), group: g.squares(f.Group),
		}
		if len(r.named) > 0 {
			r.Square = r.named[0].Name
		}
		for _, square := range slices.Concat(r.named, r.group) {
			if !slices.Contains(r.Squares, square) {
				r.Squares = append(r.Squares, square)
			}
		}
		reasons = append(reasons, r)
	}
	return reasons
}

func (g Guide) squares(indexes []int) []Square {
	var squares []Square
	for _, index := range indexes {
		squares = append(squares, Square{index, g.motifs.SquareName(index)})
	}
	return squares
}

// mainReason returns the first of reasons, or the zero Reason.
func mainReason(reasons []Reason) Reason {
	if len(reasons) == 0 {
		return Reason{}
	}
	return reasons[0]
}

// faults lists what is wrong with a judged move, the main cause first.
func (g Guide) faults(j Judgement) []Reason {
	return g.reasons(g.motifs.Faults(motif.Mistake{
		Before: j.Before, Drop: j.Drop,
		Played: motif.Walk(j.Before, j.Played.Moves), PlayedScore: j.Played.Score,
		Best: motif.Walk(j.Before, j.Best.Moves), BestScore: j.Best.Score,
	}))
}
