//go:build ignore

// This program writes prefetch_amd64.s.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

func main() {
	build.ConstraintExpr("!purego")
	build.TEXT("Prefetch", build.NOSPLIT, "func(address uintptr)")
	build.PREFETCHT0(operand.Mem{Base: build.Load(build.Param("address"), build.GP64())})
	build.RET()
	build.Generate()
}
