package wording_test

import (
	"strings"
	"testing"

	"sanban/cmd/internal/wording"
	"sanban/graphics/i18n"
	"sanban/logic/record"
	"sanban/logic/record/formats"
)

func read(t *testing.T, text string) *record.Record {
	t.Helper()
	file, err := formats.Read([]byte(text), "")
	if err != nil {
		t.Fatal(err)
	}
	rec, _, err := file.Game(0)
	if err != nil {
		t.Fatal(err)
	}
	return rec
}

func TestTheReadersCommentsAreShownInJapanese(t *testing.T) {
	words := wording.Words{Printer: i18n.NewPrinter(i18n.Japanese)}
	for text, want := range map[string]string{
		"▲７六歩 △３四歩 ▲３三角成\n*Foul play\n△８四歩\nまで4手で先手の勝ち":           "Foul play\n反則手：△8四歩",
		"startpos moves 7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b 8c8d": "終局後の指し手：8c8d",
	} {
		if got := words.CommentText(read(t, text).End().Comment); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDetailsNameTheHeadersOfCSA(t *testing.T) {
	rec := read(t, "V3.0\n$TIME+:450+0+5\n$TIME-:900+0+5\n$MAX_MOVES:320\n$JISHOGI:27\nPI\n+")
	rec.Session = &record.Session{}
	const want = "First player's time: 450+0+5\nSecond player's time: 900+0+5\nMove limit: 320\nPoints for a declaration: 27"
	if got := (wording.Words{Printer: i18n.NewPrinter(i18n.English)}).DetailsText(rec); !strings.HasSuffix(got, want) {
		t.Errorf("got %q", got)
	}
}
