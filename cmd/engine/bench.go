package main

import (
	"context"
	"fmt"
	"time"

	"sanban/ai"
	"sanban/cmd/internal/catalog"
)

// benchPlies is how much of a game against itself each engine plays.
const benchPlies = 24

type benchCommand struct {
	Game gameFlag `placeholder:"GAME" help:"Only this game."`
	JSON bool     `help:"Print a line of JSON for each game."`
	AI   aiFlags  `embed:""`
}

func (b *benchCommand) Validate() error { return b.AI.check() }

type benchResult struct {
	Game           string  `json:"game"`
	Nodes          int64   `json:"nodes"`
	Seconds        float64 `json:"seconds"`
	NodesPerSecond float64 `json:"nodes_per_second"`
}

func (b *benchCommand) Run(c *console) error {
	games := catalog.All()
	if b.Game.Game != nil {
		games = []catalog.Entry{b.Game.Entry}
	}
	for _, game := range games {
		nodes, elapsed, err := b.measure(game)
		if err != nil {
			return err
		}
		speed := millionsPerSecond(nodes, elapsed)
		if b.JSON {
			err = printJSON(c, benchResult{game.Game.Name(), nodes, elapsed.Seconds(), rounded(speed*1e6, 0)})
		} else {
			_, err = fmt.Fprintf(c.out, "%-8s %10d nodes %7.3f s %7.2f M nodes/s\n", game.Game.Name(), nodes, elapsed.Seconds(), speed)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *benchCommand) measure(game catalog.Entry) (nodes int64, elapsed time.Duration, err error) {
	options := b.AI.options()
	options.NoBook = true
	engine := game.NewEngine(options)
	defer func() { _ = engine.Close() }()
	pos := game.Game.Start()
	for ply := 0; ply < benchPlies && !pos.Outcome().Over(); ply++ {
		info, err := engine.Search(context.Background(), pos, ai.Limits{Depth: game.BenchDepth}, nil)
		if err == nil {
			pos, err = pos.Play(info.Move())
		}
		if err != nil {
			return 0, 0, err
		}
		nodes, elapsed = nodes+info.Nodes, elapsed+info.Elapsed
	}
	return nodes, elapsed, nil
}
