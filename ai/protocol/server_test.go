package protocol_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"sanban/ai"
	"sanban/ai/protocol"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/tricolor"
)

// endless is the depth at which the stub thinks until it is stopped, as it
// also does without limits.
const endless = 99

// stub plays the first legal moves and tells the test what it was asked.
type stub struct {
	ai.Random
	options      ai.Options
	searches     chan<- asked
	preparations chan<- ai.Limits
}

type asked struct {
	position string
	limits   ai.Limits
	options  ai.Options
}

func (s stub) Prepare(limits ai.Limits) {
	select {
	case s.preparations <- limits:
	default:
	}
}

func (s stub) Search(ctx context.Context, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	legal := pos.Legal()
	if len(legal) == 0 {
		return ai.Info{}, ai.ErrGameOver
	}
	s.searches <- asked{pos.String(), limits, s.options}
	if limits.Analysis && report != nil {
		report(ai.Info{})
	}
	if limits.Depth == endless || limits.Depth == 0 && limits.Nodes == 0 && limits.Time == 0 && !limits.Clock.Timed() {
		<-ctx.Done()
	}
	info := ai.Info{Nodes: 10, Elapsed: time.Second}
	for i, move := range legal[:min(max(limits.Lines, 1), len(legal))] {
		next, _ := pos.Play(move)
		replies := next.Legal()
		info.Lines = append(info.Lines, line(ai.Estimate, float64(-5-i), 3, append([]logic.Move{move}, replies[:min(len(replies), 1)]...)...))
	}
	return info, nil
}

// controller drives a server over pipes.
type controller struct {
	*testing.T
	in           io.WriteCloser
	out          chan string
	searches     chan asked
	preparations chan ai.Limits
}

func serve(t *testing.T, p protocol.Protocol, game logic.Game) *controller {
	t.Parallel()
	serverIn, in := io.Pipe()
	out, serverOut := io.Pipe()
	c := &controller{T: t, in: in, out: make(chan string, 1000), searches: make(chan asked, 1000), preparations: make(chan ai.Limits, 100)}
	server := protocol.Server{
		Name: "Stub", Version: "1", Game: game, Diagram: reversi.Diagram,
		NewEngine: func(options ai.Options) ai.Engine {
			return stub{options: options, searches: c.searches, preparations: c.preparations}
		},
		Mate: func(ctx context.Context, pos logic.Position, _ func(ai.Info)) (ai.Info, error) {
			if pos.Turn() == logic.Second {
				<-ctx.Done()
				return ai.Info{Lines: []ai.Line{line(ai.Unknown, 0, 0)}}, nil
			}
			return ai.Info{Lines: []ai.Line{line(ai.NoMate, 0, 0)}}, nil
		},
	}
	server.Ladder[1], server.Ladder[ai.Levels-1] = ai.Limits{Depth: 2, Noise: 7}, ai.Limits{Time: 5 * time.Second}
	go func() { _ = serverOut.CloseWithError(server.Serve(p, serverIn, serverOut)) }()
	go func() {
		defer close(c.out)
		for lines := bufio.NewScanner(out); lines.Scan(); {
			c.out <- lines.Text()
		}
	}()
	t.Cleanup(func() { _ = in.Close() })
	return c
}

const ended = "(the server has ended)"

func (c *controller) send(lines ...string) { fmt.Fprintln(c.in, strings.Join(lines, "\n")) }

func (c *controller) read() string {
	c.Helper()
	select {
	case line, open := <-c.out:
		if !open {
			return ended
		}
		return line
	case <-time.After(30 * time.Second):
		c.Fatal("the server is silent")
		return ""
	}
}

// until returns the output up to the first line that begins with prefix.
func (c *controller) until(prefix string) string {
	c.Helper()
	for text := ""; ; {
		line := c.read()
		text += line + "\n"
		if strings.HasPrefix(line, prefix) {
			return text
		} else if line == ended {
			c.Fatalf("no %q in\n%s", prefix, text)
		}
	}
}

func (c *controller) expect(lines ...string) {
	c.Helper()
	for _, want := range lines {
		if got := c.read(); got != want {
			c.Fatalf("got %q, want %q", got, want)
		}
	}
}

func (c *controller) expectSearch(position logic.Position, limits ai.Limits) {
	c.Helper()
	got := <-c.searches
	got.limits.Seed, got.limits.Lines = 0, limits.Lines
	if got.position != position.String() || got.limits != limits {
		c.Fatalf("searched %s with %+v, want %s with %+v", got.position, got.limits, position, limits)
	}
}

func TestDetect(t *testing.T) {
	for line, want := range map[string]protocol.Protocol{
		"usi\r\n": protocol.USI, "\ufeffusi": protocol.USI, "nboard 2\n": protocol.NBoard, "1 name": protocol.GTP, "usinewgame": protocol.GTP,
	} {
		if got := protocol.Detect(line); got != want {
			t.Errorf("%q is %s", line, got)
		}
	}
}

func TestEndOfInputEndsASearch(t *testing.T) {
	for p, c := range map[protocol.Protocol]struct{ command, answer string }{
		protocol.USI:    {"go infinite", "bestmove"},
		protocol.NBoard: {"set depth 99\ngo", "==="},
		protocol.GTP:    {"sanban-limits 99 0 0\ngenmove b", "= d3"},
	} {
		t.Run(string(p), func(t *testing.T) {
			server := serve(t, p, gameOf(p))
			server.send(c.command)
			_ = server.in.Close()
			server.until(c.answer)
			server.until(ended)
		})
	}
}

func TestUSIOptions(t *testing.T) {
	c := serve(t, protocol.USI, shogi.Game{})
	c.send("usi")
	greeting := c.until("usiok")
	for _, option := range []string{"USI_Hash", "Threads", "MultiPV", "USI_Ponder", "USI_OwnBook", "Level"} {
		if !strings.Contains(greeting, "\noption name "+option+" type ") {
			t.Errorf("no %s in\n%s", option, greeting)
		}
	}
	c.send("setoption name USI_Hash value 8", "setoption name threads value 2", "setoption name USI_OwnBook value false",
		"setoption name MultiPV value 2", "setoption name USI_Ponder value true", "setoption name Threads value 0", "go depth 1")
	c.expect(`info string error: Threads is a number from 1 to 256, not "0"`)
	c.until("info depth 3 multipv 2 score cp -6 nodes 10 nps 10 time 1000 pv ")
	if answer := strings.Fields(c.read()); len(answer) != 4 || answer[2] != "ponder" {
		t.Errorf("got %v", answer)
	}
	if got := (<-c.searches).options; got != (ai.Options{Threads: 2, HashMB: 8, NoBook: true}) {
		t.Errorf("the engine has %+v", got)
	}
	c.send("setoption name ResignScore value 5", "go depth 1")
	c.until("bestmove resign")
}

func TestUSILimits(t *testing.T) {
	const ms = time.Millisecond
	c := serve(t, protocol.USI, shogi.Game{})
	c.send("position startpos moves 7g7f")
	for _, step := range []struct {
		commands string
		want     ai.Limits
	}{
		{"go", ai.Limits{Time: 5000 * ms}},
		{"go depth 4 nodes 900 movetime 50", ai.Limits{Depth: 4, Nodes: 900, Time: 50 * ms}},
		{"go depth 0", ai.Limits{Depth: 1}},
		{"go btime 1 wtime 9000 byoyomi 1000", ai.Limits{Clock: logic.TimeControl{Main: 9000 * ms, Byoyomi: 970 * ms}}},
		{"go btime 1 wtime 9000 binc 1 winc 200", ai.Limits{Clock: logic.TimeControl{Main: 8970 * ms, Increment: 200 * ms}}},
		{"go btime 0 wtime 0 binc 2000 winc 2000", ai.Limits{Clock: logic.TimeControl{Main: 971 * ms, Increment: 2000 * ms}}},
		{"go btime 0 wtime -5 byoyomi 0", ai.Limits{Clock: logic.TimeControl{Main: ms / 2}}},
		{"setoption name level value 2\ngo movetime 50", ai.Limits{Depth: 2, Time: 50 * ms, Noise: 7}},
	} {
		c.send(step.commands)
		c.until("bestmove")
		c.expectSearch(after(t, shogi.Game{}, "7g7f"), step.want)
	}
}

func TestUSIBadLinesChangeNothing(t *testing.T) {
	c := serve(t, protocol.USI, shogi.Game{})
	c.send("position startpos moves 7g7f")
	for _, bad := range []string{
		"setoption name Nothing value 1", "setoption", "ponderhit", "dance", strings.Repeat("go ", 1<<20),
	} {
		c.send(bad)
		if !strings.HasPrefix(c.read(), "info string error: ") {
			t.Errorf("%.40q was not reported", bad)
		}
	}
	c.send("go depth 1")
	c.expectSearch(after(t, shogi.Game{}, "7g7f"), ai.Limits{Depth: 1})
}

func TestUSIHoldsItsAnswerUntilReleased(t *testing.T) {
	for name, c := range map[string]struct{ start, release string }{
		"stop":           {"go infinite", "stop"},
		"gameover":       {"go ponder btime 0 wtime 0 byoyomi 100", "gameover lose"},
		"ponder missed":  {"go ponder btime 0 wtime 0 byoyomi 100", "stop"},
		"ponder is done": {"go ponder depth 1", "ponderhit"},
	} {
		t.Run(name, func(t *testing.T) {
			server := serve(t, protocol.USI, shogi.Game{})
			server.send(c.start)
			<-server.searches
			server.send("isready")
			if strings.Contains(server.until("readyok"), "bestmove") {
				t.Error("the answer came early")
			}
			server.send(c.release)
			server.until("bestmove")
			server.send("stop", "quit")
			server.expect(ended)
		})
	}
}

func TestUSIClockStartsAtPonderHit(t *testing.T) {
	c := serve(t, protocol.USI, shogi.Game{})
	c.send("go ponder btime 5030 wtime 1")
	c.expectSearch(shogi.Game{}.Start(), ai.Limits{})
	c.send("ponderhit")
	c.expectSearch(shogi.Game{}.Start(), ai.Limits{Clock: logic.TimeControl{Main: 5 * time.Second}})
	c.until("bestmove")
}

func TestUSIKeepsTheClockOfAnEngineThatDoesNot(t *testing.T) {
	c := serve(t, protocol.USI, shogi.Game{})
	c.send("go depth 99 btime 0 wtime 0 byoyomi 50")
	c.until("bestmove")
}

func TestUSIEndings(t *testing.T) {
	c := serve(t, protocol.USI, shogi.Game{})
	c.send("position sfen 4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1", "go depth 1")
	c.expect("bestmove resign")
	c.send("position sfen +R+R+B+BKGGGG/SS7/9/9/9/9/9/9/4k4 b 2P 1", "go depth 1")
	c.expect("bestmove win")
	c.send("position startpos moves"+strings.Repeat(" 2h3h 8b7b 3h2h 7b8b", 3), "go depth 1")
	if output := c.until("bestmove"); strings.Contains(output, "resign") {
		t.Errorf("a repetition gave %s", output)
	}
	c.send("go mate infinite")
	c.expect("checkmate nomate")
	c.send("position startpos moves 7g7f", "go mate 10")
	c.expect("checkmate timeout")
}

const ggfStart = "(;GM[Othello]PC[NBoard]PB[a]PW[b]RE[?]TI[1:00]TY[8]BO[8 ---------------------------O*------*O--------------------------- *]"

func TestNBoardGame(t *testing.T) {
	c := serve(t, protocol.NBoard, reversi.Game{})
	c.send("nboard 2", "set depth 6", "set contempt 0", "dance", "set game "+ggfStart+"B[F5//10]W[F6]B[E6/1.5/5];)", "ping 1")
	c.expect("set myname Stub", "set myname Stub6", "pong 1")
	c.send("move F4/0/2")
	// The move that "go" gives is not played.
	for range 2 {
		c.send("go")
		c.expect("status Thinking", "search C3-B2 -5.00 0 3", "nodestats 10 1.000", "=== C3/-5.00/1.000")
		c.expectSearch(after(t, reversi.Game{}, "f5 f6 e6 f4"), ai.Limits{Depth: 6, Clock: logic.TimeControl{Main: 45 * time.Second}})
	}
	c.send("hint 2")
	if output := c.until("nodestats 10"); strings.Count(output, "search ") != 2 {
		t.Errorf("hint 2 gave\n%s", output)
	}
	c.expect("status")
	c.send("analyze")
	c.expect("status Analysing the game", "analysis 4 -5.00")
	c.until("analysis 0 ")
	c.send("learn")
	c.until("learned")
}

func TestNBoardPingStopsThinking(t *testing.T) {
	c := serve(t, protocol.NBoard, reversi.Game{})
	c.send("set depth 99", "hint 1", "ping 7")
	c.until("pong 7")
	c.send("quit")
	c.expect(ended)
}

func TestNBoardPassesAndBadLines(t *testing.T) {
	c := serve(t, protocol.NBoard, reversi.Game{})
	for move := range strings.FieldsSeq(beforePass) {
		c.send("move " + move)
	}
	for _, bad := range []string{"move A8", "move", "set depth x", "hint"} {
		c.send(bad)
		if !strings.HasPrefix(c.read(), "status Error: ") {
			t.Errorf("%q was not reported", bad)
		}
	}
	c.send("go")
	c.until("=== PA/")
	c.expectSearch(after(t, reversi.Game{}, beforePass), ai.Limits{Time: 5 * time.Second})
	c.send("PA", "go")
	c.expectSearch(after(t, reversi.Game{}, beforePass+" pass"), ai.Limits{Time: 5 * time.Second})
}

// converse takes GTP commands and the responses to expect, by turns.
func (c *controller) converse(exchanges ...string) {
	c.Helper()
	for i := 0; i < len(exchanges); i += 2 {
		c.send(exchanges[i])
		c.expect(exchanges[i+1], "")
	}
}

func (c *controller) playInTurn(moves string) {
	c.Helper()
	for i, move := range strings.Fields(moves) {
		c.converse(fmt.Sprintf("play %c %s", "bw"[i%2], move), "= ")
	}
}

func TestGTPFraming(t *testing.T) {
	c := serve(t, protocol.GTP, reversi.Game{})
	c.converse(
		"# a comment\n\n7 protocol_version # another", "=7 2",
		"\tna\x01me\r", "= Stub",
		"8 dance", "?8 unknown command",
		"9", "?9 unknown command",
		"known_command genmove", "= true",
		"known_command dance", "= false",
		"boardsize 19", "? unacceptable size",
		"komi 6.5", "= ",
		"set_game Othello", "= ",
		"play b", "? syntax error",
		"play red f5", "? syntax error",
		"play b i9", "? syntax error",
		"play b a1", "? illegal move",
		"play w f5", "? illegal move",
		"play b pass", "? illegal move",
		"genmove w", "? it is black's turn",
		"undo", "? cannot undo",
		"final_score", "? cannot score",
		"reg_genmove b", "= d3",
		"play BLACK F5", "= ",
		"undo", "= ",
		"genmove b", "= d3",
		"play b c4", "? illegal move",
		"quit", "= ",
	)
	c.expect(ended)
}

func TestGTPPassesGivenOrLeftOut(t *testing.T) {
	c := serve(t, protocol.GTP, reversi.Game{})
	c.playInTurn(beforePass)
	c.converse(
		"play w a8", "? illegal move",
		"genmove b", "= pass", "undo", "= ",
		"play b pass", "= ", "play w e3", "= ", "undo", "= ", "undo", "= ",
		"play w e3", "= ", "undo", "= ",
		"genmove w", "= e3",
	)
}

func TestGTPFinishedGame(t *testing.T) {
	c := serve(t, protocol.GTP, reversi.Game{})
	c.playInTurn("e6 f4 e3 f6 g5 d6 e7 f5 c5")
	c.converse("genmove w", "= pass", "play b pass", "= ", "final_score", "= B+64")
}

func TestGTPTime(t *testing.T) {
	c := serve(t, protocol.GTP, reversi.Game{})
	for commands, want := range map[string]ai.Limits{
		"time_settings 60 10 5":                     {Clock: logic.TimeControl{Main: time.Minute, Byoyomi: 2 * time.Second}},
		"time_settings 60 0 0|time_left b 7 0":      {Clock: logic.TimeControl{Main: 7 * time.Second}},
		"time_settings 60 10 5|time_left black 6 2": {Clock: logic.TimeControl{Byoyomi: 3 * time.Second}},
		"time_settings 0 1 0":                       {Time: 5 * time.Second},
	} {
		for command := range strings.SplitSeq(commands, "|") {
			c.converse(command, "= ")
		}
		c.converse("reg_genmove b", "= d3")
		c.expectSearch(reversi.Game{}.Start(), want)
	}
}

func TestGTPTricolor(t *testing.T) {
	c := serve(t, protocol.GTP, tricolor.Game{})
	c.converse(
		"boardsize 8", "? unacceptable size", "boardsize 9", "= ", "list_games", "= Tricolor",
		"sanban-setup ------XO-"+strings.Repeat("-", 72)+" X -", "= ",
		"play b i1", "= ",
		"sanban-setup "+strings.Repeat("X", 40)+"G"+strings.Repeat("O", 40)+" X O", "= ",
		"final_score", "= W+0.5",
	)
}
