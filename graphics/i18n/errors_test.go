package i18n

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"sanban/internal/phrase"
	"sanban/logic/record/formats"
)

func TestExplain(t *testing.T) {
	remarks := func(text string) []error {
		file, err := formats.Read([]byte(text), "")
		if err != nil {
			return []error{err}
		}
		rec, warnings, err := file.Game(0)
		if err != nil {
			return []error{err}
		}
		_, losses, _ := formats.Write(rec, formats.USI)
		return append(warnings, losses...)
	}
	absent := filepath.Join(t.TempDir(), "absent")
	_, notFound := os.Open(absent)
	for _, test := range []struct {
		errs              []error
		english, japanese string
	}{
		{remarks(""), "the file is empty", "ファイルが空です"},
		{
			remarks("手合割：平手\n1 ７六歩(77)\n3 ３四歩(33)"),
			"line 3: move 3 comes where move 2 is due", "3行目：2手目があるはずの場所に3手目があります",
		},
		{
			remarks("先手：A\n1 ７六歩(77) 好手%d"),
			"line 2: \"好手%d\" was not understood, and is kept as a comment\nthe usi format has no place for the players' names, comments",
			"2行目：\"好手%d\"は解釈できないため、コメントとして残しました\nusi形式には次の情報を書けません：対局者名、コメント",
		},
		// A value that happens to be a key is still the user's text.
		{[]error{phrase.Errorf("there is no program %s", "comments")}, "there is no program comments", "プログラムcommentsがありません"},
		{[]error{phrase.Errorf("game %d: %w", 1200, errors.New("odd"))}, "game 1200: odd", "1200局目：odd"},
		{[]error{notFound}, notFound.Error(), absent + ": ファイルまたはフォルダーがありません"},
	} {
		for lang, want := range map[Language]string{English: test.english, Japanese: test.japanese} {
			if got := NewPrinter(lang).Explain(test.errs...); got != want {
				t.Errorf("%s: got %q, want %q", lang, got, want)
			}
		}
	}
}
