//go:build !amd64 || purego

package fit

func prefetch([]vector, []stride, []uint32) {}

func gather(sum *vector, rows []vector, features []uint32) { portableGather(sum, rows, features) }

func rectify(total, side *vector, least float32) { portableRectify(total, side, least) }

func scatter(rows []vector, strides []stride, features []uint32, gradient, sum *vector, least, pace float32) {
	portableScatter(rows, strides, features, gradient, sum, least, pace)
}
