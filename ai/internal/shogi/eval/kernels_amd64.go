//go:build !purego

package eval

import "golang.org/x/sys/cpu"

func accumulate(sum, start *Row, rows []Row, added, removed []Feature) {
	if cpu.X86.HasAVX2 {
		accumulateAVX2(sum, start, &rows[0], added, removed)
		return
	}
	accumulatePlain(sum, start, rows, added, removed)
}

func judge(start *Row, rows []Row, added []Feature, output *Row) int32 {
	if cpu.X86.HasAVX2 {
		return judgeAVX2(start, &rows[0], added, output)
	}
	return judgePlain(start, rows, added, output)
}

//go:noescape
func accumulateAVX2(sum, start, rows *Row, added, removed []Feature)

//go:noescape
func judgeAVX2(start, rows *Row, added []Feature, output *Row) int32
