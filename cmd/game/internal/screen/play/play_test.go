package play_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
	"sanban/logic/reversi"
)

// shortestGame ends after nine moves with 13 black stones and no white one.
const shortestGame = "d3c3b3d2e1d6d7e3f4"

func writeComment(p *pilot.Pilot) {
	p.HotSeat("reversi")
	p.Shortcut("k")
	p.Write("a thought")
}

func TestACommentIsNeverDroppedWithoutAQuestion(t *testing.T) {
	dropped := filepath.Join(t.TempDir(), "game.txt")
	if err := os.WriteFile(dropped, []byte("f5d6"), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, leave := range map[string]func(*pilot.Pilot){
		"Esc":            func(p *pilot.Pilot) { p.Press(widget.Escape) },
		"the cross":      func(p *pilot.Pilot) { p.Click("close") },
		"a dropped file": func(p *pilot.Pilot) { p.OpenFile(dropped) },
		"closing twice": func(p *pilot.Pilot) {
			p.AskToClose()
			p.AskToClose()
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := pilot.New(t)
			writeComment(p)
			leave(p)
			p.Elapse(0)
			p.WantText("Discard what you have written?")
			p.Click("cancel", "accept")
			if got := p.Table().Cursor().Comment; got != "a thought" || p.MayClose() {
				t.Errorf("the comment is %q", got)
			}
		})
	}
}

func TestTextConfirmedByAClickOnSaveIsSaved(t *testing.T) {
	p := pilot.New(t)
	writeComment(p)
	save, _ := p.Find("accept")
	p.In.Pointer = save.Middle()
	p.Send(widget.Events{Press: true, Text: "好手"})
	p.Send(widget.Events{Release: true})
	if got := p.Table().Cursor().Comment; got != "a thought好手" {
		t.Errorf("the comment is %q", got)
	}
}

func TestTheEditorsPositionIsNeverDroppedWithoutAQuestion(t *testing.T) {
	p := pilot.New(t)
	p.Go.Editor(reversi.Game{}.Start())
	p.Elapse(0)
	p.Click("turn/1")
	p.Shortcut("g")
	p.PasteText("f5d6")
	p.WantText("Discard this position?")
	p.Click("cancel")
	p.Press(widget.Escape)
	p.Click("study")
	if p.Table() == nil || p.Table().Cursor().Position.Turn() != logic.Second {
		t.Fatalf("the position is not on the board; the screen says %q", p.ScreenText())
	}
}

// onARefusingDisk starts a game in a data folder that lies below a plain file.
func onARefusingDisk(t *testing.T, language i18n.Language) (p *pilot.Pilot, obstacle string) {
	obstacle = filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(obstacle, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	p = pilot.NewIn(t, filepath.Join(obstacle, "data"), language)
	p.Go.Start(reversi.Game{}, p.Settings.Setup("reversi"))
	p.Elapse(0)
	return p, obstacle
}

func TestClosingAsksWhileTheDiskRefusesMoves(t *testing.T) {
	p, obstacle := onARefusingDisk(t, i18n.English)
	p.TypeMoves("f5")
	p.AskToClose()
	p.AwaitControl("close-anyway")
	if p.MayClose() || !p.Has("save-as") {
		t.Fatalf("the screen says %q", p.ScreenText())
	}
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	p.AskToClose()
	p.Until("the window's end", p.MayClose)
}

func TestClosingAsksNothingWhenNothingWouldBeLost(t *testing.T) {
	p, _ := onARefusingDisk(t, i18n.English)
	p.AskToClose()
	p.Until("the window's end", p.MayClose)
}

func TestAPassIsAnnouncedAndTakesNoNumber(t *testing.T) {
	p := pilot.New(t)
	p.PasteText("d3c3b3b2f5a3a1c1")
	p.WantText("Black has no move and passes.")
	p.Press(widget.Left)
	p.WantText("Black has no move and must pass.")
	p.ClickMoves("e3")
	p.WantText("e3 9")
}

func TestAFinishedGameHasOneScore(t *testing.T) {
	p := pilot.New(t)
	p.PasteText(shortestGame)
	p.WantText("64 to 0, counting the empty squares.")
	if strings.Contains(p.ScreenText(), "13") {
		t.Errorf("the screen says %q", p.ScreenText())
	}
}

const detailed = "開始日時：2024/01/02 09:00\n終了日時：2024/01/02 10:00\n持ち時間：5分+30秒\n先手：Ann\n後手：Bob\n手数----指手--\n1 ７六歩(77)\n"

func TestDetailsAreInWords(t *testing.T) {
	p := pilot.New(t)
	p.PasteText(detailed)
	p.Choose("record", "About this game…")
	p.WantText("Time control: 5 min + 30 s byoyomi")
	p.WantText("Ended: 2024-01-02 10:00")
}

func resumeWithUnknownProgram(p *pilot.Pilot) {
	rec := record.New(reversi.Game{}.Start())
	rec.Session = &record.Session{Seats: [2]string{"gtp:/absent/engine\u202e --gtp", play.Human}}
	p.Go.Resume(rec)
	p.Elapse(0)
}

func TestAnUnknownProgramIsShownBeforeItRuns(t *testing.T) {
	p := pilot.New(t)
	resumeWithUnknownProgram(p)
	p.Click("run-program")
	p.WantText(`Run this program? /absent/engine\u202e --gtp`)
	p.Click("accept")
	p.AwaitText("The engine stopped")
}

func TestTourOfQuestions(t *testing.T) {
	pilot.Tour(t, func(p *pilot.Pilot, stop func(name string)) {
		resumeWithUnknownProgram(p)
		stop("unknown-program")
		p.Click("run-program")
		stop("run-program")
		p.Click("cancel")
		p.PasteText(detailed)
		p.Choose("record", "About this game…")
		stop("details")
		p.Click("accept")
		p.PasteText(shortestGame)
		stop("score")
		p.PasteText("d3c3b3b2f5a3a1c1")
		p.ClickMoves("e3")
		p.Press(widget.Left)
		stop("pass")
	})
}
