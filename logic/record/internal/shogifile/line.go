package shogifile

import (
	"regexp"
	"strings"

	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/record/internal/codec"
)

// Line is a line of play being read.
type Line struct {
	// At is its last move.
	At codec.Cursor
	// remarked is an ending that a comment on At names. It holds only if no
	// move or other ending follows.
	remarked *Special
	ended    bool
}

// Comment adds a line of comment. 81Dojo has no other place for some endings.
func (l *Line) Comment(b *codec.Builder, mark EvalMark, text string) {
	mark.AddComment(b, l.At, text)
	words := Specials{
		{"時間切れにて終局", MoverLoses, logic.ByTime},
		{"反則手にて終局", MoverWins, logic.ByIllegalMove},
		{"接続切れにて終局", MoverLoses, logic.ByForfeit},
		{"千日手にて終局", Drawn, logic.ByRepetition},
		{"持将棋にて終局", Drawn, logic.ByImpasse},
	}
	special, named := words.Find(strings.TrimSpace(text))
	switch {
	case l.ended:
	case named:
		l.remarked = &special
	case !l.At.Live() && l.At.Ply > 0 && foulPattern.MatchString(text):
		l.remarked = &Special{Claim: MoverWins, Ending: logic.ByIllegalMove}
	}
}

// foulPattern finds the name of a foul in a comment on an illegal move.
var foulPattern = regexp.MustCompile(`反則|二歩|王手放置|打ち?歩詰|(?i:\billegal\b|\bfoul\b|\bnifu\b)`)

// Finish applies the ending that the last comment named, if it is the only one.
func (l *Line) Finish(b *codec.Builder) {
	if l.remarked != nil {
		l.End(b, l.remarked.Outcome(l.Turn()), codec.Token{})
	}
}

// Play adds the move that w describes.
func (l *Line) Play(b *codec.Builder, w shogitext.Written, token codec.Token) {
	if !l.At.Live() {
		l.Refuse(b, logic.NotAMove, token)
	} else if move, refusal := w.Resolve(l.At.Position); refusal != "" {
		l.Refuse(b, refusal, token)
	} else {
		l.advance(b.Play(l.At, move, token))
	}
}

// Refuse notes an illegal move.
func (l *Line) Refuse(b *codec.Builder, reason logic.Refusal, token codec.Token) {
	l.advance(b.Refuse(l.At, reason, token))
}

func (l *Line) advance(next codec.Cursor) {
	*l = Line{At: next}
}

// Turn returns the side to move, or First past an illegal move.
func (l *Line) Turn() logic.Side {
	if l.At.Live() {
		return l.At.Position.Turn()
	}
	return logic.First
}

// End applies an outcome, and reports whether that made a move: a declaration.
func (l *Line) End(b *codec.Builder, outcome logic.Outcome, token codec.Token) bool {
	// A word such as 中断 decides nothing, so a comment before it still counts.
	if l.remarked != nil && !outcome.Over() {
		outcome = l.remarked.Outcome(l.Turn())
	}
	l.remarked, l.ended = nil, true
	if outcome.Ending == logic.ByDeclaration && l.At.Live() && outcome.Result == logic.Win(l.Turn()) {
		if _, err := l.At.Position.Play(logic.Declare); err == nil {
			l.advance(b.Play(l.At, logic.Declare, token))
			return true
		}
		b.Warn(token.Line, "the record awards a declaration that the 27-point rule does not allow")
	}
	b.Decide(l.At, outcome, token.Line)
	b.Close(l.At)
	return false
}
