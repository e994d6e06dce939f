package puzzle

import (
	"context"
	"math"
	"math/rand/v2"

	"sanban/ai"
	"sanban/internal/puzzlefile"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/tricolor"
)

// window is the part of a game that may hold puzzles: its empty squares, and
// the greatest lead of either side.
type window struct {
	fewest, most int
	margin       float64
}

// discGame plays a close game, in which the side ahead is the careless one. It
// returns, shuffled, the positions in a window that one move of it could have led to.
func discGame(ctx context.Context, engine ai.Engine, game logic.Game, w window, random *rand.Rand) ([]logic.Position, error) {
	const randomPlies, longestGame, leastNoise, mostNoise = 4, 120, 1, 8
	var positions []logic.Position
	pos, lead, seed := game.Start(), 0.0, random.Uint64()
	for ply := 0; ply < longestGame && !pos.Outcome().Over() && empties(pos) > w.fewest; ply++ {
		legal := pos.Legal()
		if empties(pos) <= w.most+1 && math.Abs(lead) <= w.margin {
			for _, move := range legal {
				next, err := pos.Play(move)
				if err != nil {
					return nil, err
				}
				if empties(next) <= w.most {
					positions = append(positions, next)
				}
			}
		}
		move := legal[random.IntN(len(legal))]
		if ply >= randomPlies {
			limits := ai.Limits{Depth: 2, Noise: min(max(lead, leastNoise), mostNoise), Seed: seed}
			info, err := engine.Search(ctx, pos, limits, nil)
			if err != nil {
				return nil, err
			}
			move, lead = info.Move(), -info.Best().Score.Value
		}
		var err error
		pos, err = pos.Play(move)
		if err != nil {
			return nil, err
		}
	}
	return shuffled(positions, random), nil
}

// reversiEnding asks for the only move that wins, where every other loses. It
// looks at one size in each game, so that all sizes are found alike.
func reversiEnding(ctx context.Context, engine ai.Engine, number int, random *rand.Rand) ([]puzzlefile.Puzzle, error) {
	const fewest, sizes = 4, 13
	size := fewest + number%sizes
	positions, err := discGame(ctx, engine, reversi.Game{}, window{size, size, 16}, random)
	if err != nil {
		return nil, err
	}
	s := standard{kind: puzzlefile.Ending, lead: 2, rival: -2, gap: 4, searches: []ai.Limits{{}}, minPlies: 3, maxPlies: 15}
	return s.first(ctx, engine, positions)
}

// leastPlies lets some games give a puzzle of one move, as a second only move is rare.
func leastPlies(number int) int {
	const oneIn = 6
	if number%oneIn == 0 {
		return 1
	}
	return 3
}

// isBareCorner reports a solution that takes a corner and is done.
func isBareCorner(before logic.Position, solution []logic.Move) bool {
	size, cell := before.Board().Size, before.Clicks(solution[0])[0].Index
	return len(solution) == 1 && cell/size%(size-1) == 0 && cell%size%(size-1) == 0
}

func reversiTactic(ctx context.Context, engine ai.Engine, number int, random *rand.Rand) ([]puzzlefile.Puzzle, error) {
	positions, err := discGame(ctx, engine, reversi.Game{}, window{21, 38, 8}, random)
	if err != nil {
		return nil, err
	}
	s := standard{
		kind: puzzlefile.Tactic, lead: 4, rival: 0, gap: 8, minPlies: leastPlies(number), isPlain: isBareCorner, maxPlies: 7,
		searches: []ai.Limits{{Depth: 2}, {Depth: 7}, {Depth: 14}},
	}
	return s.first(ctx, engine, positions)
}

func tricolorTactic(ctx context.Context, engine ai.Engine, number int, random *rand.Rand) ([]puzzlefile.Puzzle, error) {
	positions, err := discGame(ctx, engine, tricolor.Game{}, window{10, 40, 6}, random)
	if err != nil {
		return nil, err
	}
	s := standard{
		kind: puzzlefile.Tactic, lead: 4, rival: 0, gap: 8, minPlies: leastPlies(number), isPlain: isBareCorner, maxPlies: 5,
		searches: []ai.Limits{{Depth: 1}, {Depth: 3}, {Nodes: 20_000}, {Nodes: 400_000}},
	}
	return s.first(ctx, engine, positions)
}
