package formats_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"sanban/internal/fixture"
	"sanban/logic"
	"sanban/logic/record/formats"
	"sanban/logic/record/internal/recordtest"
	"sanban/logic/record/native"
	"sanban/logic/reversi"
	"sanban/logic/tricolor"
)

const (
	threeMoves = "1 ７六歩(77)\n2 ３四歩(33)\n3 ２六歩(27)\n"
	// checkIgnored has Gote leave the king in check at move 4.
	checkIgnored = "1 ７六歩(77)\n2 ３四歩(33)\n3 ３三角成(88)\n4 ８四歩(83)\n"
	beforeFoul   = "7g7f 3c3d 8h3c+"
	quickMate    = "7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b"
)

func TestReportedFiles(t *testing.T) {
	for _, row := range fixture.Table(t, "testdata/reported/records.tsv") {
		t.Run(row["file"], func(t *testing.T) {
			file, err := formats.ReadFile("testdata/reported/" + row["file"])
			if err != nil {
				t.Fatal(err)
			}
			rec, _, err := file.Game(0)
			if err != nil {
				t.Fatal(err)
			}
			if got := recordtest.MainLine(rec); got != row["moves"] || !strings.HasPrefix(rec.End().Position.String(), row["position"]) {
				t.Errorf("got %s, ending at %s", got, rec.End().Position)
			}
			if want := row["result"]; want != "" && rec.Outcome().Result.String() != want {
				t.Errorf("got %v, want %s", rec.Outcome(), want)
			}
			checkConverts(t, rec)
		})
	}
}

func Test81DojoNamesEndingsInComments(t *testing.T) {
	checkAll(t, []reading{
		{name: "time", text: threeMoves + "*時間切れにて終局", tree: "7g7f 3c3d 2g2f {時間切れにて終局} <first time>"},
		{name: "connection", text: threeMoves + "*接続切れにて終局", tree: "7g7f 3c3d 2g2f {接続切れにて終局} <first forfeit>"},
		{name: "foul", text: checkIgnored + "*反則手にて終局", tree: beforeFoul + " {Foul: 8四歩(83)\n反則手にて終局} <first illegal-move>", warning: "foul at move 4"},
		{name: "before a variation", text: threeMoves + "*時間切れにて終局\n変化：3手\n3 ６六歩(67)", tree: "7g7f 3c3d 2g2f {時間切れにて終局} <first time> (6g6f)"},
		{name: "saved again as interrupted", text: threeMoves + "*時間切れにて終局\n4 中断", tree: "7g7f 3c3d 2g2f {時間切れにて終局} <first time>"},
		{name: "converted to CSA", text: "PI\n+\n+7776FU\n'*時間切れにて終局", tree: "7g7f {時間切れにて終局} <first time>"},
		{name: "play goes on", text: "1 ７六歩(77)\n*時間切れにて終局\n2 ３四歩(33)", tree: "7g7f {時間切れにて終局} 3c3d"},
		{name: "a stated ending wins", text: threeMoves + "*反則手にて終局\n4 反則負け", tree: "7g7f 3c3d 2g2f {反則手にて終局} <first illegal-move>"},
	})
}

func TestShogiClub24NamesTheSide(t *testing.T) {
	var readings []reading
	for ending, want := range map[string]string{
		"先手 反則負け ( 0:01/00:00:01)": "second illegal-move", "後手 反則負け": "first illegal-move", "後手　反則勝ち": "second illegal-move",
		"先手 時間切れ": "second time", "後手の時間切れ負け": "first time", "先手 投了": "second resignation",
		"先手 接続切れ": "second forfeit", "後手の勝ち": "second resignation", "先手 反則手": "second illegal-move",
	} {
		readings = append(readings, reading{name: ending, text: threeMoves + "4 " + ending, tree: "7g7f 3c3d 2g2f <" + want + ">"})
	}
	checkAll(t, readings)
}

func TestASummaryNamesTheSideThatLost(t *testing.T) {
	var readings []reading
	for words, want := range map[string]string{
		"先手の反則": "second illegal-move", "先手の投了": "second resignation", "先手時間切れ": "second time", "後手の時間切れ": "first time",
		"先手の反則により後手の勝ち": "second illegal-move",
	} {
		readings = append(readings, reading{name: words, text: threeMoves + "まで3手で" + words, tree: "7g7f 3c3d 2g2f <" + want + ">"})
	}
	checkAll(t, readings)
}

func TestFloodgateSummaries(t *testing.T) {
	const begun = "PI\n+\n+7776FU\n"
	checkAll(t, []reading{
		{name: "foul left out", text: begun + "'summary:illegal move:a win:b lose", tree: "7g7f <first illegal-move>"},
		{name: "time", text: begun + "'summary:time up:a lose:b win", tree: "7g7f <second time>"},
		{name: "crash", text: begun + "%ERROR\n'summary:abnormal:a win:b lose", tree: "7g7f <first forfeit>"},
		{name: "move limit", text: begun + "'summary:max_moves:a draw:b draw", tree: "7g7f <draw move-limit>"},
		{name: "refused declaration", text: begun + "%KACHI\n'summary:illegal kachi:a win:b lose", tree: "7g7f <first illegal-move>", warning: "27-point"},
		{name: "agreeing", text: begun + "%TORYO\n'summary:abnormal:a win:b lose", tree: "7g7f <first resignation>"},
	})
}

func foulReadings() []reading {
	foul := func(name, text, spelled string) reading {
		return reading{name: name, text: text, tree: beforeFoul + " {Foul: " + spelled + "} <first illegal-move>", warning: "foul at move 4"}
	}
	jkf := ""
	for _, m := range []string{"7776FU", "3334FU", "8833KA", "8384FU"} {
		jkf += fmt.Sprintf(`,{"move":{"from":{"x":%c,"y":%c},"to":{"x":%c,"y":%c},"piece":%q,"promote":%t}}`, m[0], m[1], m[2], m[3], m[4:], m[4:] == "KA")
	}
	return []reading{
		foul("Shogi Club 24", checkIgnored+"5 反則勝ち\n*王手放置の反則\nまで4手で先手の勝ち", "8四歩(83)\n王手放置の反則"),
		foul("from the other side", checkIgnored+"5 反則負け", "8四歩(83)"),
		foul("the king is taken", checkIgnored+"5 ５一馬(33)\n6 投了", "8四歩(83) 5一馬(33)"),
		foul("only the winner is named", checkIgnored+"まで4手で先手の勝ち", "8四歩(83)"),
		foul("KI2", "▲７六歩 △３四歩 ▲３三角成 △８四歩\nまで4手で先手の反則勝ち", "△8四歩"),
		foul("CSA", "PI\n+\n+7776FU\n-3334FU\n+8833UM\n-8384FU\n%-ILLEGAL_ACTION", "-8384FU"),
		foul("only a comment names it", checkIgnored+"*王手放置の反則", "8四歩(83)\n王手放置の反則"),
		foul("floodgate", "PI\n+\n+7776FU\n-3334FU\n+8833UM\n-8384FU\n'summary:oute_kaihimore:a win:b lose", "-8384FU"),
		{name: "Othello Quest", text: `{"position":{"moves":[{"m":"f5"},{"m":"a1"},{"s":"WIN:ILLEGAL"}]}}`, tree: "f5 {Foul: a1} <first illegal-move>", warning: "foul"},
		foul("JKF", `{"moves":[{}`+jkf+`,{"special":"ILLEGAL_MOVE"}]}`, "84FU"),
		foul("USI", "position startpos moves "+beforeFoul+" 8c8d resign", "8c8d"),
		{name: "PGN", text: "[Result \"1-0\"]\n[Termination \"rules infraction\"]\n1. f5 a1", tree: "f5 {Foul: a1} <first illegal-move>", warning: "foul"},
		{name: "SGF", text: "(;GM[2]RE[B+F];B[f5];W[a1])", tree: "f5 {Foul: a1} <first illegal-move>", warning: "foul"},
		{name: "move after mate", text: "startpos moves " + quickMate + " 8c8d 5b6a", tree: quickMate + " {Played after the end: 8c8d 5b6a}", warning: "move 8"},
	}
}

func TestAFoulOpensAndSurvivesEveryFormat(t *testing.T) {
	checkAll(t, foulReadings())
	for _, r := range foulReadings() {
		rec := parse(t, r.text)
		for _, format := range formats.For(rec.Game()) {
			back, _, data := convert(t, rec, format)
			if keeps(format) != 0 && (back.Outcome().Result != logic.FirstWins || back.End().Comment != rec.End().Comment) {
				t.Errorf("%s as %s:\n%s", r.name, format, data)
			}
		}
	}
}

func TestAMiswrittenMoveIsNoFoul(t *testing.T) {
	checkAll(t, []reading{
		{name: "no ending", text: checkIgnored, tree: beforeFoul, err: "move 4"},
		{name: "long before the foul", text: checkIgnored + "5 ２六歩(27)\n6 ８五歩(84)\n7 反則勝ち", tree: beforeFoul, err: "move 4"},
		{name: "impossible, then a resignation", text: "1 ７五歩(77)\n2 投了", err: "move 1"},
	})
}

func TestAPassTakesNoNumberInAnError(t *testing.T) {
	checkAll(t, []reading{
		{name: "left out", text: passing + " e3 h8", tree: passing + " pass e3", err: "move 10,"},
		{name: "spelled", text: passing + " pass e3 h8", tree: passing + " pass e3", err: "move 10,"},
	})
}

func TestUnequalClocksAreKeptOrTheLossIsTold(t *testing.T) {
	for _, text := range []string{"f5", "startpos moves 7g7f"} {
		rec := parse(t, text)
		rec.Clock.Main, rec.SecondClock.Main = time.Minute, time.Hour
		for _, format := range formats.For(rec.Game()) {
			back, losses, _ := convert(t, rec, format)
			if kept, told := back.SecondClock == rec.SecondClock, strings.Contains(fmt.Sprint(losses), "clock"); kept == told && keeps(format) != 0 {
				t.Errorf("%s: the second clock is %v, with the warnings %q", format, back.SecondClock, losses)
			}
		}
	}
}

func TestConvertersOfKIF(t *testing.T) {
	const main = threeMoves + "4 ８四歩(83)\n"
	checkAll(t, []reading{
		{name: "drop from 00", text: "▲７六歩 △３四歩 ▲２二角成 △同銀\n5 ４五角(00) ( 0:07/00:00:09)", tree: exchange + " B*4e @7s"},
		{name: "two times", text: "1 ７六歩(77) ( 0:03/00:00:03) ( 0:00/00:00:00)\n2 ３四歩(33) ( 0:00/00:00:00)( 0:02/00:00:02)", tree: "7g7f @3s 3c3d @2s"},
		{name: "rising after a short variation", text: main + "変化：1手\n1 ２六歩(27)\n2 ８四歩(83)\n変化：3手\n3 ６六歩(67)",
			tree: "7g7f (2g2f 8c8d) 3c3d 2g2f (6g6f) 8c8d"},
		{name: "rising by legality", text: main + "変化：1手\n1 ２六歩(27)\n2 ８四歩(83)\n3 ２五歩(26)\n変化：3手\n3 ２二角成(88)",
			tree: "7g7f (2g2f 8c8d 2f2e) 3c3d 2g2f (8h2b+) 8c8d"},
		{name: "rising by the plus sign", text: "1 ７六歩(77)+\n2 ３四歩(33)+\n変化：1手\n1 ２六歩(27)\n2 ８四歩(83)\n変化：2手\n2 ５四歩(53)",
			tree: "7g7f (2g2f 8c8d) 3c3d (5c5d)"},
		{name: "nested, as Kifu for Windows", text: main + "変化：1手\n1 ２六歩(27)\n2 ８四歩(83)\n変化：2手\n2 ５四歩(53)",
			tree: "7g7f (2g2f 8c8d (5c5d)) 3c3d 2g2f 8c8d"},
	})
}

func TestShogiHomeClocks(t *testing.T) {
	clock := func(headers, want string) reading {
		return reading{name: headers, text: headers + "\n1 ７六歩(77)", tree: "7g7f", holds: want}
	}
	checkAll(t, []reading{
		clock("持ち時間：10:00+30", "[]\n{Main:10m0s Increment:0s Byoyomi:30s}"),
		clock("持ち時間： 0:00+10", "[]\n{Main:0s Increment:0s Byoyomi:10s}"),
		clock("持ち時間：600+0+10", "[]\n{Main:10m0s Increment:10s Byoyomi:0s}"),
		clock("先手持ち時間：60+5+0\n後手持ち時間：60+5+0", "[]\n{Main:1m0s Increment:0s Byoyomi:5s}"),
		clock("持ち時間：00:25+00", `"00:25+00"}]`+"\n{Main:0s"),
		{name: "CSA", text: "$TIME+:60+0+5\n$TIME-:60+0+5\nPI\n+", holds: "[]\n{Main:1m0s Increment:5s"},
	})
}

func TestKifuForWindowsBookmarksAreKept(t *testing.T) {
	rec := parse(t, "&start\n1 ７六歩(77)\n&mark\n&second\n*&no mark\n2 ３四歩(33)")
	const want = "&start 7g7f &mark\nsecond {&no mark} 3c3d"
	for _, format := range []formats.Format{formats.JSON, formats.KIF, formats.KI2U, formats.JKF} {
		if back, losses, data := convert(t, rec, format); recordtest.Tree(back.Root) != want || losses != nil {
			t.Errorf("%s: %q\n%s", format, losses, data)
		}
	}
	if _, losses, _ := convert(t, rec, formats.CSA); !strings.Contains(fmt.Sprint(losses), "bookmarks") {
		t.Errorf("CSA: %q", losses)
	}
}

func TestFloodgateScoreKeepsItsExpectedMoves(t *testing.T) {
	const lines = "+2726FU\n'*before\n'** 30 -8384FU +2625FU #1234\n'*after\n"
	rec := parse(t, "V3.0\nPI\n+\n"+lines)
	for _, through := range []formats.Format{formats.JSON, formats.KIFU, formats.CSA} {
		back, _, _ := convert(t, rec, through)
		if _, _, data := convert(t, back, formats.CSA); !strings.HasSuffix(string(data), lines) {
			t.Errorf("through %s:\n%s", through, data)
		}
	}
}

func TestChatFences(t *testing.T) {
	checkAll(t, []reading{
		{name: "one line", text: "```f5d6c3```", tree: "f5 d6 c3"},
		{name: "moves after the opening fence", text: "```f5 d6\nc3\n```", tree: "f5 d6 c3"},
		{name: "backticks", text: "`position startpos moves 7g7f`", tree: "7g7f"},
		{name: "language", text: "```ki2\n▲７六歩\n```", tree: "7g7f", holds: "\n[]\n"},
	})
}

func TestLishogiAndOtherAddresses(t *testing.T) {
	const want = "4k4/9/4+P4/9/9/9/9/9/9 b G 1"
	var readings []reading
	for text, tree := range map[string]string{
		"4k4/9/4+P4/9/9/9/9/9/9_b_G_1":                                                                        "",
		"sfen 4k4/9/4+P4/9/9/9/9/9/9_b_G_1 moves G*5b":                                                        "G*5b",
		"https://example.org/analysis/standard/4k4/9/4+P4/9/9/9/9/9/9_b_G_1?color=sente":                      "",
		"https://example.org/?sfen=4k4%2F9%2F4%2BP4%2F9%2F9%2F9%2F9%2F9%2F9+b+G+1":                            "",
		"https://example.org/?initpos=4k4%2F9%2F4%2BP4%2F9%2F9%2F9%2F9%2F9%2F9%20b%20G%201&moves=G%2A4c.5a6a": "G*4c 5a6a",
	} {
		readings = append(readings, reading{name: text, text: text, tree: tree, holds: want + "\"\n" + `["" ""]` + "\n[]"})
	}
	for _, text := range []string{"https://example.org/?p=position%20startpos%20moves%207g7f%203c3d&flip=1a1b", "position_startpos_moves_7g7f_3c3d"} {
		readings = append(readings, reading{name: text, text: text, tree: "7g7f 3c3d"})
	}
	checkAll(t, readings)
}

func TestOthelloQuest(t *testing.T) {
	game := func(moves string) string {
		return `{"gtype":"reversi","created":"2024-05-06T07:08:09.100Z","tcb":300000,"players":[{"name":"a","oldR":1500.4},{"name":"b"}],"position":{"moves":[` + moves + `]}}`
	}
	var pass string
	for move := range strings.FieldsSeq(passing + " - e3") {
		pass += `,{"m":"` + move + `"}`
	}
	checkAll(t, []reading{
		{name: "resignation", text: game(`{"t":900,"m":"f5"},{"t":5,"s":"LOSE:RESIGN"}`), tree: "f5 @900ms <first resignation>",
			holds: `{"Date" "2024-05-06 07:08:09 UTC"} {"BlackElo" "1500"}]` + "\n{Main:5m0s"},
		{name: "time", text: game(`{"m":"f5"},{"m":"d6"},{"s":"LOSE:TIMEUP"}`), tree: "f5 d6 <second time>", holds: `["a" "b"]`},
		{name: "pass", text: game(pass[1:]), tree: passing + " pass e3"},
		{name: "illegal move", text: game(`{"m":"a1"}`), err: "move 1"},
		{name: "another game", text: `{"gtype":"go9","position":{"moves":[]}}`, err: `"go9"`},
	})
}

func TestPrintedDiagrams(t *testing.T) {
	const afterF5 = "---------------------------OX------XXX--------------------------"
	// draw prints that position with the given signs for empty, Black and White.
	draw := func(signs, between string, line func(rank int, cells string) string) (text string) {
		for rank := range 8 {
			var cells []string
			for _, cell := range afterF5[8*rank:][:8] {
				cells = append(cells, string([]rune(signs)[strings.IndexRune("-XO", cell)]))
			}
			text += line(rank+1, strings.Join(cells, between)) + "\n"
		}
		return text
	}
	numbered := func(rank int, cells string) string { return fmt.Sprint(rank, " ", cells) }
	const columns = "  a b c d e f g h\n"
	edax := draw("-*O", " ", func(rank int, cells string) string {
		return fmt.Sprint(rank, " ", cells, " ", rank, map[int]string{2: " O to move", 4: " O: discs =  1    moves =  3"}[rank])
	})
	boxed := draw(" XO", " | ", func(rank int, cells string) string {
		return fmt.Sprint(rank, " | ", cells, " |\n  ", strings.Repeat("+---", 8), "+")
	})
	unnumbered := func(_ int, cells string) string { return cells }
	bare := draw(".XO", " ", unnumbered)
	ours := parse(t, "f5").End().Position
	checkAll(t, []reading{
		{name: "Edax", text: strings.ToUpper(columns) + edax + strings.ToUpper(columns), holds: afterF5 + " O"},
		{name: "coloured log", text: columns + strings.ReplaceAll(edax, "O", "\x1b[1;37mO\x1b[0m"), holds: afterF5 + " O"},
		{name: "boxed", text: boxed + "Black to play\n", holds: afterF5 + " X"},
		{name: "Japanese", text: "　ａｂｃｄｅｆｇｈ\n" + draw("・●○", "", numbered) + "白番", holds: afterF5 + " O"},
		{name: "emoji", text: strings.ReplaceAll(draw("🟩⚫⚪", "", unnumbered), "⚫", "⚫\ufe0f"), holds: afterF5 + " O", warning: "who is to move"},
		{name: "crosses", text: draw("＋●○", "", unnumbered) + "白番", holds: afterF5 + " O"},
		{name: "small letters", text: columns + draw(".bw", " ", numbered) + "White to move", holds: afterF5 + " O"},
		{name: "turn above", text: "Problem 3: White to move\n\n" + bare + "d6 c3", tree: "d6 c3", holds: `"Title" "Problem 3: White to move"`},
		{name: "no turn", text: columns + draw(".XO", " ", numbered), holds: afterF5 + " O", warning: "who is to move"},
		{name: "two", text: "X to move\n" + bare + "\nO to move\n" + bare, tree: " | ", holds: afterF5 + " O"},
		{name: "Sanban", text: reversi.Diagram(ours) + "Position: " + ours.String() + "\nWhite to move: f4 d6 f6\n", holds: afterF5 + " O"},
		{name: "Tricolor", text: tricolor.Diagram(tricolor.Game{}.Start()) + "Black to move", holds: tricolorStart},
	})
}

func TestShortGamesALineEach(t *testing.T) {
	checkAll(t, []reading{
		{name: "three", text: "f5d6c3\nf5f6e6\nf5f4e3\n", tree: "f5 d6 c3 | f5 f6 e6 | f5 f4 e3"},
		{name: "one that could go on", text: "f5d6\nf5f6\nc4e3\nd3", tree: "f5 d6 | f5 f6 | c4 e3 | d3"},
		{name: "Shogi", text: "7g7f 3c3d\n7g7f 8c8d", tree: "7g7f 3c3d | 7g7f 8c8d"},
		{name: "a slip in a wrapped game", text: "f5 d6\nc3 d3\nf5 f6", tree: "f5 d6 c3 d3", err: "move 5"},
	})
}

func TestPSNIsRefusedByName(t *testing.T) {
	checkAll(t, []reading{
		{name: "by its tags", text: "[Date \"2024\"]\n[Sente \"a\"]\n1.P7g-7f", err: "PSN"},
		{name: "by its moves", text: "[Black \"a\"]\n1.P-7f P-3d", err: "PSN"},
	})
}

func TestNotepadsUTF16JSON(t *testing.T) {
	data, _, _ := formats.Write(parse(t, "先手：羽生\n▲７六歩"), formats.JSON)
	for _, mark := range []unicode.BOMPolicy{unicode.UseBOM, unicode.IgnoreBOM} {
		wide, _ := unicode.UTF16(unicode.LittleEndian, mark).NewEncoder().Bytes(data)
		if rec, err := native.Unmarshal(wide); err != nil || rec.Players[0] != "羽生" {
			t.Errorf("got %v, %v", rec, err)
		}
	}
}
