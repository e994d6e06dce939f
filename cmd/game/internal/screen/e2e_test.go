package screen

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/logic"
)

func TestRealWindow(t *testing.T) {
	need(t, "Xvfb", "xdotool")
	program := buildGame(t)
	for _, scenario := range []struct {
		name string
		run  func(*testing.T, *pilot)
	}{
		{"a whole game against the AI", wholeGame},
		{"undo while it thinks", undoWhileThinking},
		{"hot-seat", hotSeatGame},
		{"input wakes a dozing window", inputAfterDozing},
		{"Shogi by mouse", shogiByMouse},
		{"monkey", realMonkey},
	} {
		t.Run(scenario.name, func(t *testing.T) { scenario.run(t, openWindow(t, program, plainStage())) })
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

func wholeGame(t *testing.T, p *pilot) {
	p.click("play")
	p.playOut()
	if outcome := p.table().Record().Outcome(); outcome.Ending != logic.ByCount {
		t.Fatalf("the game ended with %v", outcome)
	}
	p.click("rematch")
	p.wantMoves("")
}

func undoWhileThinking(t *testing.T, p *pilot) {
	p.click("game/tricolor")
	p.choose("opponent", "Time")
	for range 8 {
		p.click("opponent/time/more")
	}
	p.wantText("2 min")
	p.click("play")
	p.clickMoves("d3")
	p.wantMoves("d3")
	p.click("undo")
	p.wantMoves("")
	p.clickMoves("g3")
	p.wantMoves("g3")

	// The two searches stop at different depths, so only the real one counts now.
	time.Sleep(time.Second)
	p.elapse(time.Second)
	p.click("move-now")
	replied := regexp.MustCompile(`^g3 [a-i]\d:`)
	for deadline := time.Now().Add(patience); !replied.MatchString(p.window.saved()); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("after Move now the real window has %q", p.window.saved())
		}
	}
}

// shortestReversi is a game that Black wins in nine moves.
const shortestReversi = "e6 f4 e3 f6 g5 d6 e7 f5 c5"

func hotSeatGame(_ *testing.T, p *pilot) {
	p.hotSeat("reversi")
	p.typeMoves("E6")
	p.clickMoves(strings.TrimPrefix(shortestReversi, "e6"))
	p.wantMoves(shortestReversi)
	p.wantText("Black wins")
	p.wantText("13 stones to 0.")
}

func inputAfterDozing(_ *testing.T, p *pilot) {
	const longEnough = 1500 * time.Millisecond
	p.hotSeat("reversi")
	time.Sleep(longEnough)
	p.clickMoves("f5")
	p.wantMoves("f5")
	time.Sleep(longEnough)
	p.typeMoves("d6")
	p.wantMoves("f5 d6")
	time.Sleep(longEnough)
	p.shortcut("z")
	p.typeMoves("f6")
	p.wantMoves("f5 f6")
	// The signal that ends the test must be noticed too.
	time.Sleep(longEnough)
}

func shogiByMouse(t *testing.T, p *pilot) {
	p.hotSeat("shogi")
	p.clickMoves("7g7f 3c3d")
	p.dragMove("8h2b+") // a capture and a promotion
	p.clickMoves("3a2b")
	p.dragMove("B*4e")        // a drop
	p.clickMoves("9c9d 4e6c") // a declined promotion
	p.wantMoves("7g7f 3c3d 8h2b+ 3a2b B*4e 9c9d 4e6c")

	p.click("new", "accept", "accept")
	const mate = "7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b"
	p.clickMoves(mate)
	p.wantMoves(mate)
	if outcome := p.table().Record().Outcome(); outcome != (logic.Outcome{Result: logic.FirstWins, Ending: logic.ByCheckmate}) {
		t.Fatalf("the game ended with %v", outcome)
	}
}

// realMonkey passes if the program survives: closing the window checks that.
func realMonkey(_ *testing.T, p *pilot) {
	p.click("game/shogi", "play")
	random := rand.New(rand.NewPCG(1, 1))
	for range 40 {
		if random.IntN(4) == 0 {
			p.press([]widget.Key{widget.Escape, widget.Tab, widget.Left}[random.IntN(3)])
		} else if len(p.Controls) > 0 && !p.touchesFiles() {
			p.clickAt(randomPoint(random, p.Controls[random.IntN(len(p.Controls))].Box))
		}
	}
	p.window.saved()
}
