package fit

// portableGather sets sum to that of some features' rows.
func portableGather(sum *vector, rows []vector, features []uint32) {
	*sum = vector{}
	for _, feature := range features {
		for i, lane := range &rows[feature] {
			sum[i] += lane
		}
	}
}

// portableRectify adds a side's sum to the total, but no less than least.
func portableRectify(total, side *vector, least float32) {
	for i, lane := range side {
		total[i] += max(lane, least)
	}
}

// portableScatter shrinks some features' rows, and moves them by the gradient in
// the lanes where their sum was above least.
func portableScatter(rows []vector, strides []stride, features []uint32, gradient, sum *vector, least, pace float32) {
	var open vector
	for i, lane := range sum {
		if lane > least {
			open[i] = gradient[i]
		}
	}
	for _, feature := range features {
		row, rate, decay := &rows[feature], pace*strides[feature].rate, strides[feature].decay
		for i, lane := range row {
			row[i] += rate * (open[i] - decay*lane)
		}
	}
}
