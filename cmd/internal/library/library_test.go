package library

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/library/explorer"
	"sanban/cmd/internal/store"
	"sanban/cmd/internal/wording"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
	"sanban/logic/reversi"
)

func openLibrary(t *testing.T, dir string) *Library {
	st := store.Open(dir)
	l := New(st)
	t.Cleanup(func() {
		l.Close()
		st.Close()
	})
	return l
}

func paths(l *Library) (all []string) {
	for _, c := range l.Collections() {
		all = append(all, filepath.ToSlash(c.Path))
	}
	return all
}

func TestTheFirstStoredLibraryOpens(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	l := openLibrary(t, dir)
	if got := paths(l); !slices.Equal(got, []string{"/games/wthor", "/games/棋譜.kif"}) || l.OwnNames() != "Ann Lee\nannlee81" {
		t.Errorf("%q and %q", got, l.OwnNames())
	}
	gone := l.Collections()[0]
	gone.loading.Wait()
	if len(gone.Problems()) != 1 || gone.Games().Total() != 0 {
		t.Errorf("a missing folder has the problems %v", gone.Problems())
	}
}

func TestNoGameIsInTwoCollections(t *testing.T) {
	l, base := openLibrary(t, t.TempDir()), filepath.ToSlash(t.TempDir())
	for _, step := range []struct{ add, want string }{
		{"/a/one.kif", "/a/one.kif"}, {"/ab", "/a/one.kif /ab"}, {"/a", "/ab /a"}, {"/a/two.kif", "/ab /a"}, {"/a", "/ab /a"},
	} {
		l.AddCollection(filepath.FromSlash(base + step.add))
		if got := strings.ReplaceAll(strings.Join(paths(l), " "), base, ""); got != step.want {
			t.Errorf("after adding %s: %s, want %s", step.add, got, step.want)
		}
	}
}

func completeIndex(l *Library) *Index {
	l.Refresh()
	l.listing.Wait()
	l.Index()
	l.indexing.Wait()
	return l.Index()
}

func TestTheIndexFollowsTheStore(t *testing.T) {
	l, start := openLibrary(t, t.TempDir()), reversi.Game{}.Start()
	keep := func(id, moves string) {
		rec := record.New(start)
		rec.Session = &record.Session{ID: id, Seats: [2]string{"level:3", play.Human}, Cursor: rec.Root}
		for move := range strings.FieldsSeq(moves) {
			if _, err := rec.End().Append(logic.Move(move)); err != nil {
				t.Fatal(err)
			}
		}
		l.store.Archive(rec)
	}
	afterF5, _ := start.Play("f5")
	want := func(moves string) {
		t.Helper()
		index := completeIndex(l)
		var got []string
		for _, row := range explorer.Query(afterF5, explorer.Filter{Colour: logic.OwnedBySecond}, index.Positions).Moves {
			got = append(got, string(row.Move))
		}
		if !index.Complete || strings.Join(got, " ") != moves {
			t.Errorf("the explorer finds %q, want %q", got, moves)
		}
	}
	keep("a", "f5 d6")
	keep("b", "f5 f6")
	want("d6 f6")
	entry, _ := l.Index().Find("b")
	if opening, _ := entry.OwnOpening(); opening.English != "Diagonal Opening" {
		t.Errorf("the opening is %q", opening.English)
	}
	l.Delete("a").Wait()
	keep("c", "f5 f4")
	want("f4 f6")
}

func imported(id, first, second, date string, result logic.Result) Entry {
	game := store.Summary{
		ID: id, Game: "reversi", Study: true, Seats: [2]string{play.Human, play.Human}, Players: [2]string{first, second}, Date: date,
		Started: time.Date(2025, 6, 1, 9, 30, 0, 0, time.Local), Outcome: logic.Outcome{Result: result}, Plies: 60,
	}
	return newEntry(game, details{}, nameKeys("Ann Lee\r\n\nannlee81"))
}

func TestSearch(t *testing.T) {
	entries := []Entry{
		imported("a", "LEE Ann", "Zoë", "2025-05-30 20:00:00", logic.FirstWins), imported("b", "Zoë", "annlee81 (1540)", "2019", logic.FirstWins),
		imported("c", "Ann Leeson", "Bob", "", logic.Draw), imported("d", "Ann Lee", "Bob", "4 March 2019", logic.Ongoing),
	}
	entries[1].Openings = []catalog.Name{{English: "Tiger", Japanese: "虎定石"}}
	words, now := wording.Words{Printer: i18n.NewPrinter(i18n.English)}, time.Date(2025, 6, 2, 0, 0, 0, 0, time.Local)
	for search, want := range map[Search]string{
		{}: "abcd", {Game: "shogi"}: "", {Text: "zoe 2025"}: "a", {Text: "虎"}: "b", {Opening: "Tiger"}: "b",
		{Opponent: "Bob"}: "cd", {Opponent: "Ann Lee"}: "", {Verdict: Won}: "a", {Verdict: Lost}: "b", {Verdict: FirstWon}: "ab",
		{Verdict: Drawn}: "c", {Verdict: Unfinished}: "d", {Period: Period{Year: 2019}}: "bd", {Period: Period{Days: 7}}: "ac",
	} {
		got := ""
		for _, e := range search.Run(entries, words, now) {
			got += e.ID
		}
		if got != want {
			t.Errorf("%+v finds %q, want %q", search, got, want)
		}
	}
	for i, want := range []string{"2025-05-30 20:00", "2019", "2025-06-01 09:30", "4 March 2019"} {
		if got := entries[i].DateText(); got != want {
			t.Errorf("the date is %q, want %q", got, want)
		}
	}
}

func TestReadDate(t *testing.T) {
	for typed, want := range map[string]string{
		"": "", " 2024 ": "2024", "2024/5": "2024-05", "2024.5.31": "2024-05-31", "２０２４年５月３日": "2024-05-03", "2024-05-31  9:05": "2024-05-31 09:05",
	} {
		if got, ok := ReadDate(typed); got != want || !ok {
			t.Errorf("%q is %q, %v", typed, got, ok)
		}
	}
	for _, typed := range []string{"01/02/2024", "2023-02-30", "yesterday"} {
		if got, ok := ReadDate(typed); ok {
			t.Errorf("%q is read as %q", typed, got)
		}
	}
}

func TestInsightsAreOfThePlayersOwnSide(t *testing.T) {
	digest := func(side logic.Side, accuracy float64, faults ...advice.Fault) (d advice.Digest) {
		d.Accuracy[side], d.Faults = accuracy, faults
		d.Phases[side][advice.Opening] = advice.PhaseTotal{Moves: 10, Accuracy: accuracy + 10}
		return d
	}
	entries := []Entry{
		imported("latest", "Ann Lee", "Bob", "", logic.FirstWins), imported("others", "Cy", "Bob", "", logic.FirstWins),
		imported("unreviewed", "Ann Lee", "Bob", "", logic.Draw), imported("oldest", "Bob", "Ann Lee", "", logic.FirstWins),
	}
	entries[0].Openings = []catalog.Name{{English: "Perpendicular"}, {English: "Tiger"}}
	in := InsightsOf(OwnGames(entries), map[string]advice.Digest{
		"latest": digest(logic.First, 80, advice.Fault{Ply: 3, Theme: "wall", Loss: 0.1}, advice.Fault{Ply: 9, Theme: "wall", Loss: 0.3},
			advice.Fault{Ply: 4, Side: logic.Second, Theme: "corner"}, advice.Fault{Ply: 11, Theme: "edge", Loss: 0.9}, advice.Fault{Ply: 13}),
		"others": digest(logic.First, 10),
		"oldest": digest(logic.Second, 60, advice.Fault{Ply: 8, Side: logic.Second, Theme: "wall", Loss: 0.5}),
	})
	if len(in.Games) != 2 || in.Games[0].ID != "oldest" || in.Overall.Accuracy() != 70 || len(in.Unreviewed) != 1 {
		t.Fatalf("%+v", in)
	}
	if in.Phases[advice.Opening].Accuracy() != 80 || in.Phases[advice.Endgame].Games != 0 || len(in.Openings) != 1 || in.Openings[0].Opening.English != "Tiger" {
		t.Errorf("the phases are %v, and the openings %v", in.Phases, in.Openings)
	}
	if wall := in.Habits[0]; len(in.Habits) != 2 || wall.Theme != "wall" || wall.Faults != 3 || wall.Games != 2 || wall.Example.ID != "latest" || wall.Example.Ply != 9 {
		t.Errorf("%+v", in.Habits)
	}
}

func TestTrendNeedsSixGames(t *testing.T) {
	in := &Insights{}
	for _, accuracy := range []float64{0, 50, 60, 70, 80, 90, 100} {
		if recent, _ := in.Trend(); (recent.Games > 0) != (len(in.Games) >= 6) {
			t.Errorf("%d games give a trend over %d", len(in.Games), recent.Games)
		}
		in.Games = append(in.Games, Reviewed{Accuracy: accuracy})
	}
	if recent, earlier := in.Trend(); recent.Accuracy() != 90 || earlier.Accuracy() != 60 {
		t.Errorf("%v after %v", recent, earlier)
	}
}
