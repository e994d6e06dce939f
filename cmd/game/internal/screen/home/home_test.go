package home_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"sanban/ai"
	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/profile"
	"sanban/graphics/board"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
)

func TestTheFirstAnswerSetsTheLevelTheCoachAndThePieces(t *testing.T) {
	for _, test := range []struct {
		language                     i18n.Language
		answer                       widget.ID
		opponent                     string
		coach, international, atHome bool
	}{
		{i18n.English, "new-to-it", "level:1", true, true, false},
		{i18n.Japanese, "new-to-it", "level:1", true, false, false},
		{i18n.English, "know-rules", "level:3", true, false, true},
		{i18n.English, "play-often", "level:6", false, false, true},
	} {
		p := pilot.NewInstall(t, test.language)
		p.Click("game/shogi", test.answer)
		if s := p.Settings; s.Setup("shogi").Opponent != test.opponent || s.HasCoach(shogi.Game{}) != test.coach || s.HasCoach(reversi.Game{}) || s.InternationalPieces != test.international || p.Has("mode/0") != test.atHome {
			t.Errorf("%s in %s gave %+v", test.answer, test.language, s)
		}
		p.Home()
		p.Elapse(0)
		if p.Has(test.answer) {
			t.Error("the question is asked again")
		}
		p.Click("game/reversi")
		if !p.Has(test.answer) {
			t.Error("knowing Shogi is taken for knowing Reversi")
		}
	}
}

func TestOneClickStartsAGameAtFirstLaunch(t *testing.T) {
	p := pilot.NewInstall(t, i18n.English)
	p.Click("play")
	p.WantText("Your move")
}

// finish stores a game against a level, with the given result for the person.
func finish(p *pilot.Pilot, level int, result logic.Result) {
	p.App.Game.Start(record.New(reversi.Game{}.Start()).Root, [2]string{play.Human, prefs.LevelSeat(level)}, logic.TimeControl{})
	if err := p.Table().Play("f5", p.Now()); err != nil {
		p.TB.Fatal(err)
	}
	p.Table().Finish(logic.Outcome{Result: result, Ending: logic.ByResignation})
	p.Elapse(0)
}

func TestTheLadderMarksBeatenLevelsAndStartsAGame(t *testing.T) {
	p := pilot.New(t)
	finish(p, 2, logic.FirstWins)
	finish(p, 5, logic.SecondWins)
	p.Click("ladder")
	p.AwaitText("Beaten: 1 of 12")
	p.WantText("Level 2 Beginner Won 1 · drawn 0 · lost 0")
	p.WantText("Level 3 Learner Your next challenge")
	p.Click("level/7")
	p.WantText("AI level 7")
}

func TestSomeoneWhoKeepsLosingToLevelOneIsLedToTheLessons(t *testing.T) {
	p := pilot.New(t)
	for range 3 {
		if p.Has("lessons") {
			t.Fatal("the lessons are offered before the third loss")
		}
		finish(p, 1, logic.SecondWins)
		p.Go.Board()
		p.Elapse(0)
	}
	p.AwaitText("under 1")
	p.Click("lessons")
	p.WantText("Outflank and flip")
}

func TestOnlyTheFirstWinAtALevelIsCalledSo(t *testing.T) {
	p := pilot.New(t)
	for _, first := range []bool{true, false} {
		finish(p, 2, logic.FirstWins)
		p.Go.Board()
		p.Elapse(0)
		p.AwaitText("Your level")
		if strings.Contains(p.ScreenText(), "first counted win against level 2") != first {
			t.Errorf("the screen says %q", p.ScreenText())
		}
	}
}

func TestEachPersonKeepsTheirTimeAsTheyChangeSides(t *testing.T) {
	p := pilot.New(t)
	p.Click("mode/1")
	p.Choose("clock", "Sudden death")
	p.Click("second-main/more", "swap-names", "play")
	if rec := p.Table().Record(); rec.Clock.Main != 15*time.Minute || rec.SecondClock.Main != 10*time.Minute {
		t.Errorf("the clocks are %+v and %+v", rec.Clock, rec.SecondClock)
	}
}

func TestTheSecondPersonsTimeLastsUntilTheKindOfClockChanges(t *testing.T) {
	p := pilot.New(t)
	p.Click("mode/1")
	p.Choose("clock", "Byoyomi")
	p.Click("second-main/more", "main/more", "main/more")
	if setup := p.Settings.Setup("reversi"); setup.Clock.Main != 20*time.Minute || setup.SecondControl().Main != 15*time.Minute {
		t.Errorf("stepping one time past the other gave %+v", setup)
	}
	p.Choose("clock", "Increment")
	if second := p.Settings.Setup("reversi").SecondControl(); second.Timed() {
		t.Errorf("the second clock is still %+v", second)
	}
}

func TestEachGameKeepsItsOwnBoard(t *testing.T) {
	p := pilot.New(t)
	p.Click("game/shogi", "settings", "finish/2")
	if got, other := p.Style(shogi.Game{}).Finish, p.Style(reversi.Game{}).Finish; got != board.Warm || other != board.Classic {
		t.Errorf("Shogi's board is %q, and Reversi's %q", got, other)
	}
}

func TestEnterReturnsToTheUnfinishedGameOfTheChosenKind(t *testing.T) {
	p := pilot.New(t)
	p.HotSeat("reversi")
	p.ClickMoves("f5")
	p.Click("back")
	p.WantText("New game")
	p.WantText("Unfinished game")
	p.Press(widget.Enter)
	p.WantText("White to move")
	p.Click("back", "game/shogi")
	p.WantText("Play Shogi")
	p.Press(widget.Enter)
	p.WantText("Leave the game in progress?")
}

func TestTour(t *testing.T) {
	pilot.Tour(t, func(p *pilot.Pilot, stop func(string)) {
		clear(p.Settings.Setups)
		p.Elapse(0)
		stop("welcome")
		p.Click("know-rules")
		p.Settings.SetCoach(reversi.Game{}, false)
		finish(p, 1, logic.FirstWins)
		p.Click("ladder")
		p.AwaitText(p.T("Beaten: %d of %d", 1, ai.Levels))
		stop("ladder")
		p.Click("part/1")
		stop("first-level")
		for game := range 24 {
			own, _ := p.App.Results.History().Career("reversi").Level()
			id, result := fmt.Sprint(game), profile.Lost
			if own.Level < 3+float64(game)/12 || game%7 == 0 {
				result = profile.Won
			}
			p.App.Results.Enter(profile.Game{ID: id, Name: "reversi", Level: own.Match(), Why: map[int]profile.Reason{21: profile.Hint}[game]})
			p.App.Results.End(id, result)
		}
		p.Elapse(0)
		stop("own-level")
		p.Press(widget.Escape)
		p.Click("opponent", "opponent/0")
		p.Choose("handicap", "Random balanced opening")
		stop("matched")
		p.Click("game/shogi", "play-often", "opponent", "opponent/10", "opponent/half")
		p.Choose("opening", "Fourth-file rook")
		p.Choose("clock", "Byoyomi")
		stop("shogi")
		p.Click("ladder", "part/1")
		stop("no-level")
		p.Press(widget.Escape)
		p.Click("game/tricolor", "play-often", "mode/1", "play")
		p.ClickMoves("g3")
		p.Click("back", "mode/0")
		stop("home")
	})
}

func TestTourOfABeginner(t *testing.T) {
	pilot.Tour(t, func(p *pilot.Pilot, stop func(string)) {
		for range 3 {
			finish(p, 1, logic.SecondWins)
		}
		p.Go.Board()
		p.Elapse(0)
		p.AwaitText(p.T("under 1"))
		stop("three-losses")
		p.Click("own-level")
		stop("under-one")
	})
}

func TestMonkey(t *testing.T) {
	pilot.Monkey(t, 200, func(p *pilot.Pilot) { clear(p.Settings.Setups) })
}

func TestMonkeyAtTheLadder(t *testing.T) {
	pilot.Monkey(t, 300, func(p *pilot.Pilot) {
		finish(p, 2, logic.FirstWins)
		p.Go.OwnLevel(reversi.Game{})
	})
}
