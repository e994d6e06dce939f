//go:build !purego

package train

import (
	"golang.org/x/sys/cpu"

	"sanban/ai/internal/shogi/eval"
)

func sumRows(sum *row, rows []row, features []eval.Feature) {
	if cpu.X86.HasAVX {
		sumRowsAVX(sum, &rows[0], features)
		return
	}
	sumRowsPlain(sum, rows, features)
}

func addToRows(addend *row, rows []row, features []eval.Feature) {
	if cpu.X86.HasAVX {
		addToRowsAVX(addend, &rows[0], features)
		return
	}
	addToRowsPlain(addend, rows, features)
}

//go:noescape
func sumRowsAVX(sum, rows *row, features []eval.Feature)

//go:noescape
func addToRowsAVX(addend, rows *row, features []eval.Feature)
