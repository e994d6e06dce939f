//go:build !purego

package network

import "golang.org/x/sys/cpu"

//go:generate go run kernel_gen.go -out kernel_amd64.s
//go:generate go run sanban/ai/internal/neon kernel_arm64.neon

func weigh(rows []Row, head *Head, features []uint32, perSide int) int32 {
	if cpu.X86.HasAVX2 {
		return weighAVX2(&rows[0], head, features, perSide)
	}
	return portableWeigh(rows, head, features, perSide)
}

//go:noescape
func weighAVX2(rows *Row, head *Head, features []uint32, perSide int) int32
