package session

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/prefs"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
	"sanban/logic/shogi"
)

// engineFolder makes the test program a USI engine that logs to that folder.
const engineFolder = "SANBAN_TEST_ENGINE"

func TestMain(m *testing.M) {
	if dir := os.Getenv(engineFolder); dir != "" {
		serveUSI(dir)
		return
	}
	m.Run()
}

// serveUSI is loading until the file "loaded" appears.
func serveUSI(dir string) {
	log, err := os.Create(filepath.Join(dir, "log"))
	for input := bufio.NewScanner(os.Stdin); err == nil && input.Scan(); {
		_, err = fmt.Fprintln(log, input.Text())
		switch word, _, _ := strings.Cut(input.Text(), " "); word {
		case "usi":
			fmt.Println("usiok")
		case "isready":
			eventually(func() bool {
				_, err := os.Stat(filepath.Join(dir, "loaded"))
				return err == nil
			})
			fmt.Println("readyok")
		case "go":
			fmt.Println("bestmove 7g7f")
		case "quit":
			return
		}
	}
}

func eventually(holds func() bool) bool {
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(5 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

// storedGame is a game from the data folder in which the test's engine is to move.
type storedGame struct {
	*Session
	t            *testing.T
	dir, command string
}

func resumeStored(t *testing.T) storedGame {
	command, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	g := storedGame{Session: against(t, "random"), t: t, dir: t.TempDir(), command: command}
	t.Cleanup(g.Close)
	t.Setenv(engineFolder, g.dir)
	rec := record.New(shogi.Game{}.Start())
	rec.Clock = logic.TimeControl{Byoyomi: time.Hour}
	rec.Session = &record.Session{Seats: [2]string{"usi:" + command, play.Human}}
	g.Resume(rec)
	return g
}

func (g storedGame) awaitHeard(line string) {
	g.t.Helper()
	heard := func() bool {
		log, _ := os.ReadFile(filepath.Join(g.dir, "log"))
		return strings.Contains(string(log), line)
	}
	if !eventually(heard) {
		g.t.Fatalf("the engine never heard %q", line)
	}
}

func (g storedGame) finishLoading() {
	if err := os.WriteFile(filepath.Join(g.dir, "loaded"), nil, 0o600); err != nil {
		g.t.Fatal(err)
	}
}

func TestAStoredGameStartsOnlyAKnownProgram(t *testing.T) {
	for name, permit := range map[string]func(storedGame){
		"allowed": func(g storedGame) { g.Allow("USI:" + g.command) },
		"in the settings": func(g storedGame) {
			g.settings.Engines = []prefs.Engine{{Name: "mine", Protocol: catalog.USI, Command: g.command}}
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := resumeStored(t)
			g.finishLoading()
			for _, retry := range []func(){func() {}, func() { g.SetPaused(false) }, func() { g.Rematch(g.Table().Record().Session.Seats) }} {
				retry()
				g.Update(time.Now(), Hold{})
				if _, command, asks := g.UnknownProgram(); !asks || command != g.command || g.opponents.seats[logic.First].Engine != nil {
					t.Fatalf("the question is about %q (%t)", command, asks)
				}
			}
			permit(g)
			g.SetPaused(false)
			g.Update(time.Now(), Hold{})
			g.awaitHeard("go ")
		})
	}
}

func TestAnEngineLoadsOffTheClockAndHearsTheResult(t *testing.T) {
	g, now := resumeStored(t), time.Now()
	g.Allow("usi:" + g.command)
	g.Update(now, Hold{})
	g.awaitHeard("isready")
	now = now.Add(2 * time.Hour)
	g.Update(now, Hold{})
	g.finishLoading()
	if !g.Table().Playing() {
		t.Fatal("loading cost the engine the game")
	}
	g.opponents.turn.job.Wait()
	g.Update(now, Hold{})
	if live := g.Table().Live(); live.Move != "7g7f" || live.Elapsed > time.Minute {
		t.Fatalf("the engine played %q in %v", live.Move, live.Elapsed)
	}
	g.Table().Resign()
	g.Save(now)
	g.awaitHeard("gameover win")
}

func TestTimeAwayIsChargedToNobody(t *testing.T) {
	s, now := against(t, "depth:1"), time.Now()
	s.Table().Record().Clock = logic.TimeControl{Main: time.Minute}
	s.Update(now, Hold{})
	s.PauseSince(now.Add(time.Second))
	now = now.Add(time.Hour)
	s.Update(now, Hold{})
	if left := s.Table().Clock(logic.First, now).Main; !s.Paused() || left != 59*time.Second {
		t.Fatalf("paused %t, with %v left", s.Paused(), left)
	}
}
