package formats_test

import (
	"errors"
	"math/rand/v2"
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

// fuzz seeds a target with one parser's texts. Whatever they become must be
// refused in one line, or give a record that survives every format.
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
	f.Fuzz(func(t *testing.T, data []byte) {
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
	})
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
