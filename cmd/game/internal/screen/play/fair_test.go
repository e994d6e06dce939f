package play_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sanban/ai"
	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/profile"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
)

const question = "Make this a practice game?"

// fairGame starts Reversi against level 3, and makes one move.
func fairGame(t testing.TB) *pilot.Pilot {
	p := pilot.New(t)
	p.Click("play")
	p.ClickMoves("f5")
	p.AwaitTurn()
	return p
}

// force plays moves for both sides of the game on the board, whoever sits there.
func force(p *pilot.Pilot, moves string) {
	for move := range strings.FieldsSeq(moves) {
		if err := p.Table().Reply(logic.Move(move), p.Now()); err != nil {
			p.TB.Fatal(err)
		}
	}
	p.Elapse(0)
}

// lostGame has the person give away a bishop and a rook.
func lostGame(p *pilot.Pilot) (id string) {
	p.Go.Start(shogi.Game{}, p.Settings.Setup("shogi"))
	force(p, "7g7f 3c3d 8h3c+ 2b3c 2g2f 3c9i+ 2f2e 9i8i 2e2d 2c2d 2h2d P*2c 2d2c+ 3a3b 2c2a 3b2a")
	return p.Table().Record().Session.ID
}

func logged(p *pilot.Pilot, id string) profile.Game {
	p.Elapse(0)
	p.Until("the verdict", func() bool { return !p.App.Results.Busy() })
	game, _ := p.App.Results.History().Find(id)
	return game
}

func career(p *pilot.Pilot, game string) profile.Career { return p.App.Results.History().Career(game) }

func TestEveryKindOfHelpAsksOnceAndMakesPractice(t *testing.T) {
	choose := func(item i18n.Key) func(*pilot.Pilot) { return func(p *pilot.Pilot) { p.Choose("study", item) } }
	shortcut := func(key widget.Key) func(*pilot.Pilot) { return func(p *pilot.Pilot) { p.Shortcut(key) } }
	for name, help := range map[string]func(*pilot.Pilot){
		"undo": func(p *pilot.Pilot) { p.Click("undo") }, "hint": func(p *pilot.Pilot) { p.Click("hint") },
		"z": shortcut("z"), "i": shortcut("i"), "t": shortcut("t"), "e": shortcut("e"), "b": shortcut("b"), "r": shortcut("r"),
		"bar": choose("Evaluation bar"), "coach": choose("Coach"), "threat": choose("Show the threat"), "solver": choose("Solve the endgame"),
		"a setting changed elsewhere": func(p *pilot.Pilot) {
			p.Settings.SetCoach(reversi.Game{}, true)
			p.Elapse(0)
		},
		"a move clicked earlier": func(p *pilot.Pilot) {
			p.Press(widget.Home)
			p.ClickMoves("d3")
		},
		"a move typed earlier": func(p *pilot.Pilot) {
			p.Press(widget.Home)
			p.TypeMoves("d3")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := fairGame(t)
			help(p)
			p.WantText(question)
			p.Click("cancel")
			if !p.App.Game.Counts() || p.Settings.Aids(reversi.Game{}).Any() || len(p.Table().Live().Path()) != 2 {
				t.Fatalf("Cancel changed the game; the screen says %q", p.ScreenText())
			}
			help(p)
			p.Click("accept")
			id := p.Table().Record().Session.ID
			p.Go.Board()
			p.Shortcut("z")
			if strings.Contains(p.ScreenText(), question) {
				t.Error("the question is asked again")
			}
			p.Table().Finish(logic.Outcome{Result: logic.FirstWins, Ending: logic.ByResignation})
			if game := logged(p, id); game.Why == "" || game.Counted || game.Result != profile.Won {
				t.Errorf("the log has %+v", game)
			}
		})
	}
}

func TestTheQuestionCanBeTurnedOff(t *testing.T) {
	p := fairGame(t)
	p.Click("hint", "unasked", "accept", "resign", "accept", "rematch", "hint")
	p.WantText("This game is now practice")
}

func TestHurryingTheAIIsHelp(t *testing.T) {
	p := pilot.New(t)
	p.Go.Start(shogi.Game{}, prefs.Setup{Opponent: "level:12"})
	force(p, "9g9f 1c1d 9i9h 1a1b 5i5h")
	p.Shortcut(widget.Enter)
	p.WantText(question)
}

func TestOnlyAnEvenStartAgainstALevelCounts(t *testing.T) {
	for want, setup := range map[profile.Reason]prefs.Setup{
		"":               {Opponent: "level:2.5", Balanced: true},
		profile.Handicap: {Opponent: "level:2", Handicap: "1-corner", Balanced: true},
		profile.Unranked: {Opponent: "random"},
	} {
		p := pilot.New(t)
		p.Go.Start(reversi.Game{}, setup)
		p.Elapse(0)
		p.Click("resign", "accept", "rematch", "resign", "accept")
		if results := career(p, "reversi").Results; len(results) != 2 || results[1].Why != want || results[1].Counted != (want == "") {
			t.Errorf("%+v gave %+v", setup, results)
		}
	}
}

func TestOneMoveInAPastedPositionBeatsNobody(t *testing.T) {
	p := pilot.New(t)
	p.Settings.Setups["reversi"] = prefs.Setup{Mode: prefs.AgainstAI, Opponent: "level:12"}
	p.PasteText(strings.TrimSuffix(shortestGame, "f4"))
	p.Click("play-on", "accept")
	p.ClickMoves("f4")
	p.AwaitText("You win!")
	p.WantText("It began from a chosen position.")
	p.Click("back", "ladder")
	p.WantText("Beaten: 0 of 12")
}

func TestABalancedGameCountsAfterARestartAndSoDoesItsRematch(t *testing.T) {
	p := pilot.New(t)
	p.Choose("handicap", "Random balanced opening")
	p.Click("play")
	first := p.App.Game.Entry().Balanced.Holds(p.Table().Live().Position)
	p.Quit()
	p = pilot.NewIn(t, p.Dir, i18n.English)
	p.Click("continue", "resign", "accept", "rematch")
	next := p.Table().Live().Position
	if !p.App.Game.Entry().Balanced.Holds(next) || !first || len(career(p, "reversi").Counted) != 1 || !p.App.Game.Counts() {
		t.Errorf("the rematch starts from %s", next)
	}
}

func TestTheShogiAIIsGivenItsOpening(t *testing.T) {
	p := pilot.New(t)
	p.Click("game/shogi", "opponent/half")
	p.Choose("opening", "Fourth-file rook")
	p.Click("play")
	if seat := p.Table().Record().Session.Seats[logic.Second]; seat != "level:3.5/fourth-file" || !p.App.Game.Counts() {
		t.Errorf("the opponent is %s", seat)
	}
}

func TestTheCoachCanBeTurnedOffUntilTheFirstMove(t *testing.T) {
	p := pilot.New(t)
	p.Settings.SetCoach(reversi.Game{}, true)
	p.Click("play", "make-it-count")
	if !p.App.Game.Counts() {
		t.Error("the game does not count without the coach")
	}
	p.Settings.SetCoach(reversi.Game{}, true)
	p.Go.Start(reversi.Game{}, p.Settings.Setup("reversi"))
	p.Elapse(0)
	p.ClickMoves("f5")
	p.Choose("study", "Coach")
	if p.App.Game.Counts() {
		t.Error("the game counts after a move with the coach")
	}
}

func TestNothingErasesALoss(t *testing.T) {
	restart := func(p *pilot.Pilot) {
		p.Quit()
		*p = *pilot.NewIn(p.TB, p.Dir, i18n.English)
	}
	deleteIt := func(p *pilot.Pilot) {
		p.Click("game/shogi")
		p.Shortcut("g")
		p.AwaitControl("delete/0")
		p.Click("delete/0", "accept")
	}
	for name, escape := range map[string]func(*pilot.Pilot){
		"resign, undo, rematch": func(p *pilot.Pilot) {
			p.Click("resign", "accept", "undo")
			p.Table().Finish(logic.Outcome{Result: logic.FirstWins, Ending: logic.ByResignation})
			p.Elapse(0)
			p.Click("rematch")
		},
		"undo":             func(p *pilot.Pilot) { p.Click("undo", "accept") },
		"a hint":           func(p *pilot.Pilot) { p.Click("hint", "accept") },
		"a new game":       func(p *pilot.Pilot) { p.Click("new", "accept", "accept") },
		"changing seats":   func(p *pilot.Pilot) { p.Choose("study", "Play on from here…"); p.Click("side/1", "accept", "accept") },
		"pasting a record": func(p *pilot.Pilot) { p.PasteText(shortestGame); p.Click("accept") },
		"closing before the verdict": func(p *pilot.Pilot) {
			p.App.Game.Start(record.New(shogi.Game{}.Start()).Root, [2]string{play.Human, play.Human}, logic.TimeControl{})
			restart(p)
		},
		"restarting and leaving": func(p *pilot.Pilot) { restart(p); p.Click("play", "accept") },
		"deleting the game":      func(p *pilot.Pilot) { p.Click("resign", "accept", "back"); deleteIt(p) },
		"a kill between the game's file and the log": func(p *pilot.Pilot) {
			p.App.Store.Flush()
			path := filepath.Join(p.Dir, "results.jsonl")
			log, err := os.ReadFile(path)
			p.Click("resign", "accept")
			p.Quit()
			if err != nil || os.WriteFile(path, log, 0o600) != nil {
				p.TB.Fatal("the log cannot be put back")
			}
			restart(p)
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := pilot.New(t)
			id := lostGame(p)
			escape(p)
			if game := logged(p, id); !game.Counted || career(p, "shogi").Tallies != [12]profile.Tally{2: {Losses: 1}} {
				t.Errorf("the log has %+v", game)
			}
		})
	}
	for name, after := range map[string]func(*pilot.Pilot){"a restart": restart, "deleting it": deleteIt} {
		t.Run("closing a second window, and "+name, func(t *testing.T) {
			first := pilot.New(t)
			second := pilot.NewIn(t, first.Dir, i18n.English)
			id := lostGame(second)
			second.Quit()
			after(first)
			if game := logged(first, id); !game.Counted || game.Result != profile.Lost {
				t.Errorf("the log has %+v", game)
			}
		})
	}
}

func TestAGameThatIsLeftWhileAheadIsPracticeForGood(t *testing.T) {
	p := pilot.New(t)
	p.Go.Start(shogi.Game{}, prefs.Setup{Opponent: "level:1", Side: prefs.PlaySecond})
	force(p, "7g7f 3c3d 8h3c+ 2b3c 2g2f 3c9i+ 2f2e 9i8i 2e2d 2c2d 2h2d")
	id := p.Table().Record().Session.ID
	p.Click("new", "accept")
	p.WantText("It turns into practice.")
	p.Click("accept")
	p.Go.OpenStored(id, nil)
	if game := logged(p, id); game.Why != profile.Left || game.Result != "" || !p.App.Game.IsOnBoard(id) || p.App.Game.Counts() {
		t.Errorf("the log has %+v", game)
	}
}

func TestAGameInWhichNoPersonHasMovedIsNotKept(t *testing.T) {
	balanced := prefs.Setup{Opponent: "level:1", Balanced: true}
	second := prefs.Setup{Opponent: "level:1", Balanced: true, Side: prefs.PlaySecond}
	move := func(p *pilot.Pilot) { p.ClickMoves(string(p.Table().Live().Position.Legal()[0])) }
	for name, test := range map[string]struct {
		setup prefs.Setup
		then  func(*pilot.Pilot)
		kept  int
	}{
		"a drawn opening":            {setup: balanced},
		"one between two people":     {setup: prefs.Setup{Mode: prefs.HotSeat, Balanced: true}},
		"one with the AI's move":     {setup: second},
		"the AI's first move":        {setup: prefs.Setup{Opponent: "level:1", Side: prefs.PlaySecond}},
		"one found after a restart":  {setup: balanced, then: func(p *pilot.Pilot) { p.Quit(); *p = *pilot.NewIn(p.TB, p.Dir, i18n.English) }},
		"a move":                     {setup: balanced, then: move, kept: 1},
		"a reply":                    {setup: second, then: move, kept: 1},
		"a move that was taken back": {setup: balanced, then: func(p *pilot.Pilot) { move(p); p.Click("undo", "accept") }, kept: 1},
		"a comment":                  {setup: balanced, then: func(p *pilot.Pilot) { p.Table().Comment(p.Table().Live(), "odd") }, kept: 1},
		"a resignation":              {setup: balanced, then: func(p *pilot.Pilot) { p.Click("resign", "accept") }, kept: 1},
	} {
		t.Run(name, func(t *testing.T) {
			p := pilot.New(t)
			p.Go.Start(reversi.Game{}, test.setup)
			p.Elapse(0)
			p.AwaitTurn()
			if test.then != nil {
				test.then(p)
			}
			p.App.Game.Begin(shogi.Game{}, prefs.Setup{Mode: prefs.HotSeat})
			p.Elapse(0)
			if games := p.App.Store.Games(); len(games) != test.kept {
				t.Errorf("My games has %+v", games)
			}
		})
	}
}

func TestMatchMeFollowsTheResults(t *testing.T) {
	p := pilot.New(t)
	p.Click("opponent", "opponent/0", "play")
	levels := []float64{}
	for _, result := range []logic.Result{logic.FirstWins, logic.SecondWins, logic.Draw} {
		game, _ := p.App.Game.Standing()
		levels = append(levels, game.Level)
		p.Table().Finish(logic.Outcome{Result: result, Ending: logic.ByAgreement})
		p.Elapse(0)
		if change, known := map[logic.Result]string{logic.FirstWins: "about 5 Your level", logic.SecondWins: "about 5 → 4"}[result]; known {
			p.WantText(change)
		}
		p.Click("rematch")
	}
	if levels[0] != 3 || levels[1] <= 4 || levels[2] >= levels[1] || levels[2] <= 3 {
		t.Errorf("a win and a loss gave the levels %v", levels)
	}
}

// foolsMate has Sente, who is the person, give mate with a gold.
const foolsMate = "7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b"

// playWell finishes the game on the board with the moves of a short search.
func playWell(p *pilot.Pilot) {
	engine := p.App.Game.Entry().NewEngine(ai.Options{Threads: 1, HashMB: 1})
	defer func() { _ = engine.Close() }()
	for p.AwaitTurn(); p.Table().Playing(); p.AwaitTurn() {
		info, err := engine.Search(p.TB.Context(), p.Table().Live().Position, ai.Limits{Depth: 4}, nil)
		if err != nil {
			p.TB.Fatal(err)
		}
		p.ClickMoves(string(info.Move()))
	}
}

func TestTheStonesAreCountedOutAndThenTheWindowRests(t *testing.T) {
	p := pilot.New(t)
	p.Go.Start(reversi.Game{}, prefs.Setup{Opponent: "level:1"})
	p.Elapse(0)
	playWell(p)
	p.WantText("Counting…")
	p.AwaitText("You win!")
	won := p.Table().Live().Position.Board().Points[logic.First]
	if cells := p.Board.Scene.Board.Cells; cells[won-1].Owner != logic.OwnedByFirst || won < len(cells) && cells[won].Owner == logic.OwnedByFirst {
		t.Errorf("%d stones are not laid out in a row: %v", won, cells)
	}
	p.AwaitControl("finest")
	p.WantText("Your level")
	p.Until("rest", func() bool { return !p.Due(p.In.Now.Add(time.Hour)) })
	if !slices.Equal(p.Board.Scene.Board.Cells, p.Table().Live().Position.Board().Cells) {
		t.Error("the stones are not put back")
	}
	p.Click("finest")
	p.Press(widget.Escape)
	p.Click("suggested")
	p.WantText("AI level 2")
}

func TestTheMateIsShown(t *testing.T) {
	p := pilot.New(t)
	p.Go.Start(shogi.Game{}, p.Settings.Setup("shogi"))
	force(p, foolsMate)
	// The gold on 5b checks the king on 6a, and the horse on 4b guards it.
	if scene := p.Board.Scene; len(scene.Arrows) != 1 || scene.Arrows[0].From.Index != 13 || scene.Arrows[0].To.Index != 3 || len(scene.Highlights) != 1 || scene.Highlights[0] != 14 {
		t.Errorf("the arrows are %v, and the marks %v", scene.Arrows, scene.Highlights)
	}
}

func TestFoldingTheMovesIsRemembered(t *testing.T) {
	p := fairGame(t)
	p.Click("fold")
	p.Quit()
	p = pilot.NewIn(t, p.Dir, i18n.English)
	p.Click("continue")
	if p.Has("move/0") {
		t.Error("the moves are back")
	}
	p.Click("fold", "move/0")
}

func TestALossByLeavingIsNotPutDownToTheNextGame(t *testing.T) {
	p := pilot.New(t)
	lostGame(p)
	p.Click("new", "accept", "accept")
	p.AwaitText("The game that you left counts as a loss")
}

func TestTourOfAGameThatCounts(t *testing.T) {
	pilot.Tour(t, func(p *pilot.Pilot, stop func(name string)) {
		p.Settings.SetCoach(reversi.Game{}, true)
		timed := prefs.Setup{Mode: prefs.AgainstAI, Side: prefs.PlayFirst, Opponent: "level:10.5", Clock: prefs.Clock{Main: 90 * time.Minute, Byoyomi: 30 * time.Second}}
		p.Go.Start(shogi.Game{}, timed)
		p.Elapse(0)
		p.Click("new")
		stop("new-shogi")
		p.Click("cancel", "settings", "tab/1")
		stop("settings")
		p.Go.Start(reversi.Game{}, timed)
		p.Elapse(0)
		stop("coached")
		p.Click("make-it-count")
		force(p, "d3 c3 b3 d2 e1 d6 d7 e3")
		stop("counts")
		p.Click("pause")
		stop("paused")
		p.Click("show-board", "fold")
		stop("folded")
		p.Click("hint")
		stop("ask-practice")
		p.Click("cancel", "fold")
		p.ClickMoves("f4")
		p.Elapse(time.Second)
		stop("counting")
		p.AwaitText(p.T("You win!"))
		p.Until("the best move", func() bool { return !p.App.Busy() })
		stop("won")
		p.Go.Start(shogi.Game{}, timed)
		force(p, foolsMate)
		p.AwaitControl("finest")
		stop("mate")
		delete(p.Settings.Setups, "shogi")
		id := lostGame(p)
		p.Click("undo", "accept")
		logged(p, id)
		stop("forfeit")
		p.Click("standing")
		stop("standing")
		p.Click("accept", "resign", "accept")
		stop("lost")
		p.Shortcut("g")
		p.AwaitText(p.T("Counted as a loss"))
		stop("my-games")
	})
}

func TestMonkeyAtTheEndOfAGame(t *testing.T) {
	visits := 0
	pilot.Monkey(t, 400, func(p *pilot.Pilot) {
		p.Settings.SetAids(reversi.Game{}, prefs.Aids{})
		p.Settings.PracticeUnasked = false
		p.App.Game.Begin(reversi.Game{}, prefs.Setup{Opponent: "level:1.5"})
		p.Go.Board()
		moves := "d3 c3 b3 d2 e1 d6 d7 e3"
		visits++
		if visits%2 == 0 {
			moves += " f4"
		}
		p.Elapse(0)
		force(p, moves)
	})
}
