package shogitrain

import (
	"golang.org/x/sys/cpu"

	"sanban/internal/shogieval"
)

func sumRows(sum *row, rows []row, features []shogieval.Feature) {
	if cpu.X86.HasAVX {
		sumRowsAVX(sum, &rows[0], features)
		return
	}
	sumRowsPlain(sum, rows, features)
}

func addToRows(addend *row, rows []row, features []shogieval.Feature) {
	if cpu.X86.HasAVX {
		addToRowsAVX(addend, &rows[0], features)
		return
	}
	addToRowsPlain(addend, rows, features)
}

//go:noescape
func sumRowsAVX(sum, rows *row, features []shogieval.Feature)

//go:noescape
func addToRowsAVX(addend, rows *row, features []shogieval.Feature)
