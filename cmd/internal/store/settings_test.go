package store

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"sanban/logic"
)

type settings struct {
	Language string         `json:"language"`
	Volume   int            `json:"volume"`
	Levels   map[string]int `json:"levels"`
}

func defaults() settings {
	return settings{Language: "en", Volume: 7, Levels: map[string]int{"reversi": 1, "shogi": 1}}
}

func wantSettings(t *testing.T, s *Store, want settings) {
	t.Helper()
	given := defaults()
	if got := LoadSettings(s, given); !reflect.DeepEqual(got, want) || !reflect.DeepEqual(given, defaults()) {
		t.Fatalf("got %v, want %v; the defaults are now %v", got, want, given)
	}
}

func TestSettingsComeBack(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	wantSettings(t, s, defaults())
	changed := defaults()
	changed.Volume, changed.Levels["shogi"] = 0, 4
	SaveSettings(s, changed)
	s.Close()
	wantSettings(t, open(t, dir), changed)
}

func TestHandEditedSettingsOpen(t *testing.T) {
	clean := "{\n\"version\": 1,\n\"settings\": {\"language\": \"日本語\", \"unknown\": 1, \"levels\": {\"shogi\": 4}}\n}\n"
	want := defaults()
	want.Language, want.Levels["shogi"] = "日本語", 4
	for name, content := range map[string]string{
		"clean":      clean,
		"Notepad":    "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"PowerShell": must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"no version": strings.Replace(clean, `"version": 1,`, "", 1),
	} {
		t.Run(name, func(t *testing.T) {
			s := open(t, t.TempDir())
			put(t, s.settingsPath(), content)
			wantSettings(t, s, want)
			wantProblems(t, s)
		})
	}
}

func TestOneMistypedSettingCostsOnlyItself(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	content := `{"version": 1, "settings": {"volume": "loud", "language": "ja"}}`
	put(t, s.settingsPath(), content)
	want := defaults()
	want.Language = "ja"
	wantSettings(t, s, want)
	wantFile(t, wantProblems(t, s, Damaged)[0].Path, content)
	s.Close()
	wantSettings(t, open(t, dir), want)
}

func TestASyntaxErrorNamesItsLine(t *testing.T) {
	s := open(t, t.TempDir())
	put(t, s.settingsPath(), "{\n\"settings\": {\nvolume: 3}}")
	wantSettings(t, s, defaults())
	if problem := wantProblems(t, s, Damaged)[0]; !strings.Contains(problem.Error(), "line 3") {
		t.Error(problem)
	}
}

func TestAVersion1FolderOpens(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	s := open(t, dir)
	want := defaults()
	want.Language = "ja"
	wantSettings(t, s, want)

	rec := s.Current()
	if rec == nil {
		t.Fatal(s.Problems())
	}
	branch := rec.Root.Next().Children[1]
	if rec.Session.Cursor != branch || branch.Comment != "a variation" || rec.Session.Thinking != 1500*time.Millisecond ||
		rec.Clock.Main != 5*time.Minute || rec.End().Elapsed != 2*time.Second {
		t.Errorf("the game on the board is %s", text(rec))
	}
	wantGames(t, s, "20260102-090000-second:1", "20260101-090000-resigned:2")
	if got := s.Games()[1]; got.Game != "shogi" || got.Outcome != (logic.Outcome{Result: logic.SecondWins, Ending: logic.ByResignation}) {
		t.Errorf("the archived game is %+v", got)
	}
	wantProblems(t, s)
}
