package reviews_test

import (
	"testing"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
)

func TestAReviewNamesTheStrategies(t *testing.T) {
	p := pilot.New(t)
	review(p, "position startpos moves 7g7f 3c3d 6g6f 8c8d 2h6h 8d8e 8h7g")
	p.Press(widget.End)
	p.WantText("☗ Fourth File Rook    ☖ Static Rook")
}
