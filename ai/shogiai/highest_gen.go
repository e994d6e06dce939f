//go:build ignore

// This program writes highest_amd64.s.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

func main() {
	build.ConstraintExpr("!purego")
	const block, keyBytes = 8, 4
	build.TEXT("highestAVX2", build.NOSPLIT, "func(keys []int32) int32")
	keys := operand.Mem{Base: build.Load(build.Param("keys").Base(), build.GP64())}
	count := build.Load(build.Param("keys").Len(), build.GP64())
	best, other := build.YMM(), build.XMM()
	build.VMOVDQU(keys, best)
	build.Label("next")
	build.VPMAXSD(keys.Idx(count, keyBytes).Offset(-block*keyBytes), best, best)
	build.SUBQ(operand.U8(block), count)
	build.JG(operand.LabelRef("next"))
	build.VEXTRACTI128(operand.U8(1), best, other)
	build.VPMAXSD(other, best.AsX(), best.AsX())
	for _, shuffle := range []operand.U8{0x4e, 0xb1} {
		build.VPSHUFD(shuffle, best.AsX(), other)
		build.VPMAXSD(other, best.AsX(), best.AsX())
	}
	result := build.GP32()
	build.VMOVD(best.AsX(), result)
	build.Store(result, build.ReturnIndex(0))
	build.VZEROUPPER()
	build.RET()
	build.Generate()
}
