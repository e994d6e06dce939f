package screen_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/pilot"
)

var windowsGame = flag.String("wine.game", "", "the Windows build of the window, to play under Wine")

func TestUnderWine(t *testing.T) {
	if *windowsGame == "" {
		t.Skip(".ci/wine runs it")
	}
	p := pilot.OpenWindow(t, *windowsGame, pilot.PlainStage())
	p.HotSeat("shogi")
	p.ClickMoves("7g7f 3c3d")
	p.WantMoves("7g7f 3c3d")

	// The real window alone saves, so that the file can only be its own.
	path := filepath.Join(t.TempDir(), "my game.kifu")
	p.Real.SaveAs(path)
	for deadline := time.Now().Add(pilot.Patience); ; time.Sleep(10 * time.Millisecond) {
		saved, err := os.ReadFile(path)
		if strings.Contains(string(saved), "３四歩") {
			break
		}
		if time.Now().After(deadline) {
			t.Fatalf("the saved file holds %q (%v)", saved, err)
		}
	}
	p.Real.AwaitIdle()

	p = p.Restart()
	p.Click("continue")
	p.ClickMoves("8h2b+ 3a2b")
	p.WantMoves("7g7f 3c3d 8h2b+ 3a2b")
}
