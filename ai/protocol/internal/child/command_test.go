package child

import (
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
)

func TestResolve(t *testing.T) {
	here, _ := filepath.EvalSymlinks(t.TempDir())
	t.Chdir(here)
	own, bin := filepath.Join(here, "my engines"), filepath.Join(here, "bin")
	engine, script, node := filepath.Join(own, "one.exe"), filepath.Join(own, "two.js"), filepath.Join(bin, "node.exe")
	longer := filepath.Join(own, "one.exe O'Neil 将棋.exe")
	for _, path := range []string{engine, script, node, longer} {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", bin)
	type example struct {
		line, folder string
		want         Command
	}
	examples := []example{
		{engine + ` -x  "a b"`, "", Command{engine, []string{"-x", "a b"}, own}},
		{engine + " .", "", Command{engine, []string{"."}, own}},
		{longer + " -x", "", Command{longer, []string{"-x"}, own}},
		{filepath.Base(longer) + " usi", own, Command{longer, []string{"usi"}, own}},
		{"my engines/one.exe usi", "", Command{engine, []string{"usi"}, own}},
		{engine, "", Command{engine, []string{}, own}},
		{`"my engines/one.exe" -x 'a b' "" it's`, "", Command{engine, []string{"-x", "a b", "", "it's"}, own}},
		{`node.exe $HOME * ; a\b`, "", Command{node, []string{"$HOME", "*", ";", `a\b`}, ""}},
		{`node.exe "my engines/two.js"`, "", Command{node, []string{script}, own}},
		{"node.exe two.js", own, Command{node, []string{"two.js"}, own}},
		{"one.exe", own, Command{engine, []string{}, own}},
	}
	if runtime.GOOS == "windows" {
		bare := strings.TrimSuffix(engine, ".exe")
		examples = append(examples,
			example{bare, "", Command{engine, []string{}, own}},
			example{bare + " usi", "", Command{engine, []string{"usi"}, own}},
			example{`"` + bare + `" usi`, "", Command{engine, []string{"usi"}, own}},
			example{"one usi", own, Command{engine, []string{"usi"}, own}},
			example{"node -v", "", Command{node, []string{"-v"}, ""}},
		)
	}
	for _, c := range examples {
		if got, err := Resolve(c.line, c.folder); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s gave %+v, %v; want %+v", c.line, got, err, c.want)
		}
	}
	for line, want := range map[string]string{
		" ": "empty", `"one`: "unclosed", engine + ` "a`: "unclosed", "no-such-engine": "no program no-such-engine",
		filepath.Join(own, "three.exe -x"): "no program " + filepath.Join(own, "three.exe"),
	} {
		if _, err := Resolve(line, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", line, err)
		}
	}
	if _, err := Resolve(engine, "elsewhere"); err == nil {
		t.Error("a missing folder was accepted")
	}
}
