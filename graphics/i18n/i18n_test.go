package i18n

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"sanban/fonts"
)

// keyArgument is where functions and conversions take a key.
var keyArgument = map[string]int{
	"T": 0, "i18n.Key": 0, "phrase.Errorf": 0, "phrase.Words": 0, "Errorf": 1, "Exceeded": 1, "Warn": 1, "Lose": 0,
	"motif.Sentence": 0,
}

// keysInSource finds the literals that are taken as keys, and the constants
// and Reversi openings whose English words serve as keys.
func keysInSource(t *testing.T) map[string]bool {
	keys := map[string]bool{}
	add := func(expr ast.Expr) {
		if literal, ok := expr.(*ast.BasicLit); ok && literal.Kind == token.STRING && literal.Value != `""` {
			key, _ := strconv.Unquote(literal.Value)
			keys[key] = true
		}
	}
	visit := func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.CallExpr:
			callee := types.ExprString(n.Fun)
			at, takes := keyArgument[callee]
			if !takes {
				at, takes = keyArgument[callee[strings.LastIndex(callee, ".")+1:]]
			}
			if takes && at < len(n.Args) {
				add(n.Args[at])
			}
		case *ast.CompositeLit:
			if array, ok := n.Type.(*ast.ArrayType); ok && types.ExprString(array.Elt) == "phrase.Words" {
				for _, element := range n.Elts {
					add(element)
				}
			}
		case *ast.ValueSpec:
			kinds := []string{"Refusal", "logic.Refusal", "Flaw", "ReasonKind", "ProblemKind", "Ending", "motif.Sentence"}
			if n.Type != nil && len(n.Values) == 1 && slices.Contains(kinds, types.ExprString(n.Type)) {
				add(n.Values[0])
			}
			if n.Names[0].Name == "openings" && len(n.Values) == 1 {
				for _, row := range n.Values[0].(*ast.CompositeLit).Elts {
					name, _ := strconv.Unquote(row.(*ast.CompositeLit).Elts[0].(*ast.BasicLit).Value)
					keys[name+"|opening"] = true
				}
			}
		}
		return true
	}
	// In the motifs' packages, a literal given to one of these fields is a key.
	motifField := regexp.MustCompile(`(^|\.)(Sentence|Detail|Title|Definition|Idea)$`)
	visitMotif := func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.KeyValueExpr:
			if motifField.MatchString(types.ExprString(n.Key)) {
				add(n.Value)
			}
		case *ast.AssignStmt:
			for i, value := range n.Rhs {
				if motifField.MatchString(types.ExprString(n.Lhs[i])) {
					add(value)
				}
			}
		}
		return true
	}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil {
			ast.Inspect(file, visit)
		}
		if err == nil && strings.Contains(filepath.ToSlash(path), "/motif/") {
			ast.Inspect(file, visitMotif)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return keys
}

func TestEveryMessageIsTranslatedAndUsed(t *testing.T) {
	keys, messages := keysInSource(t), japanese()
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		if wordy := strings.ContainsFunc(placeholder.ReplaceAllString(key, ""), unicode.IsLetter); wordy && messages[key] == "" {
			t.Errorf("no Japanese for %q", key)
		}
	}
	for key := range messages {
		if !keys[key] {
			t.Errorf("nothing uses %q", key)
		}
	}
}

func TestNoMessageHasTwoTranslations(t *testing.T) {
	names, _ := fs.Glob(japaneseFiles, "ja/*.json")
	for _, name := range names {
		data, _ := japaneseFiles.ReadFile(name)
		var messages map[string]string
		if err := json.Unmarshal(data, &messages); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for key, text := range messages {
			if other := japanese()[key]; other != text {
				t.Errorf("%q is %q in %s, and %q in another file", key, text, name, other)
			}
		}
	}
}

var placeholder = regexp.MustCompile(`%%|%([.\d]*)(?:\[(\d)\])?([a-z])|\{[a-z]+\d?\}`)

// placeholders lists each argument with its verb, in any order of use.
func placeholders(message string) []string {
	var found []string
	argument := 0
	for _, match := range placeholder.FindAllStringSubmatch(message, -1) {
		switch {
		case match[3] == "":
			found = append(found, match[0])
			continue
		case match[2] != "":
			argument, _ = strconv.Atoi(match[2])
		default:
			argument++
		}
		found = append(found, strconv.Itoa(argument)+match[1]+match[3])
	}
	slices.Sort(found)
	return found
}

func TestTranslationsKeepTheirPlaceholders(t *testing.T) {
	for key, text := range japanese() {
		if want, got := placeholders(key), placeholders(text); !slices.Equal(got, want) {
			t.Errorf("%q has %v, but %q has %v", key, want, text, got)
		}
	}
}

func TestTheFontsHaveEveryGlyph(t *testing.T) {
	for key, text := range japanese() {
		for _, r := range key + text {
			if !fonts.Has(fonts.Regular, r) || !fonts.Has(fonts.Bold, r) {
				t.Errorf("no glyph for %q in %q", r, text)
			}
		}
	}
}

func TestPrinter(t *testing.T) {
	for _, test := range []struct{ got, want string }{
		{NewPrinter(English).T("Rook|handicap"), "Rook"},
		{NewPrinter(Japanese).T("Rook|handicap"), "飛車落ち"},
		{NewPrinter(English).T("Mate in %d", 3), "Mate in 3"},
		{NewPrinter(Japanese).T("Mate in %d", 3), "3手詰"},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}

func TestSystemFollowsTheLocale(t *testing.T) {
	for locale, want := range map[string]Language{"ja_JP.UTF-8": Japanese, "en_GB.UTF-8": English, "fr_FR": English, "C": English} {
		t.Setenv("LANGUAGE", "")
		t.Setenv("LC_ALL", locale)
		if got := System(); got != want {
			t.Errorf("%s gives %s, want %s", locale, got, want)
		}
	}
}
