package shogiai

import (
	"math"
	"slices"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// repetitionReach is how many plies back the search looks for the same board,
// except next to the root, where it looks through the whole game.
const repetitionReach = 16

// footprint is what repetition needs to know of a position.
type footprint struct {
	boardKey uint64
	hand     shogiboard.Hand
	// checked and checking count the latest runs of checks against the mover
	// and by the mover.
	checked, checking int32
	// reach counts the plies since the game began or the search passed.
	reach int32
}

func (f *footprint) next(b *shogiboard.Board, passed bool) footprint {
	next := footprint{boardKey: b.BoardKey(), hand: b.Hand(b.Turn()), checking: f.checked}
	if b.InCheck() {
		next.checked = f.checking + 1
	}
	if !passed {
		next.reach = f.reach + 1
	}
	return next
}

// footprints lists the positions of a game up to pos.
func footprints(pos logic.Position) []footprint { return latestFootprints(pos, math.MaxInt) }

func latestFootprints(pos logic.Position, most int) []footprint {
	boards := make([]*shogiboard.Board, 0, repetitionReach)
	for ; pos != nil && len(boards) < most; pos, _ = pos.Previous() {
		boards = append(boards, shogiboard.Of(pos))
	}
	path := make([]footprint, 0, len(boards))
	var last footprint
	for _, b := range slices.Backward(boards) {
		last = last.next(b, len(path) == 0)
		path = append(path, last)
	}
	return path
}

// repetition scores a position whose board has arisen before. One return is
// enough, because whoever gains by it can repeat it.
func (w *worker) repetition(ply int) (score int, found bool) {
	step := w.rootStep + ply
	now := &w.path[step]
	reach := int(now.reach)
	if ply > 2 {
		reach = min(reach, repetitionReach)
	}
	for back := 4; back <= reach; back += 2 {
		then := &w.path[step-back]
		switch {
		case then.boardKey != now.boardKey:
		case then.hand == now.hand:
			checked, checking := 2*int(now.checked) >= back, 2*int(now.checking) >= back
			return repetitionWin * (oneIf(checked) - oneIf(checking)), true
		case back > ply:
			// What was given away before the root is no reason to call the game lost.
		case now.hand.Covers(then.hand):
			return repetitionWin, true
		case then.hand.Covers(now.hand):
			return -repetitionWin, true
		}
	}
	return 0, false
}

// untilRepeated ends a line from the root where a position arises for the fourth time.
// The search looks only so far back, and may have gone on past the end of the game.
func (w *worker) untilRepeated(line []shogiboard.Move) []shogiboard.Move {
	const fourfold = 4
	// Between rounds the rest of the path is free, so appending allocates nothing.
	board, path := w.frames[0].board, w.path[:w.rootStep+1]
	for i, m := range line {
		board.Make(&board, m)
		now, times := path[len(path)-1].next(&board, false), 0
		path = append(path, now)
		for _, then := range path {
			times += oneIf(then.boardKey == now.boardKey && then.hand == now.hand)
		}
		if times >= fourfold {
			return line[:i+1]
		}
	}
	return line
}
