package browser_test

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
)

func create(tb testing.TB, path, text string) string {
	tb.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		tb.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

// atHome gives the test a home whose desktop has a Japanese name, and which has no downloads.
func atHome(t *testing.T) (home string) {
	home = t.TempDir()
	t.Cleanup(xdg.Reload)
	for name, folder := range map[string]string{
		"HOME": "", "USERPROFILE": "", "XDG_DESKTOP_DIR": "机", "XDG_DOCUMENTS_DIR": "Documents", "XDG_DOWNLOAD_DIR": "none",
	} {
		t.Setenv(name, filepath.Join(home, folder))
	}
	xdg.Reload()
	create(t, filepath.Join(home, "机", "club.txt"), "f5 d6")
	create(t, filepath.Join(home, "Documents", "club.txt"), "f5 f6")
	return home
}

// saving returns a pilot in the Save dialog of a game whose moves took no whole seconds.
func saving(t *testing.T) (p *pilot.Pilot, folder string) {
	p, folder = pilot.New(t), t.TempDir()
	p.HotSeat("shogi")
	p.Elapse(1400 * time.Millisecond)
	p.TypeMoves("7g7f 3c3d")
	p.Settings.Folder = folder
	p.Shortcut("s")
	return p, folder
}

func enter(p *pilot.Pilot, name string) {
	p.Click("name")
	p.Shortcut("a")
	p.Write(name)
	p.Press(widget.Enter)
}

func confirmIfAsked(p *pilot.Pilot) {
	if len(p.Dialogs()) > 0 {
		p.Click("accept")
	}
}

func TestPlacesAndRecentFiles(t *testing.T) {
	home := atHome(t)
	p := pilot.New(t)
	for _, place := range []struct {
		id    widget.ID
		moves string
	}{{"place/1", "f5 d6"}, {"place/2", "f5 f6"}} {
		p.Shortcut("o")
		p.WantText("Home Desktop Documents")
		if strings.Contains(p.ScreenText(), "Downloads") {
			t.Error("a folder that is not there is offered")
		}
		p.Click(place.id, "file/0", "file/0")
		confirmIfAsked(p)
		p.WantMoves(place.moves)
	}

	p = p.Restart()
	p.Shortcut("o")
	// The two files have one name, and the second click must not open the first.
	p.Click("recent", "file/0", "file/1", "accept")
	confirmIfAsked(p)
	p.WantMoves("f5 d6")
	want := []string{filepath.Join(home, "机", "club.txt"), filepath.Join(home, "Documents", "club.txt")}
	if !slices.Equal(p.Settings.RecentFiles, want) {
		t.Errorf("the recent files are %q, want %q", p.Settings.RecentFiles, want)
	}

	if err := os.Remove(want[0]); err != nil {
		t.Fatal(err)
	}
	p.Shortcut("o")
	p.Click("recent")
	if !p.Has("file/0") || p.Has("file/1") {
		t.Errorf("with one file gone, the screen says %q", p.ScreenText())
	}
}

func TestAFileOpensWhateverItsName(t *testing.T) {
	for _, names := range [][2]string{{"か\u3099.txt", "が.txt"}, {" space.txt", " space.txt"}, {"~", "~"}} {
		stored, shown := names[0], names[1]
		p := pilot.New(t)
		p.Settings.Folder = filepath.Dir(create(t, filepath.Join(t.TempDir(), stored), "f5 d6"))
		p.Shortcut("o")
		p.WantText(shown)
		p.Click("file/0", "accept")
		p.WantMoves("f5 d6")
	}
}

func TestAnOrdinarySaveAsksNothing(t *testing.T) {
	p, folder := saving(t)
	for _, name := range []string{"game.kif", "game.kifu", "game.csa", "game.jkf"} {
		enter(p, name)
		if len(p.Dialogs()) > 0 || p.Settings.RecentFiles[0] != filepath.Join(folder, name) {
			t.Fatalf("after saving %s the screen says %q", name, p.ScreenText())
		}
		p.Shortcut("s")
	}
	enter(p, "game.usi")
	p.WantText("has no place for")
	if len(p.CutShort) > 0 {
		t.Errorf("%q is cut short", p.CutShort)
	}
}

func TestANameThatCannotBeSavedIsExplained(t *testing.T) {
	p, folder := saving(t)
	refusals := map[string]string{"new/": "There is no folder", "new/game": "There is no folder", strings.Repeat("a", 253): "too long"}
	if runtime.GOOS == "windows" {
		refusals["who?"], refusals["game:1"], refusals["con"], refusals["game."] = "cannot contain", "cannot contain", "for a device", "cannot end"
		refusals["B:"] = `There is no folder B:\`
	}
	for name, want := range refusals {
		enter(p, name)
		p.WantText(want)
		p.Press(widget.Escape)
	}
	if left, err := os.ReadDir(folder); len(left) > 0 || err != nil || len(p.Settings.RecentFiles) > 0 {
		t.Errorf("the folder holds %v (%v), and the recent files are %q", left, err, p.Settings.RecentFiles)
	}
}

func TestTypingAFolderKeepsTheSuggestedName(t *testing.T) {
	p, _ := saving(t)
	other := t.TempDir()
	enter(p, other)
	p.Press(widget.Enter)
	if saved, _ := filepath.Glob(filepath.Join(other, "shogi-*.kif")); len(saved) != 1 {
		t.Errorf("saved %q; the screen says %q", saved, p.ScreenText())
	}
}

func TestTour(t *testing.T) {
	atHome(t)
	pilot.Tour(t, func(p *pilot.Pilot, stop func(string)) {
		p.Shortcut("o")
		p.Click("recent")
		stop("nothing-recent")
		p.Click("place/1", "file/0")
		stop("desktop")
		p.Click("accept")
		p.Shortcut("o")
		p.Click("recent")
		stop("recent")
		p.Press(widget.Escape)
		p.Shortcut("s")
		stop("save")
		enter(p, "new/game")
		stop("refused")
		p.Press(widget.Escape)
		p.Tell(strings.Repeat(p.T("Saved, but this format cannot keep everything")+" ", 2), p.T("Recent files"))
		p.Elapse(0)
		stop("long-title")
	})
}
