//go:build !(amd64 || arm64) || purego

package network

func weigh(rows []Row, head *Head, features []uint32, perSide int) int32 {
	return portableWeigh(rows, head, features, perSide)
}
