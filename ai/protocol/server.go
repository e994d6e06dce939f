package protocol

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"sanban/ai"
	"sanban/logic"
)

const (
	// maxCommand is the longest line of input, far beyond any game.
	maxCommand = 1 << 20
	// overlong stands in for a longer line, as a command that nothing knows.
	overlong = "(a-line-too-long-to-read)"
	// lastCall is how long a search may run on when nobody can be waiting for
	// it but a script, whose input arrives all at once.
	lastCall = time.Second
)

var errNoPosition = errors.New("the last position was refused, so there is none to search")

// Server lends an engine to another program.
type Server struct {
	Name, Version string
	Game          logic.Game
	// NewEngine is called again when the controller changes the Options.
	NewEngine func(ai.Options) ai.Engine
	Options   ai.Options
	// Limits are the most that any search may use; zero leaves it to the
	// controller. USI has its Level option instead, and takes only the Seed.
	Limits ai.Limits
	// Ladder holds the levels. The top one plays where nothing sets a limit.
	Ladder ai.Ladder
	// Openings are the strategies that USI's Opening option offers.
	Openings []ai.Opening
	// Mate answers USI's "go mate".
	Mate func(ctx context.Context, pos logic.Position, report func(ai.Info)) (ai.Info, error)
	// Diagram answers GTP's "showboard".
	Diagram func(logic.Position) string
}

// Detect returns the protocol that a controller's first line begins.
func Detect(line string) Protocol {
	word, _ := cutWord(strings.TrimPrefix(line, byteOrderMark))
	if p := Protocol(word); p == USI || p == NBoard {
		return p
	}
	return GTP
}

// Serve answers commands until "quit" or the end of the input.
func (s Server) Serve(p Protocol, in io.Reader, out io.Writer) error {
	served := make(chan struct{})
	defer close(served)
	c := &session{Server: s, out: out, input: readLines(in, served), pos: s.Game.Start(), engine: s.NewEngine(s.Options)}
	switch p {
	case USI:
		serveUSI(c)
	case NBoard:
		serveNBoard(c)
	case GTP:
		serveGTP(c)
	default:
		return fmt.Errorf("unknown protocol %q", p)
	}
	c.settle()
	return errors.Join(c.writeErr, c.engine.Close())
}

// session is what every protocol's server holds.
type session struct {
	Server
	engine ai.Engine
	// pos is nil after a position was refused, until the next is given.
	pos   logic.Position
	input <-chan string
	// task is the latest search, which may have ended.
	task *task

	writing  sync.Mutex
	out      io.Writer
	writeErr error
}

// task is work that runs while input is being read.
type task struct {
	stop func()
	done chan struct{}
	// endless work waits for the controller, so it cannot be waited for.
	endless bool
}

func (s *session) say(format string, args ...any) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if _, err := fmt.Fprintf(s.out, format+"\n", args...); err != nil {
		s.writeErr = err
	}
}

// bound narrows what the controller asked for to what player allows.
func (s *session) bound(asked, player ai.Limits) ai.Limits {
	player.Seed = 0
	if asked == (ai.Limits{}) && player == (ai.Limits{}) {
		player = s.Ladder[ai.Levels-1]
	}
	player.Depth, player.Nodes = tighter(asked.Depth, player.Depth), tighter(asked.Nodes, player.Nodes)
	player.Time, player.Clock, player.Seed = tighter(asked.Time, player.Time), asked.Clock, s.Limits.Seed
	return player
}

// prepare sets the engine up for a search within limits. Commands that come
// before a controller starts its clock call it.
func (s *session) prepare(limits ai.Limits) {
	if engine, ok := s.engine.(preparer); ok && !s.busy() {
		engine.Prepare(limits)
	}
}

// begin runs work in the background once the work before it has ended.
func (s *session) begin(endless bool, work func(ctx context.Context)) {
	s.settle()
	ctx, stop := context.WithCancel(context.Background())
	t := &task{stop: stop, done: make(chan struct{}), endless: endless}
	s.task = t
	go func() {
		defer close(t.done)
		defer stop()
		work(ctx)
	}()
}

func (s *session) busy() bool {
	if s.task == nil {
		return false
	}
	select {
	case <-s.task.done:
		return false
	default:
		return true
	}
}

// halt stops the search and waits for its answer to be written.
func (s *session) halt() {
	if s.task != nil {
		s.task.stop()
		<-s.task.done
	}
}

// settle is halt, after a last call for a search that would end by itself.
func (s *session) settle() {
	if s.task != nil && !s.task.endless {
		select {
		case <-s.task.done:
		case <-time.After(lastCall):
		}
	}
	s.halt()
}

// readLines delivers the lines of in until it ends or served is closed.
func readLines(in io.Reader, served <-chan struct{}) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		reader := bufio.NewReaderSize(in, maxCommand)
		for {
			data, err := reader.ReadSlice('\n')
			line := strings.TrimSpace(strings.TrimPrefix(string(data), byteOrderMark))
			for errors.Is(err, bufio.ErrBufferFull) {
				line = overlong
				_, err = reader.ReadSlice('\n')
			}
			if line != "" {
				select {
				case lines <- line:
				case <-served:
					return
				}
			}
			if err != nil {
				return
			}
		}
	}()
	return lines
}

// cutWord splits text after its first word.
func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexAny(text, " \t"); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}
