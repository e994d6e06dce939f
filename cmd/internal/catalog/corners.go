package catalog

import (
	"fmt"
	"sync"

	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/tricolor"
)

// The handicaps are worked out once, because the window asks for entries in every frame.
var (
	reversiCorners  = sync.OnceValue(func() []Handicap { return cornerHandicaps(reversi.Game{}) })
	tricolorCorners = sync.OnceValue(func() []Handicap { return cornerHandicaps(tricolor.Game{}) })
)

// cornerHandicaps give the first player one to four corners, opposite ones
// first. As in Shogi, the stronger player then makes the first move.
func cornerHandicaps(game logic.Game) []Handicap {
	board := game.Start().Board()
	board.Turn = logic.Second
	var handicaps []Handicap
	last := len(board.Cells) - 1
	for i, corner := range []int{0, last, board.Size - 1, last - (board.Size - 1)} {
		board.Cells[corner] = logic.Piece{Kind: logic.Stone, Owner: logic.OwnedByFirst}
		if start, err := game.Arrange(board); err == nil {
			handicaps = append(handicaps, Handicap{Name: fmt.Sprintf("%d-corner", i+1), Position: start.String()})
		}
	}
	return handicaps
}
