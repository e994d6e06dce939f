// Package match plays two engines against each other in colour-swapped pairs
// of games and says what the score means.
package match

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"sanban/ai"
	"sanban/logic"
	"sanban/logic/record"
)

// Contestant is one of the two players.
type Contestant struct {
	Name string
	// Open is called once for each game that runs at the same time. If the
	// limits have a clock, the match runs it.
	Open func() (ai.Player, error)
	// Threads is how many an engine in this process searches with.
	Threads int
}

// Config describes a match.
type Config struct {
	Contestants [2]Contestant
	Games       int
	// Concurrency is how many games run at once; 1 if zero.
	Concurrency int
	// Opening gives the position that a pair of games starts from.
	Opening func(pair int) logic.Position
	Seed    uint64
	// MaxPlies draws a game that gets so long; zero is no limit.
	MaxPlies     int
	Adjudication Adjudication
	// SPRT, if set, ends the match as soon as it has decided.
	SPRT *SPRT
	// Played, if set, is called after each game, one call at a time. An
	// error ends the match.
	Played func(Game, Result) error
}

// Adjudication ends a game once both players have agreed, for Moves moves
// each, that the same side leads by Score or more. The zero value never does.
type Adjudication struct {
	Score float64
	Moves int
}

// Game is one finished game.
type Game struct {
	// Index counts from 0. The first contestant has the first seat in even games.
	Index  int
	Record *record.Record
	// Fault is what the loser did wrong, if the game was forfeited.
	Fault error
}

// seat returns the side that a contestant plays in a game.
func seat(contestant, game int) logic.Side { return logic.Side((contestant + game) & 1) }

// Run plays the match. When ctx is done or an error ends it, the result holds
// the games that were finished.
func Run(ctx context.Context, config Config) (Result, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	m := &match{Config: config, stop: stop, halves: map[int]int{}}
	tables, ctx := errgroup.WithContext(ctx)
	m.Concurrency = min(max(config.Concurrency, 1), config.Games)
	for range m.Concurrency {
		tables.Go(func() error { return m.runTable(ctx) })
	}
	err := tables.Wait()
	return m.result, err
}

type match struct {
	Config
	stop func()

	mu     sync.Mutex
	begun  int
	result Result
	// halves holds the half points from pairs with one game finished.
	halves map[int]int
}

// runTable plays game after game with one instance of each contestant.
func (m *match) runTable(ctx context.Context) error {
	var players [2]*player
	for i, contestant := range m.Contestants {
		p, err := openPlayer(ctx, contestant, m.Concurrency == 1)
		if err != nil {
			return err
		}
		defer func() { m.addEffort(i, p.close()) }()
		players[i] = p
	}
	for index, ok := m.claim(); ok; index, ok = m.claim() {
		game, err := m.play(ctx, index, players)
		if ctx.Err() != nil {
			// An interrupted game does not count, however it ended.
			break
		}
		if err == nil {
			err = m.score(game)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *match) claim() (index int, ok bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.begun++
	return m.begun - 1, m.begun <= m.Games
}

func (m *match) addEffort(contestant int, work Effort) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.result.Efforts[contestant].add(work)
}

func (m *match) score(game Game) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.SPRT != nil && m.SPRT.Verdict(m.result) != Undecided {
		return nil
	}
	halves := m.result.count(game)
	if other, paired := m.halves[game.Index/2]; paired {
		delete(m.halves, game.Index/2)
		m.result.Pairs[halves+other]++
	} else {
		m.halves[game.Index/2] = halves
	}
	if m.SPRT != nil && m.SPRT.Verdict(m.result) != Undecided {
		m.stop()
	}
	if m.Played == nil {
		return nil
	}
	return m.Played(game, m.result)
}

// Effort is the work that a contestant did, in unfinished games too.
type Effort struct {
	CPU, Wall time.Duration
	Moves     int
	// Nodes and Depths add up what the engine reported for each move.
	Nodes, Depths int64
}

func (e *Effort) add(other Effort) {
	e.CPU += other.CPU
	e.Wall += other.Wall
	e.Moves += other.Moves
	e.Nodes += other.Nodes
	e.Depths += other.Depths
}

// RandomOpenings returns a Config.Opening that plays random moves from start,
// stopping short of any move that would end the game.
func RandomOpenings(start logic.Position, plies int, seed uint64) func(pair int) logic.Position {
	return func(pair int) logic.Position {
		dice := rand.New(rand.NewPCG(seed, uint64(pair)))
		pos := start
		for range plies {
			legal := pos.Legal()
			if len(legal) == 0 {
				break
			}
			next, err := pos.Play(legal[dice.IntN(len(legal))])
			if err != nil || next.Outcome().Over() {
				break
			}
			pos = next
		}
		return pos
	}
}
