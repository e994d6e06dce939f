package sgf

import (
	"strconv"
	"strings"
	"time"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/othello"
)

// Write is a codec.Writer. Squares are "f5", as in Cassio and Edax.
func Write(out *codec.Output, rec *record.Record) {
	out.Println("(;FF[4]GM[2]CA[UTF-8]SZ[8]")
	for side, name := range rec.Players {
		if name != "" {
			out.Println("P", color(logic.Side(side)), "[", escape(out, name), "]")
		}
	}
	writeTags(out, rec.Tags)
	writeClock(out, rec.Clock)
	writeResult(out, rec.End())
	writeSetup(out, rec.Root.Position.Board())
	writeNotes(out, rec.Root)
	out.Println()
	writeAfter(out, rec.Root)
	out.Println(")")
}

func escape(out *codec.Output, text string) string {
	return strings.NewReplacer(`\`, `\\`, `]`, `\]`).Replace(out.Clean(text))
}

func writeTags(out *codec.Output, tags []record.Tag) {
	var others []record.Tag
	written := map[string]bool{}
	for _, tag := range tags {
		name, known := names().Own(tag.Name)
		value := tag.Value
		if name == "DT" && known {
			var clock string
			value, clock, known = codec.SplitDate(value, "-")
			if !known {
				value, known = tag.Value, true
			} else if clock != "" && !written[name] { // DT has no time of day.
				others = append(others, record.Tag{Name: tag.Name, Value: value + " " + clock})
			}
		}
		if !known || written[name] {
			others = append(others, tag)
			continue
		}
		written[name] = true
		out.Println(name, "[", escape(out, value), "]")
	}
	for i, tag := range others {
		if i == 0 {
			out.Print(otherHeaders)
		}
		out.Println("[", strings.ReplaceAll(escape(out, tag.Name), ":", `\:`), ":", escape(out, tag.Value), "]")
	}
}

func seconds(out *codec.Output, d time.Duration) string {
	return codec.Seconds(out.Time(d, time.Millisecond))
}

func writeClock(out *codec.Output, clock logic.TimeControl) {
	if !clock.Timed() {
		return
	}
	out.Print("TM[", seconds(out, clock.Main), "]")
	var overtime []string
	if clock.Byoyomi > 0 {
		overtime = append(overtime, "1x"+seconds(out, clock.Byoyomi)+" byo-yomi")
	}
	if clock.Increment > 0 {
		overtime = append(overtime, seconds(out, clock.Increment)+" fischer")
	}
	if overtime != nil {
		out.Print("OT[", strings.Join(overtime, ", "), "]")
	}
	out.Println()
}

func writeResult(out *codec.Output, end *record.Node) {
	outcome := end.Outcome()
	if !outcome.Over() {
		return
	}
	text := "0"
	if winner, decided := outcome.Result.Winner(); decided {
		text = color(winner) + "+"
		if end.Verdict.Over() {
			text += map[logic.Ending]string{logic.ByResignation: "R", logic.ByTime: "T", logic.ByForfeit: "F"}[outcome.Ending]
		} else {
			black, white := othello.Score(end.Position)
			text += strconv.Itoa(max(black-white, white-black))
		}
	}
	if end.Verdict.Over() && result(text) != outcome {
		out.Lose("the ending %q was written as a plain result", phrase.Words(outcome.Ending))
	}
	out.Println("RE[", text, "]")
}

func writeNotes(out *codec.Output, n *record.Node) {
	if n.Elapsed != 0 {
		out.Print(timeSpent, "[", seconds(out, n.Elapsed), "]")
	}
	if eval, ok := out.Eval(n); ok {
		out.Print("V[", codec.Number(eval), "]")
	}
	if n.Comment != "" {
		out.Print("C[", escape(out, n.Comment), "]")
	}
}

// writeAfter writes all that follows n.
func writeAfter(out *codec.Output, n *record.Node) {
	for ; n.Next() != nil && len(n.Children) == 1; n = n.Next() {
		writeNode(out, n.Next())
	}
	if n.Next() == nil {
		return
	}
	for _, child := range n.Children {
		out.EndLine()
		out.Print("(")
		writeNode(out, child)
		writeAfter(out, child)
		out.Print(")")
	}
}

func writeNode(out *codec.Output, n *record.Node) {
	const width = 72
	if out.Column() > width {
		out.Println()
	}
	square := string(n.Move)
	if n.Move == logic.Pass {
		square = "PA" // Edax takes the empty value of Go for a square.
	}
	out.Print(";", color(codec.Mover(n)), "[", square, "]")
	writeNotes(out, n)
}
