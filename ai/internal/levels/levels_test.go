package levels

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sanban/ai/internal/prior"
)

func writeGames(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "games.txt")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAPriorLearnsTheSearchedMoves(t *testing.T) {
	games := writeGames(t, "\uFEFF"+strings.Repeat("f5 f6:0 e6:0 d6?0\r\n\r\n", 40))
	command, progress := Prior{Game: Game{"reversi"}, Files: []string{games}, Out: games + ".bin", Passes: 2}, new(strings.Builder)
	if err := command.Run(t.Context(), progress); err != nil || !strings.Contains(progress.String(), "8 moves held out, 100.0% predicted") {
		t.Fatalf("%s: %v", progress, err)
	}
	file, _ := os.ReadFile(command.Out)
	if _, err := prior.Decode(file); err != nil {
		t.Error(err)
	}
}

func TestAnIllegalGameIsNamed(t *testing.T) {
	games := writeGames(t, "f5 d6\nf5 a1\n")
	err := Likeness{Game: Game{"reversi"}, Files: []string{games}, Games: 2}.Run(t.Context(), io.Discard)
	if err == nil || !strings.Contains(err.Error(), "games.txt:2") {
		t.Errorf("got %v", err)
	}
}

func TestOpeningsAreNoImagesOfEachOther(t *testing.T) {
	// Reversi has three openings of two plies.
	command := Openings{Name: "reversi", Out: writeGames(t, ""), Count: 3, Plies: 2, Nodes: 100, Lead: 64}
	if err := command.Run(t.Context(), io.Discard); err != nil {
		t.Fatal(err)
	}
	command.Count++
	if command.Run(t.Context(), io.Discard) == nil {
		t.Error("a fourth was found")
	}
}

func TestABeginnerCastlesAndDoesNotShuffle(t *testing.T) {
	s := Game{"shogi"}.subject()
	seen, err := s.habits(t.Context(), s.ladder[0], 6)
	if err != nil || seen.retraced.percent() > 3.5 || seen.castled.percent() < 60 {
		t.Errorf("it goes back in %v moves and castles in %v games: %v", seen.retraced, seen.castled, err)
	}
}

func TestLevelsPlayPeoplesMoves(t *testing.T) {
	folder := os.Getenv("SANBAN_TESTDATA")
	if folder == "" {
		t.Skip("SANBAN_TESTDATA is not set")
	}
	for _, c := range []struct {
		game, file string
		level      int
		percent    float64
	}{
		{"shogi", "shogi/people.txt", 1, 34},
		{"shogi", "shogi/people.txt", 3, 45},
		{"reversi", "reversi/wthor/WTH_2024.wtb", 5, 42},
		{"reversi", "reversi/wthor/WTH_2024.wtb", 7, 49},
	} {
		s := Game{c.game}.subject()
		examples, err := s.middleGames([]string{filepath.Join(folder, c.file)}, 30)
		if err != nil {
			t.Fatal(err)
		}
		if same, err := s.likeness(t.Context(), examples, s.ladder[c.level-1], 2); err != nil || same.percent() < c.percent {
			t.Errorf("%s level %d plays the same move in %v: %v", c.game, c.level, same, err)
		}
	}
}
