package ggf

import (
	"fmt"
	"strings"
	"time"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/othello"
)

// Write is a codec.Writer. It keeps to the properties that NTest knows, since
// that program stops at any other, and to one line, as NBoard's protocol needs.
func Write(out *codec.Output, rec *record.Record) {
	out.Print("(;GM[Othello]")
	written := map[string]bool{}
	for _, tag := range rec.Tags {
		name, known := names().Own(tag.Name)
		switch {
		case tag.Name == tagGrace && rec.Clock.Timed():
		case !known || written[name] || name == "TY" && !playable(tag.Value):
			out.LoseTag(tag)
		case name == "DT":
			property(out, name, date(tag.Value))
		default:
			property(out, name, tag.Value)
		}
		written[name] = written[name] || known && (name != "TY" || playable(tag.Value))
	}
	property(out, "PB", rec.Players[logic.First])
	property(out, "PW", rec.Players[logic.Second])
	writeClock(out, rec)
	if !written["TY"] {
		out.Print("TY[8]")
	}
	komi, _ := codec.ParseNumber(rec.Tag(names().Shared("KM")))
	out.Print("RE[", result(out, rec.End(), komi), "]BO[", board(rec.Root.Position), "]")
	if rec.Root.Eval != nil {
		out.Lose("the evaluation of the starting position was left out")
	}
	for n := range codec.Line(rec.Root) {
		if n != rec.Root {
			writeMove(out, n)
		}
		if n.Comment != "" {
			property(out, "CO", n.Comment)
		}
	}
	out.Println(";)")
}

func playable(gameType string) bool {
	p := parser{b: &codec.Builder{}}
	p.variant(codec.Token{Text: gameType})
	return p.refused == nil
}

func property(out *codec.Output, name, text string) {
	if strings.ContainsAny(text, "[]") {
		out.Lose("square brackets, which the format cannot escape, were written as ［ and ］")
		text = strings.NewReplacer("[", "［", "]", "］").Replace(text)
	}
	out.Print(name, "[", codec.Escape(out.Clean(text)), "]")
}

// date writes "2003.12.15_12:33:18.MST".
func date(text string) string {
	day, clock, ok := codec.SplitDate(text, ".")
	if clock != "" {
		day += "_" + strings.Replace(clock, " ", ".", 1)
	}
	if !ok || codec.NormalDate(day) != codec.NormalDate(text) {
		return text
	}
	return day
}

func writeClock(out *codec.Output, rec *record.Record) {
	if rec.Clock.Byoyomi > 0 {
		out.Lose("byoyomi was left out")
	}
	if !rec.Clock.Timed() {
		return
	}
	span := func(d time.Duration) string {
		return strings.TrimPrefix(codec.Clock(out.Time(d, time.Second)), "0:")
	}
	grace, _ := codec.ParseTime(rec.Tag(tagGrace))
	out.Print("TI[", span(rec.Clock.Main), "/", span(rec.Clock.Increment), "/", span(grace), "]")
}

func result(out *codec.Output, end *record.Node, komi float64) string {
	if !end.Outcome().Over() {
		return "?"
	}
	if !end.Verdict.Over() {
		black, white := othello.Score(end.Position)
		return fmt.Sprintf("%+.3f", float64(black-white)-komi)
	}
	margin := map[logic.Result]string{logic.FirstWins: "+64.000", logic.SecondWins: "-64.000", logic.Draw: "+0.000"}[end.Verdict.Result]
	switch ending := end.Verdict.Ending; {
	case ending == logic.ByTime:
		return margin + ":t"
	case ending == logic.ByResignation:
		return margin + ":r"
	case ending == "" && end.Verdict.Result != logic.Draw:
		return margin
	case ending != logic.ByAgreement:
		out.Lose("the ending %q was written as an agreed score", phrase.Words(ending))
	}
	return margin + ":s"
}

func board(pos logic.Position) string {
	cells := strings.ReplaceAll(pos.String(), "X", "*")
	text := "8"
	for rank := range othello.Size {
		text += " " + cells[rank*othello.Size:][:othello.Size]
	}
	return text + cells[othello.Size*othello.Size:]
}

func writeMove(out *codec.Output, n *record.Node) {
	side := codec.Mover(n)
	square, score, spent := strings.ToUpper(string(n.Move[:2])), "", ""
	if eval, ok := out.Eval(n); ok {
		score = codec.Number(forMover(side, eval))
	}
	if n.Elapsed != 0 {
		spent = codec.Seconds(out.Time(n.Elapsed, time.Millisecond))
	}
	out.Print("BW"[side:side+1], "[", strings.TrimRight(square+"/"+score+"/"+spent, "/"), "]")
}
