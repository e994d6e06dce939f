package catalog

import (
	"context"
	"slices"
	"sync"

	"sanban/ai"
	"sanban/ai/reversiai"
	"sanban/ai/review"
	"sanban/ai/shogiai"
	"sanban/ai/shogimate"
	"sanban/ai/tricolorai"
	"sanban/internal/balanced"
	"sanban/logic"
	"sanban/logic/record/formats"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/shogi/notation"
	"sanban/logic/tricolor"
)

// All returns the games in the order they are offered.
func All() []Entry { return slices.Clone(entries()) }

// entries is built once, because a frame looks its game up many times.
var entries = sync.OnceValue(func() []Entry { return []Entry{reversiEntry(), tricolorEntry(), shogiEntry()} })

func reversiEntry() Entry {
	return Entry{
		Game:         reversi.Game{},
		Ladder:       reversiai.Ladder(),
		NewEngine:    func(options ai.Options) ai.Engine { return reversiai.New(options) },
		Solve:        solveReversi,
		Guide:        review.Reversi(),
		Protocols:    []Kind{NBoard, GTP},
		Perft:        reversi.Perft,
		Diagram:      reversi.Diagram,
		Handicaps:    reversiCorners(),
		Balanced:     balanced.Reversi(),
		Seats:        [2]string{"Black", "White"},
		Unit:         "discs",
		CountsStones: true,
		names:        reversiNames,
		BenchDepth:   16,
		Book:         reversiai.Book,
	}
}

func solveReversi(ctx context.Context, pos logic.Position, options ai.Options, report func(ai.Info)) (ai.Info, error) {
	engine := reversiai.New(options)
	defer func() { _ = engine.Close() }()
	return engine.Solve(ctx, pos, report)
}

func tricolorEntry() Entry {
	return Entry{
		Game:         tricolor.Game{},
		Ladder:       tricolorai.Ladder(),
		NewEngine:    func(options ai.Options) ai.Engine { return tricolorai.New(options) },
		Guide:        review.Tricolor(),
		Protocols:    []Kind{GTP},
		Perft:        tricolor.Perft,
		Diagram:      tricolor.Diagram,
		Handicaps:    tricolorCorners(),
		Balanced:     balanced.Tricolor(),
		Seats:        [2]string{"Black", "White"},
		Unit:         "stones",
		CountsStones: true,
		HasToken:     true,
		BenchDepth:   12,
		classic:      tricolorai.Classic{},
	}
}

func shogiHandicaps() []Handicap {
	var handicaps []Handicap
	for _, handicap := range shogi.Handicaps() {
		handicaps = append(handicaps, Handicap{Name: handicap.Name, Position: handicap.SFEN})
	}
	return handicaps
}

func shogiEntry() Entry {
	return Entry{
		Game:      shogi.Game{},
		Ladder:    shogiai.Ladder(),
		NewEngine: func(options ai.Options) ai.Engine { return shogiai.New(options) },
		Solve: func(ctx context.Context, pos logic.Position, _ ai.Options, report func(ai.Info)) (ai.Info, error) {
			return shogimate.Solve(ctx, pos, report)
		},
		Mate:        shogiMate,
		Composing:   shogiComposing(),
		Guide:       review.Shogi(),
		Protocols:   []Kind{USI},
		Perft:       shogi.Perft,
		Diagram:     shogi.Diagram,
		Seats:       [2]string{"Sente", "Gote"},
		Unit:        "centipawns",
		FacesOwner:  true,
		PiecesMove:  true,
		Handicaps:   shogiHandicaps(),
		Openings:    shogiai.Openings(),
		BenchDepth:  12,
		Book:        shogiai.Book,
		japanese:    notation.Japanese,
		western:     notation.Western,
		parse:       notation.Parse,
		textDiagram: formats.BOD,
		names:       shogiNames,
	}
}
