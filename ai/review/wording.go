package review

import (
	"math"
	"strconv"
	"strings"

	"sanban/ai"
	"sanban/internal/phrase"
	"sanban/logic"
)

// Wording puts a review into one language. The zero value is English, with
// moves and squares as the engine writes them.
type Wording struct {
	// Translate returns the translation of an English text, braces and all.
	Translate func(english string) string
	// Square rewrites the name of a square: "7g" as "７七".
	Square func(name string) string
	// Move names a move that is legal in a position.
	Move func(logic.Position, logic.Move) string
}

func (w Wording) say(english phrase.Words, replacements ...string) string {
	text := string(english)
	if w.Translate != nil {
		text = w.Translate(text)
	}
	return strings.NewReplacer(replacements...).Replace(text)
}

// Reason completes "This move ..." in full, naming the squares and pieces. It
// has no final stop, and is empty for NoReason.
func (w Wording) Reason(r Reason) string {
	if r.Kind == NoReason {
		return ""
	}
	sentence := w.say(phrase.Words(r.Kind))
	if r.detail != "" {
		joint := phrase.Words("{reason}: {detail}")
		if r.later {
			joint = phrase.Words("{reason}: a few moves on, {detail}")
		}
		sentence = w.say(joint, "{reason}", sentence, "{detail}", w.say(phrase.Words(r.detail)))
	}
	return w.fill(r, sentence, func(kind logic.Kind) string { return w.say(phrase.Words(pieceName(kind))) })
}

func (w Wording) fill(r Reason, sentence string, pieceName func(logic.Kind) string) string {
	var named [4]string
	copy(named[:], w.squareNames(r.named))
	named[0] = w.squareName(r.Square)
	return strings.NewReplacer(
		"{square}", named[0], "{square2}", named[1], "{square3}", named[2], "{square4}", named[3],
		"{squares}", strings.Join(w.squareNames(r.group), w.say(phrase.Words("{first}, {next}"), "{first}", "", "{next}", "")),
		"{piece}", pieceName(r.Piece), "{other}", pieceName(r.Other), "{piece3}", pieceName(r.third),
		"{number}", strconv.Itoa(r.Number), "{count}", strconv.Itoa(r.count),
	).Replace(sentence)
}

func (w Wording) squareName(name string) string {
	if w.Square == nil || name == "" {
		return name
	}
	return w.Square(name)
}

func (w Wording) squareNames(squares []Square) []string {
	names := make([]string, len(squares))
	for i, square := range squares {
		names[i] = w.squareName(square.Name)
	}
	return names
}

// Score words a score as players write it: "+4", "-120", "+mate 5". An estimate
// is rounded to a whole number.
func (w Wording) Score(score ai.Score) string {
	value := score.Value
	if score.Kind != ai.Exact {
		value = math.Round(value)
	}
	sign, size := "", strconv.FormatFloat(math.Abs(value), 'f', -1, 64)
	if value > 0 {
		sign = "+"
	} else if value < 0 {
		sign = "-"
	}
	if score.Kind == ai.Mate {
		return sign + w.say(phrase.Words("mate {number}"), "{number}", size)
	}
	return sign + size
}

// ScoreAfter words the first player's score after a move. A mate counts its plies
// from there, as the move's reason does.
func (w Wording) ScoreAfter(j Judgement) string {
	_, after := j.Scores()
	if after.Kind == ai.Mate {
		if math.Abs(after.Value) <= 1 {
			return w.say(phrase.Words("game over"))
		}
		after.Value -= math.Copysign(1, after.Value)
	}
	return w.Score(after)
}

// Change words what a move did to the first player's score: "+4 → -6".
func (w Wording) Change(j Judgement) string {
	before, _ := j.Scores()
	return w.Score(before) + " → " + w.ScoreAfter(j)
}

// Label names the verdict on a move that deserves it, and is empty for an
// ordinary move.
func (w Wording) Label(j Judgement) string {
	switch {
	case j.Praised():
		return w.say(phrase.Words("Fine move"))
	case j.Verdict == Inaccuracy:
		return w.say(phrase.Words("Inaccuracy"))
	case j.Verdict == Mistake:
		return w.say(phrase.Words("Mistake"))
	case j.Verdict == Blunder:
		return w.say(phrase.Words("Blunder"))
	default:
		return ""
	}
}

// Remark says in whole sentences why a move is praised, or why it is faulted and
// what was better. It is empty for an ordinary move.
func (w Wording) Remark(j Judgement) string {
	if j.Praised() {
		return w.say(phrase.Words("The only good move here. It {reason}."), "{reason}", w.Reason(j.Praise))
	}
	if !j.Faulted() {
		return ""
	}
	better := string(firstMove(j.Best))
	if w.Move != nil {
		better = w.Move(j.Before, firstMove(j.Best))
	}
	if j.Reason.Kind == NoReason {
		return w.say(phrase.Words("Better was {move}."), "{move}", better)
	}
	return w.say(phrase.Words("This move {reason}. Better was {move}."), "{reason}", w.Reason(j.Reason), "{move}", better)
}

func pieceName(kind logic.Kind) string {
	return string([...]phrase.Words{
		logic.Pawn: phrase.Words("pawn"), logic.Lance: phrase.Words("lance"), logic.Knight: phrase.Words("knight"),
		logic.Silver: phrase.Words("silver"), logic.Gold: phrase.Words("gold"), logic.Bishop: phrase.Words("bishop"),
		logic.Rook: phrase.Words("rook"), logic.King: phrase.Words("king"), logic.PromotedPawn: phrase.Words("tokin"),
		logic.PromotedLance: phrase.Words("promoted lance"), logic.PromotedKnight: phrase.Words("promoted knight"),
		logic.PromotedSilver: phrase.Words("promoted silver"), logic.Horse: phrase.Words("horse"),
		logic.Dragon: phrase.Words("dragon"), logic.Stone: phrase.Words("stone"),
	}[kind])
}
