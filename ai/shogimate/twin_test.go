package shogimate

import (
	"context"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"sanban/ai"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
	"sanban/logic/shogi"
)

var twinPositions = flag.Int("positions", 100, "how many random positions the solver and its twins compare")

// successors lists the positions after each check, or after each answer to one.
func successors(b *shogiboard.Board, attacking bool) (next []shogiboard.Board) {
	for _, m := range b.AppendLegal(nil) {
		var after shogiboard.Board
		after.Make(b, m)
		if !attacking || after.InCheck() {
			next = append(next, after)
		}
	}
	return next
}

// matesWithin is the definition of a mate by checks; the attacker moves at odd depths.
func matesWithin(b *shogiboard.Board, depth int) bool {
	if depth == 0 {
		return !b.HasMove()
	}
	attacking := depth%2 == 1
	for _, next := range successors(b, attacking) {
		if matesWithin(&next, depth-1) == attacking {
			return attacking
		}
	}
	return !attacking
}

// retrograde lists every position that checks can reach and works back from the
// mates. It returns 0 if there is no mate, and false if the list grows too long.
func retrograde(root *shogiboard.Board, limit int) (plies int, complete bool) {
	boards, numbers := []shogiboard.Board{*root}, map[uint64]int{root.Key(): 0}
	parents := map[int][]int{}
	// unrefuted counts the children that must be mates before a position is one.
	var unrefuted, mates []int
	for i := 0; i < len(boards); i++ {
		if len(boards) > limit {
			return 0, false
		}
		attacking := boards[i].Turn() == root.Turn()
		children := successors(&boards[i], attacking)
		// One answer that ends the checks is enough, and keeps the list short.
		if safe := slices.IndexFunc(children, func(b shogiboard.Board) bool { return !attacking && len(successors(&b, true)) == 0 }); safe >= 0 {
			children = children[safe : safe+1]
		}
		for _, next := range children {
			if _, known := numbers[next.Key()]; !known {
				numbers[next.Key()], boards = len(boards), append(boards, next)
			}
			parents[numbers[next.Key()]] = append(parents[numbers[next.Key()]], i)
		}
		unrefuted = append(unrefuted, len(children))
		if attacking {
			unrefuted[i] = 1
		} else if len(children) == 0 {
			mates = append(mates, i)
		}
	}
	distance := make([]int, len(boards))
	for i := 0; i < len(mates); i++ {
		for _, parent := range parents[mates[i]] {
			unrefuted[parent]--
			if unrefuted[parent] == 0 {
				distance[parent], mates = distance[mates[i]]+1, append(mates, parent)
			}
		}
	}
	return distance[0], true
}

// randomProblem scatters a few pieces around a king in the corner.
func randomProblem(dice *rand.Rand) logic.Position {
	const size = 9
	for {
		attacker := logic.Side(dice.IntN(2))
		board := logic.Board{Size: size, Cells: make([]logic.Piece, size*size), Turn: attacker}
		put := func(side logic.Side, kind logic.Kind, spread int) {
			cell := dice.IntN(spread)*size + dice.IntN(spread)
			if attacker == logic.Second {
				cell = len(board.Cells) - 1 - cell
			}
			board.Cells[cell] = logic.Piece{Kind: kind, Owner: side.Owner()}
		}
		anyKind := func() logic.Kind { return logic.Pawn + logic.Kind(dice.IntN(int(logic.Gold))) }
		for range 1 + dice.IntN(6) {
			kind := anyKind()
			if dice.IntN(4) == 0 {
				kind = kind.Promoted()
			}
			put(logic.Side(dice.IntN(2)), kind, 5)
		}
		if dice.IntN(3) == 0 {
			put(attacker, logic.King, 6)
		}
		put(attacker.Other(), logic.King, 2)
		for side := range board.Hands {
			for range dice.IntN(3) {
				board.Hands[side][anyKind()]++
			}
		}
		if pos, err := (shogi.Game{}).Arrange(board); err == nil && len(successors(shogiboard.Of(pos), true)) > 0 {
			return pos
		}
	}
}

// afterPolls is a context that ends after being asked so many times, which
// bounds a search alike on every machine.
type afterPolls struct {
	context.Context
	left int
}

func (c *afterPolls) Err() error {
	c.left--
	if c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestAgreesWithItsTwins(t *testing.T) {
	const shallow = 5
	dice := rand.New(rand.NewPCG(6, 1))
	lengths, exhausted, unanswered := map[int]int{}, 0, 0
	for i := range *twinPositions {
		pos := randomProblem(dice)
		// Every other table is so small that it keeps forgetting.
		info, err := solve(&afterPolls{t.Context(), 40}, pos, nil, []int{maxEntries, 1 << 10}[i%2])
		if err != nil {
			t.Fatal(pos, err)
		}
		line := info.Best()
		plies := int(line.Score.Value)
		if line.Score.Kind == ai.Mate {
			checkLine(t, pos, info)
		}
		answered := IsShortest(info) || line.Score.Kind == ai.NoMate
		if !answered {
			unanswered++
			continue
		}
		lengths[plies]++
		if want, complete := retrograde(shogiboard.Of(pos), 1000); complete {
			exhausted++
			if plies != want {
				t.Fatalf("%s: got %v, want %d plies", pos, line.Score, want)
			}
		}
		for depth := 1; depth <= shallow; depth += 2 {
			if want := plies > 0 && plies <= depth; matesWithin(shogiboard.Of(pos), depth) != want {
				t.Fatalf("%s: got %v, which the twin denies at depth %d", pos, line.Score, depth)
			}
		}
	}
	t.Logf("by length (0 is none): %v; %d checked to the end; %d unanswered", lengths, exhausted, unanswered)
	if lengths[0] == 0 || lengths[3] == 0 || exhausted < *twinPositions/10 || unanswered > *twinPositions/4 {
		t.Error("too few positions were compared")
	}
}
