package explorer

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sanban/internal/bitboard/reversiboard"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/tricolor"
)

func played(tb testing.TB, rules logic.Game, moves string, result logic.Result) *record.Record {
	tb.Helper()
	rec := record.New(rules.Start())
	for move := range strings.FieldsSeq(moves) {
		if _, err := rec.End().Append(logic.Move(move)); err != nil {
			tb.Fatal(err)
		}
	}
	rec.End().Verdict = logic.Outcome{Result: result}
	return rec
}

func after(tb testing.TB, rules logic.Game, moves string) logic.Position {
	tb.Helper()
	return played(tb, rules, moves, logic.Ongoing).End().Position
}

func collect(records ...*record.Record) *Collection {
	c := New()
	for i, rec := range records {
		c.Add(rec, Source{Index: i})
	}
	return c
}

func table(answer Answer) string {
	var rows []string
	for _, row := range answer.Moves {
		rows = append(rows, fmt.Sprintf("%s %d +%d =%d -%d", row.Move, row.Games, row.Wins, row.Draws, row.Losses))
	}
	return strings.Join(rows, ", ")
}

func TestMovesComeInTheOrientationAskedAbout(t *testing.T) {
	rules := reversi.Game{}
	c := collect(played(t, rules, "f5 d6 c3", logic.FirstWins), played(t, rules, "f5 f6", logic.Draw),
		played(t, rules, "c4 e3 f6", logic.SecondWins), played(t, rules, "e6", logic.Ongoing))
	for moves, want := range map[string]string{
		"":      "f5 4 +1 =1 -1",
		"f5":    "d6 2 +1 =0 -1, f6 1 +0 =1 -0",
		"d3":    "c5 2 +1 =0 -1, c3 1 +0 =1 -0",
		"e6 f4": "c3 2 +1 =0 -1",
		"f5 f4": "",
	} {
		if got := table(Query(after(t, rules, moves), Filter{}, c)); got != want {
			t.Errorf("after %q: %q, want %q", moves, got, want)
		}
	}
	if answer := Query(after(t, rules, "f5"), Filter{}, c); answer.Total.Games != 4 || len(answer.Hits) != 4 {
		t.Errorf("the game that ended there is missing from %+v", answer.Total)
	}
}

func TestShogiTransposesRepeatsAndIsNotMirrored(t *testing.T) {
	rules := shogi.Game{}
	c := collect(played(t, rules, "7g7f 3c3d 2g2f 8c8d", logic.FirstWins), played(t, rules, "2g2f 3c3d 7g7f 4c4d", logic.SecondWins),
		played(t, rules, "5i5h 5a5b 5h5i 5b5a 9g9f", logic.Draw), played(t, rules, "1g1f", logic.Ongoing))
	for moves, want := range map[string]string{
		"7g7f 3c3d 2g2f": "4c4d 1 +1 =0 -0, 8c8d 1 +0 =0 -1",
		"":               "1g1f 1 +0 =0 -0, 2g2f 1 +0 =0 -1, 5i5h 1 +0 =1 -0, 7g7f 1 +1 =0 -0",
	} {
		if got := table(Query(after(t, rules, moves), Filter{}, c)); got != want {
			t.Errorf("after %q: %q, want %q", moves, got, want)
		}
	}
}

func TestKeysTellHandsTurnAndTokenApart(t *testing.T) {
	seen := map[uint64]string{}
	check := func(rules logic.Game, text string) {
		pos, err := rules.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		if other, found := seen[Key(pos)]; found {
			t.Errorf("%q has the key of %q", text, other)
		}
		seen[Key(pos)] = text
	}
	for _, rest := range []string{"b -", "w -", "b P", "b p", "b 2P", "b L", "b Pp"} {
		check(shogi.Game{}, "4k4/9/9/9/9/9/9/9/4K4 "+rest)
	}
	cells, _, _ := strings.Cut(tricolor.Game{}.Start().String(), " ")
	for _, rest := range []string{" X -", " O -", " X X", " X O"} {
		check(tricolor.Game{}, cells+rest)
	}
}

func randomGame(rules logic.Game, dice *rand.Rand, plies int) *record.Record {
	rec := record.New(rules.Start())
	for node := rec.Root; plies > 0 && !node.Outcome().Over(); plies-- {
		legal := node.Position.Legal()
		node, _ = node.Append(legal[dice.IntN(len(legal))])
	}
	return rec
}

func TestCountsAgreeWithComparingBoards(t *testing.T) {
	type situation struct {
		discs reversiboard.Board
		turn  logic.Side
	}
	canonical := func(pos logic.Position) situation {
		discs, _ := reversi.Discs(pos)
		return situation{discs.Canonical(), pos.Turn()}
	}
	dice, c := rand.New(rand.NewPCG(1, 2)), New()
	want := map[[2]situation]int{}
	var asked []logic.Position
	for i := range 200 {
		rec := randomGame(reversi.Game{}, dice, 200)
		c.Add(rec, Source{})
		for _, node := range rec.End().Path() {
			want[[2]situation{canonical(node.Parent.Position), canonical(node.Position)}]++
			if i < 10 {
				asked = append(asked, node.Parent.Position)
			}
		}
	}
	for _, pos := range asked {
		answer, sum := Query(pos, Filter{}, c), 0
		for _, row := range answer.Moves {
			next, err := pos.Play(row.Move)
			if err != nil || row.Games != want[[2]situation{canonical(pos), canonical(next)}] {
				t.Fatalf("%s: %s has %d games (%v)", pos, row.Move, row.Games, err)
			}
			sum += row.Games
		}
		if sum == 0 || sum != answer.Total.Games {
			t.Fatalf("%s: the moves have %d of %d games", pos, sum, answer.Total.Games)
		}
	}
}

func TestEveryImageOfATricolorPositionFindsItsGame(t *testing.T) {
	rules := tricolor.Game{}
	rec := randomGame(rules, rand.New(rand.NewPCG(3, 4)), 20)
	c, end := collect(rec), rec.End()
	for im := range images {
		board := end.Parent.Position.Board()
		for square, piece := range slices.Clone(board.Cells) {
			board.Cells[im.square(square, board.Size)] = piece
		}
		pos, err := rules.Arrange(board)
		if err != nil {
			t.Fatal(err)
		}
		moves := Query(pos, Filter{}, c).Moves
		if len(moves) != 1 {
			t.Fatalf("image %d has the moves %v", im, moves)
		}
		if next, err := pos.Play(moves[0].Move); err != nil || Key(next) != Key(end.Position) {
			t.Errorf("image %d: %s leads elsewhere (%v)", im, moves[0].Move, err)
		}
	}
}

func TestFilters(t *testing.T) {
	game := func(black, white, date string) *record.Record {
		rec := played(t, reversi.Game{}, "f5", logic.FirstWins)
		rec.Players, rec.Tags = [2]string{black, white}, []record.Tag{{Name: record.TagDate, Value: date}}
		return rec
	}
	c := collect(game("Noir Rémi", "Blanc Anne", "1999-12-31"), game("Blanc Anne", "Noir Remi", "3 May 2005"), game("Noir Anne", "Rémi", ""))
	c.Add(game("", "", "20100304"), Source{Index: 3}).Mine = logic.OwnedBySecond
	for filter, want := range map[Filter][]int{
		{}:                     {0, 1, 2, 3},
		{Player: "RÉMI, noir"}: {0, 1},
		{Player: "ａｎｎｅ", Colour: logic.OwnedByFirst}:  {1, 2},
		{Player: "anne", Colour: logic.OwnedBySecond}: {0},
		{Colour: logic.OwnedBySecond}:                 {3},
		{Years: Years{From: 2005}}:                    {1, 3},
		{Years: Years{To: 2005}}:                      {0, 1},
	} {
		var got []int
		for _, hit := range Query(reversi.Game{}.Start(), filter, c).Hits {
			got = append(got, hit.Index)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%+v chose %v, want %v", filter, got, want)
		}
	}
}

func TestAGameThatWasOpenedIsNotCountedTwice(t *testing.T) {
	rules, mine := reversi.Game{}, New()
	mine.Add(played(t, rules, "d3 c5", logic.Draw), Source{ID: "opened"})
	mine.Add(played(t, rules, "f5 f4", logic.Draw), Source{ID: "deleted"})
	mine = mine.Subset(func(game *Game) bool { return game.ID != "deleted" })
	base := collect(played(t, rules, "f5 d6", logic.Draw), played(t, rules, "f5 f6", logic.Draw))
	if got, want := table(Query(after(t, rules, "f5"), Filter{}, mine, base)), "d6 1 +0 =1 -0, f6 1 +0 =1 -0"; got != want {
		t.Errorf("%q, want %q", got, want)
	}
}

func TestParseYears(t *testing.T) {
	for text, want := range map[string]Years{
		"": {}, " 2001 ": {2001, 2001}, "1990 – 1999": {1990, 1999}, "２０１０～": {From: 2010}, "-1989": {To: 1989}, "1999-1990": {1990, 1999},
	} {
		if got, err := ParseYears(text); got != want || err != nil {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"soon", "99", "1990-99", "1-2-3"} {
		if _, err := ParseYears(text); err == nil {
			t.Errorf("%q was taken", text)
		}
	}
}

func TestMarginGivesTheEmptySquaresToTheWinner(t *testing.T) {
	rules := reversi.Game{}
	stated := played(t, rules, "f5 d6", logic.SecondWins)
	stated.Tags = []record.Tag{{Name: "Score", Value: "30-34"}}
	c := collect(played(t, rules, "f5 d6 c5 f4 e7 f6 g5 e6 e3", logic.Ongoing), stated, played(t, rules, "f5 d6", logic.SecondWins))
	total := Query(after(t, rules, "f5"), Filter{}, c).Total
	margin, _ := total.Margin()
	if share, _ := total.Share(); margin != (-64+4)/2 || share != 2.0/3 {
		t.Errorf("White's margin is %v and share %v", margin, share)
	}
}

func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// wthorFile promises two games, and holds the game f5 d6 and half of another.
func wthorFile() string {
	header := []byte{20, 24, 1, 1, 2, 0, 0, 0, 0, 0, 0xe8, 7, 8, 0, 22, 0}
	game := append([]byte{0, 0, 0, 0, 0, 0, 40, 40, 56, 64}, make([]byte, 58)...)
	return string(slices.Concat(header, game, game[:30]))
}

func TestADamagedFileCostsOnlyItselfAndIsNamed(t *testing.T) {
	ggf := func(moves string) string {
		return "(;GM[Othello]TY[8]BO[8 ---------------------------O*------*O--------------------------- *]" + moves + ";)\n"
	}
	dir := folder(t, map[string]string{
		"a.txt": "f5d6c3", "deep/er/no extension": "f5f6", "shogi.usi": "position startpos moves 7g7f",
		"mixed.ggf": ggf("B[f5]W[d6]") + ggf("B[f5]W[a1]") + ggf("B[f5]W[f4]"), "cut.WTB": wthorFile(), "empty.kif": "",
		"picture.png": "\x89PNG\x00\x00", ".hidden.txt": "f5d6", "a.txt.bak": "f5d6",
	})
	var last Progress
	c, problems, err := Load(t.Context(), []string{dir, filepath.Join(dir, "a.txt"), filepath.Join(dir, "gone")}, func(p Progress) {
		if p.Done < last.Done {
			t.Errorf("progress fell from %v to %v", last, p)
		}
		last = p
	})
	if err != nil || last != (Progress{Games: 6, Done: 1}) {
		t.Fatalf("%+v, %v", last, err)
	}
	if got, want := table(Query(after(t, reversi.Game{}, "f5"), Filter{}, c)), "d6 3 +0 =0 -1, f4 1 +0 =0 -0, f6 1 +0 =0 -0"; got != want {
		t.Errorf("%q, want %q", got, want)
	}
	names := []string{"gone", "cut.WTB", "empty.kif", "mixed.ggf: game 2"}
	if !slices.EqualFunc(problems, names, func(err error, name string) bool { return strings.Contains(err.Error(), name) }) {
		t.Errorf("the problems are %q, want %q", problems, names)
	}
}

func TestLinksCountOnce(t *testing.T) {
	dir := folder(t, map[string]string{"a.txt": "f5d6"})
	if err := errors.Join(os.Symlink(dir, filepath.Join(dir, "loop")), os.Symlink("a.txt", filepath.Join(dir, "b.txt"))); err != nil {
		t.Skip(err)
	}
	if c, problems, err := Load(t.Context(), []string{dir}, nil); err != nil || problems != nil || c.Total() != 1 {
		t.Errorf("%d games, %v, %v", c.Total(), problems, err)
	}
}

func TestLoadStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	reports := 0
	c, _, err := Load(ctx, []string{folder(t, map[string]string{"a.txt": "f5", "b.txt": "f5"})}, func(Progress) {
		reports++
		cancel()
	})
	if c != nil || !errors.Is(err, context.Canceled) || reports != 1 {
		t.Errorf("%v, %v after %d reports", c, err, reports)
	}
}

func TestAGameOpensAtThePositionAndFacesTheSameWay(t *testing.T) {
	dir := folder(t, map[string]string{"a.txt": "f5d6c3d3c4"})
	c, _, _ := Load(t.Context(), []string{dir}, nil)
	pos := after(t, reversi.Game{}, "d3 c5")
	rec, err := Query(pos, Filter{}, c).Hits[0].Read()
	if err != nil {
		t.Fatal(err)
	}
	at, err := Locate(rec, pos)
	if err != nil {
		t.Fatal(err)
	}
	Orient(at, pos)
	if _, moves := logic.History(rec.End().Position); at.Position.String() != pos.String() || fmt.Sprint(moves) != "[d3 c5 f6 f5 e6]" {
		t.Errorf("the game became %v", moves)
	}
	if _, err := Locate(rec, after(t, reversi.Game{}, "f5 f6")); err == nil {
		t.Error("a position that the game never reached was found")
	}
}
