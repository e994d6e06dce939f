// Package levels makes and measures what the levels rest on: the move priors,
// the likeness to people, the strength of each level and the balanced openings.
// Its commands are tagged so that the train program can embed them.
package levels

import (
	"fmt"
	"os"
	"strings"

	"sanban/ai"
	"sanban/ai/internal/human/discs"
	humanshogi "sanban/ai/internal/human/shogi"
	"sanban/ai/internal/prior"
	"sanban/ai/internal/selfplay"
	"sanban/ai/reversiai"
	"sanban/ai/shogiai"
	"sanban/ai/tricolorai"
	"sanban/logic"
	"sanban/logic/record/wthor"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/tricolor"
)

// subject is what the commands need to know of a game.
type subject struct {
	game      logic.Game
	ladder    ai.Ladder
	newEngine func(ai.Options) ai.Engine
	describe  func(logic.Position, *prior.Sheet)
	// rows is the size of the prior.
	rows int
	// middle is the first and the last move on which likeness is measured.
	middle [2]int
}

// Game is the argument that names a game.
type Game struct {
	Name string `arg:"" name:"game" enum:"reversi,tricolor,shogi" help:"reversi, tricolor or shogi."`
}

func (g Game) subject() subject {
	switch g.Name {
	case "reversi":
		return subject{reversi.Game{}, reversiai.Ladder(), func(o ai.Options) ai.Engine { return reversiai.New(o) }, discs.Describe, 1 << 14, [2]int{13, 44}}
	case "tricolor":
		return subject{tricolor.Game{}, tricolorai.Ladder(), func(o ai.Options) ai.Engine { return tricolorai.New(o) }, discs.Describe, 1 << 14, [2]int{13, 60}}
	default:
		return subject{shogi.Game{}, shogiai.Ladder(), func(o ai.Options) ai.Engine { return shogiai.New(o) }, humanshogi.Describe, 1 << 15, [2]int{21, 80}}
	}
}

// read returns the games in WTHOR files and in files of games, each ready to be
// replayed. Of a game with scores, only the search's own moves count as choices.
func (s subject) read(paths []string) (games []prior.Game, err error) {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		lines := strings.Split(strings.TrimPrefix(string(data), "\uFEFF"), "\n")
		if wthor.Is(data) {
			if lines, err = transcripts(data); err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
		}
		for i, line := range lines {
			if strings.TrimSpace(line) == "" {
				continue
			}
			games = append(games, func() ([]prior.Example, error) {
				examples, err := s.replay(line)
				if err != nil {
					return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
				}
				return examples, nil
			})
		}
	}
	return games, nil
}

// transcripts writes each game of a WTHOR file as a line.
func transcripts(data []byte) (lines []string, err error) {
	base, err := wthor.Parse(data)
	if err != nil {
		return nil, err
	}
	for game := range base.All() {
		var words []string
		for _, code := range game.Moves {
			if square, ok := wthor.Square(code); ok {
				words = append(words, string(reversi.MoveAt(square)))
			}
		}
		lines = append(lines, strings.Join(words, " "))
	}
	return lines, nil
}

func (s subject) replay(line string) (examples []prior.Example, err error) {
	game, err := selfplay.ParseGame(line)
	if err != nil {
		return nil, err
	}
	pos := s.game.Start()
	if game.Start != "" {
		if pos, err = s.game.Parse(game.Start); err != nil {
			return nil, err
		}
	}
	searched := strings.ContainsAny(line, ":?")
	for i, ply := range game.Plies {
		if pos, err = logic.Advance(pos, ply.Move); err != nil {
			return nil, err
		}
		// Half of Shogi's self-play comes after the game is decided, and a sample of that is enough.
		const decided, sampled = 1200, 5
		teaches := ply.Scored && !ply.Stray && (max(ply.Score, -ply.Score) < decided || i%sampled == 0)
		if before, _ := pos.Previous(); ply.Move != logic.Pass && (!searched || teaches) {
			examples = append(examples, prior.Example{Position: before, Move: ply.Move})
		}
	}
	return examples, nil
}
