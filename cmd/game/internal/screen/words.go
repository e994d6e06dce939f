package screen

import (
	"fmt"
	"math"
	"runtime"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/internal/app"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/store"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// sentence translates the English words of a typed reason into a sentence.
func (s *Screens) sentence(words string) string { return s.asSentence(s.T(i18n.Key(words))) }

func (s *Screens) asSentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return s.T("%s.", string(unicode.ToUpper(first))+text[size:])
}

func control(key string) string {
	if runtime.GOOS == "darwin" {
		return "Cmd+" + key
	}
	return "Ctrl+" + key
}

func percent(fraction float64) int { return int(math.Round(100 * fraction)) }

func (s *Screens) levelName(level int) string {
	return s.T([ai.Levels]i18n.Key{
		i18n.Key("First steps"), i18n.Key("Beginner"), i18n.Key("Learner"), i18n.Key("Casual"),
		i18n.Key("Regular"), i18n.Key("Skilled"), i18n.Key("Seasoned"), i18n.Key("Strong"),
		i18n.Key("Expert"), i18n.Key("Formidable"), i18n.Key("Relentless"), i18n.Key("Full strength"),
	}[level-1])
}

func (s *Screens) durationText(d time.Duration) string {
	if d%time.Minute == 0 {
		return s.T("%d min", int(d/time.Minute))
	}
	return s.T("%v s", d.Seconds())
}

func (s *Screens) sideName(side logic.Side) string {
	return s.sideNameIn(s.app.Table().Record(), side)
}

func (s *Screens) sideNameIn(rec *record.Record, side logic.Side) string {
	l := lookOf(rec.Game().Name())
	if l.isHandicap(rec.Root.Position) {
		return [2]string{s.T("Receiver"), s.T("Giver")}[side]
	}
	return s.T(l.sides[side])
}

func (s *Screens) playerName(side logic.Side) string {
	rec := s.app.Table().Record()
	if name := s.namesOf(rec.Session.Study, rec.Session.Seats, rec.Players)[side]; name != "" {
		return name
	}
	return s.T("Unnamed")
}

// namesOf names the players of a stored game. A studied record may lack names.
func (s *Screens) namesOf(study bool, seats, players [2]string) [2]string {
	switch {
	case study:
		return players
	case seats == [2]string{play.Human, play.Human}:
		return [2]string{s.T("Player 1"), s.T("Player 2")}
	default:
		return [2]string{s.seatName(seats[0]), s.seatName(seats[1])}
	}
}

func (s *Screens) seatName(seat string) string {
	if name, outside := app.EngineName(seat); outside {
		return name
	}
	switch spec, _ := catalog.ParseSpec(seat); spec.Kind {
	case catalog.Human:
		return s.T("You")
	case catalog.Level:
		return s.T("AI level %d", spec.Number)
	case catalog.Depth:
		return s.T("AI depth %d", spec.Number)
	case catalog.Time:
		return s.T("AI %s", s.durationText(spec.Time))
	case catalog.Classic:
		return s.T("Classic %d", spec.Number)
	case catalog.Random:
		return s.T("Random moves")
	default:
		return s.T("AI %s", seat)
	}
}

func (s *Screens) tagName(name string) string {
	switch name {
	case record.TagEvent:
		return s.T("Event")
	case record.TagSite:
		return s.T("Place")
	case record.TagDate:
		return s.T("Date")
	default:
		return name
	}
}

func (s *Screens) notate(before logic.Position, move logic.Move) string {
	switch move {
	case logic.Pass:
		return s.T("pass")
	case logic.Declare:
		return s.T("Declare")
	default:
		return catalog.Of(before.Game()).Notate(before, move, !s.western())
	}
}

// lineText notates at most count moves of a line.
func (s *Screens) lineText(pos logic.Position, moves []logic.Move, count int) string {
	var words []string
	for _, move := range moves[:min(len(moves), count)] {
		next, err := pos.Play(move)
		if err != nil {
			break
		}
		words, pos = append(words, s.notate(pos, move)), next
	}
	return strings.Join(words, " ")
}

func signed(value float64) string {
	if rounded := int(math.Round(value)); rounded != 0 {
		return strings.Replace(fmt.Sprintf("%+d", rounded), "-", "−", 1)
	}
	return "0"
}

func isExact(score ai.Score) bool { return score.Kind == ai.Exact }

func (s *Screens) scoreText(score ai.Score) string {
	switch {
	case score.Kind == ai.Mate && score.Value > 0:
		return s.T("Mate in %d", int(score.Value))
	case score.Kind == ai.Mate:
		return s.T("Mated in %d", int(-score.Value))
	case isExact(score):
		return s.T("Exactly %s", signed(score.Value))
	default:
		return signed(score.Value)
	}
}

func (s *Screens) resultText(outcome logic.Outcome) string {
	winner, decided := outcome.Result.Winner()
	side, alone := s.app.Table().LoneHuman()
	switch {
	case !decided:
		return s.T("Draw")
	case alone && winner == side:
		return s.T("You win!")
	case alone:
		return s.T("You lost")
	default:
		return s.T("%s wins", s.sideName(winner))
	}
}

func (s *Screens) endingText(end *record.Node) string {
	outcome, points := end.Outcome(), end.Position.Board().Points
	winner, _ := outcome.Result.Winner()
	loser := s.sideName(winner.Other())
	switch outcome.Ending {
	case logic.ByCount:
		return s.T("%d stones to %d.", max(points[0], points[1]), min(points[0], points[1]))
	case logic.ByToken:
		return s.T("The stones are equal, and the token decides.")
	case logic.ByCheckmate:
		return s.T("Checkmate.")
	case logic.ByNoMoves:
		return s.T("%s has no legal move.", loser)
	case logic.ByRepetition:
		return s.T("The same position arose four times.")
	case logic.ByPerpetualCheck:
		return s.T("%s repeated the position by giving check.", loser)
	case logic.ByDeclaration:
		return s.T("By the entering-king declaration.")
	case logic.ByResignation:
		return s.T("%s resigned.", loser)
	case logic.ByTime:
		return s.T("%s ran out of time.", loser)
	case logic.ByIllegalMove:
		return s.T("%s made an illegal move.", loser)
	case logic.ByImpasse:
		return s.T("Both kings have entered.")
	default:
		return ""
	}
}

func (s *Screens) verdictName(verdict review.Verdict) string {
	return [...]string{
		review.Forced: s.T("Forced"), review.Best: s.T("Best"), review.Good: s.T("Good"),
		review.Inaccuracy: s.T("Inaccuracy"), review.Mistake: s.T("Mistake"), review.Blunder: s.T("Blunder"),
	}[verdict]
}

// why words the reason for a mistake, or is empty if there is no simple one.
func (s *Screens) why(j review.Judgement) string {
	if j.Reason.Kind == review.NoReason {
		return ""
	}
	return s.T("This move %s.", j.Reason.Fill(s.T(i18n.Key(j.Reason.Kind)), s.pieceName))
}

func (s *Screens) lossText(j review.Judgement) string {
	return s.T("Winning chance down %d points.", percent(j.Loss))
}

func (s *Screens) explain(j review.Judgement) string {
	return strings.TrimSpace(s.why(j) + " " + s.T("Better was %s.", s.notate(j.Before, j.Best.Moves[0])))
}

func (s *Screens) pieceName(kind logic.Kind) string {
	return s.T([...]i18n.Key{
		logic.Pawn: i18n.Key("pawn"), logic.Lance: i18n.Key("lance"), logic.Knight: i18n.Key("knight"),
		logic.Silver: i18n.Key("silver"), logic.Gold: i18n.Key("gold"), logic.Bishop: i18n.Key("bishop"),
		logic.Rook: i18n.Key("rook"), logic.King: i18n.Key("king"), logic.PromotedPawn: i18n.Key("tokin"),
		logic.PromotedLance: i18n.Key("promoted lance"), logic.PromotedKnight: i18n.Key("promoted knight"),
		logic.PromotedSilver: i18n.Key("promoted silver"), logic.Horse: i18n.Key("horse"), logic.Dragon: i18n.Key("dragon"),
		logic.Stone: i18n.Key("stone"),
	}[kind])
}

func (s *Screens) problemText(problem store.Problem) string {
	text := s.sentence(string(problem.Kind)) + " " + problem.Path
	if problem.Cause != nil {
		text += " (" + s.Explain(problem.Cause) + ")"
	}
	return text
}
