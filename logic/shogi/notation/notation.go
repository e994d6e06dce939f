// Package notation writes and reads Shogi moves as people do: in Japanese, by
// the rules of the Japan Shogi Association, and in the Western notation of
// George Hodges.
package notation

import (
	"strings"

	"golang.org/x/text/width"

	"sanban/logic"
	"sanban/logic/internal/shogitext"
)

const (
	japaneseDeclaration = "入玉宣言"
	westernDeclaration  = "Declare"
)

// Japanese returns m as "▲７六歩", "△同銀" or "▲５二金左上". A move that names no
// piece of before is returned as it is.
func Japanese(before logic.Position, m logic.Move) string {
	if m == logic.Declare {
		return shogitext.Sign(before.Turn()) + japaneseDeclaration
	}
	board := before.Board()
	if step, ok := shogitext.Decode(board, m); ok {
		return step.Japanese(before, board)
	}
	return string(m)
}

// Western returns m as "P-7f", "Bx2b+", "Nx5c=", "G6i-5h" or "S*4e". A move
// that names no piece of before is returned as it is.
func Western(before logic.Position, m logic.Move) string {
	if m == logic.Declare {
		return westernDeclaration
	}
	board := before.Board()
	if step, ok := shogitext.Decode(board, m); ok {
		return step.Western(board)
	}
	return string(m)
}

// Parse reads a legal move in Japanese, Western, KIF or USI notation, in either
// case and width. Any other text gives a *logic.IllegalMoveError.
func Parse(before logic.Position, text string) (logic.Move, error) {
	text = strings.TrimSpace(text)
	move, refusal := resolve(before, strings.Join(strings.Fields(width.Fold.String(text)), ""))
	if refusal != "" {
		return "", &logic.IllegalMoveError{Move: logic.Move(text), Reason: refusal}
	}
	if _, err := before.Play(move); err != nil {
		return "", err
	}
	return move, nil
}

func resolve(before logic.Position, text string) (logic.Move, logic.Refusal) {
	mover, bare := shogitext.CutSign(text)
	if mover != logic.Nobody && mover != before.Turn().Owner() {
		return "", shogitext.OutOfTurn
	}
	if written, rest, ok := shogitext.ScanJapanese(bare); ok && rest == "" {
		return written.Resolve(before)
	}
	if written, ok := shogitext.ParseWestern(bare); ok {
		return written.Resolve(before)
	}
	if bare == japaneseDeclaration || strings.EqualFold(bare, westernDeclaration) {
		return logic.Declare, ""
	}
	move, err := before.Game().ParseMove(bare)
	if err != nil {
		return "", logic.NotAMove
	}
	return move, ""
}
