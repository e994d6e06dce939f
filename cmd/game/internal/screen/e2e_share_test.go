package screen_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
)

func namesAndADiagram(t *testing.T, p *pilot.Pilot) {
	// The real window and its twin each save in a home folder of their own.
	t.Setenv("HOME", t.TempDir())
	p.HotSeat("shogi")
	p.ClickMoves("7g7f 3c3d 2h6h")
	p.WantMoves("7g7f 3c3d 2h6h")
	p.WantText("☗ Fourth File Rook")
	p.Choose("record", "Save a diagram…")
	p.Click("diagram/style/1", "diagram/format/1", "accept")
	p.Write("figure")
	p.Press(widget.Enter)
	p.AwaitText("Saved as figure.svg")
	for deadline := time.Now().Add(pilot.Patience); ; time.Sleep(50 * time.Millisecond) {
		svg, err := os.ReadFile(filepath.Join(p.Real.Home(), "figure.svg"))
		if strings.Contains(string(svg), "After move 3, R-6h") && strings.Contains(string(svg), `aria-label="飛"`) {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("the real window saved %.300q, %v", svg, err)
		}
	}
}
