package train

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestTricolorRoundAndExitStatus(t *testing.T) {
	games, weights := filepath.Join(t.TempDir(), "games"), filepath.Join(t.TempDir(), "weights")
	for _, step := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"play", "-o", games, "--games", "10", "--nodes", "50", "--weights", "hand-made"}, 0, ""},
		{[]string{"fit", "-o", weights, "--epochs", "1", games}, 0, "held out"},
		{[]string{"match", weights, "hand-made", "--games", "2", "--nodes", "50"}, 0, "Elo"},
		{[]string{"match", games, "hand-made", "--nodes", "50"}, exitFailure, "not a file of Tricolor weights"},
		{[]string{"fit", "-o", weights, weights}, exitFailure, "weights:1"},
		{[]string{"play", "-o", games, "--nodes", "0"}, exitUsage, "--nodes"},
		{[]string{"dance"}, exitUsage, "dance"},
	} {
		var said strings.Builder
		status := Run(t.Context(), "test", append([]string{"tricolor"}, step.args...), &said, &said)
		if status != step.status || !strings.Contains(said.String(), step.says) {
			t.Errorf("%v: status %d, saying %q", step.args, status, &said)
		}
	}
}

func TestEveryGameHasTheSameRound(t *testing.T) {
	for _, game := range []string{"reversi", "tricolor", "shogi"} {
		games, weights := filepath.Join(t.TempDir(), "games"), filepath.Join(t.TempDir(), "weights")
		for _, args := range [][]string{
			{"play", "-o", games, "--games", "10", "--depth", "1", "--strays", "0.1", "--weights", "hand-made"},
			{"fit", "-o", weights, "--epochs", "1", "--lambda", "0.5", "--seed", "2", games},
			{"fit", "-o", weights, "--epochs", "1", "--hindsight", "0.5", games},
			{"match", weights, "embedded", "--games", "2", "--nodes", "50"},
		} {
			var said strings.Builder
			if status := Run(t.Context(), "test", append([]string{game}, args...), &said, &said); status != 0 {
				t.Fatalf("%s %v: status %d, saying %q", game, args, status, &said)
			}
		}
	}
}
