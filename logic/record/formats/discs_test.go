package formats_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sanban/logic"
	"sanban/logic/record/formats"
	"sanban/logic/record/internal/recordtest"
)

// reading is a text and what must come of it.
type reading struct {
	name, text string
	// tree is each game's recordtest.Tree, with " | " between games.
	tree string
	// The others must be contained in the games' dumps, warnings and errors.
	// Without warning or err, there must be none.
	holds, warning, err string
}

func (r reading) check(t *testing.T) {
	var trees, dumps []string
	var warnings []error
	file, failure := formats.Read([]byte(r.text), "")
	for i := 0; file != nil && i < file.Len(); i++ {
		rec, more, err := file.Game(i)
		warnings, failure = append(warnings, more...), errors.Join(failure, err)
		if _, illegal := errors.AsType[*formats.MoveError](err); (rec != nil) != (err == nil || illegal) {
			t.Errorf("game %d: record %v with error %v", i, rec, err)
		}
		if rec != nil {
			trees, dumps = append(trees, recordtest.Tree(rec.Root)), append(dumps, recordtest.Dump(rec))
			if summary := file.Summary(i); summary.Game != rec.Game() || summary.Players != rec.Players || summary.Date != rec.Tag("Date") {
				t.Errorf("summary %+v of\n%s", summary, recordtest.Dump(rec))
			}
		}
	}
	if got := strings.Join(trees, " | "); got != r.tree {
		t.Errorf("got  %q\nwant %q", got, r.tree)
	}
	if got := strings.Join(dumps, "\n"); !strings.Contains(got, r.holds) {
		t.Errorf("no %s in\n%s", r.holds, got)
	}
	if got := fmt.Sprint(warnings); !strings.Contains(got, r.warning) || len(warnings) > 0 && r.warning == "" {
		t.Errorf("warnings %q, want %q", got, r.warning)
	}
	if (failure == nil) != (r.err == "") || failure != nil && !strings.Contains(failure.Error(), r.err) {
		t.Errorf("error %v, want %q", failure, r.err)
	}
}

func checkAll(t *testing.T, readings []reading) {
	for _, r := range readings {
		t.Run(r.name, r.check)
	}
}

const (
	reversiStart  = "---------------------------OX------XO---------------------------"
	tricolorStart = "------------------------------GXO------OGX------XOG------------------------------ X -"
	// passing has Black pass after eight moves.
	passing = "d3 c3 b3 b2 f5 a3 a1 c1"
)

func transcriptReadings() []reading {
	return []reading{
		{name: "compact", text: "F5d6C3", tree: "f5 d6 c3", holds: "reversi"},
		{name: "one move", text: "f5", tree: "f5"},
		{name: "numbers and commas", text: "1. f5, 2. d6,\r3) c3; 4.d3 5.c4", tree: "f5 d6 c3 d3 c4"},
		{name: "numbers without spaces", text: "1.f52.d63.c3", tree: "f5 d6 c3"},
		{name: "pairs", text: "1. f5 d6\n2. c3 d3\n", tree: "f5 d6 c3 d3"},
		{name: "table", text: "No\tBlack\tWhite\n1\tf5\td6\n2\tc3\n", tree: "f5 d6 c3"},
		{name: "full width", text: "１．Ｆ５　２．Ｄ６、Ｃ３", tree: "f5 d6 c3"},
		{name: "colours", text: "B: f5\nW: d6\n黒c3 白d3 ●c4", tree: "f5 d6 c3 d3 c4"},
		{name: "title with a square", text: "Table A1, round 2\n--------\nf5 d6", tree: "f5 d6", holds: `"Title" "Table A1, round 2"`},
		{name: "title with a year", text: "2024 club final\nAnn - Bob\n\nf5 d6", tree: "{Ann - Bob} f5 d6"},
		{name: "title that begins with a square", text: "A1 league\nf5 d6", tree: "f5 d6"},
		{name: "Japanese names", text: "先手：太郎\n後手：花子\nf5d6", tree: "{後手：花子} f5 d6", holds: "reversi"},
		{name: "label and score", text: "Moves: f5d6c3 33-31", tree: "f5 d6 c3", holds: "\n[]\n"},
		{name: "address", text: "https://example.org/play?moves=f5d6c3", tree: "f5 d6 c3"},
		{name: "remark", text: "f5 d6 c3 the Tiger\n", tree: "f5 d6 c3 {the Tiger}"},
		{name: "a remark to a move", text: "f5 (usual)\nd6 - perpendicular\n", tree: "f5 {(usual)} d6 {- perpendicular}"},
		{name: "variation", text: "Tiger\nf5 d6 (f6 e6) c3", tree: "f5 d6 (f6 e6) c3", holds: "Tiger"},
		{name: "doubtful line", text: "f5 d6\nthen C3", tree: "f5 d6 {then C3}", warning: "line 2"},
		{name: "date", text: "2024-05-06\nf5", tree: "f5", holds: `"Title" "2024-05-06"`},
		{name: "fence", text: "```text\nf5 d6\n```\n", tree: "f5 d6"},
		{name: "pass left out", text: passing + " e3", tree: passing + " pass e3"},
		{name: "pass spelled", text: passing + " PA e3", tree: passing + " pass e3"},
		{name: "pass as dashes", text: passing + " -- e3", tree: passing + " pass e3"},
		{name: "no pass is added at the end", text: passing, tree: passing},
		{name: "wrapped", text: "f5d6c3d3\nc4f4f6f3\n", tree: "f5 d6 c3 d3 c4 f4 f6 f3"},
		{name: "a game to a line", text: "f5d6c3d3\nf5f6e6f4\nd3c5f6f5", tree: "f5 d6 c3 d3 | f5 f6 e6 f4 | d3 c5 f6 f5"},
		{name: "titled games", text: "One\n1. f5\n2. d6\nTwo\n1. f5\n2. f6\n", tree: "f5 d6 | f5 f6", holds: `"Title" "Two"`},
		{name: "position", text: reversiStart + " O", holds: reversiStart + " O"},
		{name: "position and moves", text: reversiStart + " O e3 f3", tree: "e3 f3"},
		{name: "position, then moves", text: "Position: " + reversiStart + " O\nmoves e3 f3", tree: "e3 f3"},
		{name: "board by ranks", text: strings.Repeat("........\n", 3) + "...O*...\n...*O...\n" + strings.Repeat("........\n", 3) + "O\ne3", tree: "e3"},
		{name: "problems", text: "% two\n" + reversiStart + " X; F5:+0;\n\n" + reversiStart + " O;\n", tree: "{F5:+0;} | "},
		{name: "Tricolor position", text: tricolorStart, holds: "tricolor"},
		{name: "Tricolor position and moves", text: tricolorStart + "\nd3", tree: "d3", holds: "tricolor"},
		{name: "Tricolor by its title", text: "Tricolor\nd3", tree: "d3", holds: "tricolor"},
		{name: "Tricolor by its moves", text: "d3 c4 g3", tree: "d3 c4 g3", holds: "tricolor"},

		{name: "illegal move", text: "f5 d6\nc3 a1 d3", tree: "f5 d6 c3", err: `line 2: move 4, "a1", is illegal: it flanks nothing`},
		{name: "repeated square is no new game", text: "f5\nd6\nf5\n", tree: "f5 d6", err: "line 3: move 3"},
		{name: "unforced pass", text: "f5 pass", tree: "f5", err: "only when you have no move"},
		{name: "typo among moves", text: "f5 d6 xx c3", tree: "f5 d6", err: `"xx"`},
		{name: "typo after the first move", text: "f5 xx d3 c5", tree: "f5", err: `"xx"`},
		{name: "typo at the end", text: "f5 d6 z9", tree: "f5 d6", err: `"z9"`},
		{name: "typo on its own line", text: "1. f5\n2. d6\n3. cc\n", tree: "f5 d6", err: `line 3: move 3, "cc"`},
		{name: "typo in compact", text: "f5d6c33d3", tree: "f5 d6 c3", err: "not a move"},
		{name: "cut short", text: "f5d6c", tree: "f5 d6", err: `"c"`},
		{name: "short position", text: reversiStart[1:] + " X", err: "line 1: a position has 65 characters"},
		{name: "prose", text: "Dear Ann,\nsee you at 8.\n", err: "not a game record"},
		{name: "empty", text: " \n", err: "empty"},
		{name: "picture", text: "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", err: "not"},
	}
}

func TestTranscripts(t *testing.T) { checkAll(t, transcriptReadings()) }

func ggfReadings() []reading {
	const board = "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]"
	return []reading{
		{
			name: "GGS", text: "1 (;GM[Othello]DT[2003.12.15_12:33:18.MST]PB[a]PW[b]TI[05:00//02:00]TY[8]RE[-64.00:t]" + board + "B[F5/1.5/2.25]W[d6/2/1:03];)",
			tree: "f5 @2.25s =1.5 d6 @1m3s =-2 <second time>", holds: `{"Date" "2003-12-15 12:33:18 MST"} {"Grace" "02:00"}]` + "\n{Main:5m0s",
		},
		{name: "synchro pair", text: "2 (;GM[Othello]TY[s8r20]" + board + "B[f5];)(;GM[Othello]" + board + "B[d3];)", tree: "f5 | d3"},
		{name: "seconds since 1970", text: "(;GM[Othello]DT[947375357]B[f5];)", tree: "f5", holds: "2000-01-08 23:49:17 UTC"},
		{name: "NBoard's open result", text: "(;GM[Othello]RE[?]TI[0//0]" + board + "B[f5];)", tree: "f5"},
		{name: "Edax's open result", text: "(;GM[othello]RE[-127.000]" + board + "B[F5];)", tree: "f5"},
		{name: "bracket in a name", text: `(;GM[Othello]PB[[a]]PW[b\]B[f5];)`, tree: "f5", holds: `["[a]" "b\\"]`},
		{name: "lower case", text: "(;gm[othello]b[f5]\nw[d6];)", tree: "f5 d6"},
		{name: "wrong colour", text: "(;GM[Othello]\nB[f5]B[d6];)", tree: "f5", err: "line 2: move 2, \"d6\", is illegal: it is the other side's turn"},
		{name: "cut short, then whole", text: "(;GM[Othello]B[f5]W[d\n(;GM[Othello]B[d3];)", tree: "d3", err: "game 1: line 1"},
		{name: "anti", text: "(;GM[Othello]TY[8a]B[f5];)", err: "anti-Othello"},
		{name: "10×10", text: "(;GM[Othello]TY[10]B[f5];)", err: "10×10"},
		{name: "another game", text: "(;GM[Amazons]TY[10];)", err: `"Amazons"`},
	}
}

func TestGGF(t *testing.T) { checkAll(t, ggfReadings()) }

func sgfReadings() []reading {
	return []reading{
		{name: "Edax's nodes", text: "(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]\nB[f5];W[d6];\n)", tree: "f5 d6"},
		{name: "Go's coordinates", text: "(\n;GM[2]AB[ed] [de]AW[dd][ee];B[fe];W[df])", tree: "f5 d6"},
		{name: "Cassio's clocks", text: "(;GM[2]TM[1500]BL[1500]WL[1500];B[f5]BL[1490];W[d6]WL[1497.5])", tree: "f5 @10s d6 @2.5s"},
		{name: "variations", text: "(;GM[2]RE[W+R]C[root];C[a\\]b\\\nc]B[f5](;W[d6]TE[1];B[c3])(;W[f6]V[-2]))", tree: "{root} f5 {a]bc} d6 {!} (f6 =-2) c3 <second resignation>"},
		{name: "collection", text: "My games\n(;GM[2];B[f5])\n(;GM[2]PB[x];B[d3])", tree: "f5 | d3"},
		{name: "early names", text: "(;GaMe[2]PlayerBlack[Ann];Black[f5])", tree: "f5", holds: `"Ann"`},
		{name: "rectangle", text: "(;GM[2]AB[aa:bb]AW[c1];W[a3];B[d1])", tree: "a3 d1", holds: `"XXO-----XX------`},
		{name: "empty pass", text: "(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[];W[e3])", tree: passing + " pass e3"},
		{name: "Latin-1", text: "(;GM[2]PB[Fr\xe9d\xe9ric]PW[Jos\xe9];B[f5])", tree: "f5", holds: `["Frédéric" "José"]`},
		{name: "markup", text: "(;GM[2];B[f5]TR[aa])", tree: "f5", warning: "TR was left out"},
		{name: "illegal main line", text: "(;GM[2];B[f5](;W[a1];B[c3])(;W[f6]))", tree: "f5 ~f6", err: `move 2, "a1"`},
		{name: "illegal variation", text: "(;GM[2];B[f5](;W[d6])(;W[a1]))", tree: "f5 d6", err: "move 2 of a variation"},
		{name: "setup in mid-game", text: "(;GM[2];B[f5];AB[a1];W[d6])", tree: "f5", err: "mid-game"},
		{name: "garbled size", text: "(;GM[2]SZ[8\n;B[f5])", err: `size is "8\n;B[f5"`},
		{name: "Go", text: "(;GM[1]SZ[19];B[pd])", err: "not of Reversi"},
		{name: "cut short", text: "(;GM[2]\n;B[f5];W[d6]", err: "line 2: the game is cut short"},
	}
}

func TestSGF(t *testing.T) { checkAll(t, sgfReadings()) }

func pgnReadings() []reading {
	const tag = "[Event \"e\"]\n"
	return []reading{
		{name: "Edax's placeholders", text: "[Event \"?\"]\n[Date \"2026.??.??\"]\n[Date \"0.0.0\"]\n[Time \"255.0.0\"]\n[Black \"?\"]\n\n 1. f5 *", tree: "f5", holds: `[{"Date" "2026"}]`},
		{name: "Edax's FEN", text: "[FEN \"8/8/8/3pP3/3Pp3/8/8/8 w - - 0 1\"]\n1. e3", tree: "e3", holds: reversiStart + " O"},
		{name: "no blank lines", text: tag + "1. F5 D6\n" + tag + "1. D3\n", tree: "f5 d6 | d3"},
		{name: "game without moves", text: tag + "\n" + tag + "1. f5", tree: " | f5"},
		{name: "annotations", text: tag + "{root} 1.f5! {[%emt 0:00:03] good [%clk 1:00]} 1...d6 $2 ({or} 1... f6 (1... f4) 2. e6) 2. c3 ; rest\n% escaped\n0-1", tree: "{root} f5 @3s {!\ngood [%clk 1:00]} d6 {?} (f6 {or} e6) (f4) c3 {rest} <second >"},
		{name: "tag in a comment", text: tag + "1. f5 {\n\n[Event \"x\"]\n} d6", tree: "f5 {[Event \"x\"]} d6"},
		{name: "unescaped quotes", text: "[Black \"Ann \"Ace\" [1]\"] [White \"B\\\\\"]\n1. f5", tree: "f5", holds: `["Ann \"Ace\" [1]" "B\\"]`},
		{name: "title", text: "Club night\n" + tag + "1. f5", tree: "f5", holds: "Club night"},
		{name: "no tags", text: "1. f5 {a} d6 (1... f6) 1/2-1/2\n\n1. d3 *", tree: "f5 {a} d6 <draw > (f6) | d3"},
		{name: "variation after a silent pass", text: tag + passing + " e3 (f6)", tree: passing + " pass e3 (f6)"},
		{name: "wrong result", text: "[Result \"0-64\"]\nd3 c3 b3 d2 e1 d6 d7 e3 f4", tree: "d3 c3 b3 d2 e1 d6 d7 e3 f4", warning: `line 1: the record gives the result as "second"`},
		{name: "signature", text: tag + "1. f5 *\nSent from my phone", tree: "f5", warning: "line 3: the words after the result"},
		{name: "chess", text: tag + "1. Nf3 d5", err: `line 2: move 1, "Nf3"`},
		{name: "extra digit", text: tag + "1. f55", err: `"f55"`},
		{name: "open comment", text: tag + "1. f5\n{oops", err: `line 3: the comment has no closing`},
		{name: "open variation", text: tag + "1. f5 (1. d3", err: `no closing ")"`},
	}
}

func TestPGN(t *testing.T) { checkAll(t, pgnReadings()) }

// wthorFile returns a file that promises a number of games and holds these.
func wthorFile(promised int, games ...[]byte) string {
	data := binary.LittleEndian.AppendUint32([]byte{20, 24, 1, 2}, uint32(promised))
	data = append(data, 0, 0, 0xE8, 0x07, 8, 0, 24, 0)
	for _, moves := range games {
		data = append(append(append(data, 0, 0, 1, 0, 0, 0, 40, 34), moves...), make([]byte, 60-len(moves))...)
	}
	return string(data)
}

func wthorReadings() []reading {
	return []reading{
		{name: "unfinished", text: wthorFile(1, []byte{56, 64}), tree: "f5 d6 <first >", holds: `{"Date" "2024"} {"Score" "40-24"}`},
		{name: "cut short", text: wthorFile(3, []byte{56}) + "xx", tree: "f5 <first >", warning: "promises 3 games, but the file holds 1 and 2 stray bytes"},
		{name: "bad square", text: wthorFile(2, []byte{56, 99}, []byte{34}), tree: "f5 | d3 <first >", err: `game 1: move 2, "99"`},
		{name: "gap", text: wthorFile(1, []byte{56, 0, 64}), tree: "f5", err: "move 2"},
		{name: "10×10", text: strings.Replace(wthorFile(1, []byte{56}), "\x07\x08", "\x07\x0a", 1), err: "10×10"},
		{name: "no games", text: wthorFile(0), err: "no game"},
	}
}

func TestWTHOR(t *testing.T) { checkAll(t, wthorReadings()) }

func TestWTHORTakesNamesFromListsBesideIt(t *testing.T) {
	folder := t.TempDir()
	header := "\x14\x18\x01\x02\x00\x00\x00\x00\x02\x00\x00\x00\x00\x00\x00\x00"
	for name, content := range map[string]string{
		"games.wtb": wthorFile(1, []byte{56}),
		"wthor.jou": header + fmt.Sprintf("%-20s%-20s", "Ren\xe9\x00junk", "Ann\x00"),
		"WTHOR.TRN": header + "cut short",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	file, err := formats.ReadFile(filepath.Join(folder, "games.wtb"))
	if err != nil {
		t.Fatal(err)
	}
	rec, warnings, err := file.Game(0)
	if err != nil || rec.Players != [2]string{"Ann", "René"} || rec.Tag("Event") != "#0" || len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "WTHOR.TRN") {
		t.Errorf("got %s, %q, %v", recordtest.Dump(rec), warnings, err)
	}
	if _, err := formats.ReadFile(filepath.Join(folder, "wthor.jou")); err == nil || !strings.Contains(err.Error(), "list of names") {
		t.Errorf("opening a list: %v", err)
	}
}

func TestIllegalMoveErrorIsTyped(t *testing.T) {
	file, err := formats.Read([]byte("f5\nd6 d6"), "club.txt")
	if err != nil {
		t.Fatal(err)
	}
	_, _, err = file.Game(0)
	move, _ := errors.AsType[*formats.MoveError](err)
	illegal, _ := errors.AsType[*logic.IllegalMoveError](err)
	if move == nil || move.Line != 2 || move.Ply != 3 || illegal == nil || illegal.Reason != logic.Occupied || !strings.HasPrefix(err.Error(), "club.txt: line 2") {
		t.Errorf("got %v", err)
	}
	if _, _, err := file.Game(1); err == nil {
		t.Error("a game past the last was found")
	}
}
