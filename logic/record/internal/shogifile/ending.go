package shogifile

import (
	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
)

// NoMate ends a mate problem that has no solution.
const NoMate logic.Ending = "no-mate"

// Claim is who wins, from where the side to move sits.
type Claim uint8

// The claims.
const (
	Undecided Claim = iota
	MoverWins
	MoverLoses
	Drawn
)

// Special is a word that a format has in place of a move to end a line.
type Special struct {
	Word   string
	Claim  Claim
	Ending logic.Ending
}

// Outcome returns what s means with turn to move.
func (s Special) Outcome(turn logic.Side) logic.Outcome {
	results := [...]logic.Result{logic.Ongoing, logic.Win(turn), logic.Win(turn.Other()), logic.Draw}
	return logic.Outcome{Result: results[s.Claim], Ending: s.Ending}
}

// Specials are a format's words; of two with one meaning, the first is written.
type Specials []Special

// CSASpecials returns the words of CSA and JKF, with turn to move.
func CSASpecials(turn logic.Side) Specials {
	mover, other := "+-"[turn:turn+1], "-+"[turn:turn+1]
	return Specials{
		{"TORYO", MoverLoses, logic.ByResignation},
		{"CHUDAN", Undecided, logic.ByInterruption},
		{"SENNICHITE", Drawn, logic.ByRepetition},
		{"TIME_UP", MoverLoses, logic.ByTime},
		{"ILLEGAL_MOVE", MoverLoses, logic.ByIllegalMove},
		{other + "ILLEGAL_ACTION", MoverWins, logic.ByIllegalMove},
		{mover + "ILLEGAL_ACTION", MoverLoses, logic.ByIllegalMove},
		{"JISHOGI", Drawn, logic.ByImpasse},
		{"KACHI", MoverWins, logic.ByDeclaration},
		{"HIKIWAKE", Drawn, logic.ByAgreement},
		{"MAX_MOVES", Drawn, logic.ByMoveLimit},
		{"TSUMI", MoverLoses, logic.ByCheckmate},
		{"FUZUMI", Undecided, NoMate},
		{"ERROR", Undecided, logic.ByInterruption},
		{"MATTA", Undecided, logic.ByInterruption},
	}
}

// Find returns the special with that word.
func (specials Specials) Find(word string) (Special, bool) {
	for _, special := range specials {
		if special.Word == word {
			return special, true
		}
	}
	return Special{}, false
}

// Spell returns the word for an outcome with turn to move. Failing that, it
// takes the nearest with the same result, or none, and notes the loss.
func (specials Specials) Spell(out *codec.Output, outcome logic.Outcome, turn logic.Side) (Special, bool) {
	for i, ending := range nearest(outcome) {
		for _, special := range specials {
			if special.Outcome(turn) != (logic.Outcome{Result: outcome.Result, Ending: ending}) {
				continue
			}
			if i > 0 && outcome.Over() {
				out.Lose("the ending %q was written as %s", phrase.Words(outcome.Ending), special.Word)
			}
			return special, true
		}
	}
	return Special{}, false
}

func nearest(outcome logic.Outcome) []logic.Ending {
	if _, won := outcome.Result.Winner(); !won {
		return []logic.Ending{outcome.Ending, logic.ByAgreement, logic.ByImpasse, logic.ByInterruption}
	}
	switch outcome.Ending {
	case logic.ByNoMoves: // The rules give back these two.
		return []logic.Ending{logic.ByCheckmate}
	case logic.ByPerpetualCheck:
		return []logic.Ending{logic.ByIllegalMove}
	case logic.ByForfeit:
		return []logic.Ending{logic.ByForfeit, logic.ByIllegalMove}
	}
	return []logic.Ending{outcome.Ending, logic.ByResignation}
}

// EndingAt returns the outcome to be written after n, if there is one.
func EndingAt(n *record.Node) (logic.Outcome, bool) {
	switch {
	case n.Move == logic.Declare:
		return logic.Outcome{}, false // It is written as the ending itself.
	case n.Verdict != logic.Outcome{} && (n.Verdict.Over() || !n.Position.Outcome().Over()):
		return n.Verdict, true
	case len(n.Children) == 0:
		outcome := n.Position.Outcome()
		return outcome, outcome.Over()
	}
	return logic.Outcome{Ending: logic.ByInterruption}, n.Next() == nil
}

// Branches returns the ways in which a line goes on from n, the main one first:
// a move, or nil for ending there.
func Branches(n *record.Node) []*record.Node {
	switch _, ends := EndingAt(n); {
	case !ends:
		return n.Children
	case n.Next() == nil:
		return append([]*record.Node{nil}, n.Children...)
	}
	return append(n.Children[:len(n.Children):len(n.Children)], nil)
}
