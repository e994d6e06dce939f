package wording

import (
	"errors"
	"fmt"
	"strings"

	"sanban/cmd/internal/catalog"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/record/formats"
)

// Notate writes a legal move as people read it.
func (w Words) Notate(before logic.Position, move logic.Move) string {
	switch move {
	case logic.Pass:
		return w.T("pass")
	case logic.Declare:
		return w.T("Declare")
	default:
		return catalog.Of(before.Game()).Notate(before, move, !w.Western)
	}
}

// LineText notates at most count moves of a line.
func (w Words) LineText(pos logic.Position, moves []logic.Move, count int) string {
	var words []string
	for _, move := range moves[:min(len(moves), count)] {
		next, err := pos.Play(move)
		if err != nil {
			break
		}
		words, pos = append(words, w.Notate(pos, move)), next
	}
	return strings.Join(words, " ")
}

// PieceName names a kind of piece, in lower case.
func (w Words) PieceName(kind logic.Kind) string {
	return w.T([...]i18n.Key{
		logic.Pawn: i18n.Key("pawn"), logic.Lance: i18n.Key("lance"), logic.Knight: i18n.Key("knight"),
		logic.Silver: i18n.Key("silver"), logic.Gold: i18n.Key("gold"), logic.Bishop: i18n.Key("bishop"),
		logic.Rook: i18n.Key("rook"), logic.King: i18n.Key("king"), logic.PromotedPawn: i18n.Key("tokin"),
		logic.PromotedLance: i18n.Key("promoted lance"), logic.PromotedKnight: i18n.Key("promoted knight"),
		logic.PromotedSilver: i18n.Key("promoted silver"), logic.Horse: i18n.Key("horse"), logic.Dragon: i18n.Key("dragon"),
		logic.Stone: i18n.Key("stone"),
	}[kind])
}

// RefusalText words why a move was not played.
func (w Words) RefusalText(err error) string {
	if illegal, ok := errors.AsType[*logic.IllegalMoveError](err); ok {
		return w.Sentence(string(illegal.Reason))
	}
	return w.Sentence(string(logic.NotAMove))
}

// IllegalText says which move of a record is illegal, and why.
func (w Words) IllegalText(move *formats.MoveError) string {
	spelled := fmt.Sprintf("%.30s", move.Text)
	which := w.T("Move %d, %s, cannot be played.", move.Number(), spelled)
	if move.Variation {
		which = w.T("Move %d of a variation, %s, cannot be played.", move.Number(), spelled)
	}
	text := which + " " + w.RefusalText(move)
	if move.Line > 0 {
		text += "\n" + w.T("It is on line %d of the file.", move.Line)
	}
	return text
}
