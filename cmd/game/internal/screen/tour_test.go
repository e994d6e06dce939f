package screen

import (
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/graphics/i18n"
	"sanban/logic"
)

var tourFolder = flag.String("tour.folder", "", "where TestTourInPictures saves its screenshots")

func stages() []stage {
	var all []stage
	for _, window := range []stage{{size: image.Pt(800, 600), scale: 1}, {size: image.Pt(1280, 800), scale: 1}, {size: image.Pt(800, 600), scale: 1.25}, {size: image.Pt(800, 600), scale: 2}} {
		for _, window.language = range []i18n.Language{i18n.English, i18n.Japanese} {
			for _, window.dark = range []bool{false, true} {
				all = append(all, window)
			}
		}
	}
	return all
}

func (s stage) String() string {
	return fmt.Sprintf("%dx%v-%s-%s", s.size.X, s.scale, s.language, map[bool]string{false: "light", true: "dark"}[s.dark])
}

// tour visits every page and dialog, and calls stop at each.
func tour(p *pilot, stop func(name string)) {
	folder := p.t.TempDir()
	const twoGames = "[Black \"North\"]\n[White \"South\"]\n[Event \"Club night\"]\n1. f5 d6 2. c3\n\n[Black \"East\"]\n[White \"West\"]\n1. f5 f6 2. a1\n"
	if err := os.WriteFile(filepath.Join(folder, "club.pgn"), []byte(twoGames), 0o600); err != nil {
		p.t.Fatal(err)
	}
	visit := func(name string, leave ...widget.Key) {
		stop(name)
		p.press(leave...)
	}
	stop("start")
	p.click("opponent")
	visit("opponents", widget.Escape)
	p.click("rules")
	visit("rules-reversi", widget.Escape)
	p.click("game/tricolor", "rules")
	stop("rules-tricolor")
	p.click("tutorial")
	visit("tutorial", widget.Escape, widget.Escape)
	p.click("settings")
	for tab := range 4 {
		p.click(widget.ID("tab").Sub(tab))
		stop(fmt.Sprint("settings-", tab))
	}
	p.click("add-engine")
	visit("engine", widget.Escape, widget.Escape, widget.F1)
	visit("keys", widget.Escape)

	p.click("mode/1", "play")
	p.typeMoves("g3 f3 d3 f7 g2 c3 c4 b4 c6 b3 a4 f2 g6 h2 h1 a5 e7 g7 i1 i2 a2 b2 a1 b1 f1 e2 h3 g2 a9")
	stop("tricolor")
	p.click("back", "game/shogi", "rules")
	visit("rules-shogi", widget.PageDown)
	visit("rules-shogi-more", widget.Escape)
	p.choose("clock", "Byoyomi")
	p.choose("opponent", "Depth")
	stop("start-shogi")
	p.click("mode/1", "play")
	stop("leave")
	p.click("accept")
	p.typeMoves("7g7f 3c3d")
	p.clickSquares(64, 16)
	stop("promotion")
	p.clickAt(p.locate(logic.Click{Target: logic.OnChoice, Index: logic.Promote}))
	p.typeMoves("3a2b")
	p.clickAt(p.locate(logic.Click{Target: logic.OnHand, Index: int(logic.Bishop)}))
	visit("shogi", widget.Escape)
	p.click("study")
	visit("study-menu", widget.Escape)
	p.shortcut("k")
	p.write("An early exchange of bishops.")
	stop("comment")
	p.click("accept", "new")
	visit("new", widget.Escape)
	p.shortcut("s")
	visit("save", widget.Escape)
	p.choose("study", "Set up a position…")
	p.click("brush/11")
	p.clickSquares(40)
	visit("editor", widget.Escape, widget.Enter)
	p.click("resign", "accept")
	stop("result")
	p.shortcut("g")
	p.awaitText(p.T("%s wins", p.T("Gote")))
	visit("library", widget.Escape)

	p.shortcut("o")
	p.write(folder)
	p.press(widget.Enter)
	stop("open")
	p.click("file/0", "accept")
	p.wantText(p.T("%s · moves: %d", p.T("Unfinished"), 3))
	p.wantText(p.T("Has an error"))
	stop("picker")
	p.click("game/1")
	p.wantText(p.T("Move %d, %s, cannot be played.", 3, "a1"))
	stop("illegal")
	p.click("accept")
	p.press(widget.Left)
	p.typeMoves("d6")
	p.wantText(p.T("Perpendicular Opening|opening"))
	stop("variation")
	tourOfHelp(p, stop)
}

// tourOfHelp visits what the AI says about a game.
func tourOfHelp(p *pilot, stop func(name string)) {
	await := func(id widget.ID) {
		p.until(string(id), func() bool { _, shown := p.find(id); return shown })
		p.window.awaitIdle()
	}
	p.choose("study", "Evaluation bar")
	p.shortcut("e")
	stop("analysis-reversi")
	p.click("back", "game/shogi", "mode/1", "play")
	if _, asks := p.find("accept"); asks {
		p.click("accept")
	}
	p.typeMoves("7g7f 8c8d")
	stop("analysis-shogi")
	p.shortcut("e")
	p.choose("study", "Evaluation bar")
	p.choose("study", "Coach")
	p.choose("study", "Play on from here…")
	stop("play-on")
	p.click("mode/0", "accept")
	if _, asks := p.find("accept"); asks {
		p.click("accept")
	}
	p.typeMoves("8h3c+")
	await("take-back")
	stop("coach")
	p.shortcut("r")
	await("retry")
	stop("review")
	p.click("retry")
	stop("puzzle")
	p.click("reveal")
	stop("puzzle-solved")
}

func TestNoTextIsCutShort(t *testing.T) {
	// Some messages end in an ellipsis of their own.
	whole, err := os.ReadFile("../../../../graphics/i18n/ja.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, on := range stages() {
		if on.dark || on.scale == 2 {
			continue
		}
		t.Run(on.String(), func(t *testing.T) {
			p := pilotIn(t, t.TempDir(), on.language)
			p.in.DeviceScale, p.in.Size = on.scale, image.Pt(int(float64(on.size.X)*on.scale), int(float64(on.size.Y)*on.scale))
			p.send(widget.Events{})
			tour(p, func(name string) {
				for _, op := range p.Ops {
					if strings.HasSuffix(op.Text, "…") && !strings.Contains(string(whole), op.Text+`"`) && !strings.ContainsAny(op.Text, `/\`) {
						t.Errorf("%s: %q is cut short", name, op.Text)
					}
				}
			})
		})
	}
}

// TestTourInPictures takes the screenshots that a person then looks through.
func TestTourInPictures(t *testing.T) {
	if *tourFolder == "" {
		t.Skip("give -tour.folder to take screenshots of every screen")
	}
	need(t, "Xvfb", "xdotool", "xrdb", "import")
	program := buildGame(t)
	for _, on := range stages() {
		t.Run(on.String(), func(t *testing.T) {
			p := openWindow(t, program, on)
			count := 0
			tour(p, func(name string) {
				count++
				time.Sleep(100 * time.Millisecond)
				p.window.screenshot(filepath.Join(*tourFolder, fmt.Sprintf("%s-%02d-%s.png", on, count, name)))
			})
		})
	}
}
