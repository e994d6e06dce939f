package formats_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"sanban/logic/record"
	"sanban/logic/record/formats"
	"sanban/logic/record/internal/recordtest"
	"sanban/logic/shogi"
)

const (
	exchange = "7g7f 3c3d 8h2b+ 3a2b"
	// declaring is a position in which the first player may declare.
	declaring = "4K4/1RB6/+P+P+P+P+P+P+P+P1/9/8k/9/9/9/9 b R5Pb4g4s4n4l5p 1"
	emptyRank = "| ・ ・ ・ ・ ・ ・ ・ ・ ・|\n"
)

// diagram has a king on 5a and a pawn on 5c.
func diagram() string {
	return "  ９ ８ ７ ６ ５ ４ ３ ２ １\n+---------------------------+\n| ・ ・ ・ ・v王 ・ ・ ・ ・|一\n" + emptyRank +
		"| ・ ・ ・ ・ 歩 ・ ・ ・ ・|三\n" + strings.Repeat(emptyRank, 6) + "+---------------------------+\n"
}

func kakinokiReadings() []reading {
	const ruler, opening = "手数----指手---------消費時間--\n", "1 ７六歩(77)\n2 ３四歩(33)\n"
	return []reading{
		{name: "Shogidokoro's times", text: ruler + "   1 ７六歩(77)    (00:12 / 00:00:12)\n   2 投了 (00:01 / 00:00:01)", tree: "7g7f @12s <first resignation>"},
		{name: "同 with and without its space", text: opening + "3 ２二角成(88)\n4 同銀(31)\n変化：4手\n4 同　飛(82)\n変化：4手\n4 同 飛(82)", tree: "7g7f 3c3d 8h2b+ 3a2b (8b2b) (8b2b)"},
		{name: "plain digits, tabs and signs", text: "1\t▲76歩(77)\n2.△3四歩（３３）\n3２二角不成(88)", tree: "7g7f 3c3d 8h2b"},
		{name: "padded piece", text: "1 ７六歩　(77)", tree: "7g7f"},
		{name: "headers", text: "2024 club final\n先手: Ann\n後手：Bob\n開始日時：2024/1/2(火) 9:00\n謎：x\n持ち時間：5分+30秒\n" + opening, tree: "7g7f 3c3d",
			holds: `["Ann" "Bob"]` + "\n" + `[{"Title" "2024 club final"} {"Date" "2024-01-02 09:00"} {"謎" "x"}]` + "\n{Main:5m0s Increment:0s Byoyomi:30s}"},
		{name: "time control in words", text: "持ち時間：60分 切れたら1分将棋\n秒読み：60秒\n" + opening, tree: "7g7f 3c3d", holds: "切れたら1分将棋\"} {\"秒読み\" \"60秒\"}]\n{Main:0s"},
		{name: "header after the moves", text: opening + "終了日時：2024/01/02\n", tree: "7g7f 3c3d", holds: "EndDate"},
		{name: "comments", text: "*root\n" + ruler + "1 ７六歩(77)\n*a\n*\n&mark\n#skipped\n*#評価値=30\n2 投了\n*after", tree: "{root} 7g7f =30 &mark {a\n\nafter} <first resignation>"},
		{name: "ShogiGUI's analysis", text: "1 ７六歩(77)\n**解析 0 ○ 候補1 評価値 -45 読み筋 △３四歩", tree: "7g7f =-45 {*解析 0 ○ 候補1 評価値 -45 読み筋 △３四歩}"},
		{name: "play after the resignation", text: opening + "3 投了+\nまで2手で後手の勝ち\n\n変化：3手\n3 ２六歩(27)", tree: "7g7f 3c3d <second resignation> ~2g2f"},
		{name: "variation without its heading", text: opening + "2 ８四歩(83)", tree: "7g7f 3c3d (8c8d)"},
		{name: "two games", text: "先手：A\n" + ruler + opening + "\n先手：B\n" + ruler + "1 ２六歩(27)", tree: "7g7f 3c3d | 2g2f", holds: `["B" ""]`},
		{name: "81Dojo's time-up", text: opening + "3 Time-up", tree: "7g7f 3c3d <second time>"},
		{name: "rare handicap", text: "手合割：左七枚落ち\n上手：A\n△８二銀", tree: "7a8b", holds: `"2sgkg3/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1"` + "\n" + `["" "A"]`},
		{name: "short handicap name", text: "手合割：飛落\n1 ３四歩(33)", tree: "3c3d"},
		{name: "mate problem", text: "手合割：詰将棋\n後手の持駒：残り全部\n" + diagram() + "先手の持駒：金歩十二\n▲５二金まで1手詰", tree: "G*5b", holds: "b G12P2r2b3g4s4n4l5p"},
		{name: "diagram from mid-game", text: diagram() + "手数＝45  ▲５三歩  まで\n後手番\n" + ruler + "46 ４一玉(51)\n変化：46手\n46 ６一玉(51)", tree: "5a4a (5a6a)"},
		{name: "diagram without its turn", text: diagram() + "△４一玉", tree: "5a4a"},
		{name: "diagram alone", text: diagram(), holds: "4k4/9/4P4/9/9/9/9/9/9 b -"},
		{name: "book", text: "☗７六歩☖３四歩、▲2二角成 △同　銀\nまで4手で後手の勝ち", tree: exchange + " <second resignation>"},
		{name: "book without signs", text: "７六歩 ３四歩 ２二角成 同銀", tree: exchange},
		{name: "Shogi DB2's ending", text: "▲７六歩 △投了", tree: "7g7f <first resignation>"},
		{name: "book's named loser", text: "▲７六歩\nまで1手で先手の反則負け", tree: "7g7f <second illegal-move>"},
		{name: "book's time loss", text: "▲７六歩\nまで1手で時間切れにより先手の勝ち", tree: "7g7f <first time>"},
		{name: "words after a move", text: "1 ７六歩(77) 好手\n2 ３四歩(33)", tree: "7g7f {好手} 3c3d", warning: "line 1"},
		{name: "stray line", text: opening + "nice game", tree: "7g7f 3c3d {nice game}", warning: "line 3"},

		{name: "lost by two pawns", text: opening + "3 ２二角成(88)\n4 同銀(31)\n5 ７五歩(76)\n6 ５五角打\n7 ７四歩(75)\n8 同歩(73)\n9 ２六歩(27)\n10 ５六歩打\n11 反則勝ち",
			tree: exchange + " 7f7e B*5e 7e7d 7c7d 2g2f {Foul: 5六歩打} <first illegal-move>", warning: `line 10: the game ended in a foul at move 10, "5六歩打": two pawns`},
		{name: "wrong piece", text: "1 ７六銀(77)", err: "another piece"},
		{name: "unknown piece", text: opening + "3 ２六兵(27)", tree: "7g7f 3c3d", err: "line 3: move 3"},
		{name: "missing move", text: opening + "4 ８四歩(83)", err: "line 3: move 4 comes where move 3 is due"},
		{name: "ambiguous", text: "▲５八金", err: "more than one piece"},
		{name: "wrong sign", text: "▲７六歩 ▲２六歩", tree: "7g7f", err: "other side's turn"},
		{name: "同 first", text: "▲同歩", err: "did not end there"},
		{name: "loose variation", text: opening + "変化：9手\n", err: "line 3: a variation at move 9"},
		{name: "another game", text: "手合割：五々将棋\n1 １四歩(15)", err: `line 1: the handicap "五々将棋" is not known`},
		{name: "short diagram", text: strings.Replace(diagram(), emptyRank, "", 1), err: "8 ranks"},
		{name: "too many pieces", text: diagram() + "先手の持駒：飛三", err: "more pieces"},
		{name: "bad hand", text: diagram() + "先手の持駒：馬", err: "line 13"},
	}
}

func TestKIFAndKI2(t *testing.T) { checkAll(t, kakinokiReadings()) }

func csaReadings() []reading {
	return []reading{
		{name: "several statements", text: "PI,+,+7776FU,T3,-3334FU  ,T4 ,'T9,x\n+8822UM\n-3122GI\n%TORYO,T5", tree: "7g7f @3s 3c3d @4s 8h2b+ 3a2b <second resignation>"},
		{name: "version 3", text: "V3.0\nN+a,b\n$TIME:900+0+5.5\n$NOTE:a\\nb\nPI\n+\n+2726FU\nT6.123\n'** 30 -8384FU #12\n'*note\n'skipped\n%MAX_MOVES",
			tree: "2g2f @6.123s =30 {-8384FU #12\nnote} <draw move-limit>", holds: `["a,b" ""]` + "\n" + `[{"Note" "a\nb"}]` + "\n{Main:15m0s Increment:5.5s"},
		{name: "time limit", text: "$TIME_LIMIT:01:25+30\nPI\n+", holds: "{Main:1h25m0s Increment:0s Byoyomi:30s}"},
		{name: "handicap", text: "PI82HI22KA\n-\n-5152OU", tree: "5a5b", holds: "lnsgkgsnl/9/"},
		{name: "all the rest", text: "P-51OU\nP+53FU00KI\nP-00AL\n+\n+0052KI\n%TSUMI", tree: "G*5b", holds: "b G2r2b3g4s4n4l17p"},
		{name: "lower case", text: "v2.2\npi\n+\n+7776fu\nt3\n%chudan", tree: "7g7f @3s <ongoing interruption>"},
		{name: "moves alone", text: "+7776FU\n-3334FU", tree: "7g7f 3c3d"},
		{name: "separators", text: "PI\n+\n+7776FU\n/\nN+b\nPI\n+\n+2726FU\n/\n", tree: "7g7f | 2g2f"},
		{name: "joined files", text: "V2.2\nPI\n+\n+7776FU\n%TORYO\n'x\nV2.2\nPI\n+\n+2726FU", tree: "7g7f <first resignation> | 2g2f"},
		{name: "the other side's foul", text: "PI\n+\n+7776FU\n%+ILLEGAL_ACTION", tree: "7g7f <second illegal-move>"},
		{name: "declaration under other rules", text: "PI\n+\n%KACHI", tree: "<first declaration>", warning: "27-point"},
		{name: "unknown ending", text: "PI\n+\n%OOPS", tree: "{%OOPS}", warning: "line 3"},
		{name: "illegal move", text: "PI\n+\n+7776FU\n-3335FU\n%ILLEGAL_MOVE", tree: "7g7f {Foul: -3335FU} <first illegal-move>", warning: `line 4: the game ended in a foul at move 2, "-3335FU"`},
		{name: "bad square", text: "PI\n+\n+7076FU", err: "not a move"},
		{name: "cut short", text: "PI\n+\n+7776FU\n-33", tree: "7g7f", err: "line 4"},
		{name: "wrong removal", text: "PI82KA\n-", err: `line 1: "82KA"`},
		{name: "missing ranks", text: "P1 *  *  *  * -OU *  *  *  * \n+", err: "1 ranks"},
	}
}

func TestCSA(t *testing.T) { checkAll(t, csaReadings()) }

func jkfReadings() []reading {
	const first = `{"move":{"from":{"x":7,"y":7},"to":{"x":7,"y":6},"color":0,"piece":"FU"}`
	return []reading{
		{name: "forks", text: `{"header":{"後手":"b","手数":3},"moves":[{"comments":["x"]},` + first + `,"time":{"now":{"m":1,"s":2}},
			"forks":[[{"move":{"from":{"x":2,"y":7},"to":{"x":2,"y":6},"piece":"FU"}},{"special":"TORYO"}]]}]}`,
			tree: "{x} 7g7f @1m2s (2g2f <first resignation>)", holds: `["" "b"]` + "\n" + `[{"手数" "3"}]`},
		{name: "not normalised", text: `{"moves":[{},{"move":{"to":{"x":7,"y":6},"piece":"FU"}},{"move":{"to":{"x":3,"y":4},"piece":"FU","color":false}},
			{"move":{"to":{"x":2,"y":2},"piece":"KA","promote":true}},{"move":{"same":true,"piece":"GI"}},
			{"move":{"to":{"x":5,"y":8},"piece":"KI","relative":"R"}},{"move":{"from":null,"to":{"x":5,"y":5},"piece":"KA"}}]}`, tree: exchange + " 4i5h B*5e"},
		{name: "preset", text: `{"header":{},"initial":{"preset":"5_L"},"moves":[{}]}`, holds: "1nsgkgs2/9/"},
		{name: "illegal move", text: `{"moves":[{},` + first + `},` + first + `}]}`, tree: "7g7f", err: "move 2"},
		{name: "unknown preset", text: `{"initial":{"preset":"X"},"moves":[]}`, err: `preset "X"`},
		{name: "broken", text: "{\"header\":{},\n\"moves\":[}", err: "line 2: broken JSON"},
		{name: "wrong type", text: "{\"header\":{},\n\"moves\":3}", err: `line 2: "moves" cannot be a JSON number`},
		{name: "line above the JSON", text: "// note\n{\n\"moves\": [{\"move\": \"7g7f\"}]}", err: "line 1: broken JSON"},
		{name: "other JSON", text: `{"name":"x"}`, err: "not a game record"},
	}
}

func TestJKF(t *testing.T) { checkAll(t, jkfReadings()) }

func usiReadings() []reading {
	const board = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL"
	return []reading{
		{name: "command", text: "position startpos moves " + exchange, tree: exchange},
		{name: "start alone", text: "startpos", holds: board},
		{name: "SFEN alone", text: board + " w - 12", holds: board + " w - 12"},
		{name: "word processor's dash", text: board + " w – 1", holds: board + " w - 1"},
		{name: "SFEN without its number", text: "sfen " + board + " w - moves 3c3d", tree: "3c3d"},
		{name: "SFEN and then moves", text: "Problem 1\nSFEN: " + board + " w - 1\n3c3d 7g7f", tree: "3c3d 7g7f"},
		{name: "typed", text: "1. 7G7F, 2.３ｃ３ｄ\n3. 8h2b+ 4. 3a2b 5. b*5e resign", tree: exchange + " B*5e <first resignation>"},
		{name: "Western", text: "1.P-7f P-3d 2.Bx2b+ Sx2b", tree: exchange},
		{name: "wrapped", text: "7g7f 3c3d 6g6f 4c4d\n2g2f 8c8d 2f2e 8d8e", tree: "7g7f 3c3d 6g6f 4c4d 2g2f 8c8d 2f2e 8d8e"},
		{name: "a game to a line", text: "startpos moves 7g7f\nstartpos moves 2g2f\n", tree: "7g7f | 2g2f"},
		{name: "bare games", text: exchange + "\n7g7f 8c8d 2g2f 8d8e", tree: exchange + " | 7g7f 8c8d 2g2f 8d8e"},
		{name: "declaration", text: "position sfen " + declaring + " moves win", tree: "win"},
		{name: "bad move", text: "position startpos moves 7g7f oops 2g2f", tree: "7g7f", err: `move 2, "oops"`},
		{name: "bad SFEN", text: "\nposition sfen " + board[1:] + " b - 1", err: "line 2: bad SFEN"},
	}
}

func TestUSI(t *testing.T) { checkAll(t, usiReadings()) }

func TestEncodingsAndLineEndings(t *testing.T) {
	const text = "#KIF version=2.0 encoding=UTF-8\n先手：表太郎\n1 ７六歩(77)\n*能\n"
	for name, to := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM, "Shift_JIS": japanese.ShiftJIS, "EUC-JP": japanese.EUCJP,
		"UTF-16LE":             unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE":             unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-16LE with a mark": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE with a mark": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, ending := range []string{"\n", "\r\n", "\r"} {
			encoded, err := to.NewEncoder().String(strings.ReplaceAll(text, "\n", ending))
			if err != nil {
				t.Fatal(err)
			}
			t.Run(name, reading{text: encoded, tree: "7g7f {能}", holds: "表太郎"}.check)
		}
	}
	checkAll(t, []reading{
		{name: "one kanji of Shift_JIS", text: "N+\x90\x58\nPI\n+", holds: "森"},
		{name: "UTF-8 cut short", text: text + "*\xe6\xad", tree: "7g7f {能\n\uFFFD}", warning: "line 5"},
	})
}

func parse(t *testing.T, text string) *record.Record {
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

func TestHandicapsAreWrittenByName(t *testing.T) {
	for _, handicap := range shogi.Handicaps() {
		rec := parse(t, handicap.SFEN)
		checkConverts(t, rec)
		if _, _, data := convert(t, rec, formats.KIFU); !strings.Contains(string(data), "手合割："+handicap.Japanese+"\n") {
			t.Errorf("%s:\n%s", handicap.Name, data)
		}
	}
}

func TestEndingsOfTheRulesComeBackUnchanged(t *testing.T) {
	for _, text := range []string{
		declaring + " win",
		"startpos" + strings.Repeat(" 5i5h 5a5b 5h5i 5b5a", 3),
		"4k4/9/9/9/9/9/9/9/K4R3 b - 1" + strings.Repeat(" 4i5i 5a4a 5i4i 4a5a", 3),
		"4k4/9/4P4/9/9/9/9/9/9 b G 1 G*5b",
	} {
		rec := parse(t, text)
		for _, format := range slices.DeleteFunc(formats.For(rec.Game()), func(f formats.Format) bool { return f == formats.SFEN }) {
			back, losses, data := convert(t, rec, format)
			if !rec.Outcome().Over() || recordtest.Dump(back) != recordtest.Dump(rec) || losses != nil {
				t.Errorf("%s: %s, with %q\n%s", format, recordtest.Dump(back), losses, data)
			}
		}
	}
}

func TestWrittenText(t *testing.T) {
	shogiGame := parse(t, "先手：A\n1 ７六歩(77) (1:02/0:01:02)\n*c\n2 ３四歩(33)\n3 ２二角成(88)\n4 同銀(31)\n5 投了\n変化：4手\n4 同飛(82)")
	reversiGame := parse(t, "[Black \"A\"]\n"+passing+" e3 {c} (f6) 0-1")
	for format, want := range map[formats.Format]string{
		formats.KIFU: "#KIF version=2.0 encoding=UTF-8\n先手：A\n手合割：平手\n手数----指手---------消費時間--\n" +
			"   1 ７六歩(77)   ( 1:02/00:01:02)\n*c\n   2 ３四歩(33)   ( 0:00/00:00:00)\n   3 ２二角成(88) ( 0:00/00:01:02)\n" +
			"   4 同　銀(31)   ( 0:00/00:00:00)+\n   5 投了         ( 0:00/00:01:02)\nまで4手で後手の勝ち\n\n変化：4手\n   4 同　飛(82)   ( 0:00/00:00:00)\n",
		formats.KI2U: "#KI2 version=2.0 encoding=UTF-8\n先手：A\n手合割：平手\n\n▲７六歩\n*c\n△３四歩    ▲２二角成  △同　銀\nまで4手で後手の勝ち\n\n変化：4手\n△同　飛\n",
		formats.CSA:  "'CSA encoding=UTF-8\nV2.2\nN+A\nPI\n+\n+7776FU\nT62\n'*c\n-3334FU\nT0\n+8822UM\nT0\n-3122GI\nT0\n%TORYO\n",
		formats.USI:  "position startpos moves " + exchange + "\n",
		formats.SFEN: "lnsgkg1nl/1r5s1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL b Bb 5\n",

		formats.Transcript: passing + " pass e3\n",
		formats.Compact:    "d3c3b3b2f5a3a1c1e3\n",
		formats.GGF: "(;GM[Othello]PB[A]PW[]TY[8]RE[-64.000]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]" +
			"B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]B[PA]W[E3]CO[c];)\n",
		formats.SGF: "(;FF[4]GM[2]CA[UTF-8]SZ[8]\nPB[A]\nRE[W+]\nAB[e4][d5]AW[d4][e5]PL[B]\n" +
			";B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[PA]\n(;W[e3]C[c])\n(;W[f6]))\n",
		formats.PGN: "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[Black \"A\"]\n[White \"?\"]\n[Result \"0-1\"]\n\n" +
			"1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. pass e3 {c} ( 5... f6 ) 0-1\n\n",
	} {
		rec := reversiGame
		if slices.Contains(formats.For(shogi.Game{}), format) {
			rec = shogiGame
		}
		if data, _, err := formats.Write(rec, format); err != nil || string(data) != want {
			t.Errorf("%s: %v\n%s\nwant\n%s", format, err, data, want)
		}
	}
	if _, _, err := formats.Write(reversiGame, formats.KIF); err == nil || !strings.Contains(err.Error(), "use json, txt") {
		t.Errorf("Reversi as KIF: %v", err)
	}
}

func TestShiftJISWarnsOfWhatItLacks(t *testing.T) {
	rec := parse(t, "先手：髙﨑〜😀\n▲７六歩")
	back, losses, data := convert(t, rec, formats.KIF)
	if back.Players[0] != "髙﨑～?" || len(losses) != 1 || !strings.Contains(losses[0].Error(), `"😀"`) || !strings.Contains(string(data), "\x90\xe6\x8e\xe8") {
		t.Errorf("got %q with %q", back.Players, losses)
	}
}
