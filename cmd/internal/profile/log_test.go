package profile

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/store"
)

func open(t *testing.T, dir string) *Log {
	st := store.Open(dir)
	l := Open(st)
	t.Cleanup(func() {
		l.Close()
		st.Close()
	})
	if problems := st.Problems(); len(problems) > 0 {
		t.Fatal(problems)
	}
	return l
}

func TestVersion1Opens(t *testing.T) {
	dir := t.TempDir()
	data, err := os.ReadFile("testdata/results-1.jsonl")
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "results.jsonl"), data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	l := open(t, dir)
	for ; l.Busy(); time.Sleep(time.Millisecond) {
		l.Update()
	}
	type standing struct {
		why     Reason
		result  Result
		counted bool
	}
	for id, want := range map[string]standing{
		"20260101-090000-aaaaaaaa": {"", Won, false},
		"won":                      {"", Won, true},
		"resigned":                 {TookBack, Lost, true},
		"coached":                  {Coach, Won, false},
		"left":                     {Left, Lost, true},
		"hinted":                   {Hint, "", false},
		"open":                     {},
	} {
		if game, known := l.History().Find(id); !known || (standing{game.Why, game.Result, game.Counted}) != want {
			t.Errorf("%s is %+v", id, game)
		}
	}
	career := l.History().Career("reversi")
	own, _ := career.Level()
	if career.Tallies != [12]Tally{2: {Wins: 1}, 3: {Losses: 1}} || career.Earlier != [12]Tally{11: {Wins: 1}} || own.Level < 3 || own.Level > 4.5 {
		t.Errorf("the career is %+v, at %v", career, own)
	}
}

func TestResultsOfTheFirstReleaseStayAsFromBefore(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../store/testdata/v1")); err != nil {
		t.Fatal(err)
	}
	// The second window finds the log that the first has written.
	for range 2 {
		l := open(t, dir)
		game, _ := l.History().Find("20260101-090000-resigned")
		career := l.History().Career(game.Name)
		if !game.Earlier || game.Result == "" || career.Earlier[int(game.Level)-1] == (Tally{}) || len(career.Counted) > 0 || l.History().events != 1 {
			t.Errorf("%+v is in %+v", game, career)
		}
		l.store.Flush()
	}
}

func TestOfTwoWindowsTheFirstResultStands(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir)
	first.Enter(Game{ID: "shared", Name: "shogi", Level: 4})
	first.store.Flush()
	second := open(t, dir)
	first.End("shared", Lost)
	first.store.Flush()
	second.End("shared", Won)
	second.store.Flush()
	if tally := second.History().Career("shogi").Tallies[3]; tally != (Tally{Losses: 1}) {
		t.Errorf("the tally is %+v", tally)
	}
}

func TestOnlyTheLineOfAResultIsNeededForIt(t *testing.T) {
	l := open(t, t.TempDir())
	l.Enter(Game{ID: "fair", Name: "shogi", Level: 4})
	l.End("fair", Won)
	l.Enter(Game{ID: "helped", Name: "shogi", Level: 4})
	l.Excuse("helped", Hurried)
	l.End("helped", Won)
	l.Enter(Game{ID: "left", Name: "shogi", Level: 4})
	l.Excuse("left", Left)
	// Two windows may each give the verdict.
	l.add(event{Kind: judged, ID: "left", Result: Lost})
	l.add(event{Kind: judged, ID: "left", Result: Lost})
	events := l.file.Entries()
	for i, e := range events {
		if e.Kind == ended {
			continue
		}
		career := historyOf(slices.Concat(events[:i], events[i+1:])).Career("shogi")
		if career.Tallies[3] != (Tally{Wins: 1, Losses: 1}) || len(career.Results) != 3 {
			t.Errorf("without %+v the career is %+v", e, career)
		}
	}
}

func TestOddEventsCountForNothing(t *testing.T) {
	var events []event
	for i, level := range []float64{0, -3, 0.5, 13, 1e300} {
		id := strconv.Itoa(i)
		events = append(events, event{Kind: began, ID: id, Game: "shogi", Level: level}, event{Kind: ended, ID: id, Result: Won},
			event{Kind: earlier, ID: id + "b", Game: "shogi", Level: level, Result: Won})
	}
	events = append(events, event{Kind: ended, ID: "unseen", Result: Won}, event{Kind: judged, ID: "0", Result: Lost},
		event{Kind: began, ID: "x", Game: "shogi", Level: 3}, event{Kind: ended, ID: "x", Result: "adjourned"}, event{Kind: "later", ID: "x", Result: Won})
	if career := historyOf(events).Career("shogi"); len(career.Counted) > 0 || career.Earlier != [12]Tally{} {
		t.Errorf("the career is %+v", career)
	}
}

func TestSuggestions(t *testing.T) {
	for _, test := range []struct {
		level   float64
		results []Result
		want    int
	}{
		{4, []Result{Lost, Won, Won, Won}, 5},
		{4, []Result{Lost, Lost, Lost}, 3},
		{4.5, []Result{Lost, Lost, Lost}, 4},
		{4, []Result{Won, Won}, 0},
		{4, []Result{Won, Won, Won, Lost, Won}, 0},
		{12, []Result{Won, Won, Won}, 0},
		{1, []Result{Lost, Lost, Lost}, 0},
	} {
		var events []event
		for i, result := range test.results {
			events = append(events, event{Kind: turned, ID: strconv.Itoa(i), Game: "shogi", Level: test.level, Why: Coach}, event{Kind: ended, ID: strconv.Itoa(i), Result: result})
		}
		if got := historyOf(events).Career("shogi").Suggestion(events[len(events)-1].ID); got != test.want {
			t.Errorf("got %d after %v", got, test)
		}
	}
}

func TestLossesFarAboveThePlayerSuggestTheirOwnLevel(t *testing.T) {
	var events []event
	for _, id := range []string{"a", "b", "c"} {
		events = append(events, event{Kind: began, ID: id, Game: "shogi", Level: 12}, event{Kind: ended, ID: id, Result: Lost})
	}
	if got := historyOf(events).Career("shogi").Suggestion("c"); got < 1 || got > prefs.DefaultLevel {
		t.Errorf("got level %d after three losses to level 12", got)
	}
}

const victimVariable = "SANBAN_PROFILE_VICTIM"

func TestMain(m *testing.M) {
	if dir := os.Getenv(victimVariable); dir != "" {
		loseUntilKilled(dir)
		return
	}
	m.Run()
}

// loseUntilKilled prints the number of losses each time that one has been written.
func loseUntilKilled(dir string) {
	l := Open(store.Open(dir))
	// The deadline ends a victim whose test has itself been killed.
	for start := time.Now(); time.Since(start) < time.Minute; {
		id := store.NewID()
		l.Enter(Game{ID: id, Name: "reversi", Level: 3})
		l.End(id, Lost)
		if l.store.Flush() {
			fmt.Println(len(l.History().Career("reversi").Counted))
		}
	}
}

func TestKillsOnlyEverAddToTheLog(t *testing.T) {
	dir, dice := t.TempDir(), rand.New(rand.NewPCG(18, 40))
	var before []event
	for range 200 {
		victim := exec.Command(os.Args[0])
		victim.Env = append(os.Environ(), victimVariable+"="+dir)
		pipe, err := victim.StdoutPipe()
		if err == nil {
			err = victim.Start()
		}
		if err != nil {
			t.Fatal(err)
		}
		confirmed := 0
		for output := bufio.NewScanner(pipe); output.Scan(); {
			if confirmed == 0 {
				time.Sleep(time.Duration(dice.IntN(3000)) * time.Microsecond)
				_ = victim.Process.Kill() // Wait tells whether it died.
			}
			confirmed, _ = strconv.Atoi(output.Text())
		}
		if victim.Wait() == nil || confirmed == 0 {
			t.Fatal("the victim ended before it was killed")
		}
		l := open(t, dir)
		after := l.file.Entries()
		same := func(a, b event) bool { return a.Kind == b.Kind && a.ID == b.ID && a.Result == b.Result }
		if losses := l.History().Career("reversi").Tallies[2].Losses; losses < confirmed || len(after) < len(before) || !slices.EqualFunc(before, after[:len(before)], same) {
			t.Fatalf("%d losses are left of %d, in %d events after %d", losses, confirmed, len(after), len(before))
		}
		before = after
		l.store.Close()
	}
}

// BenchmarkAddingAResult is what the end of a game costs the loop, after 1,000 games.
func BenchmarkAddingAResult(b *testing.B) {
	st := store.Open(b.TempDir())
	l := Open(st)
	// A closed store writes nothing, which leaves the loop's share.
	st.Close()
	for i := range 1000 {
		l.file.Append(event{Kind: began, ID: strconv.Itoa(i), Game: "shogi", Level: 4}, event{Kind: ended, ID: strconv.Itoa(i), Result: Won})
	}
	for b.Loop() {
		l.End("0", Lost)
		l.History()
	}
}
