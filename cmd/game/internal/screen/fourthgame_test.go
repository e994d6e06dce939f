package screen_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestAddingAGame follows the architecture page's recipe. It adds noughts and
// crosses to the three lists in an overlay, which leaves the real files alone,
// and runs testdata/fourthgame on the window that results.
func TestAddingAGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the window again")
	}
	additions := []struct{ file, after, text string }{
		{"logic/record/internal/codec/games.go", "[]logic.Game{", "noughts.Game{}, "},
		{"cmd/internal/catalog/games.go", "[]Entry{", `{
			Game: noughts.Game{}, NewEngine: func(ai.Options) ai.Engine { return ai.Random{} },
		}, `},
		{"cmd/internal/looks/looks.go", "[]Look{", `{
			Entry: catalog.Of(noughts.Game{}), View: board.Reversi{}, Name: "Noughts", Sides: [2]i18n.Key{"Cross", "Nought"},
			Emblem: logic.Stone, Palette: []logic.Kind{logic.Stone},
		},`},
	}
	root, err := filepath.Abs("../../../..")
	if err != nil {
		t.Fatal(err)
	}
	folder, overlay := t.TempDir(), struct{ Replace map[string]string }{map[string]string{}}
	write := func(name string, data []byte, err error) string {
		path := filepath.Join(folder, name)
		if err := errors.Join(err, os.WriteFile(path, data, 0o600)); err != nil {
			t.Fatal(err)
		}
		return path
	}
	for i, addition := range additions {
		original := filepath.Join(root, addition.file)
		source, err := os.ReadFile(original)
		extend := strings.NewReplacer(addition.after, addition.after+addition.text, "import (", `import ("sanban/internal/noughts"`)
		overlay.Replace[original] = write(fmt.Sprintf("%d.go", i), []byte(extend.Replace(string(source))), err)
	}
	data, err := json.Marshal(overlay)
	command := exec.CommandContext(t.Context(), "go", "test", "-vet=off", "-overlay", write("overlay.json", data, err), "./testdata/fourthgame")
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v:\n%s", err, output)
	}
}
