package reversi

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sanban/internal/fixture"
	"sanban/logic"
)

// plainPlay is the rules on an array of letters: it returns the cells after a
// move, and whether the move flanks anything.
func plainPlay(cells string, mover byte, square int) (after string, legal bool) {
	next := []byte(cells)
	for direction := range 9 {
		dx, dy := direction%3-1, direction/3-1
		var run []int
		for x, y := square%8+dx, square/8+dy; x >= 0 && x < 8 && y >= 0 && y < 8 && cells[y*8+x] != '-'; x, y = x+dx, y+dy {
			if cells[y*8+x] != mover {
				run = append(run, y*8+x)
				continue
			}
			for _, turned := range run {
				next[turned], legal = mover, true
			}
			break
		}
	}
	next[square] = mover
	return string(next), legal
}

func plainMoves(cells string, mover byte) (moves []logic.Move) {
	for square := range 64 {
		if cells[square] != '-' {
			continue
		}
		if _, legal := plainPlay(cells, mover, square); legal {
			moves = append(moves, MoveAt(square))
		}
	}
	return moves
}

func TestAgreesWithPlainRules(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		for pos := (Game{}).Start(); ; {
			cells, mover := pos.String()[:64], pos.String()[65]
			want := plainMoves(cells, mover)
			if want == nil && plainMoves(cells, 'X'+'O'-mover) != nil {
				want = []logic.Move{logic.Pass}
			}
			if !slices.Equal(pos.Legal(), want) || pos.Outcome().Over() != (want == nil) {
				t.Fatalf("%s has the moves %v, want %v", pos, pos.Legal(), want)
			}
			if want == nil {
				checkResult(t, pos)
				break
			}
			move := want[dice.IntN(len(want))]
			if square, placed := grid.Square(move); placed {
				cells, _ = plainPlay(cells, mover, square)
			}
			next, err := pos.Play(move)
			if err != nil || next.String() != cells+" "+string('X'+'O'-mover) {
				t.Fatalf("%s after %s is %v (%v), want %s", pos, move, next, err, cells)
			}
			pos = next
		}
	}
}

func checkResult(t *testing.T, pos logic.Position) {
	t.Helper()
	cells, want := pos.String()[:64], logic.Draw
	if lead := strings.Count(cells, "X") - strings.Count(cells, "O"); lead > 0 {
		want = logic.FirstWins
	} else if lead < 0 {
		want = logic.SecondWins
	}
	if got := pos.Outcome().Result; got != want {
		t.Fatalf("%s: %v, want %v", pos, got, want)
	}
}

func TestPerft(t *testing.T) {
	for _, row := range fixture.Table(t, "testdata/perft.tsv")[:10] {
		depth, _ := strconv.Atoi(row["depth"])
		if got := strconv.FormatUint(Perft(Game{}.Start(), depth), 10); got != row["nodes"] {
			t.Errorf("depth %d: %s lines, want %s", depth, got, row["nodes"])
		}
	}
}

func BenchmarkPerft12(b *testing.B) {
	for b.Loop() {
		if got := Perft(Game{}.Start(), 12); got != 1939886636 {
			b.Fatalf("%d lines", got)
		}
	}
}

func after(t *testing.T, moves string) logic.Position {
	t.Helper()
	pos := Game{}.Start()
	for ; moves != ""; moves = moves[2:] {
		var err error
		pos, err = pos.Play(logic.Move(moves[:2]))
		if err != nil {
			t.Fatal(err)
		}
	}
	return pos
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		moves string
		move  logic.Move
		want  logic.Refusal
	}{
		{"", "a1", logic.FlanksNothing},
		{"", "d4", logic.Occupied},
		{"", logic.Pass, logic.CannotPass},
		{"", "i1", logic.NotAMove},
		{"", "a9", logic.NotAMove},
		{"", "", logic.NotAMove},
		{"e6f4e3f6g5d6e7f5c5", "a1", logic.GameOver},
		{"e6f4e3f6g5d6e7f5c5", logic.Pass, logic.GameOver},
	} {
		_, err := after(t, c.moves).Play(c.move)
		if illegal, ok := errors.AsType[*logic.IllegalMoveError](err); !ok || illegal.Reason != c.want {
			t.Errorf("%q after %q: %v, want %q", c.move, c.moves, err, c.want)
		}
	}
}

func TestParse(t *testing.T) {
	text := after(t, "f5d6c3").String()
	for _, typed := range []string{text, strings.ToLower(text), " " + strings.NewReplacer("-", ". ", "X", "*").Replace(text) + "\r\n"} {
		if pos, err := (Game{}).Parse(typed); err != nil || pos.String() != text {
			t.Errorf("%q gave %v, %v", typed, pos, err)
		}
	}
	for typed, want := range map[string]string{
		text[1:]:                       "this has 64",
		"?" + text[1:]:                 "on a1",
		"G" + text[1:]:                 string(logic.WrongBoard),
		text[:65] + "-":                "side to move",
		strings.Repeat("-", 64) + " X": string(logic.NoStones),
	} {
		if _, err := (Game{}).Parse(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", typed, err, want)
		}
	}
}

func TestTypedMovesAndClicks(t *testing.T) {
	for typed, want := range map[string]logic.Move{"F5": "f5", "ｆ５": "f5", "PASS": logic.Pass, "PA": logic.Pass, "i1": "", "f55": ""} {
		if got, err := (Game{}).ParseMove(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gave %q, %v", typed, got, err)
		}
	}
	pos := Game{}.Start()
	for _, move := range pos.Legal() {
		if got, ok := pos.Spell(pos.Clicks(move)); !ok || got != move {
			t.Errorf("the clicks of %s spell %q", move, got)
		}
	}
}

func TestOpeningNames(t *testing.T) {
	for _, opening := range openings {
		if got := OpeningName(after(t, opening.moves)); got != opening.name {
			t.Errorf("%s is called %q, want %q", opening.moves, got, opening.name)
		}
	}
	for moves, want := range map[string]string{"": "", "f5": "", "c4e3f6e6f5": "Tiger", "d3c5f6f5e6": "Tiger", "f5d6c3d3c4b5": "Tiger"} {
		if got := OpeningName(after(t, moves)); got != want {
			t.Errorf("%s is called %q, want %q", moves, got, want)
		}
	}
}
