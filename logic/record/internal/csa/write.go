package csa

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/shogifile"
)

// Write is a codec.Writer. It declares version 2.2, which more programs read,
// unless the record needs 3.0.
func Write(out *codec.Output, rec *record.Record) {
	timed, modern := false, !fitsTimeLimit(rec.Clock) || rec.End().Verdict.Ending == logic.ByMoveLimit
	for n := range codec.Line(rec.Root.Next()) {
		timed = timed || n.Elapsed > 0
		modern = modern || out.Time(n.Elapsed, time.Millisecond)%time.Second != 0
	}
	out.Println("'CSA encoding=UTF-8")
	if modern {
		out.Println("V3.0")
	} else {
		out.Println("V2.2")
	}
	writeHeaders(out, rec, modern)
	writeSetup(out, rec.Root.Position.Board())
	writeComments(out, rec.Root)
	for n := range codec.Line(rec.Root.Next()) {
		out.Println(spell(n))
		if timed {
			out.Println("T", codec.Seconds(out.Time(n.Elapsed, time.Millisecond)))
		}
		writeComments(out, n)
	}
	end := rec.End()
	if outcome, ends := shogifile.EndingAt(end); ends {
		turn := end.Position.Turn()
		if special, ok := shogifile.CSASpecials(turn).Spell(out, outcome, turn); ok {
			out.Println("%", special.Word)
		} else {
			out.Lose("the result was left out: the format has no %q for the side that is not to move", phrase.Words(outcome.Ending))
		}
	}
}

func fitsTimeLimit(clock logic.TimeControl) bool {
	return clock.Increment == 0 && clock.Main%time.Minute == 0 && clock.Byoyomi%time.Second == 0
}

func writeHeaders(out *codec.Output, rec *record.Record, modern bool) {
	for side, name := range rec.Players {
		if name != "" {
			out.Println("N", sign(logic.Side(side)), out.OneLine(name))
		}
	}
	for _, tag := range rec.Tags {
		name, _ := names().Own(tag.Name)
		value := out.OneLine(tag.Value)
		if tag.Name == record.TagDate || tag.Name == codec.TagEndDate {
			value = codec.RestyleDate(value, "/", " ")
		}
		_, isClock := parseClock(strings.ToUpper(name), value)
		if name == "" || isClock || strings.Contains(name, ":") || out.OneLine(name) != name {
			out.LoseTag(tag)
		} else if value != "" {
			out.Println("$", name, ":", value)
		}
	}
	exact := func(d time.Duration) time.Duration { return out.Time(d, time.Millisecond) }
	main, byoyomi, increment := exact(rec.Clock.Main), exact(rec.Clock.Byoyomi), exact(rec.Clock.Increment)
	switch {
	case !rec.Clock.Timed():
	case modern:
		out.Println("$TIME:", codec.Seconds(main), "+", codec.Seconds(byoyomi), "+", codec.Seconds(increment))
	default:
		out.Println(fmt.Sprintf("$TIME_LIMIT:%02d:%02d+%02d", main/time.Hour, main/time.Minute%60, byoyomi/time.Second))
	}
}

func writeComments(out *codec.Output, n *record.Node) {
	// The specification has whole centipawns.
	if eval, ok := out.Eval(n); ok && eval != math.Round(eval) {
		out.Rounded(phrase.Errorf("evaluations were rounded to whole centipawns"))
		n = &record.Node{Comment: n.Comment, Eval: new(math.Round(eval))}
	}
	lines := shogifile.CSAEval.Comments(out, n)
	// The expected moves were read as a comment, and belong on their score's line.
	if _, scored := out.Eval(n); scored {
		if i := slices.IndexFunc(lines, expectedPattern.MatchString); i > 0 {
			lines[i] = lines[0] + " " + lines[i]
			lines = lines[1:]
		}
	}
	for _, line := range lines {
		out.Println("'*", line)
	}
}

// expectedPattern matches what follows a score: moves, and then "#" and the nodes.
var expectedPattern = regexp.MustCompile(`^([-+](\d{4}[A-Z]{2}|PASS)|%[-+A-Z_]+|#\d+)( +\S+)*$`)

func spell(n *record.Node) string {
	step, ok := shogitext.Decode(n.Parent.Position.Board(), n.Move)
	if !ok {
		return "%KACHI"
	}
	if step.Promote {
		step.Kind = step.Kind.Promoted()
	}
	return sign(codec.Mover(n)) + shogifile.Digits(step.From) + shogifile.Digits(step.To) + shogifile.Code(step.Kind)
}
