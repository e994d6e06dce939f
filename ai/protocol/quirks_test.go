package protocol_test

import (
	"strings"
	"testing"
	"time"

	"sanban/ai"
	"sanban/ai/protocol"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
)

func TestShogiHomeEarlyPonderGivesTheClockAtTheHit(t *testing.T) {
	c := serve(t, protocol.USI, shogi.Game{})
	pos := after(t, shogi.Game{}, "7g7f")
	for _, ponder := range []string{"go ponder", "go ponder btime 90000 wtime 90000 byoyomi 5000"} {
		c.send("position startpos moves 7g7f", ponder)
		c.expectSearch(pos, ai.Limits{})
		c.send("ponderhit btime 7 wtime 2000 byoyomi 1000")
		c.expectSearch(pos, ai.Limits{Clock: logic.TimeControl{Main: 2 * time.Second, Byoyomi: 970 * time.Millisecond}})
		c.until("bestmove")
	}
}

func TestUSINeverAnswersForThePositionBeforeARefusedOne(t *testing.T) {
	c := serve(t, protocol.USI, shogi.Game{})
	for _, bad := range []string{"position startpos moves 2g2f 2f2e", "position sfen 9/9 b - 1", "position", "position startpos 2g2f"} {
		for command, answer := range map[string]string{
			"go depth 1": "bestmove resign", "go infinite\nstop": "bestmove resign",
			"go ponder\nponderhit": "bestmove resign", "go mate 10": "checkmate timeout",
		} {
			c.send("position startpos", bad, command)
			if output := c.until(answer); strings.Count(output, "info string error: ") != 2 || len(c.searches) > 0 {
				t.Errorf("%q, then %q:\n%s", bad, command, output)
			}
		}
	}
	c.send("position startpos", "go depth 1")
	c.expectSearch(shogi.Game{}.Start(), ai.Limits{Depth: 1})
}

func TestNBoardNeverAnswersForTheGameBeforeARefusedOne(t *testing.T) {
	c := serve(t, protocol.NBoard, reversi.Game{})
	for _, bad := range []string{"junk", ggfStart + "B[F5]W[A1];)"} {
		c.send("set game "+ggfStart+";)", "set game "+bad, "move F5", "hint 1", "analyze", "go", "ping 1")
		if output := c.until("pong 1"); strings.Count(output, "status Error: ") != 5 || !strings.Contains(output, "=== PA\n") || len(c.searches) > 0 {
			t.Errorf("%q:\n%s", bad, output)
		}
	}
}

func TestUSIAnswersAGoThatItOnlyPartlyUnderstands(t *testing.T) {
	c := serve(t, protocol.USI, shogi.Game{})
	for _, command := range []string{"go rtime 100 depth 2", "go depth 2 btime", "go nodes depth 2", "go depth 2 searchmoves 1a1b"} {
		c.send(command)
		if output := c.until("bestmove"); !strings.HasPrefix(output, "info string error: ") || strings.Contains(output, "resign") {
			t.Errorf("%q:\n%s", command, output)
		}
		c.expectSearch(shogi.Game{}.Start(), ai.Limits{Depth: 2})
	}
}

func TestUSISearchMoves(t *testing.T) {
	c := serve(t, protocol.USI, shogi.Game{})
	for _, command := range []string{"go depth 2 searchmoves 2g2f", "go searchmoves 2g2f depth 2", "go ponder depth 2 searchmoves 2g2f\nponderhit"} {
		c.send(command)
		if output := c.until("bestmove"); !strings.HasSuffix(output, "bestmove 2g2f\n") || strings.Count(output, " pv ") != strings.Count(output, " pv 2g2f") {
			t.Errorf("%q:\n%s", command, output)
		}
	}
}

func TestServersPrepareBeforeTheClockRuns(t *testing.T) {
	for p, c := range map[protocol.Protocol]struct{ commands, answer string }{
		protocol.USI:    {"isready", "readyok"},
		protocol.NBoard: {"set game " + ggfStart + ";)\nping 1", "pong 1"},
		protocol.GTP:    {"clear_board", "="},
	} {
		t.Run(string(p), func(t *testing.T) {
			server := serve(t, p, gameOf(p))
			server.send(c.commands)
			server.until(c.answer)
			if len(server.preparations) != 1 {
				t.Errorf("%d preparations", len(server.preparations))
			}
		})
	}
}

func TestYaneuraOuKeepsAliveWhileItLoads(t *testing.T) {
	t.Parallel()
	// The engine loads for 3 s, and without its blank lines would be given 2.4.
	program := fakeProgram(protocol.USI, "keep-alive")
	program.Patience = 400 * time.Millisecond
	if err := connect(t, program).Prepare(); err != nil {
		t.Error(err)
	}
}

func TestEdaxIsGivenItsTimePerMoveAsTheMainTime(t *testing.T) {
	for want, limits := range map[string]ai.Limits{
		"time_settings 2 0 1\n":                        {Time: 2500 * time.Millisecond},
		"time_settings 13 0 1\n":                       {Clock: logic.TimeControl{Main: 320 * time.Second, Byoyomi: 4 * time.Second}},
		"time_settings 60 0 0\ntime_left black 60 0\n": {Clock: logic.TimeControl{Main: time.Minute}},
	} {
		program := fakeProgram(protocol.GTP, "say", "= f5||", "Edax")
		heard := overhear(t, &program)
		_, err := connect(t, program).Search(t.Context(), reversi.Game{}.Start(), limits, nil)
		if err != nil || !strings.HasSuffix(heard(), "clear_board\n"+want+"genmove black\n") {
			t.Errorf("%+v: %v\n%s", limits, err, heard())
		}
	}
}

func TestAPreparedClientHasOnlyToAskForTheMove(t *testing.T) {
	for p, c := range map[protocol.Protocol]struct{ answer, asks string }{
		protocol.NBoard: {"=== f5|", "go\n"},
		protocol.GTP:    {"= f5||", "genmove black\n"},
	} {
		program := fakeProgram(p, "say", c.answer)
		heard := overhear(t, &program)
		player := ai.Player{Engine: connect(t, program), Limits: ai.Limits{Clock: logic.TimeControl{Main: time.Hour}}}
		if err := protocol.Prepare(player, gameOf(p).Start()); err != nil {
			t.Fatal(err)
		}
		before := heard()
		if _, err := player.Engine.Search(t.Context(), gameOf(p).Start(), player.Limits, nil); err != nil || heard() != before+c.asks {
			t.Errorf("%s: %v\n%s", p, err, heard())
		}
	}
}

func TestPlayAfterGameOverIsANewUSIGame(t *testing.T) {
	program := fakeProgram(protocol.USI, "say", "bestmove 7g7f|")
	heard := overhear(t, &program)
	client := connect(t, program)
	for range 2 {
		if _, err := client.Search(t.Context(), shogi.Game{}.Start(), ai.Limits{Depth: 1}, nil); err != nil {
			t.Fatal(err)
		}
		client.GameOver(logic.FirstWins, logic.First)
		client.GameOver(logic.FirstWins, logic.First)
	}
	if !strings.Contains(heard(), "go depth 1\ngameover win\nisready\nusinewgame\n") {
		t.Error(heard())
	}
}
