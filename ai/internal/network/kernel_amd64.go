//go:build !purego

package network

import "golang.org/x/sys/cpu"

//go:generate go run kernel_gen.go -out kernel_amd64.s
//go:generate go run sanban/ai/internal/neon kernel_arm64.neon

func (n *Network) weigh(head *Head, features []uint32) int32 {
	switch {
	case !cpu.X86.HasAVX2:
		return n.portableWeigh(head, features)
	case n.RowOf != nil:
		return weighPackedAVX2(&n.Rows[0], head, features, n.perSide, &n.RowOf[0])
	}
	return weighAVX2(&n.Rows[0], head, features, n.perSide)
}

//go:noescape
func weighAVX2(rows *Row, head *Head, features []uint32, perSide int) int32

//go:noescape
func weighPackedAVX2(rows *Row, head *Head, features []uint32, perSide int, rowOf *uint32) int32
