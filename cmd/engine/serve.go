package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"

	"sanban/ai"
	"sanban/ai/protocol"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
)

// serverFlags are common to the commands that speak a protocol.
type serverFlags struct {
	AI   aiFlags  `embed:""`
	Seed seedFlag `embed:""`
}

type usiCommand struct {
	Server serverFlags `embed:""`
}

func (u *usiCommand) Validate() error { return u.Server.AI.check() }

func (u *usiCommand) Run(c *console) error {
	return u.Server.serve(c, protocol.USI, catalog.Speaking(catalog.USI), playerFlag{})
}

type nboardCommand struct {
	Player playerFlag  `placeholder:"PLAYER" help:"Play no stronger than this."`
	Server serverFlags `embed:""`
}

func (n *nboardCommand) Validate() error { return n.Server.AI.check() }

func (n *nboardCommand) Run(c *console) error {
	return n.Server.serve(c, protocol.NBoard, catalog.Speaking(catalog.NBoard), n.Player)
}

type gtpCommand struct {
	Game   gameFlag    `default:"reversi" placeholder:"GAME" help:"reversi (the default) or tricolor."`
	Player playerFlag  `placeholder:"PLAYER" help:"Who plays (default: full strength)."`
	Server serverFlags `embed:""`
}

func (g *gtpCommand) Validate() error {
	if !slices.Contains(g.Game.Protocols, catalog.GTP) {
		return fmt.Errorf("GTP cannot express the moves of %s", g.Game.Game.Name())
	}
	return g.Server.AI.check()
}

func (g *gtpCommand) Run(c *console) error {
	return g.Server.serve(c, protocol.GTP, g.Game.Entry, g.Player)
}

// detectCommand runs when there is no command.
type detectCommand struct {
	Server serverFlags `embed:""`
}

func (d *detectCommand) Validate() error { return d.Server.AI.check() }

func (d *detectCommand) Run(c *console) error {
	reader := bufio.NewReader(c.in)
	var first string
	for strings.TrimSpace(first) == "" {
		line, err := reader.ReadSlice('\n')
		first = string(line)
		if err != nil {
			break
		}
	}
	spoken := protocol.Detect(first)
	rewound := console{in: io.MultiReader(strings.NewReader(first), reader), out: c.out, log: c.log}
	return d.Server.serve(&rewound, spoken, catalog.Speaking(catalog.Kind(spoken)), playerFlag{})
}

func (f serverFlags) serve(c *console, spoken protocol.Protocol, game catalog.Entry, player playerFlag) error {
	server := protocol.Server{
		Name: "Sanban", Version: catalog.Version, Game: game.Game, Ladder: game.Ladder, Diagram: game.Diagram,
		Options: f.AI.options(), Openings: game.Openings,
		NewEngine: func(options ai.Options) ai.Engine {
			leaveRoomForInput(options)
			return game.NewEngine(options)
		},
		Mate: func(ctx context.Context, pos logic.Position, report func(ai.Info)) (ai.Info, error) {
			return game.Solve(ctx, pos, f.AI.options(), report)
		},
	}
	if player.Kind.Outside() {
		return errors.New("--player must be one of ours; give an outside engine to the other program directly")
	}
	if player.Kind != "" {
		opened, err := game.Open(player.Spec, server.Options)
		if err != nil {
			return err
		}
		leaveRoomForInput(server.Options)
		server.NewEngine, server.Limits = func(ai.Options) ai.Engine { return opened.Engine }, opened.Limits
	}
	server.Limits.Seed = f.Seed.seed()
	return server.Serve(spoken, c.in, c.out)
}

// leaveRoomForInput lets Go run one thread more than the search uses. Otherwise
// a "stop" waits, at each goroutine on its way, for a search to be preempted.
func leaveRoomForInput(options ai.Options) {
	if needed := options.Threads + 1; runtime.GOMAXPROCS(0) < needed {
		runtime.GOMAXPROCS(needed)
	}
}
