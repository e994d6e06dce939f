// Package layers_test holds the project to its import rules.
package layers_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// allowed lists the other top-level folders that each may import.
var allowed = map[string][]string{
	"internal": {"logic"},
	"logic":    {"internal"},
	"fonts":    {},
	"ai":       {"logic", "internal"},
	"graphics": {"logic", "fonts", "internal"},
	"cmd":      {"logic", "ai", "graphics", "fonts", "internal"},
}

func permitted(folder, imported string) bool {
	layer, _, _ := strings.Cut(folder, "/")
	if strings.HasPrefix(imported, "github.com/hajimehoshi/ebiten") {
		return layer == "graphics" || folder == "cmd/game" || folder == "cmd/game/testdata/emptyloop"
	}
	inside, ours := strings.CutPrefix(imported, "sanban/")
	target, _, _ := strings.Cut(inside, "/")
	return !ours || target == layer || slices.Contains(allowed[layer], target)
}

func TestTheRulesRefuseWhatTheyShould(t *testing.T) {
	for folder, imported := range map[string]string{
		"logic/play": "sanban/ai", "ai/review": "sanban/graphics/paint", "graphics/board": "sanban/ai",
		"cmd/engine": "github.com/hajimehoshi/ebiten/v2", "ai/match": "sanban/cmd/internal/catalog",
	} {
		if permitted(folder, imported) {
			t.Errorf("%s may import %s", folder, imported)
		}
	}
}

func TestImportsRunOneWay(t *testing.T) {
	root, files := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("../..", name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		for _, spec := range file.Imports {
			if imported, _ := strconv.Unquote(spec.Path.Value); !permitted(path.Dir(name), imported) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}
