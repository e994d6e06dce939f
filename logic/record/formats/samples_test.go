package formats_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"sanban/internal/fixture"
	"sanban/logic/record"
	"sanban/logic/record/formats"
	"sanban/logic/record/internal/recordtest"
)

func sample(t *testing.T, path string, index int) (*record.Record, []error, error) {
	t.Helper()
	file, err := formats.ReadFile(fixture.Outside(t, path))
	if err != nil {
		t.Fatal(err)
	}
	return file.Game(index - 1)
}

func TestFilesOfRealPrograms(t *testing.T) {
	for game, final := range map[string]string{"reversi": "final_board", "shogi": "final"} {
		for _, row := range fixture.Table(t, fixture.Outside(t, game+"/records.tsv")) {
			t.Run(filepath.Base(row["file"])+"#"+row["index"], func(t *testing.T) {
				index, _ := strconv.Atoi(row["index"])
				rec, warnings, err := sample(t, game+"/records/"+row["file"], index)
				if err != nil {
					t.Fatal(err)
				}
				// The mate problem with nine pawns on a file is the one to warn of.
				if flawed := strings.Contains(row["file"], "9fu"); (len(warnings) > 0) != flawed {
					t.Errorf("warnings: %q", warnings)
				}
				if got := rec.Root.Position.String(); got != row["start"] {
					t.Errorf("start %s, want %s", got, row["start"])
				}
				if got := recordtest.MainLine(rec); got != row["moves"] {
					t.Errorf("moves %s\nwant  %s", got, row["moves"])
				}
				if got := rec.End().Position.String(); !strings.HasPrefix(got, row[final]+" ") {
					t.Errorf("final %s, want %s", got, row[final])
				}
				checkConverts(t, rec)
			})
		}
	}
}

func TestSmallBoardIsRefusedByName(t *testing.T) {
	rec, _, err := sample(t, "reversi/records/test2.ggf", 1)
	if rec != nil || err == nil || !strings.Contains(err.Error(), "game 1: line 1: the game is on a 4×4 board") {
		t.Errorf("got %v", err)
	}
}

func TestEUCNamesInCSA(t *testing.T) {
	rec, _, err := sample(t, "shogi/records/kfj_2005_YAMADA_GPS.csa", 1)
	if err != nil || !strings.HasPrefix(rec.Players[1], "山田将棋") {
		t.Errorf("got %q, %v", rec.Players, err)
	}
}

// The whole base takes some seconds, so by default one game in twenty is replayed.
func TestWTHORBaseReplays(t *testing.T) {
	paths, err := filepath.Glob(fixture.Outside(t, "reversi/wthor/*.wtb"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files: %v", err)
	}
	step, games, warned := 20, 0, 0
	if os.Getenv("SANBAN_LONG") != "" {
		step = 1
	}
	for _, path := range paths {
		file, err := formats.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for i := 0; i < file.Len(); i += step {
			rec, warnings, err := file.Game(i)
			if err != nil {
				t.Fatal(err)
			}
			if strings.HasPrefix(rec.Players[0], "#") || !rec.Outcome().Over() {
				t.Fatalf("%s, game %d: players %q, outcome %v", path, i+1, rec.Players, rec.Outcome())
			}
			games, warned = games+1, warned+len(warnings)
		}
	}
	t.Logf("%d games, %d warnings", games, warned)
}
