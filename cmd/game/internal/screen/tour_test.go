package screen_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/logic"
)

// tour visits every page and dialog, and calls stop at each.
func tour(p *pilot.Pilot, stop func(name string)) {
	folder := p.TB.TempDir()
	const twoGames = "[Black \"North\"]\n[White \"South\"]\n[Event \"Club night\"]\n1. f5 d6 2. c3\n\n[Black \"East\"]\n[White \"West\"]\n1. f5 f6 2. a1\n"
	if err := os.WriteFile(filepath.Join(folder, "club.pgn"), []byte(twoGames), 0o600); err != nil {
		p.TB.Fatal(err)
	}
	visit := func(name string, leave ...widget.Key) {
		stop(name)
		p.Press(leave...)
	}
	stop("start")
	p.Click("opponent")
	visit("opponents", widget.Escape)
	p.Click("rules")
	visit("rules-reversi", widget.Escape)
	p.Click("game/tricolor", "rules")
	stop("rules-tricolor")
	p.Click("lessons")
	visit("course", widget.Escape, widget.Escape)
	p.Click("settings")
	for tab := range 4 {
		p.Click(widget.ID("tab").Sub(tab))
		stop(fmt.Sprint("settings-", tab))
	}
	p.Click("add-engine")
	visit("engine", widget.Escape, widget.Escape, widget.F1)
	visit("keys", widget.Escape)

	p.Click("mode/1", "play")
	p.TypeMoves("g3 f3 d3 f7 g2 c3 c4 b4 c6 b3 a4 f2 g6 h2 h1 a5 e7 g7 i1 i2 a2 b2 a1 b1 f1 e2 h3 g2 a9")
	stop("tricolor")
	p.Click("back", "game/shogi", "rules")
	visit("rules-shogi", widget.PageDown)
	visit("rules-shogi-more", widget.Escape)
	p.Choose("clock", "Byoyomi")
	p.Choose("opponent", "Fixed depth")
	stop("start-shogi")
	p.Click("mode/1", "play")
	stop("leave")
	p.Click("accept")
	p.TypeMoves("7g7f 3c3d")
	p.ClickSquares(64, 16)
	stop("promotion")
	p.ClickAt(p.Locate(logic.Click{Target: logic.OnChoice, Index: logic.Promote}))
	p.TypeMoves("3a2b")
	p.ClickAt(p.Locate(logic.Click{Target: logic.OnHand, Index: int(logic.Bishop)}))
	visit("shogi", widget.Escape)
	p.Click("study")
	visit("study-menu", widget.Escape)
	p.Shortcut("k")
	p.Write("An early exchange of bishops.")
	stop("comment")
	p.Click("accept", "new")
	visit("new", widget.Escape)
	p.Shortcut("s")
	visit("save", widget.Escape)
	p.Choose("study", "Set up a position…")
	p.Click("brush/11")
	p.ClickSquares(40)
	visit("editor", widget.Escape, widget.Enter)
	p.Click("resign", "accept")
	stop("result")
	p.Shortcut("g")
	p.AwaitText(p.T("%s wins", p.T("Gote")))
	visit("library", widget.Escape)

	p.Shortcut("o")
	p.Write(folder)
	p.Press(widget.Enter)
	stop("open")
	p.Click("file/0", "accept")
	p.AwaitText(p.T("%s · moves: %d", p.T("Unfinished"), 3))
	p.WantText(p.T("Has an error"))
	stop("picker")
	p.Click("game/1")
	p.WantText(p.T("Move %d, %s, cannot be played.", 3, "a1"))
	stop("illegal")
	p.Click("accept")
	p.Press(widget.Left)
	p.TypeMoves("d6")
	p.WantText(p.T("Perpendicular Opening|opening"))
	p.WantText(p.T("Variation from move %d", 2))
	stop("variation")
	tourOfHelp(p, stop)
}

// tourOfHelp visits what the AI says about a game.
func tourOfHelp(p *pilot.Pilot, stop func(name string)) {
	p.Choose("study", "Evaluation bar")
	p.Shortcut("e")
	stop("analysis-reversi")
	p.Click("back", "game/shogi", "mode/1", "play")
	if p.Has("accept") {
		p.Click("accept")
	}
	p.TypeMoves("7g7f 8c8d")
	stop("analysis-shogi")
	p.Shortcut("e")
	p.Choose("study", "Evaluation bar")
	p.Choose("study", "Coach")
	p.Choose("study", "Play on from here…")
	stop("play-on")
	p.Click("mode/0", "accept")
	if p.Has("accept") {
		p.Click("accept")
	}
	p.TypeMoves("8h3c+")
	p.AwaitControl("take-back")
	stop("coach")
	p.App.Settings.ReviewEffort = "quick"
	p.Shortcut("r")
	p.AwaitControl("retry")
	stop("review")
	p.Click("retry")
	stop("puzzle")
	p.Click("reveal")
	stop("puzzle-solved")
}

func TestNoTextIsCutShort(t *testing.T) { pilot.Tour(t, tour) }

// TestTourInPictures takes the screenshots that a person then looks through.
func TestTourInPictures(t *testing.T) { pilot.RealTour(t, tour) }
