package formats_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/formats"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/recordtest"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/tricolor"
)

// fuzz runs a target from one parser's texts.
func fuzz(f *testing.F, readings []reading, game logic.Game, written ...formats.Format) {
	for _, r := range readings {
		f.Add([]byte(r.text))
	}
	random := rand.New(rand.NewPCG(1, 8))
	rec := recordtest.Random(random, game, codec.Everything)
	for _, n := range recordtest.Nodes(rec.Root) {
		if len(n.Path()) == 6 {
			n.Children = nil
		}
	}
	rec.Session = &record.Session{Cursor: rec.End()}
	for _, format := range written {
		data, _, err := formats.Write(rec, format)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(checkAnything)
}

// checkAnything asks that data be refused in one line, or give records that
// survive every format.
func checkAnything(t *testing.T, data []byte) {
	file, err := formats.Read(data, "")
	checkMessage(t, err)
	for i := 0; err == nil && i < min(file.Len(), 3); i++ {
		file.Summary(i)
		rec, _, err := file.Game(i)
		checkMessage(t, err)
		if _, illegal := errors.AsType[*formats.MoveError](err); (rec != nil) != (err == nil || illegal) {
			t.Fatalf("record %v with error %v", rec, err)
		}
		if rec != nil {
			checkConverts(t, rec)
		}
	}
}

// Splices of the texts of one format reach further than random bytes do.
func TestSplicedTexts(t *testing.T) {
	rounds := 150
	if os.Getenv("SANBAN_LONG") != "" {
		rounds = 10_000
	}
	for _, readings := range [][]reading{
		kakinokiReadings(), csaReadings(), jkfReadings(), usiReadings(),
		ggfReadings(), sgfReadings(), pgnReadings(), transcriptReadings(), wthorReadings(),
	} {
		t.Run("", func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 9))
			var text string
			defer func() { t.Logf("the last text was %q", text) }()
			for range rounds {
				text = readings[random.IntN(len(readings))].text
				for range 1 + random.IntN(3) {
					text = splice(random, text, readings[random.IntN(len(readings))].text)
				}
				checkAnything(t, []byte(text))
			}
		})
	}
}

// splice replaces a few characters of text with a part of other.
func splice(random *rand.Rand, text, other string) string {
	into, from := strings.Split(text, ""), strings.Split(other, "")
	if random.IntN(4) == 0 {
		from = recordtest.Awkward()
	}
	at, start := random.IntN(len(into)+1), random.IntN(len(from))
	part := from[start:min(len(from), start+random.IntN(1<<random.IntN(7)))]
	return strings.Join(slices.Concat(into[:at], part, into[min(len(into), at+random.IntN(1<<random.IntN(5))):]), "")
}

func checkMessage(t *testing.T, err error) {
	if err != nil && (strings.Contains(err.Error(), "\n") || len(err.Error()) > 1000) {
		t.Fatalf("not one line: %q", err)
	}
}

func FuzzKIF(f *testing.F) {
	fuzz(f, kakinokiReadings(), shogi.Game{}, formats.KIF, formats.KIFU, formats.KI2U)
}
func FuzzCSA(f *testing.F) { fuzz(f, csaReadings(), shogi.Game{}, formats.CSA) }
func FuzzJKF(f *testing.F) { fuzz(f, jkfReadings(), shogi.Game{}, formats.JKF) }
func FuzzUSI(f *testing.F) { fuzz(f, usiReadings(), shogi.Game{}, formats.USI, formats.SFEN) }
func FuzzGGF(f *testing.F) { fuzz(f, ggfReadings(), reversi.Game{}, formats.GGF) }
func FuzzSGF(f *testing.F) { fuzz(f, sgfReadings(), reversi.Game{}, formats.SGF) }
func FuzzPGN(f *testing.F) { fuzz(f, pgnReadings(), reversi.Game{}, formats.PGN) }

func FuzzTranscript(f *testing.F) { fuzz(f, transcriptReadings(), tricolor.Game{}, formats.Transcript) }
func FuzzWTHOR(f *testing.F)      { fuzz(f, wthorReadings(), reversi.Game{}) }
func FuzzJSON(f *testing.F)       { fuzz(f, nil, reversi.Game{}, formats.JSON) }
