package lesson

import (
	"image"
	"slices"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/reversi"
)

// axes are the four lines through a square.
func axes() [4]image.Point { return [4]image.Point{{1, 0}, {0, 1}, {1, 1}, {1, -1}} }

// beside returns the square one step from another, if it is on the board.
func beside(board logic.Board, square int, step image.Point) (int, bool) {
	at := image.Pt(square%board.Size, square/board.Size).Add(step)
	return at.Y*board.Size + at.X, at.In(image.Rect(0, 0, board.Size, board.Size))
}

// flipped lists the stones that the move turns by flanking.
func (p played) flipped() []int {
	var squares []int
	after, target := p.after.Board(), p.target()
	for square, cell := range p.before.Board().Cells {
		if square != target && cell != after.Cells[square] {
			squares = append(squares, square)
		}
	}
	return squares
}

func flips(p played) int { return len(p.flipped()) }

func flipsAtLeast(stones int) condition {
	return func(p played) *shortfall {
		return unless(flips(p) >= stones, phrase.Errorf("That turns only %d. You can turn %d.", flips(p), stones))
	}
}

func flipsFewest(p played) *shortfall {
	least, _ := span(p.before, flips)
	return unless(flips(p) == least, phrase.Errorf("That turns %d. You can turn as few as %d.", flips(p), least))
}

func gainsAtLeast(stones int) condition {
	return func(p played) *shortfall {
		mover := p.before.Turn()
		gain := p.after.Board().Points[mover] - p.before.Board().Points[mover]
		return unless(gain >= stones, phrase.Errorf("That adds %d to your stones. You can add %d.", gain, stones))
	}
}

func (p played) isChange() bool {
	return p.target() >= 0 && p.before.Board().Cells[p.target()].Kind == logic.Stone
}

func plays(p played) *shortfall {
	return unless(!p.isChange(), phrase.Errorf("That is a Change. Play on an empty square instead."))
}

func changes(p played) *shortfall {
	return unless(p.isChange(), phrase.Errorf("That is a Play. To change, click a gray stone."))
}

func isQuiet(p played) *shortfall {
	after := p.after.Board()
	exposed := func(square int) bool {
		for _, axis := range axes() {
			for _, step := range []image.Point{axis, axis.Mul(-1)} {
				if next, ok := beside(after, square, step); ok && after.Cells[next].Kind == logic.Empty {
					return true
				}
			}
		}
		return false
	}
	return unless(!slices.ContainsFunc(p.flipped(), exposed), phrase.Errorf("That turns a stone beside an empty square, so it is not quiet."))
}

// replies counts the opponent's Plays, which in Reversi are all of its moves.
func replies(p played) int {
	count := 0
	for _, reply := range movesFrom(p.after) {
		if reply.move != logic.Pass && !reply.isChange() {
			count++
		}
	}
	return count
}

func forcesPass(p played) *shortfall {
	legal := p.after.Legal()
	return unless(logic.MustPass(p.after), phrase.Errorf("Your opponent still has a move."), legal[:min(len(legal), 1)]...)
}

func leavesFewestReplies(p played) *shortfall {
	least, _ := span(p.before, replies)
	return unless(replies(p) == least, phrase.Errorf("That leaves your opponent %d squares to play on. You can leave only %d.", replies(p), least))
}

// stable counts the mover's stones that can never turn: along each axis, such
// a stone leans on the edge or on another of them.
func stable(p played) int {
	board, owner := p.after.Board(), p.before.Turn().Owner()
	fixed := map[int]bool{}
	leans := func(square int, step image.Point) bool {
		next, onBoard := beside(board, square, step)
		return !onBoard || fixed[next]
	}
	for known := -1; known != len(fixed); {
		known = len(fixed)
		for square, cell := range board.Cells {
			held := cell.Owner == owner
			for _, axis := range axes() {
				held = held && (leans(square, axis) || leans(square, axis.Mul(-1)))
			}
			if held {
				fixed[square] = true
			}
		}
	}
	return len(fixed)
}

func makesMostStable(p played) *shortfall {
	_, most := span(p.before, stable)
	return unless(stable(p) == most, phrase.Errorf("That leaves you %d stable stones anchored to a corner. You can have %d.", stable(p), most))
}

func reachesOpening(name string) condition {
	return func(p played) *shortfall {
		return unless(reversi.OpeningName(p.after) == name, phrase.Errorf("That leads to another opening."))
	}
}
