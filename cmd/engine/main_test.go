package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/unicode"

	"sanban/cmd/internal/catalog"
	"sanban/internal/fixture"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"engine": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"), RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"await": await},
	})
}

// await waits for a background command to write a file.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(10 * time.Millisecond) {
		if _, err := os.Stat(ts.MkAbs(args[0])); err == nil {
			return
		}
	}
	ts.Fatalf("%s was never written", args[0])
}

func engine(args ...string) (status int, out, log string) {
	var stdout, stderr bytes.Buffer
	status = run(args, &console{in: strings.NewReader(""), out: &stdout, log: &stderr})
	return status, stdout.String(), stderr.String()
}

// results runs a command that must succeed and decodes its lines of JSON.
func results[T any](t *testing.T, args ...string) []T {
	t.Helper()
	status, out, log := engine(args...)
	if status != 0 {
		t.Fatalf("status %d: %s", status, log)
	}
	var values []T
	for line := range strings.Lines(out) {
		var value T
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			t.Fatal(err)
		}
		values = append(values, value)
	}
	return values
}

func TestFailuresAreOneLineWithTheRightStatus(t *testing.T) {
	for line, want := range map[string]int{
		"dance":                                                    exitUsage,
		"show":                                                     exitUsage,
		"show --game chess":                                        exitUsage,
		"show --game reversi --frobnicate":                         exitUsage,
		"show game.kif --moves 7g7f":                               exitUsage,
		"perft --game shogi":                                       exitUsage,
		"perft --game shogi --depth -1":                            exitUsage,
		"best --game shogi --player level:13":                      exitUsage,
		"best --game shogi --threads 0":                            exitUsage,
		"best --game shogi --depth 3":                              exitUsage,
		"convert --game shogi --to doc":                            exitUsage,
		"gtp --game shogi":                                         exitUsage,
		"match --game reversi random random --games 0":             exitUsage,
		"match --game reversi random --games 2":                    exitUsage,
		"match --game reversi random random --games 2 --sprt 5,0":  exitUsage,
		"show no-such-file":                                        exitFailure,
		"show .":                                                   exitFailure,
		"show -":                                                   exitFailure,
		"show --game reversi --position ---":                       exitFailure,
		"show --game reversi --moves a1":                           exitFailure,
		"show --game shogi --moves 7g7e":                           exitFailure,
		"best --game reversi --moves e6f4e3f6g5d6e7f5c5":           exitFailure,
		"best --game shogi --player classic:3":                     exitFailure,
		"best --game shogi --player human":                         exitFailure,
		"solve --game tricolor":                                    exitFailure,
		"convert --game tricolor --to kif":                         exitFailure,
		"match --game shogi random usi:no-such-engine --games 2":   exitFailure,
		"match --game shogi random random --games 2 --openings - ": exitFailure,
	} {
		status, out, log := engine(strings.Fields(line)...)
		if status != want || out != "" || strings.Count(log, "\n") != 1 {
			t.Errorf("engine %s: status %d, want %d\n%s%s", line, status, want, out, log)
		}
	}
}

func TestOpeningsAsPeopleSaveThem(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("f5d6\r\n")
	for name, texts := range map[string][]string{
		"reversi": {"f5d6", "\ufeff# openings\r\n\r\nF5 D6 ; perpendicular\r\n", "% old Mac\rｆ５　ｄ６\r", "f5,\td6\n", utf16,
			"---------------------------OX------XO--------------------------- X moves f5 d6"},
		"shogi": {"7g7f 3c3d", "position startpos moves 7g7f 3c3d", "▲７六歩 △３四歩",
			"sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2 moves 3c3d"},
	} {
		game, _ := catalog.Find(name)
		var want string
		for _, text := range texts {
			openings, err := input{"openings", []byte(text)}.openings(game)
			if err != nil || len(openings) != 1 {
				t.Fatalf("%q: %d openings, %v", text, len(openings), err)
			}
			if want == "" {
				want = openings[0].String()
			}
			if got := openings[0].String(); got != want || got == game.Game.Start().String() {
				t.Errorf("%q gave %s", text, got)
			}
		}
	}
}

func TestSolveAgreesWithTheFFOProblems(t *testing.T) {
	path := fixture.Outside(t, "reversi/endgames/fforum-1-19.obf")
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	answers := results[answer](t, "solve", path)
	problems := strings.Split(strings.TrimSpace(string(data)), "\n")
	if len(answers) != len(problems) {
		t.Fatalf("%d answers to %d problems", len(answers), len(problems))
	}
	for i, got := range answers {
		best := strings.SplitN(problems[i], ":", 2)[1]
		score, _, _ := strings.Cut(best, ";")
		if !strings.Contains(problems[i], strings.ToUpper(string(got.Move))+":"+score) || fmt.Sprintf("%+g", got.Score) != score {
			t.Errorf("%s: %+v", problems[i], got)
		}
	}
}

func TestBenchCountsTheSameNodesEveryTime(t *testing.T) {
	for _, game := range catalog.All() {
		game.BenchDepth = 3
		first, _, err := (&benchCommand{}).measure(game)
		second, _, _ := (&benchCommand{}).measure(game)
		if err != nil || first == 0 || first != second {
			t.Errorf("%s: %d nodes, then %d: %v", game.Game.Name(), first, second, err)
		}
	}
}

func TestWTHORNamesComeFromTheFilesBesideIt(t *testing.T) {
	bases, _ := filepath.Glob(fixture.Outside(t, "reversi/wthor/*1977.[wW][tT][bB]"))
	if len(bases) != 1 {
		t.Fatalf("found %v", bases)
	}
	if status, out, log := engine("list", bases[0]); status != 0 || out == "" || strings.Contains(out, "#") {
		t.Errorf("status %d\n%s%s", status, out, log)
	}
}
