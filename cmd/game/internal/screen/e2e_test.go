package screen_test

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/logic"
)

func TestRealWindow(t *testing.T) {
	pilot.Need(t, "Xvfb", "xdotool")
	program := pilot.BuildGame(t)
	for _, scenario := range []struct {
		name string
		run  func(*testing.T, *pilot.Pilot)
	}{
		{"a whole game against the AI", wholeGame},
		{"undo while it thinks", undoWhileThinking},
		{"hot-seat", hotSeatGame},
		{"input wakes a dozing window", inputAfterDozing},
		{"Shogi by mouse", shogiByMouse},
		{"names and a diagram", namesAndADiagram},
		{"the study desk", studyDesk},
		{"monkey", realMonkey},
	} {
		t.Run(scenario.name, func(t *testing.T) { scenario.run(t, pilot.OpenWindow(t, program, pilot.PlainStage())) })
	}
	t.Run("no display", func(t *testing.T) {
		command := exec.Command(program, "--data-dir", t.TempDir())
		command.Env = append(os.Environ(), "DISPLAY=")
		output, _ := command.CombinedOutput()
		if text := string(output); command.ProcessState.ExitCode() != 1 || strings.Count(text, "\n") != 1 || !strings.Contains(text, "engine play") {
			t.Errorf("status %d and %q", command.ProcessState.ExitCode(), text)
		}
	})
}

func wholeGame(t *testing.T, p *pilot.Pilot) {
	p.Click("play")
	p.PlayOut()
	if outcome := p.Table().Record().Outcome(); outcome.Ending != logic.ByCount {
		t.Fatalf("the game ended with %v", outcome)
	}
	p.Click("rematch")
	p.WantMoves("")
}

func undoWhileThinking(t *testing.T, p *pilot.Pilot) {
	p.Click("game/tricolor")
	p.Choose("opponent", "Fixed time")
	for range 8 {
		p.Click("opponent/time/more")
	}
	p.WantText("2 min")
	p.Click("play")
	p.ClickMoves("d3")
	p.WantMoves("d3")
	p.Click("undo")
	p.WantMoves("")
	p.ClickMoves("g3")
	p.WantMoves("g3")

	// The two searches stop at different depths, so only the real one counts now.
	time.Sleep(time.Second)
	p.Elapse(time.Second)
	p.Click("move-now")
	replied := regexp.MustCompile(`^g3 [a-i]\d:`)
	for deadline := time.Now().Add(pilot.Patience); !replied.MatchString(p.Real.Saved()); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("after Move now the real window has %q", p.Real.Saved())
		}
	}
}

// shortestReversi is a game that Black wins in nine moves.
const shortestReversi = "e6 f4 e3 f6 g5 d6 e7 f5 c5"

func hotSeatGame(_ *testing.T, p *pilot.Pilot) {
	p.HotSeat("reversi")
	p.TypeMoves("E6")
	p.ClickMoves(strings.TrimPrefix(shortestReversi, "e6"))
	p.WantMoves(shortestReversi)
	p.WantText("Black wins")
	p.WantText("64 to 0, counting the empty squares.")
}

func inputAfterDozing(_ *testing.T, p *pilot.Pilot) {
	const longEnough = 1500 * time.Millisecond
	p.HotSeat("reversi")
	time.Sleep(longEnough)
	p.ClickMoves("f5")
	p.WantMoves("f5")
	time.Sleep(longEnough)
	p.TypeMoves("d6")
	p.WantMoves("f5 d6")
	time.Sleep(longEnough)
	p.Shortcut("z")
	p.TypeMoves("f6")
	p.WantMoves("f5 f6")
	// The signal that ends the test must be noticed too.
	time.Sleep(longEnough)
}

func shogiByMouse(t *testing.T, p *pilot.Pilot) {
	p.HotSeat("shogi")
	p.ClickMoves("7g7f 3c3d")
	p.DragMove("8h2b+") // a capture and a promotion
	p.ClickMoves("3a2b")
	p.DragMove("B*4e")        // a drop
	p.ClickMoves("9c9d 4e6c") // a declined promotion
	p.WantMoves("7g7f 3c3d 8h2b+ 3a2b B*4e 9c9d 4e6c")

	p.Click("new", "accept", "accept")
	const mate = "7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b"
	p.ClickMoves(mate)
	p.WantMoves(mate)
	if outcome := p.Table().Record().Outcome(); outcome != (logic.Outcome{Result: logic.FirstWins, Ending: logic.ByCheckmate}) {
		t.Fatalf("the game ended with %v", outcome)
	}
}

// realMonkey passes if the program survives: closing the window checks that.
func realMonkey(_ *testing.T, p *pilot.Pilot) {
	p.Click("game/shogi", "play")
	random := rand.New(rand.NewPCG(1, 1))
	for range 40 {
		if random.IntN(4) == 0 {
			p.Press([]widget.Key{widget.Escape, widget.Tab, widget.Left}[random.IntN(3)])
		} else if len(p.Controls) > 0 && !p.TouchesFiles() {
			p.ClickAt(pilot.RandomPoint(random, p.Controls[random.IntN(len(p.Controls))].Box))
		}
	}
	p.Real.Saved()
}
