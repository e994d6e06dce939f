package art

import (
	"sanban/fonts"
	"sanban/logic"
)

// gait draws how a kind moves, in reading order around the piece: a dot is one
// step and a star any number.
func gait(kind logic.Kind) string {
	switch kind {
	case logic.Pawn:
		return " . " + "   " + "   "
	case logic.Lance:
		return " * " + "   " + "   "
	case logic.Knight:
		return ""
	case logic.Silver:
		return "..." + "   " + ". ."
	case logic.Bishop:
		return "* *" + "   " + "* *"
	case logic.Rook:
		return " * " + "* *" + " * "
	case logic.King:
		return "..." + ". ." + "..."
	case logic.Horse:
		return "*.*" + ". ." + "*.*"
	case logic.Dragon:
		return ".*." + "* *" + ".*."
	default:
		return "..." + ". ." + " . "
	}
}

// diagram draws the international face: the kind's letter, with a dot for each
// step and an arrowhead for each line that it ranges along.
func (c carving) diagram(kind logic.Kind, ink rgb) {
	middle, dot := c.at(point{0, 0.06}), max(c.width*0.052, 1)
	var marks []polygon
	for i, sign := range gait(kind) {
		way := point{float64(i%3 - 1), float64(i/3 - 1)}
		// The marks follow the piece's taper and its point.
		place := point{way.x * (0.31 + 0.035*way.y), 0.06 + 0.3*way.y}
		if way == (point{0, -1}) {
			place.y = -0.3
		}
		switch sign {
		case '.':
			marks = append(marks, circle(c.at(place), dot))
		case '*':
			reach := way.unit().times(c.turn * dot)
			marks = append(marks, arrowhead(c.at(place).minus(reach.times(1.2)), c.at(place).plus(reach.times(1.9)), dot*3.2))
		}
	}
	if kind == logic.Knight {
		middle = c.at(point{0, 0.18})
		marks = c.fork(dot)
	}
	size := c.width * 0.52
	if kind != kind.Unpromoted() {
		size = c.width * 0.44
		plus, arm := middle.minus(point{c.width * 0.135, 0}), c.width*0.075
		marks = append(marks,
			bar(plus.minus(point{arm, 0}), plus.plus(point{arm, 0}), arm*0.62),
			bar(plus.minus(point{0, arm}), plus.plus(point{0, arm}), arm*0.62))
		middle.x += c.width * 0.085
	}
	c.fill(c.cover(marks...), ink.alpha(0.92))
	letter := " PLNSBRGK       "[kind.Unpromoted():][:1]
	c.fill(c.letter(letter, fonts.Bold, size, middle, 0), ink.alpha(1))
}

// fork shows the knight's two jumps.
func (c carving) fork(dot float64) []polygon {
	root, split := c.at(point{0, -0.05}), c.at(point{0, -0.16})
	marks := []polygon{bar(root, split, dot*0.7)}
	for _, x := range []float64{-0.19, 0.19} {
		landing := c.at(point{x, -0.27})
		marks = append(marks, bar(split, landing, dot*0.7), circle(landing, dot))
	}
	return marks
}
