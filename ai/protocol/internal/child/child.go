// Package child runs a program that talks in lines and cannot be trusted to
// read, to answer, to stop writing or to exit. It never outlives this process.
package child

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"sanban/internal/phrase"
)

// MaxLine is the longest line that a program may write.
const MaxLine = 1 << 20

// Ways in which a program's output ends.
var (
	ErrExited   = phrase.Errorf("it exited")
	ErrLongLine = phrase.Errorf("it wrote a line of more than %d bytes", MaxLine)
)

// Process is a running program.
type Process struct {
	cmd    *exec.Cmd
	group  *processGroup
	stderr tail

	input  chan string
	output chan string
	// readErr is set before output is closed.
	readErr error
	exited  chan struct{}
	killed  chan struct{}
	kill    func()
}

// Start runs the command. With mixed set, its standard error counts as output.
func Start(command Command, mixed bool) (*Process, error) {
	// An os.Pipe of our own stays readable after Wait, so last words are kept.
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = writer.Close() }()
	p := &Process{
		cmd:    exec.Command(command.Path, command.Args...),
		input:  make(chan string, 1024),
		output: make(chan string, 256),
		exited: make(chan struct{}),
		killed: make(chan struct{}),
	}
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = command.Folder, writer, &p.stderr
	if mixed {
		p.cmd.Stderr = writer
	}
	p.cmd.WaitDelay = 100 * time.Millisecond
	stdin, err := p.cmd.StdinPipe()
	if err == nil {
		p.group, err = startInGroup(p.cmd)
	}
	if err != nil {
		_ = reader.Close()
		return nil, err
	}
	release := sync.OnceFunc(p.group.release)
	p.kill = sync.OnceFunc(func() {
		close(p.killed)
		_ = p.cmd.Process.Kill()
		release()
		<-p.exited
		_ = reader.Close()
	})
	go p.write(stdin)
	go p.read(reader)
	go func() {
		_ = p.cmd.Wait()
		// What it started would otherwise hold the output open.
		release()
		close(p.exited)
	}()
	return p, nil
}

func (p *Process) write(stdin io.Writer) {
	for {
		select {
		case line := <-p.input:
			// A failed write shows as an exit or as silence.
			_, _ = io.WriteString(stdin, line+"\n")
		case <-p.exited:
			return
		}
	}
}

func (p *Process) read(stdout io.Reader) {
	defer close(p.output)
	p.readErr = ErrExited
	scanner := bufio.NewScanner(stdout)
	scanner.Buffer(nil, MaxLine)
	for scanner.Scan() {
		select {
		case p.output <- scanner.Text():
		case <-p.killed:
			return
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		p.readErr = ErrLongLine
	}
}

// Send queues a line without waiting. A program that has stopped reading
// loses it, and is found out by its silence.
func (p *Process) Send(line string) {
	select {
	case p.input <- line:
	default:
	}
}

// Lines is the program's output. Once it is closed, Err says why.
func (p *Process) Lines() <-chan string { return p.output }

// Err kills the program and explains why Lines was closed.
func (p *Process) Err() error {
	p.End(100 * time.Millisecond)
	if !errors.Is(p.readErr, ErrExited) {
		return p.readErr
	}
	if words := p.stderr.lastLine(); words != "" {
		return phrase.Errorf("%w (%s) after writing %.200q", ErrExited, p.cmd.ProcessState, words)
	}
	return phrase.Errorf("%w (%s)", ErrExited, p.cmd.ProcessState)
}

// End gives the program grace to exit, then kills it and all that it started.
func (p *Process) End(grace time.Duration) {
	select {
	case <-p.exited:
	case <-time.After(grace):
	}
	p.kill()
}

// CPUTime is the processor time used so far. While the program runs, it is
// zero on systems other than Linux and Windows.
func (p *Process) CPUTime() time.Duration {
	select {
	case <-p.exited:
		return p.cmd.ProcessState.UserTime() + p.cmd.ProcessState.SystemTime()
	default:
		return liveCPUTime(p.cmd.Process.Pid)
	}
}

// tail keeps the end of what is written to it.
type tail struct{ data []byte }

func (t *tail) Write(data []byte) (int, error) {
	const kept = 1024
	t.data = append(t.data, data...)
	t.data = t.data[:copy(t.data, t.data[max(len(t.data)-kept, 0):])]
	return len(data), nil
}

func (t *tail) lastLine() string {
	text := strings.TrimSpace(string(t.data))
	return text[strings.LastIndexByte(text, '\n')+1:]
}
