package looks

import (
	"sanban/graphics/board"
	"sanban/logic"
)

// SpotOf returns the spot that a click of mover lands on.
func SpotOf(click logic.Click, mover logic.Side) board.Spot {
	if click.Target == logic.OnHand {
		return board.Spot{Click: click, Side: mover}
	}
	return board.Spot{Click: click}
}

// PointOut marks a move's square, or draws its arrow.
func PointOut(scene *board.Scene, pos logic.Position, move logic.Move, rank int) {
	switch clicks := pos.Clicks(move); len(clicks) {
	case 0:
	case 1:
		scene.Highlights = append(scene.Highlights, clicks[0].Index)
	default:
		scene.Arrows = append(scene.Arrows, board.Arrow{From: SpotOf(clicks[0], pos.Turn()), To: SpotOf(clicks[1], pos.Turn()), Rank: rank})
	}
}
