package settings_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"sanban/ai/review"
	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/prefs"
)

// shogiScript plays 7g7f from the start, and exits if it is given no book.
const shogiScript = `while read word rest; do case "$word $rest" in
"usi ") echo 'id name Paper Tiger
option name Threads type spin default 1 min 1 max 8
option name MultiPV type spin default 1 min 1 max 8
option name Learning type check default true
option name Style type combo default solid var solid var wild
option name BookFile type filename default book.db
usiok';;
"setoption name BookFile") echo "no book" >&2; exit 1;;
"isready ") echo readyok;;
go*) echo 'info depth 31 score cp 77 pv 7g7f 3c3d
bestmove 7g7f';;
esac; done`

// reversiScript speaks GTP, so it gives no scores. It always plays c4.
const reversiScript = `while read word rest; do case "$word $rest" in
usi*|nboard*) exit;;
"name ") printf '= Plodder\n\n';;
*a1) printf '? illegal\n\n';;
genmove*) printf '= c4\n\n';;
*) printf '=\n\n';;
esac; done`

func script(t testing.TB, body string) string {
	if runtime.GOOS == "windows" {
		t.Skip("the engine is a shell script")
	}
	path := filepath.Join(t.TempDir(), "my engine")
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+body), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func chooseFile(p *pilot.Pilot, path string) {
	p.Write(path)
	p.Press(widget.Enter)
}

func replace(p *pilot.Pilot, field widget.ID, text string) {
	p.Click(field)
	p.Shortcut("a")
	p.Press(widget.Backspace)
	p.Write(text)
}

func TestAnEngineIsAddedByItsFileAndAnalyses(t *testing.T) {
	p := pilot.New(t)
	p.In.Size.Y = 740
	p.Click("settings", "tab/3", "add-engine")
	chooseFile(p, script(t, shogiScript))
	p.WantText("Shogi · USI")
	if p.Has("option/MultiPV") {
		t.Error("an option that Sanban sets is offered")
	}
	p.Click("option/Learning")
	replace(p, "option/Threads", "9")
	p.Click("accept")
	p.WantText("Threads must be a whole number from 1 to 8")
	replace(p, "option/Threads", "2")
	p.Click("accept")
	if e := p.Settings.Engines; len(e) != 1 || e[0].Name != "Paper Tiger" || e[0].Game != "shogi" || e[0].Options != "Threads=2\nLearning=false\n" {
		t.Fatalf("%+v", e)
	}

	p.Click("accept", "game/shogi", "analysis-board")
	p.Choose("analyst", "Paper Tiger")
	p.AwaitText("depth 31")
	p.WantText("+77")

	p.Settings.Engines[0].Options = "BookFile=\n"
	p.Elapse(0)
	p.AwaitControl("analyse-again")
	p.WantText("crashed")
}

func TestAnEngineWithoutScoresAnalysesWithOurs(t *testing.T) {
	p := pilot.New(t)
	p.Click("analysis-board")
	p.Choose("analyst", "Add an engine…")
	chooseFile(p, script(t, reversiScript))
	p.WantText("Reversi · GTP")
	p.Click("accept")
	p.AwaitText("scored by Sanban")
	p.AwaitControl("line/0/0")
	if best := p.App.Advice.Analysis().Best(); best.Moves[0] != "c4" || best.Depth == 0 {
		t.Errorf("%+v", best)
	}
}

// The engine hates 2g2f, and after the first move only shuffles its golds.
func TestAnOutsideEngineReviews(t *testing.T) {
	p := pilot.New(t)
	p.Settings.Engines = []prefs.Engine{{Name: "Tiger", Game: "shogi", Protocol: "usi", MoveTime: time.Second, Command: script(t, `
while read word rest; do case "$word $rest" in
"usi ") echo usiok;;
"isready ") echo readyok;;
position*)
	case $rest in *2g2f*) score=-2000;; *) score=77;; esac
	set -- $rest
	case $(($# % 4)) in
	0) move=4i4h;;
	1) move=6b6a score=$((-score));;
	2) move=4h4i;;
	3) move=6a6b score=$((-score));;
	esac
	[ $# = 1 ] && move=7g7f score=77;;
go*) echo "info depth 31 score cp $score pv $move"; echo "bestmove $move";;
esac; done`)}}
	p.PasteText("position startpos moves 2g2f")
	p.Settings.ReviewEffort = prefs.EffortOf(review.Quick)
	p.App.Reviews.Open(advice.SubjectOf(p.Table().Record(), p.Table().Live())).Wait()
	p.Settings.SetAnalyst("shogi", "engine:Tiger")
	reviewing := p.App.Reviews.Open(advice.SubjectOf(p.Table().Record(), p.Table().Live()))
	reviewing.Wait()
	if made, done := reviewing.Result(); !done || made.Moves[0].Verdict != review.Blunder || made.Moves[0].Best.Score.Value != 77 {
		t.Fatalf("%+v, %v", made.Report, reviewing.Err())
	}
	p.Shortcut("r")
	p.AwaitText("Reviewed by Tiger")
}

func TestAProgramThatIsNoEngineIsNotKept(t *testing.T) {
	p := pilot.New(t)
	p.Click("settings", "tab/3", "add-engine")
	chooseFile(p, script(t, "echo 'libgomp.so.1: not found' >&2; exit 127"))
	p.WantText("libgomp.so.1")
	p.Click("accept")
	if len(p.Settings.Engines) > 0 || !p.Has("command") {
		t.Errorf("it was kept as %+v", p.Settings.Engines)
	}
}

func TestAStoredEngineIsPutRightAndKeepsItsOptions(t *testing.T) {
	p := pilot.New(t)
	p.Settings.Engines = []prefs.Engine{{
		Name: "Old", Game: "reversi", Protocol: "nboard", Command: script(t, shogiScript), Options: "style=wild; USI_Hash=64", MoveTime: time.Second,
	}}
	p.Settings.SetAnalyst("shogi", "engine:Old")
	p.Click("settings", "tab/3", "engine/0")
	replace(p, "engine-name", "New")
	p.Click("cancel")
	p.WantText("Discard what you have written?")
	p.Click("cancel")
	p.Click("accept")
	e := p.Settings.Engines[0]
	if e.Game != "shogi" || e.Protocol != "usi" || !strings.HasSuffix(e.Options, "Style=wild\nUSI_Hash=64\n") || p.Settings.Analysts["shogi"] != "engine:New" {
		t.Errorf("%+v, analysing: %v", e, p.Settings.Analysts)
	}
}

func TestEngineTour(t *testing.T) {
	pilot.Tour(t, func(p *pilot.Pilot, stop func(name string)) {
		p.Click("settings", "tab/3", "add-engine")
		chooseFile(p, script(p.TB, "exit 3"))
		stop("engine-failed")
		p.Click("browse")
		chooseFile(p, script(p.TB, `read line; [ "$line" = usi ] || exit; (echo usi; cat) | (`+shogiScript+")"))
		stop("engine-options")
	})
}
