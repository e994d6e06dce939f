package protocol

import (
	"cmp"
	"context"
	"path/filepath"
	"sync"
	"time"

	"sanban/ai"
	"sanban/ai/protocol/internal/child"
	"sanban/internal/phrase"
	"sanban/logic"
)

// quitGrace is how long an engine has to exit by itself.
const quitGrace = 250 * time.Millisecond

// dialect is the controller's side of one protocol, for one run of a program.
type dialect interface {
	// greet makes the handshake and returns the engine's name, if it has one.
	greet(l *link) (string, error)
	newGame(l *link) error
	// prepare tells the engine what it can be told ahead of a search.
	prepare(l *link, pos logic.Position, limits ai.Limits) error
	// search returns what the engine said, which may be illegal.
	search(ctx context.Context, l *link, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error)
}

// Client is an outside program as an ai.Engine. The program starts when it is
// first needed; after a failure it is killed, and the next search starts it
// afresh. Close may be called at any time and ends a search at once.
type Client struct {
	program Program
	command child.Command
	options ai.Options

	// These belong to the one search that runs at a time.
	link    *link
	dialect dialect

	mu      sync.Mutex
	process *child.Process
	name    string
	inGame  bool
	closed  bool
	// spent is the processor time of ended runs; loading is what the current
	// run took to start and to begin its games.
	spent, loading time.Duration
}

// NewClient finds the program without starting it. A USI engine is also given
// those of the options that it declares.
func NewClient(program Program, options ai.Options) (*Client, error) {
	command, err := child.Resolve(program.Command, program.Folder)
	if err != nil {
		return nil, err
	}
	program.Patience = cmp.Or(program.Patience, 10*time.Second)
	c := &Client{program: program, command: command, options: options, name: filepath.Base(command.Path)}
	if c.newDialect() == nil {
		return nil, phrase.Errorf("unknown protocol %q", program.Protocol)
	}
	return c, nil
}

func (c *Client) newDialect() dialect {
	switch c.program.Protocol {
	case USI:
		return &usiClient{program: c.program, options: c.options}
	case NBoard:
		return &nboardClient{options: c.program.Options}
	case GTP:
		return &gtpClient{options: c.program.Options}
	}
	return nil
}

// Name is what the engine calls itself, or its file's name until it has said.
func (c *Client) Name() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.name
}

// Prepare starts the program and its game, so that a search need not spend
// its clock on that.
func (c *Client) Prepare() error {
	if c.link == nil {
		if err := c.start(); err != nil {
			return c.fail(err)
		}
	}
	c.mu.Lock()
	begun := c.inGame
	c.inGame = true
	c.mu.Unlock()
	if begun {
		return nil
	}
	before := c.link.process.CPUTime()
	if err := c.dialect.newGame(c.link); err != nil {
		return c.fail(err)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.loading += c.link.process.CPUTime() - before
	return nil
}

func (c *Client) prepareFor(pos logic.Position, limits ai.Limits) error {
	if err := c.Prepare(); err != nil {
		return err
	}
	if err := c.dialect.prepare(c.link, pos, limits); err != nil {
		return c.fail(err)
	}
	return nil
}

func (c *Client) start() error {
	process, err := c.launch()
	if err != nil {
		return err
	}
	c.link, c.dialect = &link{process: process, patience: c.program.Patience}, c.newDialect()
	name, err := c.dialect.greet(c.link)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.name, c.inGame, c.loading = cmp.Or(printable(name), c.name), false, process.CPUTime()
	return err
}

func (c *Client) launch() (*child.Process, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return nil, ErrClosed
	}
	// NBoard's specification lets an engine answer on standard error.
	process, err := child.Start(c.command, c.program.Protocol == NBoard)
	if err != nil {
		return nil, phrase.Errorf("could not be started: %w", err)
	}
	c.process = process
	return process, nil
}

// fail ends the program, whose state can no longer be known, and names it.
func (c *Client) fail(err error) error {
	c.link = nil
	c.mu.Lock()
	defer c.mu.Unlock()
	c.end(0)
	if c.closed {
		err = ErrClosed
	}
	return phrase.Errorf("engine %s %w", c.name, err)
}

// end needs c.mu.
func (c *Client) end(grace time.Duration) {
	if c.process != nil {
		c.process.End(grace)
		c.spent += max(c.process.CPUTime()-c.loading, 0)
		c.process, c.loading = nil, 0
	}
}

// Search asks the program for a move and checks it. When ctx is done the
// program is told to answer now, which GTP has no way to say.
func (c *Client) Search(ctx context.Context, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	if pos.Outcome().Over() {
		return ai.Info{}, ai.ErrGameOver
	}
	// Engines disagree on how to be asked for a pass, and there is no choice.
	if logic.MustPass(pos) {
		return conclude(ai.Info{}, logic.Pass), nil
	}
	if err := c.Prepare(); err != nil {
		return ai.Info{}, err
	}
	if report == nil {
		report = func(ai.Info) {}
	}
	began := time.Now()
	info, err := c.dialect.search(ctx, c.link, pos, limits, report)
	if err != nil {
		return ai.Info{}, c.fail(err)
	}
	if !info.Resign {
		if _, err := pos.Play(info.Move()); err != nil {
			return ai.Info{}, c.fail(phrase.Errorf("played an %w", err))
		}
	}
	info.Elapsed = time.Since(began)
	return info, nil
}

// NewGame makes the next search the first of a game.
func (c *Client) NewGame() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.inGame = false
}

// GameOver tells a USI engine, which played side, how its game ended. It does
// not wait. The next search is the first of a new game, as USI requires.
func (c *Client) GameOver(result logic.Result, side logic.Side) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.process == nil || c.program.Protocol != USI || !c.inGame {
		return
	}
	c.inGame = false
	switch result {
	case logic.Win(side):
		c.process.Send("gameover win")
	case logic.Win(side.Other()):
		c.process.Send("gameover lose")
	default:
		c.process.Send("gameover draw")
	}
}

// CPUTime is, after Close, the processor time that the program used. Where
// the system can tell, starting up and clearing for a new game are left out.
func (c *Client) CPUTime() time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.spent
}

// Close asks the program to quit, and kills it if it has not within a quarter
// of a second.
func (c *Client) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closed = true
	if c.process != nil {
		c.process.Send("quit")
	}
	c.end(quitGrace)
	return nil
}
