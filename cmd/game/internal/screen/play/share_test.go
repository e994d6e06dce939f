package play_test

import (
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
)

const (
	rangingRook = "7g7f 3c3d 2g2f 4c4d 3i4h 8b4b 5i6h 5a6b 6h7h 6b7b 4i5h 7b8b 5g5f 7a7b 9g9f 4a5b"
	tiger       = "f5 d6 c3 d3 c4 f4 f6 f3"
)

func TestNamesFollowTheBoard(t *testing.T) {
	p := pilot.New(t)
	p.PasteText(rangingRook)
	p.Press(widget.End)
	p.WantText("☗ Static Rook · Boat    ☖ Fourth File Rook · Mino")
	p.Press(widget.Left)
	p.WantText("Fourth File Rook · Half Mino")
}

func TestCopyingPartOfAGame(t *testing.T) {
	p := pilot.New(t)
	p.PasteText("先手：Ann\n1 ７六歩(77)\n*why\n&mark\n2 ３四歩(33)\n3 投了")
	p.Press(widget.End, widget.Left)
	p.WantText("Bookmark: mark")
	p.Choose("record", "Copy the record up to this move")
	if got := p.Copied(); !strings.Contains(got, "先手：Ann\n") || !strings.HasSuffix(got, "７六歩(77)   ( 0:00/00:00:00)\n*why\n&mark\n") {
		t.Errorf("copied\n%s", got)
	}
	p.WantMoves("7g7f 3c3d")
	p.Choose("record", "Copy the position as a text diagram")
	if got := p.Copied(); !strings.HasPrefix(got, "後手の持駒：なし\n") || !strings.HasSuffix(got, "手数＝1  ▲７六歩  まで\n後手番\n") {
		t.Errorf("copied\n%s", got)
	}
}

func TestSavingADiagram(t *testing.T) {
	p, folder := pilot.New(t), t.TempDir()
	p.PasteText(tiger)
	p.Press(widget.End)
	for _, name := range []string{"plain", "typed.svg"} {
		p.Choose("record", "Save a diagram…")
		p.Click("diagram/style/1", "diagram/numbers", "accept")
		p.Shortcut("a")
		p.Write(filepath.Join(folder, name))
		p.Press(widget.Enter)
		p.AwaitText("Saved as " + name)
	}
	file, err := os.Open(filepath.Join(folder, "plain.png"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	if _, err := png.Decode(file); err != nil {
		t.Error(err)
	}
	// Besides the coordinate, there is the eighth move.
	if svg, err := os.ReadFile(filepath.Join(folder, "typed.svg")); err != nil || strings.Count(string(svg), ">8</text>") != 2 {
		t.Errorf("%v\n%s", err, svg)
	}
}

func TestSharingTour(t *testing.T) {
	pilot.Tour(t, func(p *pilot.Pilot, stop func(name string)) {
		p.PasteText(rangingRook)
		p.Press(widget.End)
		p.Click("record")
		stop("share-menu")
		p.Press(widget.Escape, widget.Left)
		p.Choose("record", "Save a diagram…")
		p.Click("diagram/next")
		stop("diagram-shogi")
		p.Click("cancel")
		p.PasteText(tiger)
		p.Press(widget.End)
		p.Choose("record", "Save a diagram…")
		p.Click("diagram/style/1", "diagram/numbers")
		stop("diagram-reversi")
	})
}

func TestMonkeyInTheDiagramDialog(t *testing.T) {
	pilot.Monkey(t, 100, func(p *pilot.Pilot) {
		p.PasteText(tiger)
		p.Choose("record", "Save a diagram…")
	})
}
