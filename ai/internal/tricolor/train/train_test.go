package train

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sanban/ai"
	"sanban/ai/internal/selfplay"
	"sanban/ai/tricolorai"
)

// shortGame ends with Black 18 stones up.
const shortGame = "f3:1 g4:1 f6:1 d4:1 d3:1 d4:1 d5:1 f2:1 h4:1 f4:1 f1:1 pass:1 f3:1 pass:1 e7:1 pass:1 c4?4 pass:-9 h5:11"

func write(t *testing.T, text string) []string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "games")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return []string{path}
}

func TestLabelsBlendScoresWithWhatFollowed(t *testing.T) {
	g, err := parseGame(shortGame)
	if err != nil {
		t.Fatal(err)
	}
	lead := -g[len(g)-1].score
	written, _ := selfplay.ParseGame(shortGame)
	positions, err := labeller(0.5)(nil, written)
	if err != nil {
		t.Fatal(err)
	}
	var got []float32
	for i := range 4 {
		got = append(got, positions[len(positions)-1-i].target)
	}
	last := (11 + lead) / 2
	if want := []float32{last, (-9 - last) / 2, 4, (1 - 4) / 2.0}; lead != 18 || !slices.Equal(got, want) {
		t.Errorf("with a lead of %v the last labels are %v, want %v", lead, got, want)
	}
}

func TestReadRefusesBrokenGames(t *testing.T) {
	for text, want := range map[string]string{
		"f3:1":                "not finished",
		"f3":                  "its score",
		"f3:NaN":              "its score",
		"a1:1":                "not a legal move",
		"z9:1":                "not a legal move",
		"pass:1":              "not a legal move",
		shortGame + " pass:1": "ply 20",
	} {
		if _, _, err := selfplay.OpenCorpus(t.Context(), write(t, text), labeller(0.5)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func TestAGameDependsOnlyOnItsNumber(t *testing.T) {
	player := NewPlayer(tricolorai.New(ai.Options{}), selfplay.Style{Strays: 0.03}, 100, 1)
	var games []string
	for _, number := range []int{0, 1, 0} {
		line, err := player(t.Context(), number)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := parseGame(line); err != nil {
			t.Error(err)
		}
		games = append(games, line)
	}
	if games[0] != games[2] || games[0] == games[1] {
		t.Errorf("games 0, 1 and 0 again are\n%s", strings.Join(games, "\n"))
	}
}

func TestStudyTakesBlacksSide(t *testing.T) {
	var out strings.Builder
	if err := Study(t.Context(), write(t, shortGame), tricolorai.New(ai.Options{}), 1, &out); err != nil {
		t.Fatal(err)
	}
	got := strings.Join(strings.Fields(out.String()), " ")
	if want := "Games 1 Black scores, % 100.0 ± 0.0 Black's lead 18.0 ± 0.0 Plies 19.0"; !strings.HasPrefix(got, want) {
		t.Errorf("got\n%s", &out)
	}
}
