package paint

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

// covering is the plain meaning of a frame: what lies on a pixel, in order.
func covering(ops []Op, p image.Point) []Op {
	return slices.DeleteFunc(slices.Clone(ops), func(op Op) bool { return !p.In(op.Bounds()) })
}

func TestNothingChangesOutsideTheDamage(t *testing.T) {
	const side = 24
	window := image.Rect(0, 0, side, side)
	random := rand.New(rand.NewPCG(1, 2))
	randomOp := func() Op {
		corner := image.Pt(random.IntN(side), random.IntN(side))
		return Op{Rect: image.Rectangle{Min: corner, Max: corner.Add(image.Pt(5, 5))}, Radius: random.IntN(2)}
	}
	for range 60 {
		before := make([]Op, 3+random.IntN(40))
		for i := range before {
			before[i] = randomOp()
		}
		after := slices.Clone(before)
		switch i, j := random.IntN(len(after)), random.IntN(len(after)); random.IntN(3) {
		case 0:
			after = slices.Insert(after, i, randomOp())
		case 1:
			after = slices.Delete(after, i, i+1)
		default:
			after[i], after[j] = after[j], after[i]
		}
		damage := Damage(before, after, window)
		if len(after) != len(before) && (damage.Dx() > 5 || damage.Dy() > 5) {
			t.Fatalf("one small change damaged %v", damage)
		}
		for i := range side * side {
			if p := image.Pt(i%side, i/side); !p.In(damage) && !slices.Equal(covering(before, p), covering(after, p)) {
				t.Fatalf("%v changed outside %v", p, damage)
			}
		}
	}
}
