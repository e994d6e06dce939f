package catalog

import (
	"sanban/ai"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/tricolor"
)

// All returns the games in the order they are offered.
func All() []Entry {
	return []Entry{
		{
			Game:      reversi.Game{},
			NewEngine: func(ai.Options) ai.Engine { return ai.Random{} },
			Protocols: []Kind{NBoard, GTP},
			Perft:     reversi.Perft,
			Diagram:   reversi.Diagram,
			Seats:     [2]string{"Black", "White"},
			Unit:      "discs",
		},
		{
			Game:      tricolor.Game{},
			NewEngine: func(ai.Options) ai.Engine { return ai.Random{} },
			Protocols: []Kind{GTP},
			Perft:     tricolor.Perft,
			Diagram:   tricolor.Diagram,
			Seats:     [2]string{"Black", "White"},
			Unit:      "stones",
		},
		{
			Game:      shogi.Game{},
			NewEngine: func(ai.Options) ai.Engine { return ai.Random{} },
			Protocols: []Kind{USI},
			Perft:     shogi.Perft,
			Diagram:   shogi.Diagram,
			Seats:     [2]string{"Sente", "Gote"},
			Unit:      "centipawns",
		},
	}
}
