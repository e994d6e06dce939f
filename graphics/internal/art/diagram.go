package art

import (
	"sanban/fonts"
	"sanban/logic"
)

// MovePattern draws how a kind moves, in reading order around the piece: a dot is one
// step and a star any number. The knight, which jumps, has none. The knight, which jumps, has none.
func MovePattern(kind logic.Kind) string {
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
// step and an arrowhead for each line that it ranges along. A promoted letter
// is cut out of a roundel.
func (c pieceCanvas) diagram(kind logic.Kind, ink, ground rgb) {
	middle, dot := c.at(point{0, 0.06}), max(c.width*0.052, 1)
	var marks []polygon
	for i, sign := range MovePattern(kind) {
		way := point{float64(i%3 - 1), float64(i/3 - 1)}
		// The marks follow the piece's taper and its point.
		place := point{way.x * (0.335 - 0.02*way.y*way.y + 0.04*way.y), 0.06 + 0.3*way.y}
		if way == (point{0, -1}) {
			place.y = -0.305
		}
		switch sign {
		case '.':
			marks = append(marks, circle(c.at(place), dot))
		case '*':
			reach := way.unit().times(c.turn * dot)
			marks = append(marks, arrowhead(c.at(place).minus(reach.times(1.05)), c.at(place).plus(reach.times(1.8)), dot*3.2))
		}
	}
	if kind == logic.Knight {
		middle = c.at(point{0, 0.18})
		marks = c.fork(dot)
	}
	c.fill(c.cover(marks...), ink.alpha(0.92))
	letter, size := string(" PLNSBRGK      "[kind.Unpromoted()]), c.width*0.54
	if kind != kind.Unpromoted() {
		c.fill(c.cover(circle(middle, c.width*0.235)), ink.alpha(1))
		ink, size = ground, c.width*0.39
	}
	c.fill(c.letter(letter, fonts.Bold, size, middle, point{}), ink.alpha(1))
}

// fork shows the knight's two jumps.
func (c pieceCanvas) fork(dot float64) []polygon {
	root, split := c.at(point{0, -0.05}), c.at(point{0, -0.16})
	marks := []polygon{bar(root, split, dot*0.7)}
	for _, x := range []float64{-0.19, 0.19} {
		landing := c.at(point{x, -0.27})
		marks = append(marks, bar(split, landing, dot*0.7), circle(landing, dot))
	}
	return marks
}
