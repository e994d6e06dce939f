//go:build !amd64

package shogitrain

import "sanban/internal/shogieval"

func sumRows(sum *row, rows []row, features []shogieval.Feature) { sumRowsPlain(sum, rows, features) }

func addToRows(addend *row, rows []row, features []shogieval.Feature) {
	addToRowsPlain(addend, rows, features)
}
