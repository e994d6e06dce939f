package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"sanban/internal/fixture"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/native"
	"sanban/logic/reversi"
)

// newGame returns a game with clocks, a comment and a variation.
func newGame(id string, plies int) *record.Record {
	rec := record.New(reversi.Game{}.Start())
	rec.Players = [2]string{"先手", "Level 3"}
	rec.Clock = logic.TimeControl{Main: time.Minute, Increment: time.Second}
	at := rec.Root
	for ply := range plies {
		legal := at.Position.Legal()
		next := must(at.Play(legal[0]))
		next.Elapsed = time.Duration(ply+1) * time.Millisecond
		if ply == 1 {
			must(at.Play(legal[1])).Comment = "a variation"
		}
		at = next
	}
	rec.Session = &record.Session{
		ID:       id,
		Started:  time.Date(2026, 1, 1, 0, 0, len(id), 0, time.UTC),
		Seats:    [2]string{"human", "level:3"},
		Cursor:   at,
		Thinking: time.Duration(plies) * time.Second,
	}
	return rec
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func text(rec *record.Record) string {
	if rec == nil {
		return "no game"
	}
	return string(must(native.Marshal(rec)))
}

func open(tb testing.TB, dir string) *Store {
	s := Open(dir)
	tb.Cleanup(s.Close)
	return s
}

func put(tb testing.TB, path, content string) {
	tb.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), folderMode), os.WriteFile(path, []byte(content), fileMode)); err != nil {
		tb.Fatal(err)
	}
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Fatalf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func wantGame(t *testing.T, got, want *record.Record) {
	t.Helper()
	if text(got) != text(want) {
		t.Fatalf("got %s, want %s", text(got), text(want))
	}
}

// wantGames checks the listing, given as "id:plies".
func wantGames(t *testing.T, s *Store, want ...string) {
	t.Helper()
	var got []string
	for _, game := range s.Games() {
		got = append(got, fmt.Sprintf("%s:%d", game.ID, game.Plies))
	}
	if !slices.Equal(got, want) {
		t.Fatalf("games are %v, want %v", got, want)
	}
}

func wantProblems(t *testing.T, s *Store, want ...ProblemKind) []Problem {
	t.Helper()
	got := s.Problems()
	if !slices.EqualFunc(got, want, func(p Problem, kind ProblemKind) bool { return p.Kind == kind }) {
		t.Fatalf("problems are %v, want %q", got, want)
	}
	return got
}

func TestTheNextStartOffersTheLatestSave(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "新しい folder")
	s := open(t, dir)
	wantGame(t, s.Current(), nil)
	for plies := range 9 {
		rec := newGame("a", plies)
		s.SaveCurrent(rec)
		rec.Root.Comment = "changed after saving"
	}
	s.Close()
	wantProblems(t, s)
	wantFile(t, filepath.Join(dir, "current.json"), text(newGame("a", 8)))
	wantGame(t, open(t, dir).Current(), newGame("a", 8))
}

func TestAReplacedGameIsArchivedUnlessBlank(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	s.SaveCurrent(newGame("a", 3))
	s.Close()
	s = open(t, dir)
	s.SaveCurrent(newGame("blank", 0))
	s.SaveCurrent(newGame("bb", 4))
	s.SaveCurrent(newGame("ccc", 5))
	wantGames(t, s, "bb:4", "a:3")
	s.Close()
	s = open(t, dir)
	wantGames(t, s, "bb:4", "a:3")
	wantGame(t, must(s.Load("bb")), newGame("bb", 4))
}

func TestArchiveReplacesTheEarlierCopy(t *testing.T) {
	s := open(t, t.TempDir())
	s.SaveCurrent(newGame("a", 2))
	s.Archive(newGame("a", 9))
	s.Flush()
	wantGames(t, s, "a:9")

	resigned := newGame("a", 5)
	resigned.End().Verdict = logic.Outcome{Result: logic.FirstWins, Ending: logic.ByResignation}
	s.Archive(resigned)
	s.SaveCurrent(newGame("b", 1))
	s.Flush()
	want := Summary{
		ID: "a", Game: "reversi", Started: resigned.Session.Started, Seats: resigned.Session.Seats,
		Players: resigned.Players, Line: LineOf(resigned), Plies: 5, Moves: 5, Points: resigned.End().Position.Board().Points, Outcome: resigned.Outcome(),
	}
	if got := s.Games(); !slices.Equal(got, []Summary{want}) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestADeletedGameStaysDeleted(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	s.SaveCurrent(newGame("a", 3))
	s.Archive(newGame("a", 3))
	s.Flush()
	s.Archive(newGame("unwritten", 3))
	if err := errors.Join(s.Delete("a"), s.Delete("unwritten"), s.Delete("unknown")); err != nil {
		t.Fatal(err)
	}
	s.Close()
	s = open(t, dir)
	s.SaveCurrent(newGame("b", 1))
	wantGames(t, s)
	if _, err := s.Load("a"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("Load gave %v", err)
	}
}

func TestAnyIDStaysInsideTheFolder(t *testing.T) {
	s := open(t, t.TempDir())
	ids := []string{"", "../current", "/a", `a\b`, "12:30", ".", "a\x00", strings.Repeat("長", 300)}
	for _, id := range ids {
		rec := newGame(id, 3)
		s.Archive(rec)
		s.Flush()
		wantGame(t, must(s.Load(rec.Session.ID)), rec)
	}
	s.Archive(record.New(reversi.Game{}.Start()))
	s.Flush()
	if files := must(os.ReadDir(filepath.Join(s.dir, gamesFolder))); len(files) != len(ids)+1 || len(s.Games()) != len(files) {
		t.Errorf("%d files and %d games, want %d", len(files), len(s.Games()), len(ids)+1)
	}
	wantProblems(t, s)
}

func TestARecordPutThereByHandIsOfferedAndKept(t *testing.T) {
	dir := t.TempDir()
	rec := newGame("", 4)
	rec.Session = nil
	put(t, filepath.Join(dir, "current.json"), text(rec))
	s := open(t, dir)
	id := s.Current().Session.ID
	put(t, filepath.Join(dir, "current.json"), text(newGame("dropped-in", 6)))
	s.SaveCurrent(newGame("a", 1))
	s.Flush()
	wantGames(t, s, id+":4", "dropped-in:6")
}

func TestTwoWindowsLoseNeitherGame(t *testing.T) {
	dir := t.TempDir()
	first, second := open(t, dir), open(t, dir)
	var windows sync.WaitGroup
	for id, s := range map[string]*Store{"a": first, "bb": second} {
		windows.Go(func() {
			for plies := range 11 {
				s.SaveCurrent(newGame(id, plies))
				SaveSettings(s, plies)
				s.Games()
			}
		})
	}
	windows.Wait()
	second.Flush()
	wantGames(t, first)
	wantFile(t, filepath.Join(dir, "current-2.json"), text(newGame("bb", 10)))

	second.Close()
	again := open(t, dir)
	wantGame(t, again.Current(), newGame("bb", 10))
	again.Close()
	first.Close()
	wantProblems(t, first)
	wantProblems(t, second)

	alone := open(t, dir)
	wantGame(t, alone.Current(), newGame("a", 10))
	wantGames(t, alone, "bb:10")
}

func TestOneGameInTwoWindows(t *testing.T) {
	branched := newGame("a", 4)
	must(branched.End().Play(branched.End().Position.Legal()[1]))
	for name, test := range map[string]struct {
		later *record.Record
		want  []string
	}{
		"behind":   {newGame("a", 5), []string{"a:7"}},
		"ahead":    {newGame("a", 9), []string{"a:9"}},
		"diverged": {branched, []string{"a-2:7", "a:5"}},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			first, second := open(t, dir), open(t, dir)
			first.Archive(newGame("a", 4))
			first.Flush()
			must(second.Load("a"))
			first.Archive(newGame("a", 7))
			first.Flush()
			second.Archive(test.later)
			second.Flush()
			wantGames(t, first, test.want...)
		})
	}
}

func TestDamagedFilesAreSetAside(t *testing.T) {
	whole := text(newGame("a", 5))
	for _, name := range []string{"current.json", "current-2.json", "games/a.json", "settings.json"} {
		dir := t.TempDir()
		path := filepath.Join(dir, name)
		damages := []string{"", whole[:len(whole)/2], "\x00\x00\x00", "null", strings.Replace(whole, `"d3"`, `"a1"`, 1)}
		var asides []string
		for _, damaged := range damages {
			put(t, path, damaged)
			s := open(t, dir)
			LoadSettings(s, 0)
			s.Games()
			s.SaveCurrent(newGame("a", 2))
			s.Close()
			asides = append(asides, wantProblems(t, s, Damaged)[0].Path)
			wantFile(t, filepath.Join(dir, "current.json"), text(newGame("a", 2)))
		}
		for i, aside := range asides {
			wantFile(t, aside, damages[i])
		}
	}
}

const newerFile = `{"format": "sanban", "version": 99, "moves": {"other": "shape"}}`

func TestNewerFilesAreLeftUntouched(t *testing.T) {
	dir := t.TempDir()
	names := []string{"current.json", "games/a.json", "settings.json"}
	for _, name := range names {
		put(t, filepath.Join(dir, name), newerFile)
	}
	s := open(t, dir)
	wantGame(t, s.Current(), nil)
	SaveSettings(s, LoadSettings(s, 7)+1)
	s.SaveCurrent(newGame("a", 3))
	s.Archive(newGame("a", 3))
	s.Close()
	wantProblems(t, s, NewerFormat, NewerFormat, NewerFormat)

	s = open(t, dir)
	wantGame(t, s.Current(), newGame("a", 3))
	if games := s.Games(); len(games) != 1 || games[0].Plies != 3 {
		t.Errorf("games are %+v", games)
	}
	for _, name := range names {
		wantFile(t, filepath.Join(dir, name), newerFile)
	}
}

func TestANewerFileThatArrivesDuringPlayIsLeftUntouched(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	put(t, filepath.Join(dir, "current.json"), newerFile)
	s.SaveCurrent(newGame("a", 3))
	s.Close()
	wantProblems(t, s, NewerFormat)
	wantFile(t, filepath.Join(dir, "current.json"), newerFile)
	wantGame(t, open(t, dir).Current(), newGame("a", 3))
}

func TestPlayGoesOnInAnUnwritableFolderAndIsSavedLater(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "a file")
	put(t, obstacle, "")
	dir := filepath.Join(obstacle, "data")
	s := open(t, dir)
	s.SaveCurrent(newGame("a", 3))
	s.SaveCurrent(newGame("b", 4))
	SaveSettings(s, 5)
	if s.Flush() || !s.Unsaved() || LoadSettings(s, 0) != 5 {
		t.Fatal("the failure is hidden, or the settings are forgotten")
	}
	wantGames(t, s, "a:3")
	wantGame(t, must(s.Load("a")), newGame("a", 3))
	wantProblems(t, s, CannotWrite)

	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	s.Close()
	if s.Unsaved() {
		t.Fatal(s.Problems())
	}
	s = open(t, dir)
	wantGame(t, s.Current(), newGame("b", 4))
	wantGames(t, s, "a:3")
}

func TestAGameIsOfferedFromAFolderThatTakesNoLock(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "current.json"), text(newGame("a", 3)))
	fixture.Symlink(t, filepath.Join(dir, "missing", "lock"), filepath.Join(dir, "current.lock"))
	s := open(t, dir)
	wantGame(t, s.Current(), newGame("a", 3))
	wantProblems(t, s, CannotWrite)
}

func TestAFullDiskKeepsTheLastSave(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs /dev/full")
	}
	dir := t.TempDir()
	s := open(t, dir)
	s.stop() // Only Flush writes from here on.
	s.SaveCurrent(newGame("a", 3))
	s.Flush()
	if err := os.Symlink("/dev/full", s.slot+".tmp"); err != nil {
		t.Fatal(err)
	}
	s.SaveCurrent(newGame("a", 4))
	s.Flush()
	if problem := wantProblems(t, s, CannotWrite)[0]; !errors.Is(problem, syscall.ENOSPC) {
		t.Errorf("the cause is %v", problem)
	}
	wantFile(t, s.slot, text(newGame("a", 3)))
	s.Flush()
	wantFile(t, s.slot, text(newGame("a", 4)))
}

func TestAGameThatCannotBeArchivedIsNotOverwritten(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "current.json"), text(newGame("a", 3)))
	put(t, filepath.Join(dir, "games", "a.json.tmp", "obstacle"), "")
	s := open(t, dir)
	s.SaveCurrent(newGame("b", 1))
	s.Close()
	wantProblems(t, s, CannotWrite)
	wantFile(t, filepath.Join(dir, "current.json"), text(newGame("a", 3)))
}

func TestTheIndexFollowsTheFiles(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	put(t, s.gamePath("a"), text(newGame("a", 3)))
	put(t, s.gamePath("gone"), text(newGame("gone", 3)))
	wantGames(t, s, "gone:3", "a:3")
	put(t, s.gamePath("a"), text(newGame("a", 6)))
	put(t, s.gamePath("a copy"), text(newGame("a", 3)))
	if err := os.Remove(s.gamePath("gone")); err != nil {
		t.Fatal(err)
	}
	wantGames(t, open(t, dir), "a copy:3", "a:6")
	put(t, filepath.Join(dir, indexName), "damaged")
	wantGames(t, open(t, dir), "a copy:3", "a:6")
}

func TestDefaultDirFollowsXDG(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems have one fixed place")
	}
	t.Setenv("HOME", "/home/player")
	for xdg, want := range map[string]string{"/data": "/data/sanban", "relative": "/home/player/.local/share/sanban"} {
		t.Setenv("XDG_DATA_HOME", xdg)
		if got := must(DefaultDir()); got != want {
			t.Errorf("with %q: got %s, want %s", xdg, got, want)
		}
	}
}

func BenchmarkGames(b *testing.B) {
	const count = 5000
	dir := b.TempDir()
	game := text(newGame("a", 60))
	for i := range count {
		put(b, filepath.Join(dir, gamesFolder, fmt.Sprint(i, extension)), game)
	}
	for _, name := range []string{"without index", "with index"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if name == "without index" {
					put(b, filepath.Join(dir, indexName), "")
				}
				s := Open(dir)
				if got := len(s.Games()); got != count {
					b.Fatalf("%d games", got)
				}
				s.Close()
			}
		})
	}
}

func BenchmarkSaveCurrent(b *testing.B) {
	s, rec := open(b, b.TempDir()), newGame("a", 60)
	for b.Loop() {
		s.SaveCurrent(rec)
	}
}
