package shogimate

import (
	"math/bits"

	"sanban/internal/bitboard/shogiboard"
)

const (
	// The table starts small, since most problems are, and grows to 64 MB.
	firstEntries = 1 << 13
	maxEntries   = 1 << 21
	growth       = 4
	// maxProbes bounds the run of entries that one look-up reads.
	maxProbes = 256
)

// entry is a value, packed into half a cache line. It is free if work is zero.
type entry struct {
	key             uint64
	hand            shogiboard.Hand
	proof, disproof uint32
	plies           int16
	// work is the logarithm of the nodes that the value cost.
	work uint8
	// era is set on an assumed escape, which counts only during that era.
	era uint32
}

func (e *entry) value() value {
	return value{hand: e.hand, proof: e.proof, disproof: e.disproof, plies: e.plies, assumed: e.era != 0}
}

// table holds values by board, with linear probing, so that one look-up meets
// the answers for every hand on that board.
type table struct {
	entries []entry
	used    int
	limit   int
	era     uint32
}

func newTable(limit int) table {
	return table{entries: make([]entry, min(firstEntries, limit)), limit: limit, era: 1}
}

func (t *table) at(key uint64, probe int) *entry {
	// The lowest bit of a key is only the side to move.
	return &t.entries[(key>>8+uint64(probe))&uint64(len(t.entries)-1)]
}

// dropAssumptions forgets every assumed escape.
func (t *table) dropAssumptions() { t.era++ }

// find returns an answer for this hand and depth, or else the state of the search.
func (t *table) find(key uint64, hand shogiboard.Hand, depth int) (best value, found bool) {
	for probe := range maxProbes {
		e := t.at(key, probe)
		switch {
		case e.work == 0:
			return best, found
		case e.key != key:
		case e.proof == 0:
			if int(e.plies) <= depth && hand.Covers(e.hand) && (!found || !best.isMate() || e.plies < best.plies) {
				best, found = e.value(), true
			}
		case e.disproof == 0:
			if int(e.plies) < depth || !e.hand.Covers(hand) {
				continue
			}
			if e.era == 0 {
				return e.value(), true
			}
			if e.era == t.era && depth == unlimited && (!found || best.isOpen()) {
				best, found = e.value(), true
			}
		case !found && e.hand == hand && int(e.plies) == depth:
			best, found = e.value(), true
		}
	}
	return best, found
}

// store records the result of a search with this hand and depth.
func (t *table) store(key uint64, hand shogiboard.Hand, depth int, v value, nodes int64) {
	fresh := entry{key: key, hand: v.hand, proof: v.proof, disproof: v.disproof, plies: v.plies}
	fresh.work = uint8(bits.Len64(uint64(nodes) | 1))
	if v.assumed {
		fresh.era = t.era
	}
	cheapest := t.at(key, 0)
	for probe := range maxProbes {
		e := t.at(key, probe)
		if e.work == 0 {
			t.used++
			*e = fresh
			return
		}
		if e.key == key && t.supersedes(v, hand, depth, e) {
			fresh.work = max(fresh.work, e.work)
			*e = fresh
			return
		}
		if e.work < cheapest.work {
			cheapest = e
		}
	}
	*cheapest = fresh
}

// supersedes reports whether v, found with hand and depth, leaves no use for e.
func (t *table) supersedes(v value, hand shogiboard.Hand, depth int, e *entry) bool {
	switch old := e.value(); {
	case old.isOpen():
		return old.hand == hand && int(old.plies) == depth
	case old.isMate():
		return v.isMate() && v.plies <= old.plies && old.hand.Covers(v.hand)
	case old.assumed && e.era != t.era:
		return true
	default:
		return v.isEscape() && v.plies >= old.plies && v.hand.Covers(old.hand) && (old.assumed || !v.assumed)
	}
}

func (t *table) isCrowded() bool { return t.used > len(t.entries)/2 }

// makeRoom grows the table or, at its limit, forgets the cheaper half. It gives
// up as soon as stopped says so, which loses entries but falsifies none.
func (t *table) makeRoom(stopped func() bool) {
	const stride = 1 << 12
	old, cutoff := t.entries, uint8(0)
	if len(old) < t.limit {
		t.entries = make([]entry, min(len(old)*growth, t.limit))
	} else {
		cutoff = t.medianWork()
	}
	t.used = 0
	for i := range old {
		if i%stride == 0 && stopped() {
			return
		}
		e := old[i]
		old[i].work = 0
		if e.work > cutoff {
			t.reinsert(e)
		}
	}
}

func (t *table) reinsert(e entry) {
	for probe := range maxProbes {
		if slot := t.at(e.key, probe); slot.work == 0 {
			*slot = e
			t.used++
			return
		}
	}
}

// medianWork estimates from a sample the work that half the entries do not exceed.
func (t *table) medianWork() uint8 {
	const sample = 1 << 14
	var counts [65]int
	entries := t.entries[:min(sample, len(t.entries))]
	for i := range entries {
		counts[entries[i].work]++
	}
	left, work := (len(entries)-counts[0])/2, uint8(1)
	for ; left > counts[work]; work++ {
		left -= counts[work]
	}
	return work
}
