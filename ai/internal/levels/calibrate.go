package levels

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"time"

	"sanban/ai"
	"sanban/ai/match"
	"sanban/ai/protocol"
	"sanban/logic/shogi"
)

// Calibrate finds the places on the ladder that are as strong as the whole
// levels of another build.
type Calibrate struct {
	Game
	Reference  string  `arg:"" help:"The engine program of that build."`
	Levels     []int   `default:"1,2,3,4,5,6,7,8,9,10,11" help:"Its levels to meet."`
	Games      int     `default:"400" help:"Games against each."`
	Seed       uint64  `default:"1" help:"Seed of the openings."`
	Adjudicate float64 `placeholder:"SCORE" help:"End a game when both players give one side this lead."`
}

// eloPerLevel is about how far apart the levels are.
const eloPerLevel = 280

// Run prints, for each level, the place that it found and the limits there.
func (c Calibrate) Run(ctx context.Context, out io.Writer) error {
	if c.Games < 2 {
		return errors.New("--games must be at least 2")
	}
	s := c.subject()
	for _, level := range c.Levels {
		if level < 1 || level >= ai.Levels {
			return fmt.Errorf("--levels must be from 1 to %d", ai.Levels-1)
		}
		place, err := c.meet(ctx, s, level)
		if err != nil {
			return err
		}
		// Near even, a game's result has a deviation of a half.
		margin := 1.96 * 800 / math.Ln10 / eloPerLevel / math.Sqrt(float64(c.Games))
		fmt.Fprintf(out, "level %d is at %.2f ± %.2f: %+v\n", level, place, margin, extended(s.ladder, place))
	}
	return nil
}

// meet plays one match, in which each result moves our place by ever less
// (the method of Robbins and Monro). All games are thus close to even.
func (c Calibrate) meet(ctx context.Context, s subject, level int) (float64, error) {
	const gain, settled, plies, mostPlies = 1600 / math.Ln10 / eloPerLevel, 6, 6, 400
	ours := &climber{Engine: s.newEngine(ai.Options{}), ladder: s.ladder, place: float64(level)}
	var points float64
	seed := c.Seed*ai.Levels + uint64(level)
	config := match.Config{
		Contestants: [2]match.Contestant{
			{Name: "ours", Open: func() (ai.Player, error) { return ai.Player{Engine: ours}, nil }},
			{Name: "reference", Open: func() (ai.Player, error) { return c.reference(s, level) }},
		},
		Games: c.Games, Seed: seed, MaxPlies: mostPlies, Opening: match.RandomOpenings(s.game.Start(), plies, seed),
		Played: func(game match.Game, result match.Result) error {
			games := float64(result.Games())
			won := result.Score()*games - points
			points += won
			ours.place -= gain * (won - 0.5) / (games + settled)
			return game.Fault
		},
	}
	if c.Adjudicate > 0 {
		config.Adjudication = match.Adjudication{Score: c.Adjudicate, Moves: 2}
	}
	_, err := match.Run(ctx, config)
	return ours.place, cmp.Or(err, ctx.Err())
}

func (c Calibrate) reference(s subject, level int) (ai.Player, error) {
	program := protocol.Program{Protocol: protocol.GTP, Command: fmt.Sprintf(`"%s" gtp --game %s --player level:%d`, c.Reference, c.Name, level)}
	if s.game == (shogi.Game{}) {
		program = protocol.Program{
			Protocol: protocol.USI, Command: fmt.Sprintf(`"%s" usi`, c.Reference),
			Options: []protocol.Option{{Name: "Level", Value: strconv.Itoa(level)}},
		}
	}
	client, err := protocol.NewClient(program, ai.Options{})
	// The level's own limits end each search long before this.
	return ai.Player{Engine: client, Limits: ai.Limits{Time: time.Minute}}, err
}
