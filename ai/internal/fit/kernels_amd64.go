//go:build !purego

package fit

import "golang.org/x/sys/cpu"

//go:generate go run kernels_gen.go -out kernels_amd64.s

func prefetch(rows []vector, strides []stride, features []uint32) {
	prefetchSSE(&rows[0], &strides[0], features)
}

func gather(sum *vector, rows []vector, features []uint32) {
	if !cpu.X86.HasAVX2 {
		portableGather(sum, rows, features)
		return
	}
	gatherAVX2(sum, &rows[0], features)
}

func rectify(total, side *vector, least float32) {
	if !cpu.X86.HasAVX2 {
		portableRectify(total, side, least)
		return
	}
	rectifyAVX2(total, side, least)
}

func scatter(rows []vector, strides []stride, features []uint32, gradient, sum *vector, least, pace float32) {
	if !cpu.X86.HasAVX2 {
		portableScatter(rows, strides, features, gradient, sum, least, pace)
		return
	}
	scatterAVX2(&rows[0], &strides[0], features, gradient, sum, least, pace)
}

//go:noescape
func prefetchSSE(rows *vector, strides *stride, features []uint32)

//go:noescape
func gatherAVX2(sum, rows *vector, features []uint32)

//go:noescape
func rectifyAVX2(total, side *vector, least float32)

//go:noescape
func scatterAVX2(rows *vector, strides *stride, features []uint32, gradient, sum *vector, least, pace float32)
