package formats_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/formats"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/recordtest"
	"sanban/logic/shogi"
)

func TestPastALimitIsRefused(t *testing.T) {
	const fork = `{"special":"CHUDAN","forks":[[`
	plies, nesting := formats.MaxPlies+1, formats.MaxNesting+1
	for name, text := range map[string]string{
		"transcript plies": strings.Repeat("f5", 10*plies),
		"USI plies":        "startpos moves" + strings.Repeat(" 5i5h", 10*plies),
		"KI2 plies":        strings.Repeat("▲７六歩", plies),
		"CSA plies":        "PI\n+\n" + strings.Repeat("+7776FU\n", plies),
		"GGF plies":        "(;GM[Othello]" + strings.Repeat("B[f5]", plies) + ";)",
		"SGF moves":        "(;GM[2]" + strings.Repeat("(;B[f5])", formats.MaxMoves+1) + ")",
		"SGF nesting":      "(;GM[2]" + strings.Repeat("(;", nesting),
		"PGN nesting":      "[Event \"e\"] f5" + strings.Repeat(" (f5", nesting),
		"JKF nesting":      `{"moves":[` + strings.Repeat(fork, nesting) + strings.Repeat("]]}", nesting) + "]}",
		"KIF headers":      "手合割：平手\n" + strings.Repeat("a：b\n", codec.MaxTags+1),
	} {
		file, err := formats.Read([]byte(text), "")
		if err == nil {
			_, _, err = file.Game(0)
		}
		if !errors.Is(err, formats.ErrLimit) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestHugeFileIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.kif")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, formats.MaxBytes+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := formats.ReadFile(path); !errors.Is(err, formats.ErrLimit) {
		t.Error(err)
	}
}

// longGame returns a Shogi game of exactly so many plies.
func longGame(plies int) *record.Record {
	random := rand.New(rand.NewPCG(1, 6))
	rec := record.New(shogi.Game{}.Start())
	for n, ply := rec.Root, 0; ply < plies; ply++ {
		next := recordtest.Walk(random, n, 1)
		for next.Position.Outcome().Over() || next.Position.Board().Check {
			next.Delete()
			next = recordtest.Walk(random, n, 1)
		}
		n = next
	}
	return rec
}

// The longest known mate problem has 1,525 plies.
func TestLongGamesConvert(t *testing.T) { checkConverts(t, longGame(1600)) }

func TestFormatsByName(t *testing.T) {
	var offered []formats.Format
	for _, game := range games() {
		offered = append(offered, formats.For(game)...)
	}
	for _, format := range formats.All() {
		if named, err := formats.Named(strings.ToUpper(string(format))); err != nil || named != format || !slices.Contains(offered, format) {
			t.Errorf("%s: %q, %v", format, named, err)
		}
	}
	if _, err := formats.Named("doc"); err == nil || formats.KIFU.Extension() != ".kifu" || formats.Compact.Extension() != ".txt" {
		t.Errorf("names and extensions: %v", err)
	}
}

// collection returns a file of count games of random play with players and tags.
func collection(tb testing.TB, game logic.Game, format formats.Format, count int) []byte {
	random := rand.New(rand.NewPCG(1, 7))
	var texts [100][]byte
	for i := range texts {
		rec := record.New(game.Start())
		recordtest.Walk(random, rec.Root, 100)
		rec.Players = [2]string{fmt.Sprint("Black ", i), fmt.Sprint("White ", i)}
		rec.Tags = []record.Tag{{Name: record.TagSite, Value: "Club"}, {Name: record.TagDate, Value: "2024-05-06"}}
		var err error
		texts[i], _, err = formats.Write(rec, format)
		if err != nil {
			tb.Fatal(err)
		}
		if format == formats.CSA {
			texts[i] = append(texts[i], "/\n"...)
		}
	}
	var data []byte
	for i := range count {
		data = append(data, texts[i%len(texts)]...)
	}
	return data
}

func list(tb testing.TB, data []byte, game logic.Game, count int) {
	file, err := formats.Read(data, "")
	if err != nil || file.Len() != count {
		tb.Fatalf("%v, or not %d games", err, count)
	}
	for i := range count {
		if summary := file.Summary(i); summary.Game != game {
			tb.Fatalf("game %d: %+v", i, summary)
		}
	}
}

func eachCollection(use func(game logic.Game, format formats.Format)) {
	for _, game := range games() {
		for _, format := range formats.For(game) {
			if !slices.Contains([]formats.Format{formats.JSON, formats.JKF, formats.SFEN, formats.KI2}, format) {
				use(game, format)
			}
		}
	}
}

func TestCollectionsSplitIntoTheirGames(t *testing.T) {
	eachCollection(func(game logic.Game, format formats.Format) {
		t.Run(game.Name()+"/"+string(format), func(t *testing.T) { list(t, collection(t, game, format, 100), game, 100) })
	})
}
