//go:build !purego

package network

import "unsafe"

func (n *Network) weigh(head *Head, features []uint32) int32 {
	return weighNEON(&n.Rows[0], head, features, n.perSide, unsafe.SliceData(n.RowOf))
}

//go:noescape
func weighNEON(rows *Row, head *Head, features []uint32, perSide int, rowOf *uint32) int32
