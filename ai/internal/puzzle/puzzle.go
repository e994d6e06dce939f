// Package puzzle makes the built-in puzzles from self-play, in four steps that
// can each be run again: Mine, Pick, Rate and Tag. docs/developers/puzzles.md
// gives the rules that a puzzle must meet.
package puzzle

import (
	"fmt"
	"os"
	"strings"

	"github.com/natefinch/atomic"

	"sanban/ai"
	"sanban/ai/internal/symmetry"
	"sanban/ai/reversiai"
	"sanban/ai/review"
	"sanban/ai/shogiai"
	"sanban/ai/tricolorai"
	"sanban/internal/puzzlefile"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/tricolor"
)

// subject is what the generator knows of one game.
type subject struct {
	game      logic.Game
	newEngine func() ai.Engine
	ladder    ai.Ladder
	guide     review.Guide
	// images are the ways to turn or mirror the board without changing the game.
	images []symmetry.Image
	quotas []quota
	// readsGames holds where puzzles are mined from files of games, not from new ones.
	readsGames bool
}

// engineOptions has a small table, since it is cleared for every game.
func engineOptions() ai.Options { return ai.Options{NoBook: true, HashMB: 8} }

func reversiSubject() subject {
	const shortest, longest, endings = 4, 16, 1000
	quotas := []quota{{kind: puzzlefile.Tactic, count: 500}}
	for size := shortest; size <= longest; size++ {
		quotas = append(quotas, quota{puzzlefile.Ending, size, (endings + size - shortest) / (longest - shortest + 1)})
	}
	return subject{
		game:      reversi.Game{},
		newEngine: func() ai.Engine { return reversiai.New(engineOptions()) },
		ladder:    reversiai.Ladder(),
		guide:     review.Reversi(),
		images:    symmetry.Square(),
		quotas:    quotas,
	}
}

func tricolorSubject() subject {
	return subject{
		game:      tricolor.Game{},
		newEngine: func() ai.Engine { return tricolorai.New(engineOptions()) },
		ladder:    tricolorai.Ladder(),
		guide:     review.Tricolor(),
		images:    symmetry.Square(),
		quotas:    []quota{{kind: puzzlefile.Tactic, count: 300}},
	}
}

func shogiSubject() subject {
	return subject{
		game:       shogi.Game{},
		newEngine:  func() ai.Engine { return shogiai.New(engineOptions()) },
		ladder:     shogiai.Ladder(),
		guide:      review.Shogi(),
		images:     symmetry.Mirror(),
		readsGames: true,
		// The long mates are the rarest, so they choose first.
		quotas: []quota{
			{puzzlefile.Mate, 11, 60}, {puzzlefile.Mate, 9, 140}, {puzzlefile.Mate, 7, 350},
			{puzzlefile.Mate, 5, 550}, {puzzlefile.Mate, 1, 300}, {puzzlefile.Mate, 3, 600},
			{kind: puzzlefile.Tactic, count: 500},
		},
	}
}

func subjectNamed(name string) (subject, error) {
	for _, s := range []subject{reversiSubject(), tricolorSubject(), shogiSubject()} {
		if s.game.Name() == name {
			return s, nil
		}
	}
	return subject{}, fmt.Errorf("unknown game %q", name)
}

// File names a file of finished puzzles. It is tagged so that a command can embed it.
type File struct {
	Game string `arg:"" enum:"reversi,tricolor,shogi" help:"reversi, tricolor or shogi."`
	Path string `arg:"" type:"existingfile" help:"File of puzzles, which is rewritten."`
}

func (f File) read() (subject, []puzzlefile.Puzzle, error) {
	s, err := subjectNamed(f.Game)
	if err != nil {
		return s, nil, err
	}
	data, err := os.ReadFile(f.Path)
	if err != nil {
		return s, nil, err
	}
	puzzles, err := puzzlefile.Parse(string(data))
	if err != nil {
		return s, nil, fmt.Errorf("%s: %w", f.Path, err)
	}
	return s, puzzles, nil
}

func write(path string, puzzles []puzzlefile.Puzzle) error {
	return atomic.WriteFile(path, strings.NewReader(puzzlefile.Format(puzzles)))
}

func empties(pos logic.Position) int {
	count := 0
	for _, cell := range pos.Board().Cells {
		if cell.Kind == logic.Empty {
			count++
		}
	}
	return count
}
