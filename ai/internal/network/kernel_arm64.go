//go:build !purego

package network

func weigh(rows []Row, head *Head, features []uint32, perSide int) int32 {
	return weighNEON(&rows[0], head, features, perSide)
}

//go:noescape
func weighNEON(rows *Row, head *Head, features []uint32, perSide int) int32
