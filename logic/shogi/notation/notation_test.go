package notation_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/shogi"
	"sanban/logic/shogi/notation"
)

// arrange puts a side's pieces of one kind on squares, and its king on its left
// edge. For Second all is turned around.
func arrange(t *testing.T, side logic.Side, kind logic.Kind, squares []string) logic.Position {
	t.Helper()
	board := logic.Board{Size: 9, Cells: make([]logic.Piece, 81), Turn: side}
	put := func(square string, kind logic.Kind) {
		square = turn(side, square)
		cell := shogitext.Square{File: int(square[0] - '0'), Rank: int(square[1]-'a') + 1}.Cell()
		board.Cells[cell] = logic.Piece{Kind: kind, Owner: side.Owner()}
	}
	put("9f", logic.King)
	for _, square := range squares {
		put(square, kind)
	}
	pos, err := shogi.Game{}.Arrange(board)
	if err != nil {
		t.Fatal(err)
	}
	return pos
}

func turn(side logic.Side, square string) string {
	if side == logic.First {
		return square
	}
	return string([]byte{'1' + '9' - square[0], 'a' + 'i' - square[1]})
}

// The cases are the kinds that the Japan Shogi Association's rules go through.
func TestLikePiecesAreToldApart(t *testing.T) {
	for _, c := range []struct {
		kind logic.Kind
		to   string
		// marks pairs each origin with what follows the piece's name.
		marks string
	}{
		{logic.Gold, "8b", "9c上 7b寄"},
		{logic.Gold, "3b", "4c上 3a引"},
		{logic.Gold, "5e", "5f上 4e寄"},
		{logic.Silver, "8h", "8i上 7g引"},
		{logic.Gold, "8a", "9b左 7b右"},
		{logic.Gold, "2b", "3b左 1b右"},
		{logic.Silver, "5f", "6e左 4e右"},
		{logic.Gold, "7h", "8i左 7i直"},
		{logic.Silver, "3h", "3i直 2i右"},
		{logic.Gold, "5b", "6c左 5c直 4c右"},
		{logic.PromotedPawn, "8h", "7i右 8i直 9i左上 9h寄 8g引"},
		{logic.PromotedPawn, "5e", "6f左上 6e左寄 4f右上 4e右寄"},
		{logic.Silver, "2h", "2i直 1g右 3i左上 3g左引"},
		{logic.Dragon, "8b", "9a引 8d上"},
		{logic.Dragon, "4c", "2c寄 5b引"},
		{logic.Dragon, "3e", "5e左 1e右"},
		{logic.Dragon, "8h", "9i左 8i右"},
		{logic.Dragon, "1g", "2h左 1i右"},
		{logic.Horse, "8b", "9a左 8a右"},
		{logic.Horse, "8e", "9e寄 6c引"},
		{logic.Horse, "1b", "1a引 3d上"},
		{logic.Horse, "7g", "9i左 5i右"},
		{logic.Horse, "2i", "4g左 1h右"},
		{logic.Knight, "5e", "6g左 4g右"},
		{logic.Knight, "5c", "6e左不成 4e右不成"},
		{logic.Rook, "5e", "5i上 5d引"},
		{logic.Bishop, "5e", "8h左 2h右"},
		{logic.Lance, "5d", "5f"},
		{logic.PromotedSilver, "5e", "5f直 4f右"},
	} {
		var origins []string
		for _, mark := range strings.Fields(c.marks) {
			origins = append(origins, mark[:2])
		}
		for side := range logic.Side(2) {
			pos := arrange(t, side, c.kind, origins)
			for _, mark := range strings.Fields(c.marks) {
				move := logic.Move(turn(side, mark[:2]) + turn(side, c.to))
				text := notation.Japanese(pos, move)
				if _, got, _ := strings.Cut(text, shogitext.Name(c.kind)); got != mark[2:] {
					t.Errorf("%v: %s is %s, want the marks %q", pos, move, text, mark[2:])
				}
				if back, err := notation.Parse(pos, text); back != move {
					t.Errorf("%v: %s is read as %q, %v", pos, text, back, err)
				}
			}
		}
	}
}

func after(t *testing.T, sfen, moves string) logic.Position {
	t.Helper()
	pos, err := shogi.Game{}.Parse(sfen)
	for _, move := range strings.Fields(moves) {
		if err == nil {
			pos, err = pos.Play(logic.Move(move))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return pos
}

const (
	declaring = "4K4/1RB6/+P+P+P+P+P+P+P+P1/9/8k/9/9/9/9 b R5Pb4g4s4n4l5p 1"
	// pinned has a gold on 5h that may not leave its file, and others on 3h and in hand.
	pinned = "k3r4/9/9/9/9/9/9/4G1G2/4K4 b G 1"
)

func TestSpelling(t *testing.T) {
	for _, c := range []struct{ sfen, before, move, japanese, western string }{
		{"startpos", "", "7g7f", "▲７六歩", "P-7f"},
		{"startpos", "", "6i5h", "▲５八金左", "G6i-5h"},
		{"startpos", "7g7f", "6a5b", "△５二金右", "G6a-5b"},
		{"startpos", "7g7f 3c3d", "8h2b+", "▲２二角成", "Bx2b+"},
		{"startpos", "7g7f 3c3d", "8h2b", "▲２二角不成", "Bx2b="},
		{"startpos", "7g7f 3c3d 8h2b+", "3a2b", "△同銀", "Sx2b"},
		{"startpos", "7g7f 3c3d 8h2b+ 3a2b", "B*4e", "▲４五角", "B*4e"},
		{"startpos", "7g7f 3c3d 8h2b+ 1c1d", "2b1a", "▲１一馬", "+Bx1a"},
		{"startpos", "7g7f 3c3d 8h2b 1c1d", "2b5e", "▲５五角不成", "B-5e="},
		{"k8/8P/9/9/9/9/9/9/9 b - 1", "", "1b1a+", "▲１一歩成", "P-1a+"},
		{pinned, "", "G*2h", "▲２八金打", "G*2h"},
		{pinned, "", "3h4h", "▲４八金右", "G3h-4h"},
		{declaring, "", "win", "▲入玉宣言", "Declare"},
		{"startpos", "", "5e5d", "5e5d", "5e5d"},
		{"startpos", "", "", "", ""},
	} {
		pos, move := after(t, c.sfen, c.before), logic.Move(c.move)
		if japanese, western := notation.Japanese(pos, move), notation.Western(pos, move); japanese != c.japanese || western != c.western {
			t.Errorf("%s is %s and %s, want %s and %s", move, japanese, western, c.japanese, c.western)
		}
	}
}

func TestParseTakesWhatPeopleType(t *testing.T) {
	for _, c := range []struct{ sfen, before, move, texts string }{
		{"startpos", "", "7g7f", "76歩|7六歩|七六歩|☗ ７六歩|７六歩(77)|７６歩|p-7f|P76|Ｐ７ｆ|P7g-7f|7G7F"},
		{"startpos", "7g7f 3c3d", "8h2b", "22角|22角生|B22="},
		{"startpos", "7g7f 3c3d 8h2b+", "3a2b", "同　銀|仝銀|２二同銀|同２二銀|22銀|Sx|▽同銀(31)"},
		{"startpos", "7g7f 3c3d 8h2b+ 3a2b", "B*4e", "45角打|b*4e|B'45|B45"},
		{pinned, "", "3h4h", "48金"},
		{pinned, "", "G*6h", "68金"},
		{declaring, "", "win", "win|入玉宣言|declare"},
	} {
		for text := range strings.SplitSeq(c.texts, "|") {
			if move, err := notation.Parse(after(t, c.sfen, c.before), text); string(move) != c.move {
				t.Errorf("%s is read as %q, %v; want %s", text, move, err, c.move)
			}
		}
	}
}

func TestParseSaysWhyNot(t *testing.T) {
	pos := after(t, "startpos", "7g7f 3c3d")
	for text, want := range map[string]logic.Refusal{
		"": logic.NotAMove, "hello": logic.NotAMove, "７六": logic.NotAMove, "２六歩です": logic.NotAMove, "+G-5h": logic.NotAMove,
		"５八金": shogitext.Ambiguous, "G-5h": shogitext.Ambiguous, "△８四歩": shogitext.OutOfTurn, "２六同歩": shogitext.NotTheSame,
		"２六銀(27)": shogitext.AnotherPiece, "５五金": logic.CannotReach, "５八金直": logic.CannotReach, "５五金打": logic.NotInHand,
		"５五玉打": logic.NotInHand, "２六歩成": logic.CannotPromote, "７五歩(77)": logic.NoPieceThere,
	} {
		_, err := notation.Parse(pos, text)
		if illegal, ok := errors.AsType[*logic.IllegalMoveError](err); !ok || illegal.Reason != want {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func TestEveryLegalMoveIsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 12 {
		pos := shogi.Game{}.Start()
		for ply := 0; ply < 250 && !pos.Outcome().Over(); ply++ {
			legal := pos.Legal()
			for i := ply % 5; i < len(legal); i += 5 {
				move := legal[i]
				for _, text := range []string{notation.Japanese(pos, move), notation.Western(pos, move)} {
					if back, err := notation.Parse(pos, text); back != move {
						t.Fatalf("%v: %s is written %s and read as %q, %v", pos, move, text, back, err)
					}
				}
			}
			pos, _ = pos.Play(legal[random.IntN(len(legal))])
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"△同　銀", "５二金左上成(61)", "Sx", "+B3c-4d=", "P*5e", "3a2b"} {
		f.Add(seed)
	}
	pos, _ := shogi.Game{}.Parse("lnsgkgsnl/1r5b1/pppp1p1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b P 1")
	pos, _ = pos.Play("8h2b+")
	f.Fuzz(func(t *testing.T, text string) {
		notation.Japanese(pos, logic.Move(text))
		notation.Western(pos, logic.Move(text))
		if move, err := notation.Parse(pos, text); err == nil {
			if back, err := notation.Parse(pos, notation.Japanese(pos, move)); back != move {
				t.Fatalf("%q is %s, and then %q, %v", text, move, back, err)
			}
		}
	})
}
