package csa

import (
	"cmp"
	"regexp"

	"sanban/logic"
	"sanban/logic/record/internal/codec"
)

// summaryPattern matches the last line that floodgate's server writes: the
// cause, then Sente's name and result, then Gote's.
var summaryPattern = regexp.MustCompile(`^summary:([^:]+):.* (win|lose|draw):.* (?:win|lose|draw)\s*$`)

func parseSummary(comment string) (logic.Outcome, bool) {
	parts := summaryPattern.FindStringSubmatch(comment)
	if parts == nil {
		return logic.Outcome{}, false
	}
	endings := map[string]logic.Ending{
		"toryo": logic.ByResignation, "time up": logic.ByTime, "kachi": logic.ByDeclaration,
		"sennichite": logic.ByRepetition, "max_moves": logic.ByMoveLimit,
		"illegal move": logic.ByIllegalMove, "illegal kachi": logic.ByIllegalMove, "uchifuzume": logic.ByIllegalMove,
		"oute_kaihimore": logic.ByIllegalMove, "oute_sennichite": logic.ByIllegalMove, "outori": logic.ByIllegalMove,
	}
	if parts[2] == "draw" {
		return logic.Outcome{Result: logic.Draw, Ending: cmp.Or(endings[parts[1]], logic.ByAgreement)}, true
	}
	winner := logic.First
	if parts[2] == "lose" {
		winner = logic.Second
	}
	return logic.Outcome{Result: logic.Win(winner), Ending: cmp.Or(endings[parts[1]], logic.ByForfeit)}, true
}

// conclude applies the server's summary. A foul has no other ending, and a
// refused declaration is written as %KACHI like one that won.
func (p *parser) conclude(outcome logic.Outcome) {
	if !p.ended {
		p.line.End(p.b, outcome, codec.Token{Line: p.number})
	} else if at := p.line.At; !at.Live() || at.Outcome().Result != outcome.Result {
		p.b.Decide(at, outcome, p.number)
	}
	p.ended, p.timed = true, false
}
