package lesson

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"sanban/ai/review"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/school/puzzle"
	"sanban/fonts"
	"sanban/logic"
	"sanban/logic/shogi"
)

func textsOf(l *Lesson) []Text {
	texts := []Text{l.Chapter, l.Title, l.Text}
	for _, exercise := range l.Exercises {
		texts = append(texts, exercise.Done)
		for _, step := range exercise.Steps {
			texts = append(texts, step.Task)
			for _, m := range step.mistakes {
				texts = append(texts, m.why)
			}
		}
	}
	return texts
}

func TestEveryLessonIsWhole(t *testing.T) {
	least := map[string]int{"shogi": 30, "reversi": 15, "tricolor": 6}
	for _, entry := range catalog.All() {
		lessons := CourseOf(entry.Game).Lessons
		if len(lessons) < least[entry.Game.Name()] {
			t.Errorf("%s has only %d lessons", entry.Game.Name(), len(lessons))
		}
		for _, l := range lessons {
			if sentences := strings.Count(l.Text.Japanese, "。"); len(l.Exercises) < 3 || sentences < 2 || sentences > 3 {
				t.Errorf("%s has %d sentences and %d exercises", keyOf(l), sentences, len(l.Exercises))
			}
			if slices.Contains(textsOf(l), Text{}) {
				t.Errorf("%s lacks a text", keyOf(l))
			}
			for _, exercise := range l.Exercises {
				if flaws := logic.Warnings(exercise.Start); len(exercise.Steps) == 0 || len(flaws) > 0 {
					t.Errorf("%s has %d tasks and the flaws %v", exercise.source, len(exercise.Steps), flaws)
				}
			}
		}
	}
}

func TestTheFontsHaveEveryGlyph(t *testing.T) {
	for _, entry := range catalog.All() {
		for _, l := range CourseOf(entry.Game).Lessons {
			for _, text := range textsOf(l) {
				for _, r := range text.In(false, false) + text.In(true, false) {
					if !fonts.Has(fonts.Regular, r) {
						t.Errorf("%s needs %q", keyOf(l), r)
					}
				}
			}
		}
	}
}

func TestEveryReasonOfAReviewHasOneLesson(t *testing.T) {
	for _, entry := range catalog.All() {
		taught := map[string]int{}
		for _, l := range CourseOf(entry.Game).Lessons {
			for _, kind := range l.Reasons {
				taught[kind]++
			}
			for _, kind := range l.Puzzles {
				if ForReason(entry.Game, kind) == nil {
					t.Errorf("%s offers puzzles of the unknown theme %s", keyOf(l), kind)
				}
			}
		}
		for _, term := range entry.Guide.Terms() {
			if kind := string(term.Theme); taught[kind] != 1 || ForReason(entry.Game, kind) == nil {
				t.Errorf("%d lessons of %s list the reason %s", taught[kind], entry.Game.Name(), kind)
			}
			delete(taught, string(term.Theme))
		}
		for kind, count := range taught {
			if count != 1 || entry.Guide.Term(review.Theme(kind)).Title == "" {
				t.Errorf("%d lessons of %s list %s, which is no reason of a review", count, entry.Game.Name(), kind)
			}
		}
		for _, p := range puzzle.BuiltIn(entry.Game) {
			if ForReason(entry.Game, p.Themes[0]) == nil {
				t.Fatalf("no lesson teaches the puzzles' theme %s", p.Themes[0])
			}
		}
	}
}

func TestSquaresFollowTheBoardsCoordinates(t *testing.T) {
	text := Text{"From 7g, play P-7f or Bx2b+ on d3.", "7gの歩を9iへ"}
	for got, want := range map[string]string{
		text.In(false, true):  text.English,
		text.In(false, false): "From ７七, play P-7f or Bx2b+ on d3.",
		text.In(true, false):  "７七の歩を９九へ",
		text.In(true, true):   text.Japanese,
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestATaskNamesTheSameSquaresInBothLanguages(t *testing.T) {
	square := regexp.MustCompile(`[-x*]?\b([1-9][a-i]|[a-i][1-9])\b`)
	named := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(square.FindAllString(text, -1))))
	}
	for _, entry := range catalog.All() {
		for _, l := range CourseOf(entry.Game).Lessons {
			for _, text := range textsOf(l) {
				// That lesson teaches each language its own notation.
				if l.ID != "notation" && !slices.Equal(named(text.English), named(text.Japanese)) {
					t.Errorf("%s: %v", keyOf(l), text)
				}
			}
		}
	}
}

func TestAWrongMoveIsToldWhy(t *testing.T) {
	find := func(id string, exercise int) Attempt {
		lessons := CourseOf(shogi.Game{}).Lessons
		return lessons[slices.IndexFunc(lessons, func(l *Lesson) bool { return l.ID == id })].Exercises[exercise].Begin()
	}
	for _, test := range []struct {
		attempt   Attempt
		move      logic.Move
		why, line string
	}{
		{find("checkmate", 0), "5c5b+", "Nothing protects the tokin", "5a5b"},
		{find("checkmate", 0), "G*4b", "not mate", "5a4b"},
		{find("checkmate", 0), "G*5e", "not check", ""},
		{find("free-pieces", 2), "8h2b", "if it promotes", ""},
		{find("defending", 0), "2h3h", "mated", "G*8h"},
		{find("pawn", 0), "5i5h", "another piece", ""},
	} {
		after, verdict, err := test.attempt.Try(test.move)
		why := verdict.Written.English
		if verdict.Shortfall != nil {
			why = verdict.Shortfall.Error()
		}
		if err != nil || verdict.Right || after != test.attempt || !slices.Equal(verdict.Line, movesOf(test.line)) {
			t.Errorf("%s gives %+v, %v", test.move, verdict, err)
		}
		if !strings.Contains(why, test.why) {
			t.Errorf("%s is told %q", test.move, why)
		}
	}
	if _, _, err := find("drop-limits", 0).Try("P*7e"); err == nil || !strings.Contains(err.Error(), "two pawns") {
		t.Errorf("a second pawn gives %v", err)
	}
}

func TestAFaultInACourseNamesItsLine(t *testing.T) {
	const start = "lesson: a\r\nexercise:\r\n"
	for text, want := range map[string]string{
		"task: Move.":                           "1: task: it must follow a lesson",
		"lesson: a\nlesson: a":                  "2: lesson: there is already",
		"lesson: a\rlesson: a":                  "2: lesson: there is already",
		"\uFEFFlesson: a\nlesson: a":            "2: lesson: there is already",
		"lesson: a\ntitle: A":                   "2: title: it needs English, and Japanese",
		start + "moves: 7g7e":                   "3: moves: illegal move",
		start + "board: b -\n. k .":             "3: board: bad SFEN",
		start + "7g7f":                          "3: a line must be",
		start + "task: A\nja: B\ngoal: dance":   "5: goal: there is no condition \"dance\"",
		start + "task: A\nja: B\nmark: 7j":      "5: mark: \"7j\" is not a square",
		start + "task: A\nja: B\nanswers: 7g7f": "5: answers: there is no such key",
	} {
		_, err := readCourse(fstest.MapFS{"courses/shogi/1.txt": {Data: []byte(text)}}, shogi.Game{})
		if err == nil || !strings.Contains(err.Error(), "courses/shogi/1.txt:"+want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
