package formats_test

import (
	"cmp"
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

func games() []logic.Game { return []logic.Game{reversi.Game{}, tricolor.Game{}, shogi.Game{}} }

// keeps is what each format must bring back.
func keeps(format formats.Format) codec.Content {
	const linear = codec.Everything &^ (codec.Variations | codec.Undone | codec.OtherResults | codec.Bookmarks)
	switch format {
	case formats.JSON, formats.KIF, formats.KIFU, formats.JKF:
		return codec.Everything
	case formats.KI2, formats.KI2U:
		return codec.Everything &^ codec.Times
	case formats.CSA, formats.GGF:
		return linear
	case formats.PGN, formats.SGF:
		return linear | codec.Variations
	default:
		return 0
	}
}

func convert(t *testing.T, rec *record.Record, format formats.Format) (back *record.Record, losses []error, data []byte) {
	t.Helper()
	data, losses, err := formats.Write(rec, format)
	if err != nil {
		t.Fatalf("%s: %v", format, err)
	}
	file, err := formats.Read(data, "")
	if err != nil {
		t.Fatalf("%s: %v\n%s", format, err, data)
	}
	readAs := map[formats.Format]formats.Format{formats.SFEN: formats.USI, formats.Compact: formats.Transcript}
	if want := cmp.Or(readAs[format], format); file.Format() != want {
		t.Fatalf("%s was taken for %s\n%s", format, file.Format(), data)
	}
	if file.Len() != 1 || file.Summary(0).Game != rec.Game() {
		t.Fatalf("%s: %d games, the first %+v\n%s", format, file.Len(), file.Summary(0), data)
	}
	back, _, err = file.Game(0)
	if err != nil {
		t.Fatalf("%s: %v\n%s", format, err, data)
	}
	return back, losses, data
}

// placed drops SFEN's move number, which only some formats have.
func placed(pos logic.Position) string { return strings.TrimRight(pos.String(), "0123456789") }

// checkConverts asks every format for the same main line, and for the same
// result unless it warns.
func checkConverts(t *testing.T, rec *record.Record) {
	t.Helper()
	for _, format := range formats.For(rec.Game()) {
		back, losses, data := convert(t, rec, format)
		start, want := rec.Root.Position, recordtest.MainLine(rec)
		switch format {
		case formats.SFEN:
			start, want = rec.End().Position, ""
		case formats.Compact:
			want = strings.TrimSpace(strings.TrimSuffix(want, "pass"))
		default:
			if back.Outcome().Result != rec.Outcome().Result && len(losses) == 0 {
				t.Fatalf("%s: the result %v became %v\n%s", format, rec.Outcome(), back.Outcome(), data)
			}
		}
		if got := recordtest.MainLine(back); got != want || placed(back.Root.Position) != placed(start) {
			t.Fatalf("%s: got %v %s\nwant %v %s\n%s", format, back.Root.Position, got, start, want, data)
		}
	}
}

// substitute makes the replacements that a format warns of.
func substitute(rec *record.Record, replacer *strings.Replacer) {
	for _, n := range recordtest.Nodes(rec.Root) {
		n.Comment = replacer.Replace(n.Comment)
	}
	for i := range rec.Players {
		rec.Players[i] = replacer.Replace(rec.Players[i])
	}
	for i := range rec.Tags {
		rec.Tags[i].Value = replacer.Replace(rec.Tags[i].Value)
	}
}

func TestRoundTripKeepsWhatTheFormatCan(t *testing.T) {
	substitutes := map[formats.Format]*strings.Replacer{
		formats.KIF: strings.NewReplacer("é", "?"),
		formats.KI2: strings.NewReplacer("é", "?"),
		formats.GGF: strings.NewReplacer("[", "［", "]", "］"),
	}
	for _, game := range games() {
		for _, format := range formats.For(game) {
			if format == formats.SFEN || format == formats.Compact {
				continue // They keep less than the moves: see checkConverts.
			}
			t.Run(game.Name()+"/"+string(format), func(t *testing.T) {
				for seed := range uint64(40) {
					rec := recordtest.Random(rand.New(rand.NewPCG(seed, 1)), game, keeps(format))
					back, losses, data := convert(t, rec, format)
					before := recordtest.Dump(rec)
					if replacer := substitutes[format]; replacer != nil {
						substitute(rec, replacer)
					}
					want := recordtest.Dump(rec)
					// A line that ends before a move taken back is written as interrupted.
					if got := strings.ReplaceAll(recordtest.Dump(back), "<ongoing interruption> ", ""); got != want {
						t.Fatalf("seed %d: got\n%s\nwant\n%s\nfrom\n%s", seed, got, want, data)
					}
					if (len(losses) > 0) != (want != before) {
						t.Fatalf("seed %d: warnings %q", seed, losses)
					}
				}
			})
		}
	}
}

func TestEveryLossGivesAWarning(t *testing.T) {
	for _, game := range games() {
		for part := codec.Players; part < codec.Everything; part <<= 1 {
			for seed := range uint64(6) {
				rec := recordtest.Random(rand.New(rand.NewPCG(seed, 2)), game, part)
				for _, format := range formats.For(game) {
					back, losses, _ := convert(t, rec, format)
					if len(losses) == 0 && format != formats.Compact &&
						strings.ReplaceAll(recordtest.Dump(back), "<ongoing interruption> ", "") != recordtest.Dump(rec) {
						t.Fatalf("%s lost %v silently:\n%s\nbecame\n%s", format, part, recordtest.Dump(rec), recordtest.Dump(back))
					}
				}
			}
		}
	}
}

func TestFullRecordsKeepTheirMainLine(t *testing.T) {
	for _, game := range games() {
		for seed := range uint64(15) {
			checkConverts(t, recordtest.Random(rand.New(rand.NewPCG(seed, 3)), game, codec.Everything))
		}
	}
}

func TestHeaderNamesCannotBecomeStructure(t *testing.T) {
	names := append(recordtest.Awkward(), "先手", "手合割", "変化", "後手の持駒", "先手番", "手数--", "まで", "1 ７六歩", "|", "",
		"Black", "white", "FEN", "Result", "GM", "BO", "TY", "GameType", "PB", "TIME")
	for _, game := range games() {
		for _, name := range names {
			rec := record.New(game.Start())
			recordtest.Walk(rand.New(rand.NewPCG(1, 4)), rec.Root, 4)
			rec.Tags = []record.Tag{{Name: name, Value: "4"}}
			checkConverts(t, rec)
			for _, format := range formats.For(game) {
				back, losses, data := convert(t, rec, format)
				if back.Players != rec.Players || len(losses) == 0 && (len(back.Tags) != 1 || back.Tags[0].Value != "4") {
					t.Errorf("%s: the header %q gave %q and %q\n%.200s", format, name, back.Players, back.Tags, data)
				}
			}
		}
	}
}

func TestEveryEndingKeepsItsWinnerOrWarns(t *testing.T) {
	endings := []logic.Ending{
		logic.ByResignation, logic.ByTime, logic.ByIllegalMove, logic.ByForfeit, logic.ByImpasse, logic.ByMoveLimit, logic.ByAgreement, "",
	}
	for _, game := range games() {
		for plies := range 3 {
			for _, ending := range endings {
				for _, result := range []logic.Result{logic.FirstWins, logic.SecondWins, logic.Draw} {
					rec := record.New(game.Start())
					verdict := logic.Outcome{Result: result, Ending: ending}
					recordtest.Walk(rand.New(rand.NewPCG(1, 5)), rec.Root, plies).Verdict = verdict
					for _, format := range formats.For(game) {
						back, losses, data := convert(t, rec, format)
						if got := back.Outcome(); got.Over() && got.Result != result || got != verdict && len(losses) == 0 {
							t.Errorf("%s: %v became %v, with %q\n%s", format, verdict, got, losses, data)
						}
					}
				}
			}
		}
	}
}
