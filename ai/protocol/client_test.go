package protocol_test

import (
	"bufio"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"sanban/ai"
	"sanban/ai/protocol"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
)

// beforePass is a game of Reversi after which Black has no move.
const beforePass = "d3 c3 b3 b2 f5 a3 a1 c1"

var protocols = []protocol.Protocol{protocol.USI, protocol.NBoard, protocol.GTP}

func gameOf(p protocol.Protocol) logic.Game {
	if p == protocol.USI {
		return shogi.Game{}
	}
	return reversi.Game{}
}

func after(t *testing.T, game logic.Game, moves string) logic.Position {
	t.Helper()
	pos := game.Start()
	for move := range strings.FieldsSeq(moves) {
		var err error
		pos, err = pos.Play(logic.Move(move))
		if err != nil {
			t.Fatal(err)
		}
	}
	return pos
}

func connect(t *testing.T, program protocol.Program) *protocol.Client {
	t.Helper()
	client, err := protocol.NewClient(program, ai.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = client.Close() })
	return client
}

// overhear returns a function that gives all that the engine has been sent.
func overhear(t *testing.T, program *protocol.Program) func() string {
	t.Helper()
	program.Folder = t.TempDir()
	path := filepath.Join(program.Folder, "heard.txt")
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	return func() string {
		heard, _ := os.ReadFile(path)
		return string(heard)
	}
}

func line(kind ai.ScoreKind, score float64, depth int, moves ...logic.Move) ai.Line {
	return ai.Line{Moves: moves, Score: ai.Score{Kind: kind, Value: score}, Depth: depth}
}

func TestClientReadsAnswers(t *testing.T) {
	for name, c := range map[string]struct {
		protocol protocol.Protocol
		output   string
		want     ai.Line
	}{
		"USI with a line":         {protocol.USI, "info depth 3 score cp -40 nodes 9 pv 7g7f 3c3d|bestmove 7g7f ponder 3c3d|", line(ai.Estimate, -40, 3, "7g7f", "3c3d")},
		"USI line ends illegally": {protocol.USI, "info depth 2 score mate 5 pv 7g7f rep_draw|bestmove 7g7f|", line(ai.Mate, 5, 2, "7g7f")},
		"USI info string":         {protocol.USI, "info string score cp 7 pv 2g2f||bestmove 7g7f|", line(ai.Unknown, 0, 0, "7g7f")},
		"NTest, blank score":      {protocol.NBoard, "chatter|search F5d6 1.5 0 12|=== F5//1.35|", line(ai.Estimate, 1.5, 12, "f5", "d6")},
		"NTest, solved":           {protocol.NBoard, "search F5-D6 -2,0 0 100%|=== F5/-2/0|", line(ai.Exact, -2, 0, "f5", "d6")},
		"Edax":                    {protocol.NBoard, "=== d3 -1.00 0.0|", line(ai.Estimate, -1, 0, "d3")},
		"Rhino":                   {protocol.GTP, "thinking|= F5||", line(ai.Unknown, 0, 0, "f5")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			client := connect(t, fakeProgram(c.protocol, "say", c.output))
			info, err := client.Search(t.Context(), gameOf(c.protocol).Start(), ai.Limits{Depth: 1}, nil)
			if err != nil || !reflect.DeepEqual(info.Best(), c.want) || client.Name() != "Fake" {
				t.Errorf("%s gave %+v, %v; want %+v", client.Name(), info.Best(), err, c.want)
			}
		})
	}
}

func TestClientReadsResignation(t *testing.T) {
	for p, output := range map[protocol.Protocol]string{protocol.USI: "bestmove resign|", protocol.GTP: "= resign||"} {
		info, err := connect(t, fakeProgram(p, "say", output)).Search(t.Context(), gameOf(p).Start(), ai.Limits{Depth: 1}, nil)
		if err != nil || !info.Resign {
			t.Errorf("%s: %+v, %v", p, info, err)
		}
	}
}

func TestUSIClientSendsOptionsAndLimits(t *testing.T) {
	for _, c := range []struct {
		limits ai.Limits
		pace   protocol.Pace
		want   string
	}{
		{ai.Limits{Time: time.Minute}, "", "go movetime 60000"},
		{ai.Limits{Time: time.Minute}, protocol.PaceByoyomi, "go btime 0 wtime 0 byoyomi 60000"},
		{ai.Limits{Time: time.Minute}, protocol.PaceStop, "go infinite"},
		{ai.Limits{Depth: 4, Nodes: 500}, "", "go depth 4 nodes 500"},
		{ai.Limits{Clock: logic.TimeControl{Main: 9 * time.Second, Increment: time.Second}}, "", "go btime 8000 wtime 8000 binc 1000 winc 1000"},
	} {
		program := fakeProgram(protocol.USI, "say", "bestmove 3c3d|")
		program.Options, program.Pace = []protocol.Option{{Name: "eval dir", Value: "my eval"}}, c.pace
		heard := overhear(t, &program)
		if _, err := connect(t, program).Search(t.Context(), after(t, shogi.Game{}, "7g7f"), c.limits, nil); err != nil {
			t.Fatal(err)
		}
		want := "usi\nsetoption name Threads value 1\nsetoption name Eval Dir value my eval\nisready\nisready\nusinewgame\n" +
			"position startpos moves 7g7f\n" + c.want + "\n"
		if heard() != want {
			t.Errorf("the engine heard\n%swant\n%s", heard(), want)
		}
	}
}

func TestUSIClientRefusesAMisspeltOption(t *testing.T) {
	program := fakeProgram(protocol.USI, "wait")
	program.Options = []protocol.Option{{Name: "Thraeds", Value: "2"}}
	if err := connect(t, program).Prepare(); !errors.Is(err, protocol.ErrRefused) || !strings.Contains(err.Error(), "Eval Dir, Threads") {
		t.Errorf("got %v", err)
	}
}

func TestClientsSpellPasses(t *testing.T) {
	for p, c := range map[protocol.Protocol]struct{ output, want string }{
		protocol.NBoard: {"=== E3|", "W[C1]B[PA];)\n"},
		protocol.GTP:    {"= e3||", "play white c1\nplay black pass\ngenmove white\n"},
	} {
		program := fakeProgram(p, "say", c.output)
		heard := overhear(t, &program)
		client := connect(t, program)
		info, err := client.Search(t.Context(), after(t, reversi.Game{}, beforePass), ai.Limits{Depth: 1}, nil)
		if err != nil || info.Move() != logic.Pass || heard() != "" {
			t.Errorf("%s: a forced pass gave %v, %v after %q", p, info.Move(), err, heard())
		}
		_, err = client.Search(t.Context(), after(t, reversi.Game{}, beforePass+" pass"), ai.Limits{Depth: 1}, nil)
		if err != nil || !strings.Contains(heard(), c.want) {
			t.Errorf("%s: %v after\n%s", p, err, heard())
		}
	}
}

func TestGTPClientReplaysOnlyAfterAnUndo(t *testing.T) {
	program := fakeProgram(protocol.GTP, "say", "= c3||")
	heard := overhear(t, &program)
	client := connect(t, program)
	for _, moves := range []string{"d3", "d3 c3 c4 e3 c2 b4", "d3"} {
		// The second answer is illegal, which restarts the engine.
		_, _ = client.Search(t.Context(), after(t, reversi.Game{}, moves), ai.Limits{Depth: 1}, nil)
		if moves != "d3" && !strings.Contains(heard(), "play black d3\ngenmove white\nplay black c4\n") {
			t.Errorf("the engine's own move was sent back:\n%s", heard())
		}
	}
	if _, err := client.Search(t.Context(), after(t, reversi.Game{}, "c4"), ai.Limits{Depth: 1}, nil); err != nil {
		t.Fatal(err)
	}
	if !strings.HasSuffix(heard(), "genmove white\nboardsize 8\nclear_board\nplay black c4\ngenmove white\n") {
		t.Errorf("the board was not cleared:\n%s", heard())
	}
}

func TestMisbehavingEngines(t *testing.T) {
	for _, p := range protocols {
		for behaviour, want := range map[string]error{
			"mute": protocol.ErrHung, "hang": protocol.ErrHung, "crash": protocol.ErrCrashed,
			"flood": protocol.ErrFlooded, "endless-line": protocol.ErrFlooded,
		} {
			t.Run(string(p)+" "+behaviour, func(t *testing.T) {
				t.Parallel()
				program := fakeProgram(p, behaviour)
				if errors.Is(want, protocol.ErrHung) {
					program.Patience = 30 * time.Millisecond
				}
				client := connect(t, program)
				// On a busy machine a good handshake may miss so short a patience.
				for behaviour == "hang" && errors.Is(client.Prepare(), protocol.ErrHung) {
					program.Patience *= 2
					client = connect(t, program)
				}
				// The second search shows that a failure leaves the client usable.
				for range 2 {
					_, err := client.Search(t.Context(), gameOf(p).Start(), ai.Limits{Time: time.Millisecond}, nil)
					if !errors.Is(err, want) {
						t.Fatalf("got %v, want %v", err, want)
					}
					if behaviour == "crash" && !strings.Contains(err.Error(), "engine Fake crashed: it exited (exit status 3)") {
						t.Errorf("unclear message: %v", err)
					}
				}
			})
		}
	}
}

func TestIllegalMovesAreCaught(t *testing.T) {
	for p, outputs := range map[protocol.Protocol][]string{
		protocol.USI:    {"bestmove 1a1b|", "bestmove win|", "bestmove|", "bestmove (none)|"},
		protocol.NBoard: {"=== A1|", "=== PA|", "===|"},
		protocol.GTP:    {"= a1||", "= pass||", "=||"},
	} {
		for _, output := range outputs {
			_, err := connect(t, fakeProgram(p, "say", output)).Search(t.Context(), gameOf(p).Start(), ai.Limits{Depth: 1}, nil)
			if _, illegal := errors.AsType[*logic.IllegalMoveError](err); !illegal {
				t.Errorf("%q gave %v", output, err)
			}
		}
	}
}

func TestCancellingSendsStop(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	info, err := connect(t, fakeProgram(protocol.USI, "wait")).Search(ctx, shogi.Game{}.Start(), ai.Limits{}, nil)
	if err != nil || info.Move() != "7g7f" {
		t.Errorf("got %v, %v", info.Move(), err)
	}
}

func TestCloseEndsASearch(t *testing.T) {
	client := connect(t, fakeProgram(protocol.GTP, "hang"))
	if err := client.Prepare(); err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(20*time.Millisecond, func() { _ = client.Close() })
	if _, err := client.Search(t.Context(), reversi.Game{}.Start(), ai.Limits{Depth: 1}, nil); !errors.Is(err, protocol.ErrClosed) {
		t.Errorf("got %v", err)
	}
}

// expectDeath checks that the holder of a lock is alive, and dead after end.
func expectDeath(t *testing.T, path string, end func()) {
	t.Helper()
	lock := flock.New(path)
	defer func() { _ = lock.Close() }()
	if free, err := lock.TryLock(); free || err != nil {
		t.Fatalf("the engine is not running: %v", err)
	}
	end()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	if free, _ := lock.TryLockContext(ctx, 5*time.Millisecond); !free {
		t.Error("the engine is still running")
	}
}

func TestCloseKillsAStubbornEngineBehindAWrapper(t *testing.T) {
	lock := filepath.Join(t.TempDir(), "alive")
	client := connect(t, fakeProgram(protocol.USI, "wrapper", lock))
	if err := client.Prepare(); err != nil {
		t.Fatal(err)
	}
	expectDeath(t, lock, func() { _ = client.Close() })
}

func TestNoEngineOutlivesAKilledController(t *testing.T) {
	lock := filepath.Join(t.TempDir(), "alive")
	controller := exec.CommandContext(t.Context(), os.Args[0], "fake", "usi", "controller", lock)
	output, err := controller.StdoutPipe()
	if err == nil {
		err = controller.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = controller.Process.Kill(); _ = controller.Wait() }()
	if ready, _ := bufio.NewReader(output).ReadString('\n'); ready != "<nil>\n" {
		t.Fatalf("the controller said %q", ready)
	}
	expectDeath(t, lock, func() { _ = controller.Process.Kill() })
}
