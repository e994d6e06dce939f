package shoginames

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sanban/fonts"
	"sanban/internal/fixture"
	"sanban/logic"
	"sanban/logic/shogi"
)

func after(t *testing.T, pos logic.Position, moves string) logic.Position {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		next, err := pos.Play(logic.Move(move))
		if err != nil {
			t.Fatalf("%s: %v", moves, err)
		}
		pos = next
	}
	return pos
}

func spell(names []Name) string {
	var words []string
	for _, name := range names {
		words = append(words, [...]string{"", "▲", "△"}[name.Side]+name.Japanese)
	}
	return strings.Join(words, " ")
}

func TestStandardOpenings(t *testing.T) {
	for moves, want := range map[string]string{
		"7g7f 3c3d": "",
		"7g7f 3c3d 2g2f 4c4d 3i4h 8b4b 5i6h 5a6b 6h7h 6b7b 4i5h 7b8b 5g5f 7a7b 9g9f 4a5b":                                "△四間飛車 ▲居飛車 ▲舟囲い △片美濃囲い △美濃囲い",
		"7g7f 8c8d 2g2f 8d8e 8h7g 3c3d 7i8h 4a3b 6i7h 2b7g+ 8h7g 3a2b 3i3h 2b3c 3h2g 7a7b 2f2e 6c6d 2g2f 7b6c 1g1f 6c5d": "△居飛車 角換わり ▲居飛車 ▲棒銀 △腰掛け銀",
		"7g7f 3c3d 2g2f 2b8h+ 7i8h 3a2b 3i4h 8c8d":                                                                       "角換わり △一手損角換わり",
		"7g7f 3c3d 2g2f 2b8h+ 7i8h 8b4b":                                                                                 "△四間飛車 △角交換四間飛車",
		"2g2f 8c8d 2f2e 8d8e 6i7h 4a3b":                                                                                  "▲居飛車 △居飛車 相掛かり",
		"7g7f 3c3d 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d 8e8f 8g8f 8b8f 2d3d 2b8h+ 7i8h":                          "▲居飛車 △居飛車 横歩取り",
		"7g7f 3c3d 2g2f 5c5d 2f2e 8b5b":                                                                                  "▲居飛車 △中飛車 △ゴキゲン中飛車",
		"7g7f 3c3d 7f7e 4c4d 2h7h 8b4b 7h7f":                                                                             "▲三間飛車 ▲早石田 △四間飛車 相振り飛車 ▲石田流",
		"7g7f 8c8d 7i6h 3c3d 6h7g 7a6b 6g6f 5c5d 6i7h 3a4b 4i5h 4a3b 5h6g 5a4a 5i6i 6a5b":                                "△居飛車 ▲居飛車 ▲矢倉 △カニ囲い",
		"7g7f 3c3d 8h7g 4c4d 5i6h 8b3b 6h7h 5a6b 7h8h 6b7b 9i9h 7b8b 8h9i 9a9b 7i8h 8b9a":                                "▲居飛車 △三間飛車 ▲穴熊 △振り飛車穴熊",
		"7g7f 3c3d 8h2b+ 3a2b B*4e":                                                                                      "▲筋違い角",
	} {
		if got := spell(Of(after(t, shogi.Game{}.Start(), moves))); got != want {
			t.Errorf("%s\n got %s\nwant %s", moves, got, want)
		}
	}
}

func TestASetUpPositionHasCastlesButNoStrategy(t *testing.T) {
	pos, err := shogi.Game{}.Parse("4k4/9/9/9/9/9/9/1KG4R1/1NS6 b - 1")
	if err != nil {
		t.Fatal(err)
	}
	if got := spell(Of(after(t, pos, "2h6h"))); got != "" {
		t.Errorf("got %s", got)
	}
	pos, _ = shogi.Game{}.Parse("4k4/9/9/9/9/9/9/4G1SK1/5G3 b - 1")
	if got := spell(Of(pos)); got != "▲美濃囲い" {
		t.Errorf("got %s", got)
	}
}

func TestDefinitions(t *testing.T) {
	english, shown := map[string]string{}, 0
	for _, r := range rules() {
		if earlier, known := english[r.japanese]; known && earlier != r.english {
			t.Errorf("%s is both %s and %s", r.japanese, earlier, r.english)
		} else if !known && r.kind != step {
			shown++
		}
		english[r.japanese] = r.english
		if strings.ContainsFunc(r.japanese, func(c rune) bool { return !fonts.Has(fonts.Regular, c) }) {
			t.Errorf("the fonts cannot draw %s", r.japanese)
		}
	}
	for _, r := range rules() {
		for _, c := range slices.Concat(r.conditions...) {
			if c.test == hasHad && english[c.name] == "" {
				t.Errorf("%s refers to the unknown %s", r.japanese, c.name)
			}
		}
	}
	t.Logf("%d names", shown)
	if shown < 40 {
		t.Errorf("only %d names", shown)
	}
	for _, bad := range []string{"castle ; a ; b ; 10 ; K8", "fort ; a ; b ; 10 ; K88", "castle ; a ; b ; x ; K88", "castle ; a ; K88"} {
		if _, err := parseRules(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

// The other list is that of sylwi-kifu-vue, by Mizar.
func TestCastlesAgreeWithAnotherList(t *testing.T) {
	data, err := os.ReadFile(fixture.Outside(t, "shogi/castles.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	// These are our names for its shapes, where the two differ.
	ours := map[string]string{
		"本美濃囲い": "美濃囲い", "銀美濃囲い": "銀美濃", "金美濃囲い": "金美濃", "ダイアモンド美濃": "ダイヤモンド美濃", "振り飛車片銀冠": "銀冠",
		"片銀冠": "銀冠", "振り飛車銀冠穴熊": "銀冠穴熊", "金矢倉": "矢倉", "土井矢倉": "土居矢倉", "凹み矢倉": "へこみ矢倉", "兜矢倉": "かぶと矢倉",
		"矢倉穴熊": "穴熊", "完全穴熊": "穴熊", "ミレニアム": "ミレニアム囲い", "船囲い": "舟囲い", "５七銀左型船囲い": "舟囲い", "５七銀右型船囲い": "舟囲い",
		"elmo囲い": "エルモ囲い", "二枚銀雁木": "雁木", "ツノ銀雁木": "雁木",
	}
	namePattern, piecePattern := regexp.MustCompile(`ja_JP: (\S+)`), regexp.MustCompile(`- ([A-Z])\*(\d)([a-i])\n`)
	checked := map[string]bool{}
	for _, entry := range strings.Split(string(data), "- id:")[1:] {
		name := namePattern.FindStringSubmatch(entry)[1]
		if ours[name] != "" {
			name = ours[name]
		}
		named := slices.DeleteFunc(slices.Clone(rules()), func(r rule) bool { return r.kind != Castle || r.japanese != name })
		if len(named) == 0 {
			continue
		}
		checked[name] = true
		for side := range logic.Side(2) {
			g := game{board: logic.Board{Cells: make([]logic.Piece, size*size)}}
			for _, p := range piecePattern.FindAllStringSubmatch(entry, -1) {
				square := squareAt(p[2] + string(rune(p[3][0]-'a'+'1')))
				g.board.Cells[[...]int{square, size*size - 1 - square}[side]] = logic.Piece{
					Kind: logic.Pawn + logic.Kind(strings.Index(pieceLetters, p[1])), Owner: side.Owner(),
				}
			}
			if !slices.ContainsFunc(named, func(r rule) bool { return g.meets(r, side) && !g.meets(r, side.Other()) }) {
				t.Errorf("%s is not found for the %v player in%s", name, side, entry)
			}
		}
	}
	if len(checked) < 40 {
		t.Errorf("only %d castles were compared", len(checked))
	}
}
