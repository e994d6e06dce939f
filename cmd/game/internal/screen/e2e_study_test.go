package screen_test

import (
	"os"
	"path/filepath"
	"testing"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
)

// studyDesk goes through the explorer, the analysis and My games. What the real
// window saves shows that it did the same as its twin.
func studyDesk(t *testing.T, p *pilot.Pilot) {
	base := filepath.Join(t.TempDir(), "club.pgn")
	if err := os.WriteFile(base, []byte("[Black \"Ann\"]\n[White \"Bob\"]\n\n1. f5 d6 2. c5 f4 3. e7 f6 4. g5 e6 5. e3 1-0\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	p.Click("explore")
	p.AwaitControl("add-collection")
	p.Click("add-collection")
	p.Write(base)
	p.Press(widget.Enter)
	p.AwaitControl("collection/0/remove")
	p.Click("accept")
	p.ClickMoves("d3")
	p.AwaitControl("reached/0")
	p.Click("explored/0")
	p.WantMoves("d3 c5")
	p.AwaitControl("reached/0")
	p.Click("reached/0")
	p.WantMoves("d3 c5 d6 e3 b4 c3 d2 c4 f4")

	// With so few empty squares the analysis is exact, and the same in both windows.
	p.Shortcut("o")
	ending := filepath.Join(t.TempDir(), "ending.txt")
	if err := os.WriteFile(ending, []byte("--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	p.Write(ending)
	p.Press(widget.Enter)
	p.Shortcut("e")
	p.Until("the analysis", func() bool {
		running, _ := p.App.Advice.Analysing()
		return !running && p.Has("line/0/0")
	})
	p.Elapse(0)
	p.Real.AwaitIdle()
	p.WantText("+18")
	p.Click("line/0/0")
	p.Shortcut("e")
	p.ClickMoves("h7")
	p.WantMoves("g8 h7")

	p.Shortcut("g")
	p.AwaitControl("search")
	p.Click("search")
	p.Write("bob")
	p.AwaitText("1 of ")
	p.Click("game/0")
	p.WantMoves("d3 c5 d6 e3 b4 c3 d2 c4 f4")
}

func TestStudyDeskWithoutADisplay(t *testing.T) { studyDesk(t, pilot.New(t)) }
