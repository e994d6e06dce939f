package train

import (
	"math/rand/v2"
	"slices"
	"testing"

	"sanban/ai"
	"sanban/ai/internal/selfplay"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
	"sanban/logic/shogi"
)

func embedded(t *testing.T) ai.Engine {
	t.Helper()
	engine, err := NewGlancer("embedded")
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

func playGames(t *testing.T, games int, bounds Bounds) (lines []string) {
	t.Helper()
	player := NewPlayer(embedded(t), selfplay.Style{Depth: 1, Strays: 0.04}, bounds, 1)
	for number := range games {
		line, err := player(t.Context(), number)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	return lines
}

func TestGamesIncludeHandicapsAndEnteringKings(t *testing.T) {
	var handicaps, entering int
	for _, line := range playGames(t, 200, Bounds{Plies: 40, Decided: 3000}) {
		samplesOf(t, 0.8, line)
		game, _ := selfplay.ParseGame(line)
		if slices.ContainsFunc(shogi.Handicaps(), func(h shogi.Handicap) bool { return h.SFEN == game.Start }) {
			handicaps++
		} else if start, err := (shogi.Game{}).Parse(game.Start); err == nil {
			board := shogiboard.Of(start)
			if board.King(logic.First).Rank() < 5 || board.King(logic.Second).Rank() > 3 {
				entering++
			}
		}
	}
	if handicaps == 0 || entering == 0 {
		t.Errorf("%d handicap games, and %d with a king up the board", handicaps, entering)
	}
}

func TestBoundsEndAGame(t *testing.T) {
	const plies, decided = 60, 500
	var long, lopsided int
	for _, line := range playGames(t, 30, Bounds{Plies: plies, Decided: decided}) {
		game, _ := selfplay.ParseGame(line)
		end := plies
		for i := len(game.Plies) - 1; i > 0; i-- {
			if game.Plies[i].Score >= decided && -game.Plies[i-1].Score >= decided {
				end = i + 1
			}
		}
		switch {
		case len(game.Plies) != end:
			t.Errorf("this should have ended after %d plies: %s", end, line)
		case end == plies:
			long++
		default:
			lopsided++
		}
	}
	if long == 0 || lopsided == 0 {
		t.Errorf("%d games reached the most plies, and %d the lead", long, lopsided)
	}
}

func TestEmptyBoundsAreRefused(t *testing.T) {
	for bounds, valid := range map[Bounds]bool{{1, 1, 1}: true, {0, 1, 1}: false, {1, -1, 1}: false, {1, 1, 0}: false} {
		if err := bounds.Check(0); (err == nil) != valid {
			t.Errorf("%+v: %v", bounds, err)
		}
	}
}

func TestBlendedOpeningsAreManyAndEven(t *testing.T) {
	const openings = 60
	engine, seen, even := embedded(t), map[string]bool{}, 0
	for seed := range uint64(openings) {
		g := game{engine: engine, random: rand.New(rand.NewPCG(seed, 0))}
		if err := g.openWithBlend(t.Context()); err != nil {
			t.Fatal(err)
		}
		info, err := engine.Search(t.Context(), g.pos, ai.Limits{Depth: 3}, nil)
		if err != nil {
			t.Fatal(err)
		}
		seen[g.pos.String()] = true
		if score := centipawns(info); -500 < score && score < 500 {
			even++
		}
	}
	if len(seen) < openings*9/10 || even < openings*8/10 {
		t.Errorf("of %d openings, %d differ and %d are even", openings, len(seen), even)
	}
}
