package puzzle

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"sanban/ai"
	"sanban/internal/bitboard/shogiboard"
	"sanban/internal/puzzlefile"
	"sanban/logic"
)

// shogiTactic searches most games for a shot that one careless move would have
// allowed. Some it searches where they swung, which gives deeper puzzles but
// fewer, and a few for a piece left hanging, which beginners need to see.
func shogiTactic(ctx context.Context, engine ai.Engine, game []turn, random *rand.Rand) ([]puzzlefile.Puzzle, error) {
	s := standard{
		kind: puzzlefile.Tactic, lead: 600, rival: 500, gap: 700, minPlies: 1, maxPlies: 5, isPlain: isPlain,
		searches: []ai.Limits{{Nodes: 1_500}, {Nodes: 8_000}, {Nodes: 60_000}},
	}
	const lots, forSwings = 20, 3
	switch lot := random.IntN(lots); {
	case lot == 0:
		s.isPlain = isForced
		return s.first(ctx, engine, slips(game, random, isHanging))
	case lot <= forSwings:
		return s.first(ctx, engine, swings(game))
	default:
		return s.first(ctx, engine, slips(game, random, hasOneShot))
	}
}

// swings returns the positions whose mover was not ahead before the opponent's
// last move, and was well ahead by its own next.
func swings(game []turn) (positions []logic.Position) {
	const level, ahead, swing = 200, 500, 750
	for i := 1; i+2 < len(game); i++ {
		before, later := -game[i-1].score, game[i+2].score
		_, played := game[i+1].pos.Previous()
		if before <= level && later >= ahead && later-before >= swing && !isForced(game[i].pos, []logic.Move{played}) {
			positions = append(positions, game[i].pos)
		}
	}
	return positions
}

// slips returns positions that a careless move away from a level position of
// the game has made ripe, and that were not so before it.
func slips(game []turn, random *rand.Rand, isRipe func(*shogiboard.Board) bool) (positions []logic.Position) {
	const opening, level, most = 24, 400, 6
	for _, i := range random.Perm(len(game)) {
		board := shogiboard.Of(game[i].pos)
		if i < opening || math.Abs(game[i].score) > level || board.InCheck() {
			continue
		}
		var next shogiboard.Board
		next.Pass(board)
		if isHanging(&next) || isRipe(&next) {
			continue
		}
		moves := slices.DeleteFunc(board.AppendQuiets(nil), func(m shogiboard.Move) bool { return !board.IsLegal(m) || !board.Wins(m, 0) })
		for _, m := range shuffled(moves, random) {
			next.Make(board, m)
			if isRipe(&next) {
				positions = append(positions, after(game[i].pos, []shogiboard.Move{m})...)
				break
			}
		}
		if len(positions) == most {
			break
		}
	}
	return positions
}

// leastWin is the least that a shot wins: about a silver, counted as lost and gained.
const leastWin = 900

func isHanging(board *shogiboard.Board) bool { return !board.InCheck() && canWin(board, leastWin) }

// hasOneShot reports that nothing hangs, and that just one move wins material
// against every answer. It only counts exchanges, which is far cheaper than a search.
func hasOneShot(board *shogiboard.Board) bool {
	if board.InCheck() || canWin(board, leastWin/2) {
		return false
	}
	var room [shogiboard.MaxMoves]shogiboard.Move
	var next, passed shogiboard.Board
	prey := board.Side(board.Turn().Other()).Without(board.Movers(logic.Pawn))
	sliders := board.Movers(logic.Bishop).Or(board.Movers(logic.Rook))
	targets := map[shogiboard.Square]bool{}
	for _, m := range board.AppendLegal(room[:0]) {
		uncovers := !m.IsDrop() && board.Attackers(board.Turn(), m.From(), board.Occupied()).Meets(sliders)
		if !uncovers && !shogiboard.Attacks(board.Placed(m), m.To(), board.Occupied()).Meets(prey) {
			continue
		}
		next.Make(board, m)
		if !next.InCheck() {
			passed.Pass(&next)
		}
		if (next.InCheck() || canWin(&passed, leastWin)) && !canSave(&next, leastWin-board.Gain(m)) {
			targets[m.To()] = true
		}
	}
	return len(targets) == 1
}

// canSave reports a move after which the opponent cannot win so much.
func canSave(board *shogiboard.Board, loss int) bool {
	var room [shogiboard.MaxMoves]shogiboard.Move
	var next shogiboard.Board
	for _, m := range board.AppendLegal(room[:0]) {
		next.Make(board, m)
		if next.InCheck() && board.Wins(m, 0) || !next.InCheck() && !canWin(&next, loss+board.Gain(m)) {
			return true
		}
	}
	return false
}

// canWin reports a capture that gains at least so much.
func canWin(board *shogiboard.Board, gain int) bool {
	var room [128]shogiboard.Move
	return slices.ContainsFunc(board.AppendCaptures(room[:0]), func(m shogiboard.Move) bool { return board.Wins(m, gain) && board.IsLegal(m) })
}

// isForced reports a first move that asks for no thought: an answer to a check, or taking back.
func isForced(before logic.Position, solution []logic.Move) bool {
	move, ok := shogiboard.ParseMove(solution[0])
	_, previous := before.Previous()
	last, _ := shogiboard.ParseMove(previous)
	return !ok || shogiboard.Of(before).InCheck() || last.To() == move.To()
}

// isPlain also reports a solution that takes what is there for the taking, and is done.
func isPlain(before logic.Position, solution []logic.Move) bool {
	board := shogiboard.Of(before)
	move, _ := shogiboard.ParseMove(solution[0])
	return isForced(before, solution) || len(solution) == 1 && board.At(move.To()) != 0 && board.Wins(move, leastWin/2)
}
