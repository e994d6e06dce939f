package wording

import (
	"fmt"
	"math"
	"strings"

	"sanban/ai"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// Signed rounds value and writes it with its sign.
func Signed(value float64) string {
	if rounded := int(math.Round(value)); rounded != 0 {
		return strings.Replace(fmt.Sprintf("%+d", rounded), "-", "−", 1)
	}
	return "0"
}

// ScoreText words a score for the side to move.
func (w Words) ScoreText(score ai.Score) string {
	switch {
	case score.Kind == ai.Mate && score.Value > 0:
		return w.T("Mate in %d", int(score.Value))
	case score.Kind == ai.Mate:
		return w.T("Mated in %d", int(-score.Value))
	case score.Kind == ai.Exact:
		return w.T("Exactly %s", Signed(score.Value))
	default:
		return Signed(score.Value)
	}
}

// ResultText says who won, speaking to the person if there is only one.
func (w Words) ResultText(table *play.Table, outcome logic.Outcome) string {
	winner, decided := outcome.Result.Winner()
	side, alone := table.LoneHuman()
	switch {
	case !decided:
		return w.T("Draw")
	case alone && winner == side:
		return w.T("You win!")
	case alone:
		return w.T("You lost")
	default:
		return w.T("%s wins", w.PersonOrSide(table.Record(), winner))
	}
}

// EndingText says why the game ended at end.
func (w Words) EndingText(end *record.Node) string {
	outcome, points := end.Outcome(), play.Points(end.Position)
	winner, _ := outcome.Result.Winner()
	loser := w.SideName(end.Position, winner.Other())
	switch outcome.Ending {
	case logic.ByCount:
		if points != end.Position.Board().Points {
			return w.T("%d to %d, counting the empty squares.", max(points[0], points[1]), min(points[0], points[1]))
		}
		return w.T("%d stones to %d.", max(points[0], points[1]), min(points[0], points[1]))
	case logic.ByToken:
		return w.T("The stones are equal, and the token decides.")
	case logic.ByCheckmate:
		return w.T("Checkmate.")
	case logic.ByNoMoves:
		return w.T("%s has no legal move.", loser)
	case logic.ByRepetition:
		return w.T("The same position arose four times.")
	case logic.ByPerpetualCheck:
		return w.T("%s repeated the position by giving check.", loser)
	case logic.ByDeclaration:
		return w.T("By the entering-king declaration.")
	case logic.ByResignation:
		return w.T("%s resigned.", loser)
	case logic.ByTime:
		return w.T("%s ran out of time.", loser)
	case logic.ByIllegalMove:
		return w.T("%s made an illegal move.", loser)
	case logic.ByAgreement:
		return w.agreementText(end)
	case logic.ByImpasse:
		return w.T("Both kings have entered.")
	default:
		return ""
	}
}
