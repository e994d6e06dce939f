// Package release_test holds the programs to what the first release promised.
// The tables in testdata were taken from that release's programs: add to them,
// but never remove. The script .ci/apidiff does the same for the Go API.
package release_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"sanban/internal/fixture"
)

const root = "../../.."

func output(t *testing.T, cmd *exec.Cmd) []byte {
	t.Helper()
	var log bytes.Buffer
	cmd.Stderr = &log
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd.Args, err, &log)
	}
	return out
}

// dependOnSources keeps go test from reusing a result once the programs have
// changed. Its cache sees the files that a test looks at, but not a child's.
func dependOnSources(t *testing.T) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err == nil && filepath.Ext(path) == ".go" {
			_, err = os.Stat(path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestReleasedCommandLines(t *testing.T) {
	dependOnSources(t)
	folder := t.TempDir()
	output(t, exec.Command("go", "build", "-pgo=off", "-o", folder, "sanban/cmd/engine", "sanban/cmd/game", "sanban/cmd/train"))
	run := func(t *testing.T, line string) []byte {
		words := strings.Fields(line)
		return output(t, exec.Command(filepath.Join(folder, words[0]), words[1:]...))
	}
	// A renamed flag lives on as an alias, which the help does not list.
	accepts := func(command, flag string) bool {
		if strings.HasSuffix(flag, "=") {
			flag += "1"
		}
		words := append(strings.Fields(command), flag, "--help")
		return exec.Command(filepath.Join(folder, words[0]), words[1:]...).Run() == nil
	}
	if accepts("train reversi fit", "--never-released=") {
		t.Fatal("an unknown flag cannot be told from an alias")
	}
	for _, row := range fixture.Table(t, "testdata/flags.tsv") {
		t.Run(row["command"], func(t *testing.T) {
			listed := flagsIn(run(t, row["command"]+" --help"))
			for flag := range strings.FieldsSeq(row["flags"]) {
				if !slices.Contains(listed, flag) && !accepts(row["command"], flag) {
					t.Errorf("%s was released, and is gone", flag)
				}
			}
		})
	}
	for _, row := range fixture.Table(t, "testdata/keys.tsv") {
		t.Run(row["command"], func(t *testing.T) { requireAll(t, keysIn(t, run(t, row["command"])), row["keys"]) })
	}
	// Only a long and costly solution prints this key, so its declaration stands for it.
	program, err := os.ReadFile(filepath.Join(folder, "engine"+map[string]string{"windows": ".exe"}[runtime.GOOS]))
	if err != nil || !bytes.Contains(program, []byte(`json:"maybe_shorter`)) {
		t.Errorf("solve has lost the key maybe_shorter: %v", err)
	}
}

func requireAll(t *testing.T, present []string, released string) {
	t.Helper()
	for name := range strings.FieldsSeq(released) {
		if !slices.Contains(present, name) {
			t.Errorf("%s was released, and is gone", name)
		}
	}
}

var flagPattern = regexp.MustCompile(`(?m)^ {2,6}(?:(-\w), )?(--(?:\[no-\])?[\w-]+=?)`)

// flagsIn lists the flags of a help text. One that takes a value ends in "=".
func flagsIn(help []byte) (flags []string) {
	for _, match := range flagPattern.FindAllStringSubmatch(string(help), -1) {
		flags = append(flags, match[1:]...)
	}
	return flags
}

// keysIn lists the keys of a stream of JSON values, as "sprt.llr:number".
func keysIn(t *testing.T, stream []byte) (keys []string) {
	decoder := json.NewDecoder(bytes.NewReader(stream))
	for {
		var value json.RawMessage
		err := decoder.Decode(&value)
		if errors.Is(err, io.EOF) {
			return keys
		}
		if err != nil {
			t.Fatal(err)
		}
		keys = append(keys, keysUnder("", value)...)
	}
}

func keysUnder(prefix string, value json.RawMessage) (keys []string) {
	var object map[string]json.RawMessage
	var list []json.RawMessage
	_, _ = json.Unmarshal(value, &object), json.Unmarshal(value, &list) // At most one fits.
	for _, item := range list {
		keys = append(keys, keysUnder(prefix, item)...)
	}
	for key, item := range object {
		kind, known := map[byte]string{'{': "object", '[': "list", '"': "text", 't': "boolean", 'f': "boolean", 'n': "null"}[item[0]]
		if !known {
			kind = "number"
		}
		keys = append(append(keys, prefix+key+":"+kind), keysUnder(prefix+key+".", item)...)
	}
	return keys
}

// apidiff is told to pass over six functions that name an internal type.
func TestAnotherModuleCallsTheFunctionsThatNameInternalTypes(t *testing.T) {
	dependOnSources(t)
	module := t.TempDir()
	project, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	version := strings.TrimSpace(string(output(t, exec.Command("go", "list", "-m", "-f", "go {{.GoVersion}}"))))
	err = errors.Join(
		os.CopyFS(module, os.DirFS("testdata/caller")),
		os.WriteFile(filepath.Join(module, "go.mod"), fmt.Appendf(nil, "module example.org/caller\n%s\n", version), 0o600),
		os.WriteFile(filepath.Join(module, "go.work"), fmt.Appendf(nil, "%s\nuse .\nuse %q\n", version, project), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("go", "run", ".")
	cmd.Dir = module
	const want = "true 0x810000000 0x1008000000 60\nf5 true\ntrue 1 false a1\ntrue\n"
	if got := string(output(t, cmd)); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
