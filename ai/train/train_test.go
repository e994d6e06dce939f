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
		{[]string{"match", games, "hand-made", "--nodes", "50"}, exitFailure, "not a whole Tricolor weights file"},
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
