package protocol_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"sanban/ai"
	"sanban/ai/protocol"
)

// The test binary is also every outside engine that the tests need.
func TestMain(m *testing.M) {
	if len(os.Args) > 3 && os.Args[1] == "fake" {
		fake(protocol.Protocol(os.Args[2]), os.Args[3], os.Args[4:])
		return
	}
	os.Exit(m.Run())
}

func fakeProgram(p protocol.Protocol, behaviour string, args ...string) protocol.Program {
	self, err := os.Executable()
	if err != nil {
		panic(err)
	}
	words := append([]string{self, "fake", string(p), behaviour}, args...)
	return protocol.Program{Protocol: p, Command: `"` + strings.Join(words, `" "`) + `"`}
}

// fake shakes hands, writes all that it hears to heard.txt if it is given a
// folder, and does what behaviour says when asked for a move.
func fake(p protocol.Protocol, behaviour string, args []string) {
	switch behaviour {
	case "controller":
		client, _ := protocol.NewClient(fakeProgram(p, "wrapper", args...), ai.Options{})
		fmt.Println(client.Prepare())
		time.Sleep(time.Minute)
	case "wrapper":
		engine := exec.Command(os.Args[0], "fake", string(p), "stubborn", args[0])
		engine.Stdin, engine.Stdout = os.Stdin, os.Stdout
		_ = engine.Run()
		return
	case "stubborn":
		// The lock shows whether this process is alive.
		lock := flock.New(args[0])
		_ = lock.Lock()
		defer func() { time.Sleep(time.Minute); _ = lock.Unlock() }()
	case "mute":
		time.Sleep(time.Minute)
	}
	// Each line is appended, because a test may read the file at any moment.
	heard := io.Discard
	if file, err := os.OpenFile("heard.txt", os.O_WRONLY|os.O_APPEND, 0); err == nil {
		defer func() { _ = file.Close() }()
		heard = file
	}
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		line := input.Text()
		fmt.Fprintln(heard, line)
		switch word, rest, _ := strings.Cut(line, " "); {
		case word == "quit":
			return
		case word == "stop" && behaviour == "wait":
			fmt.Println("bestmove 7g7f")
		case word == "isready" && behaviour == "keep-alive":
			for range 12 {
				fmt.Println()
				time.Sleep(250 * time.Millisecond)
			}
			behaviour = "say"
			fmt.Println("readyok")
		case word == "name" && len(args) > 1:
			fmt.Printf("= %s\n\n", args[1])
		case word == "go" || word == "genmove":
			misbehave(behaviour, args)
		default:
			fmt.Print(smallTalk(p, word, rest))
		}
	}
}

func smallTalk(p protocol.Protocol, word, rest string) string {
	switch {
	case word == "usi":
		return "A banner\r\nid name Fake\r\noption name Threads type spin default 4\r\noption name Eval Dir type string\r\nusiok\r\n"
	case word == "isready":
		return "readyok\n"
	case word == "ping":
		return "set myname Fake\npong " + rest + "\n"
	case p != protocol.GTP:
		return ""
	case word == "name":
		return "= Fake\n\n"
	case strings.HasSuffix(rest, "pass"):
		return "? syntax error\n\n"
	}
	return "=\n\n"
}

func misbehave(behaviour string, args []string) {
	switch behaviour {
	case "say":
		fmt.Print(strings.ReplaceAll(args[0], "|", "\n"))
	case "hang":
		time.Sleep(time.Minute)
	case "crash":
		fmt.Fprintln(os.Stderr, "out of memory")
		os.Exit(3)
	case "flood":
		for {
			fmt.Print(strings.Repeat("info string "+strings.Repeat("x", 1000)+"\n", 100))
		}
	case "endless-line":
		for {
			fmt.Print(strings.Repeat("x", 1<<16))
		}
	}
}
