//go:build !purego

package eval

func accumulate(sum, start *Row, rows []Row, added, removed []Feature) {
	accumulateNEON(sum, start, &rows[0], added, removed)
}

func judge(start *Row, rows []Row, added []Feature, output *Row) int32 {
	return judgeNEON(start, &rows[0], added, output)
}

//go:noescape
func accumulateNEON(sum, start, rows *Row, added, removed []Feature)

//go:noescape
func judgeNEON(start, rows *Row, added []Feature, output *Row) int32
