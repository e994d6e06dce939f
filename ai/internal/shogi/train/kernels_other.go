//go:build !amd64 || purego

package train

import "sanban/ai/internal/shogi/eval"

func sumRows(sum *row, rows []row, features []eval.Feature) { sumRowsPlain(sum, rows, features) }

func addToRows(addend *row, rows []row, features []eval.Feature) {
	addToRowsPlain(addend, rows, features)
}
