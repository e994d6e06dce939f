package pgn

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/othello"
)

// Write is a codec.Writer.
func Write(out *codec.Output, rec *record.Record) {
	w := writer{out: out, renumber: true}
	result := resultOf(rec.End())
	w.tags(rec, result)
	out.Println()
	w.notes(rec.Root)
	w.after(rec.Root, int(rec.Root.Position.Turn()))
	w.word(result)
	out.Print("\n\n")
}

// resultOf gives a finished game's score in discs, as Othello players expect.
func resultOf(end *record.Node) string {
	if !end.Verdict.Over() && end.Outcome().Over() {
		black, white := othello.Score(end.Position)
		return fmt.Sprintf("%d-%d", black, white)
	}
	return [...]string{"*", "1-0", "0-1", "1/2-1/2"}[end.Verdict.Result]
}

type writer struct {
	out *codec.Output
	// renumber says that White's next move needs its number.
	renumber bool
}

func (w *writer) tag(name, value string) {
	value = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace(w.out.Clean(value))
	w.out.Println("[", name, ` "`, value, `"]`)
}

var (
	namePattern = regexp.MustCompile(`^\w+$`)
	yearPattern = regexp.MustCompile(`^\d{4}$`)
)

func (w *writer) tags(rec *record.Record, result string) {
	rest := codec.Builder{Record: record.Record{Tags: slices.Clone(rec.Tags)}}
	w.tag(record.TagEvent, cmp.Or(rest.TakeTag(record.TagEvent), "?"))
	w.tag(record.TagSite, cmp.Or(rest.TakeTag(record.TagSite), "?"))
	day, clock := splitDate(rest.TakeTag(record.TagDate))
	w.tag(record.TagDate, day)
	w.tag(codec.TagRound, cmp.Or(rest.TakeTag(codec.TagRound), "?"))
	w.tag("Black", cmp.Or(rec.Players[logic.First], "?"))
	w.tag("White", cmp.Or(rec.Players[logic.Second], "?"))
	w.tag("Result", result)
	reserved := []string{"Black", "White", "Result", "FEN", "SetUp"}
	optional := func(name, value string) {
		if value != "" {
			w.tag(name, value)
			reserved = append(reserved, name)
		}
	}
	optional(tagTime, clock)
	optional("TimeControl", w.timeControl(rec.Clock))
	optional(tagTermination, w.termination(rec.End().Verdict))
	if start := rec.Root.Position; start.String() != rec.Game().Start().String() {
		w.tag("SetUp", "1")
		w.tag("FEN", fen(start))
	}
	for _, tag := range rest.Tags {
		if !namePattern.MatchString(tag.Name) || slices.Contains(reserved, standardName(tag.Name)) {
			w.out.LoseTag(tag)
		} else {
			w.tag(tag.Name, tag.Value)
		}
	}
}

func splitDate(text string) (day, clock string) {
	day, clock, ok := codec.SplitDate(text, ".")
	switch {
	case ok && len(day) == len("2006.01"):
		return day + ".??", clock
	case ok:
		return day, clock
	case yearPattern.MatchString(text):
		return text + ".??.??", ""
	}
	return cmp.Or(text, "????.??.??"), ""
}

func (w *writer) timeControl(clock logic.TimeControl) string {
	if clock.Byoyomi > 0 {
		w.out.Lose("byoyomi was left out")
	}
	if clock.Main == 0 && clock.Increment == 0 {
		return ""
	}
	text := codec.Seconds(w.out.Time(clock.Main, time.Second))
	if clock.Increment > 0 {
		text += "+" + codec.Seconds(w.out.Time(clock.Increment, time.Second))
	}
	return text
}

func (w *writer) termination(verdict logic.Outcome) string {
	if !verdict.Over() || verdict.Ending == "" {
		return ""
	}
	text, known := terminations().Own(string(verdict.Ending))
	if !known {
		w.out.Lose("the ending %q was written as a plain result", phrase.Words(verdict.Ending))
		return ""
	}
	return text
}

func (w *writer) word(text string) {
	const width = 79
	switch column := w.out.Column(); {
	case column > 0 && column+1+len(text) > width:
		w.out.Println()
	case column > 0:
		w.out.Print(" ")
	}
	w.out.Print(text)
}

// after writes all that follows n; ply is even where Black is to move.
func (w *writer) after(n *record.Node, ply int) {
	for ; n.Next() != nil; n, ply = n.Next(), ply+1 {
		w.move(n.Next(), ply)
		for _, other := range n.Children[1:] {
			w.word("(")
			w.renumber = true
			w.move(other, ply)
			w.after(other, ply+1)
			w.word(")")
			w.renumber = true
		}
	}
}

func (w *writer) move(n *record.Node, ply int) {
	switch {
	case ply%2 == 0:
		w.word(fmt.Sprintf("%d. %s", ply/2+1, n.Move))
	case w.renumber:
		w.word(fmt.Sprintf("%d... %s", ply/2+1, n.Move))
	default:
		w.word(string(n.Move))
	}
	w.renumber = false
	w.notes(n)
}

func (w *writer) notes(n *record.Node) {
	var commands []string
	if eval, ok := w.out.Eval(n); ok {
		commands = append(commands, "[%eval "+codec.Number(eval)+"]")
	}
	if n.Elapsed != 0 {
		commands = append(commands, "[%emt "+codec.Clock(w.out.Time(n.Elapsed, time.Millisecond))+"]")
	}
	if commands != nil {
		w.word("{" + strings.Join(commands, " ") + "}")
	}
	switch text := w.out.Clean(n.Comment); {
	case text == "":
	case fitsBraces(text):
		w.word("{" + text + "}")
	default:
		for line := range strings.SplitSeq(text, "\n") {
			w.word("; " + line)
			w.out.Println()
		}
	}
	w.renumber = w.renumber || commands != nil || n.Comment != ""
}

// fitsBraces reports whether a comment in braces would stay text, even for
// programs that look for tags line by line. Otherwise semicolons hold it.
func fitsBraces(text string) bool {
	return text == strings.TrimSpace(text) && !strings.Contains(text, "}") &&
		!strings.Contains(text, "[%") && !strings.Contains(text, "\n[") && !strings.Contains(text, "\n%")
}
