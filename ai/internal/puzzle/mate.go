package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"

	"sanban/ai"
	"sanban/internal/puzzlefile"
	"sanban/logic"
)

// seedPlies is the longest mate that is taken from a game as it stands.
const seedPlies = 3

// shogiMates makes problems of the last positions of a game, with the side that
// is winning to move and a few pieces left out.
func shogiMates(_ context.Context, _ ai.Engine, game []turn, random *rand.Rand) ([]puzzlefile.Puzzle, error) {
	const lastPlies, samples, most, firstProofs = 6, 40, 3, 24
	// Long problems often stop short, so they are aimed at the most.
	goals := []int{1, 7, 7, 7, 9, 11, 11}
	game = game[max(len(game)-lastPlies, 0):]
	var found []puzzlefile.Puzzle
	var firstMoves []logic.Move
	for i := 0; i < samples && len(firstMoves) < most && len(game) > 0; i++ {
		t := game[random.IntN(len(game))]
		winner := t.pos.Turn()
		if t.score < 0 {
			winner = winner.Other()
		}
		c := composer{random: random}
		if !c.adopt(sample(crop(t.pos.Board(), winner), random), 1) {
			continue
		}
		c.dropSpareAttackers()
		if end := mainLine(c.pos, c.plies); end == nil || slices.Contains(firstMoves, firstMove(end)) {
			continue
		}
		solution, verdict := prove(c.pos, c.plies)
		if verdict != sound {
			continue
		}
		firstMoves = append(firstMoves, solution[0])
		goal, proofs := goals[random.IntN(len(goals))], firstProofs
		c = c.grow(goal, &proofs)
		// Short problems abound, and polishing is dear.
		if c.plies == 1 && goal > 1 || c.plies == seedPlies && random.IntN(2) == 0 {
			continue
		}
		if p, ok := c.polish(); ok {
			found = append(found, p)
		}
	}
	return found, nil
}

func firstMove(end logic.Position) logic.Move {
	_, moves := logic.History(end)
	return moves[0]
}

// sample leaves out a few defenders, and most attackers, since each one
// multiplies the checks to refute.
func sample(p problem, random *rand.Rand) problem {
	const oneIn = 6
	for _, part := range p.parts(attacker.Other()) {
		if random.IntN(oneIn) == 0 {
			p = p.without(part)
		}
	}
	onBoard, inHand := 2+random.IntN(3), 1+random.IntN(3)
	for _, part := range shuffled(p.parts(attacker), random) {
		room := &onBoard
		if part.inHand != logic.Empty {
			room = &inHand
		}
		// One pawn in hand comes free, as it gives few checks.
		switch isPawn := part.inHand == logic.Pawn; {
		case *room == 0 || isPawn && p.hand[logic.Pawn] > 1:
			p = p.without(part)
		case !isPawn:
			*room--
		}
	}
	return p
}

func shuffled[T any](items []T, random *rand.Rand) []T {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// composer whittles a position with a mate down to a sound problem.
type composer struct {
	problem
	pos    logic.Position
	plies  int
	random *rand.Rand
}

// adopt goes on with p if it has a short mate of at least so many plies.
func (c *composer) adopt(p problem, least int) bool {
	pos, ok := p.position(attacker)
	if !ok {
		return false
	}
	plies := shortestMate(pos, least, seedPlies, glance)
	if plies == 0 {
		return false
	}
	c.problem, c.pos, c.plies = p, pos, plies
	return true
}

// dropSpareAttackers takes away the attackers that the mate does not need, which are what
// second solutions are made of.
func (c *composer) dropSpareAttackers() {
	for _, gone := range shuffled(c.parts(attacker), c.random) {
		c.adopt(c.without(gone), c.plies)
	}
}

// polish takes pieces from a sound problem until each one left is needed for
// its length or its soundness. It gives up if that cannot be told of a piece.
func (c *composer) polish() (puzzlefile.Puzzle, bool) {
	var solution []logic.Move
	for {
		before, doubtful := c.problem, false
		for _, gone := range slices.Concat(c.parts(attacker.Other()), c.parts(attacker)) {
			if gone.inHand != logic.Empty && c.hand[gone.inHand] == 0 {
				continue
			}
			p := c.without(gone)
			pos, ok := p.position(attacker)
			if !ok || shortestMate(pos, c.plies, c.plies, study) != c.plies {
				continue
			}
			moves, verdict := prove(pos, c.plies)
			doubtful = doubtful || verdict == unproven
			if verdict == sound {
				c.problem, c.pos, solution = p, pos, moves
			}
		}
		if c.problem != before {
			continue
		}
		if solution == nil {
			solution, _ = prove(c.pos, c.plies)
		}
		return puzzlefile.Puzzle{Type: puzzlefile.Mate, Position: c.pos.String(), Solution: solution, Score: c.plies}, !doubtful && solution != nil
	}
}
