//go:build !(amd64 || arm64) || purego

package network

func (n *Network) weigh(head *Head, features []uint32) int32 { return n.portableWeigh(head, features) }
