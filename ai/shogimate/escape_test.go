package shogimate

import (
	"testing"

	"sanban/internal/bitboard/shogiboard"
)

// Real searches rarely assume an escape that is false, so this one is told of some.
func TestTheAuditSeesThroughFalseEscapes(t *testing.T) {
	root := shogiboard.Of(position(t, "4k4/9/9/9/9/9/9/9/9 b 2R 1", ""))
	s := searcher{ctx: t.Context(), attacker: root.Turn(), table: newTable(maxEntries)}
	for _, next := range successors(root, true) {
		at := s.placeOf(&next)
		lie := escapeFor(unlimited, at.hand)
		lie.assumed = true
		s.table.store(at.key, at.hand, unlimited, lie, 1)
	}
	s.allow(1 << 22)
	if v := s.ask(root, unlimited); !v.assumed {
		t.Fatalf("the false escapes were not believed: %+v", v)
	}
	if v := s.mateOfAnyLength(root); !v.isMate() {
		t.Errorf("got %+v, want a mate", v)
	}
}
