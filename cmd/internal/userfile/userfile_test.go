package userfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"sanban/internal/fixture"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func modeOf(t *testing.T, path string) fs.FileMode {
	t.Helper()
	info, err := os.Lstat(path)
	check(t, err)
	return info.Mode()
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Fatalf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestANewFileHasTheUsualMode(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("usual", nil, 0o666), Write("ours", []byte("game")))
	if got, want := modeOf(t, "ours"), modeOf(t, "usual"); got != want {
		t.Errorf("the mode is %v, want %v", got, want)
	}
}

func TestALinkAndItsTargetsModeAreKept(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("target", []byte("old"), 0o640))
	fixture.Symlink(t, "target", "link")
	mode := modeOf(t, "target")
	check(t, Write("link", []byte("new")))
	wantContent(t, "target", "new")
	if modeOf(t, "link")&fs.ModeSymlink == 0 || modeOf(t, "target") != mode {
		t.Errorf("the link is %v and its target %v", modeOf(t, "link"), modeOf(t, "target"))
	}
}

func TestABackupReplacesNoEarlierOne(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "game.kif")
	if name, err := Backup(path); name != "" || err != nil {
		t.Fatalf("a missing file gave %q, %v", name, err)
	}
	names := []string{"game.old.kif", "game.old-2.kif"}
	for _, want := range names {
		check(t, Write(path, []byte(want)))
		if name, err := Backup(path); name != filepath.Join(dir, want) || err != nil {
			t.Fatalf("got %q, %v", name, err)
		}
	}
	for _, name := range names {
		wantContent(t, filepath.Join(dir, name), name)
	}
}
