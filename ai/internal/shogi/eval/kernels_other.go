//go:build !(amd64 || arm64) || purego

package eval

func accumulate(sum, start *Row, rows []Row, added, removed []Feature) {
	accumulatePlain(sum, start, rows, added, removed)
}

func judge(start *Row, rows []Row, added []Feature, output *Row) int32 {
	return judgePlain(start, rows, added, output)
}
