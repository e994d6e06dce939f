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

const screens = "cmd/game/internal/screen/"

// within reports whether folder is one of parents, or lies below one.
func within(folder string, parents ...string) bool {
	return slices.ContainsFunc(parents, func(parent string) bool { return strings.HasPrefix(folder+"/", parent+"/") })
}

// areaOf returns the area of the window that folder belongs to, or "".
func areaOf(folder string) string {
	rest, isScreen := strings.CutPrefix(folder, screens)
	if area, _, _ := strings.Cut(rest, "/"); isScreen && area != "shell" {
		return area
	}
	return ""
}

func permitted(folder, imported string) bool {
	if strings.HasPrefix(imported, "github.com/hajimehoshi/ebiten") {
		return folder == "graphics/render" || folder == "cmd/game" || folder == "cmd/game/testdata/emptyloop"
	}
	target, ours := strings.CutPrefix(imported, "sanban/")
	layer, _, _ := strings.Cut(folder, "/")
	switch {
	case !ours:
		return true
	case target == "graphics/render":
		// It brings Ebitengine with it.
		return folder == "cmd/game"
	case areaOf(target) != "":
		// Only the package that joins the areas knows more than one.
		return areaOf(folder) == areaOf(target) || folder+"/" == screens
	case within(folder, "cmd/game/internal/widget"):
		return within(target, "fonts", "graphics/paint", "graphics/theme")
	case target == "cmd/internal/app" && strings.HasPrefix(folder, screens):
		// A page is handed the parts that it needs, never the whole.
		return false
	default:
		return within(target, layer) || within(target, allowed[layer]...)
	}
}

func TestTheRulesRefuseWhatTheyShould(t *testing.T) {
	for folder, imported := range map[string]string{
		"logic/play": "sanban/ai", "ai/review": "sanban/graphics/paint", "graphics/board": "sanban/ai",
		"cmd/engine": "github.com/hajimehoshi/ebiten/v2", "ai/match": "sanban/cmd/internal/catalog",
		"logic/reversi": "sanban/ai/internal/reversi/eval", "graphics/paint": "github.com/hajimehoshi/ebiten/v2",
		"cmd/internal/looks": "sanban/graphics/render", "cmd/game/internal/widget": "sanban/logic",
		screens + "learn": "sanban/" + screens + "play", screens + "shell": "sanban/" + screens + "home",
		screens + "study": "sanban/cmd/internal/app",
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
