package userfile

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestNamesThatWindowsForbids(t *testing.T) {
	for want, names := range map[string][]string{
		"cannot contain any": {"a:b.kif", "who?.kif", "*.kif", "<a>", "a|b", `"a".kif`},
		"control character":  {"a\tb.kif"},
		"for a device":       {"CON", "nul.kif", "Aux.old.kif", "com1.csa", "LPT².kif", "prn .kif", "CONIN$"},
		"cannot end":         {"game.", "game "},
	} {
		for _, name := range names {
			if err := checkPart(name, "windows"); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q gave %v, want %q", name, err, want)
			}
			check(t, checkPart(name, "linux"))
		}
	}
	for _, name := range []string{"..", "console.kif", "com10.kif", "my.con", "羽生：藤井？.kif", "100% (2).kif", strings.Repeat("歩", 255)} {
		check(t, checkPart(name, "windows"))
	}
	for system, name := range map[string]string{"windows": strings.Repeat("a", 256), "linux": strings.Repeat("歩", 86)} {
		if checkPart(name, system) == nil {
			t.Errorf("%s takes %d bytes", system, len(name))
		}
	}
}

func TestAForbiddenNameWritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	names := []string{strings.Repeat("a", 256)}
	if runtime.GOOS == "windows" {
		names = append(names, "game:1.kif", "nul.kif", "game.", `what?\game.kif`)
	}
	for _, name := range names {
		if err := Write(name, []byte("game")); err == nil || !strings.Contains(err.Error(), "name") {
			t.Errorf("%s gave %v", name, err)
		}
	}
	if left, err := os.ReadDir("."); len(left) > 0 || err != nil {
		t.Errorf("the folder holds %v (%v)", left, err)
	}
}

func TestResolve(t *testing.T) {
	folder, home := "/games", "/home/ann"
	examples := map[string]string{"/tmp/a.kif": "/tmp/a.kif", "/": "/", "D:": "/games/D:", `a\b`: `/games/a\b`, "%HOME%": "/games/%HOME%"}
	if runtime.GOOS == "windows" {
		folder, home = `C:\games`, `C:\Users\Ann`
		examples = map[string]string{
			"D:": `D:\`, "d:": `D:\`, `D:\`: `D:\`, "C:": `C:\`, "D:a.kif": `D:\a.kif`, "c:a.kif": `C:\games\a.kif`, "D:/x/a.kif": `D:\x\a.kif`,
			`\x\a.kif`: `C:\x\a.kif`, `\\club\share`: `\\club\share`, `\\club\share\a.kif`: `\\club\share\a.kif`,
			`~\a.kif`: `C:\Users\Ann\a.kif`, `%UserProfile%\a.kif`: `C:\Users\Ann\a.kif`, "%no such%": `C:\games\%no such%`,
		}
	}
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	examples[` "a b.kif" `] = filepath.Join(folder, "a b.kif")
	examples["new/"] = filepath.Join(folder, "new") + separator
	examples[".."] = filepath.Dir(folder)
	examples["~"] = home + separator
	examples["~/a.kif"] = filepath.Join(home, "a.kif")
	for typed, want := range examples {
		if got := Resolve(folder, typed); got != want {
			t.Errorf("%s gave %s, want %s", typed, got, want)
		}
	}
}
