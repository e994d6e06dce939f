package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestAJournalLosesOnlyItsDamagedLines(t *testing.T) {
	const one, two = `{"version":1,"log":1}` + "\n", `{"version":1,"log":2}` + "\n"
	const newer, unknownKey = `{"version":2,"log":"x"}` + "\n", `{"version":1,"log":2,"later":true}` + "\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(one + two)
	for name, test := range map[string]struct {
		text, kept string
		problem    ProblemKind
	}{
		"clean":         {text: one + two},
		"CRLF and gaps": {text: "\ufeff\r\n" + strings.ReplaceAll(one+two, "\n", " \r\n\r\n")},
		"CR":            {text: strings.ReplaceAll(one+two, "\n", "\r")},
		"no last end":   {text: strings.TrimSpace(one + two)},
		"UTF-16":        {text: wide},
		"indented":      {text: strings.ReplaceAll(one+two, ",", ",\n  "), kept: strings.ReplaceAll(one+two, ",", ",\n  ")},
		"a later key":   {text: one + unknownKey, kept: one + unknownKey},
		"a newer line":  {text: one + newer + two, kept: one + newer + two, problem: NewerFormat},
		"cut short":     {text: one + `{"version":1,"log":` + "\n" + two, problem: Damaged},
		"mistyped":      {text: one + `{"version":1,"log":"x"}` + "\n" + two, problem: Damaged},
		"zeros":         {text: one + "\x00\x00\xff\n" + two, problem: Damaged},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "log.jsonl")
			if err := os.WriteFile(path, []byte(test.text), fileMode); err != nil {
				t.Fatal(err)
			}
			s := Open(filepath.Dir(path))
			j := OpenJournal[int](s, "log", 1)
			j.Append(3)
			s.Close()
			if test.kept == "" {
				test.kept = one + two
			}
			if text, _ := os.ReadFile(path); !slices.Equal(j.Entries(), []int{1, 2, 3}) || string(text) != test.kept+`{"version":1,"log":3}`+"\n" {
				t.Errorf("the entries are %v, in %q", j.Entries(), text)
			}
			problems := s.Problems()
			if problem := append(problems, Problem{})[0]; len(problems) > 1 || problem.Kind != test.problem {
				t.Fatalf("the problems are %v", problems)
			}
			if test.problem != Damaged {
				return
			}
			if aside, _ := os.ReadFile(problems[0].Path); string(aside) != test.text || !strings.Contains(problems[0].Error(), "line 2: ") {
				t.Errorf("%v holds %q", problems[0], aside)
			}
		})
	}
}

func TestAJournalAddsUpTwoWindowsAndOutlastsAFullDisk(t *testing.T) {
	dir, full := t.TempDir(), true
	first := openIdle(dir, func(path string, data []byte) error {
		if full {
			return os.ErrPermission
		}
		return writeFile(path, data)
	}, 0)
	second := openIdle(dir, writeFile, 0)
	defer first.Close()
	defer second.Close()
	mine, theirs := OpenJournal[int](first, "log", 1), OpenJournal[int](second, "log", 1)
	mine.Append(1, 2)
	if first.Flush() || !first.HoldsWork() {
		t.Error("the entries are taken for written")
	}
	theirs.Append(3)
	second.Flush()
	mine.Reload()
	full = false
	first.Flush()
	theirs.Reload()
	if want := []int{3, 1, 2}; !slices.Equal(mine.Entries(), want) || !slices.Equal(theirs.Entries(), want) || first.HoldsWork() {
		t.Errorf("the windows have %v and %v", mine.Entries(), theirs.Entries())
	}
}
