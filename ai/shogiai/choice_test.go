package shogiai

import (
	"math"
	"testing"

	"sanban/ai"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
	"sanban/logic/shogi"
)

// rookFile returns where side's rook goes first on its second rank beyond the
// fourth file, or 2 if it stays on its own wing through so many plies.
func rookFile(t *testing.T, players [2]ai.Player, side logic.Side, plies int) int {
	t.Helper()
	pos := shogi.Game{}.Start()
	for range plies {
		mover := players[pos.Turn()]
		info, err := mover.Engine.Search(t.Context(), pos, mover.Limits, nil)
		if err != nil {
			t.Fatal(err)
		}
		m, _ := shogiboard.ParseMove(info.Move())
		to := m.To().SeenBy(side)
		if shogiboard.Of(pos).Mover(m) == shogiboard.PieceOf(side, logic.Rook) && to.File() >= 4 && to.Rank() == 7 {
			return to.File() + 1
		}
		if pos, err = pos.Play(info.Move()); err != nil || pos.Outcome().Over() {
			break
		}
	}
	return 2
}

func TestTheChosenOpeningIsPlayedAgainstAnyMoves(t *testing.T) {
	files := map[ai.Opening]int{staticRook: 2, centralRook: 5, fourthFileRook: 6, thirdFileRook: 7, opposingRook: 8}
	for _, opening := range Openings() {
		for seed := range uint64(6) {
			side, limits := logic.Side(seed%2), []ai.Limits{Ladder()[0], Ladder()[3], {Nodes: 2000}}[seed%3]
			limits.Opening, limits.Seed = opening, seed
			var players [2]ai.Player
			players[side] = ai.Player{Engine: New(ai.Options{NoBook: seed == 4}), Limits: limits}
			players[side.Other()] = ai.Player{Engine: ai.Random{}, Limits: ai.Limits{Seed: seed}}
			if seed >= 3 {
				players[side.Other()] = ai.Player{Engine: New(ai.Options{}), Limits: ai.Limits{Depth: 1, Noise: 100, Seed: seed}}
			}
			if file := rookFile(t, players, side, 28); file != files[opening] {
				t.Errorf("%s with seed %d: the rook is on file %d", opening, seed, file)
			}
		}
	}
	if _, err := bookless().Search(t.Context(), shogi.Game{}.Start(), ai.Limits{Depth: 1, Opening: "yagura"}, nil); err == nil {
		t.Error("an unknown opening was accepted")
	}
}

func TestLowLevelsLeaveTheBookEarly(t *testing.T) {
	pos := position(t, "startpos", "7g7f 8c8d 7i6h 3c3d 6g6f 7a6b 5g5f 5c5d")
	if think(t, New(ai.Options{}), pos, Ladder()[0]).Book || !think(t, New(ai.Options{}), pos, Ladder()[6]).Book {
		t.Error("level 7 should be in the book, and level 1 out of it")
	}
}

func TestMatesAreMissedAsOftenAsAsked(t *testing.T) {
	const seeds = 300
	pos, engine := position(t, "4k4/9/4P4/9/9/9/9/9/4K4 b G 1", ""), bookless()
	for _, share := range []float64{0, 0.4} {
		limits, missed := Ladder()[1], 0.0
		limits.Manner.MissedMates = share
		for limits.Seed = range seeds {
			if think(t, engine, pos, limits).Move() != "G*5b" {
				missed++
			}
		}
		// So natural a mate is missed less often than most.
		if rate := missed / seeds; math.Abs(rate-0.7*share) > 0.5*share {
			t.Errorf("%.2f of the mates were missed, for a share of %v", rate, share)
		}
	}
}

func TestABeginnerOverlooksALongDiagonalButTakesBack(t *testing.T) {
	taken := func(moves string, capture logic.Move) (count int) {
		pos, limits, engine := position(t, "startpos", moves), Ladder()[0], bookless()
		for limits.Seed = range 40 {
			if move := think(t, engine, pos, limits).Move(); move[2:4] == capture[2:4] {
				count++
			}
		}
		return count
	}
	if count := taken("7g7f 3c3d 2g2f 3a4b", "8h2b+"); count < 5 || count > 35 {
		t.Errorf("a hanging bishop was taken in %d games of 40", count)
	}
	if count := taken("7g7f 3c3d 2g2f 2b8h+", "7i8h"); count < 38 {
		t.Errorf("a bishop was taken back in %d games of 40", count)
	}
}
