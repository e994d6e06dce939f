package store

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"sanban/logic/record"
)

const (
	victimVariable = "SANBAN_STORE_VICTIM"
	pliesPerGame   = 5
)

func TestMain(m *testing.M) {
	if dir := os.Getenv(victimVariable); dir != "" {
		playUntilKilled(dir)
		return
	}
	m.Run()
}

// gameAt returns the game on the board after so many moves of an endless series.
func gameAt(step int) *record.Record {
	return newGame(strconv.Itoa(step/pliesPerGame), step%pliesPerGame+1)
}

func stepOf(rec *record.Record) int {
	if rec == nil {
		return -1
	}
	return must(strconv.Atoi(rec.Session.ID))*pliesPerGame + len(rec.End().Path()) - 1
}

// playUntilKilled continues the series, printing each step once it is written.
func playUntilKilled(dir string) {
	fmt.Println(-1)
	s := Open(dir)
	// The deadline ends a victim whose test has itself been killed.
	for step, began := stepOf(s.Current())+1, time.Now(); time.Since(began) < time.Minute; step++ {
		s.SaveCurrent(gameAt(step))
		if step%pliesPerGame == 1 {
			SaveSettings(s, step)
		}
		if s.Flush() {
			fmt.Println(step)
		}
	}
}

// kill starts a victim, kills it a delay after it has printed some lines, and
// returns the last step that it confirmed.
func kill(t *testing.T, dir string, lines int, delay time.Duration) (confirmed int) {
	victim := exec.Command(must(os.Executable()))
	victim.Env = append(os.Environ(), victimVariable+"="+dir)
	output := bufio.NewScanner(must(victim.StdoutPipe()))
	if err := victim.Start(); err != nil {
		t.Fatal(err)
	}
	for ; output.Scan(); lines-- {
		confirmed = must(strconv.Atoi(output.Text()))
		if lines == 1 {
			time.Sleep(delay)
			if err := victim.Process.Kill(); err != nil {
				t.Fatal(err)
			}
		}
	}
	if err := victim.Wait(); err == nil || lines > 0 {
		t.Fatalf("the victim ended before it was killed: %v", err)
	}
	return confirmed
}

func TestTwoHundredKillsLoseNothing(t *testing.T) {
	dir := t.TempDir()
	dice := rand.New(rand.NewPCG(8, 200))
	step, midWrite := -1, 0
	for range 200 {
		confirmed := kill(t, dir, 1+dice.IntN(3), time.Duration(dice.IntN(3000))*time.Microsecond)
		if len(must(filepath.Glob(filepath.Join(dir, "*.tmp")))) > 0 {
			midWrite++
		}
		s := Open(dir)
		offered := s.Current()
		if stepOf(offered) < max(confirmed, step) {
			t.Fatalf("step %d is offered, after step %d was saved", stepOf(offered), max(confirmed, step))
		}
		step = stepOf(offered)
		if step >= 0 {
			wantGame(t, offered, gameAt(step))
		}
		LoadSettings(s, 0)
		s.Close()
		wantProblems(t, s)
	}
	s := open(t, dir)
	finished := step / pliesPerGame
	for game := range finished {
		wantGame(t, must(s.Load(strconv.Itoa(game))), newGame(strconv.Itoa(game), pliesPerGame))
	}
	// The game on the board may have been archived just before the last kill.
	if listed := len(s.Games()); finished == 0 || listed > finished+1 {
		t.Errorf("%d games are listed after %d were played", listed, finished)
	}
	t.Logf("%d moves in %d games; %d kills left a half-written draft", step+1, finished, midWrite)
}

func TestAKilledSecondWindowsGameComesBack(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir)
	confirmed := kill(t, dir, 3, 0)
	first.Games()
	if got := stepOf(must(first.Load(gameAt(confirmed).Session.ID))); got < confirmed {
		t.Errorf("step %d came back, after step %d was saved", got, confirmed)
	}
	wantProblems(t, first)
}
