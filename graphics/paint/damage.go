package paint

import (
	"image"
	"unicode/utf8"
)

// Bounds returns an area that includes every pixel that op may touch.
func (op Op) Bounds() image.Rectangle {
	if op.Shape != TextShape {
		return op.Rect
	}
	size, dot := op.Font.Size, op.Rect.Min
	widest := size * utf8.RuneCountInString(op.Text) * 9 / 8
	return image.Rect(dot.X-size/2, dot.Y-size*3/2, dot.X+widest+size, dot.Y+size/2+1)
}

// Damage returns an area of window outside which two frames look the same.
// It is all of window if there was no frame before.
func Damage(before, after []Op, window image.Rectangle) image.Rectangle {
	if len(before) == 0 {
		return window
	}
	// An operation that both frames have, in the same order, does no damage.
	const lookAhead = 48
	var damage image.Rectangle
	spoil := func(ops []Op) {
		for _, op := range ops {
			damage = damage.Union(op.Bounds())
		}
	}
	for len(before) > 0 && len(after) > 0 {
		gone, added := nextShared(before, after, lookAhead)
		spoil(before[:gone])
		spoil(after[:added])
		before, after = before[gone:], after[added:]
		if gone+added == 0 {
			before, after = before[1:], after[1:]
		}
	}
	spoil(before)
	spoil(after)
	return damage.Intersect(window)
}

// nextShared returns how many operations to skip in each list to reach one
// that they share, or all of them if there is none near.
func nextShared(a, b []Op, lookAhead int) (skipA, skipB int) {
	for distance := range lookAhead {
		for i := max(distance-len(b)+1, 0); i <= min(distance, len(a)-1); i++ {
			if a[i] == b[distance-i] {
				return i, distance - i
			}
		}
	}
	return len(a), len(b)
}
