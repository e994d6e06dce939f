package shogiai

import (
	"math/bits"
	"sync/atomic"
	"unsafe"

	"sanban/ai/internal/tt"
	"sanban/internal/bitboard/shogiboard"
)

// bound says what an entry's score proves.
type bound uint8

const (
	noBound bound = iota
	upperBound
	lowerBound
	exactBound = upperBound | lowerBound
)

// entry packs a move, a score and a static evaluation in 16 bits each, then
// the depth, the bound, whether the node was ever on the principal variation,
// and the search's age. The zero value is a miss.
type entry uint64

const (
	ageShift = 59
	ageMask  = 1<<(64-ageShift) - 1
)

func newEntry(m shogiboard.Move, score, static, depth int, b bound, wasPV bool) entry {
	return entry(m) | entry(uint16(score))<<16 | entry(uint16(static))<<32 |
		entry(uint8(depth+1))<<48 | entry(b)<<56 | entry(oneIf(wasPV))<<58
}

func (e entry) move() shogiboard.Move { return shogiboard.Move(e) }
func (e entry) score(ply int) int     { return shiftMate(int(int16(e>>16)), -ply) }
func (e entry) static() int           { return int(int16(e >> 32)) }
func (e entry) depth() int            { return int(uint8(e>>48)) - 1 }
func (e entry) bound() bound          { return bound(e >> 56 & 3) }
func (e entry) wasPV() bool           { return e>>58&1 != 0 }

// settles reports whether the entry says on which side of a value the score is.
func (e entry) settles(value, ply int) bool {
	if e.score(ply) >= value {
		return e.bound()&lowerBound != 0
	}
	return e.bound()&upperBound != 0
}

// slot stores the key xor the entry, so that a slot torn by two threads is a miss.
type slot struct{ check, data uint64 }

// bucket is one cache line.
type bucket [4]slot

const bucketBytes = int(unsafe.Sizeof(bucket{}))

// table is the transposition table. It differs from tt.Table in keeping a
// 16-bit move and the static evaluation, which is the dearest part of a node.
type table struct {
	buckets []bucket
	age     uint64
	shared  bool
}

// reset empties the table and gives it a size.
func (t *table) reset(buckets int) {
	t.age = 0
	if buckets > cap(t.buckets) {
		t.buckets = tt.Allocate[bucket](buckets)
		return
	}
	t.buckets = t.buckets[:buckets]
	clear(t.buckets)
}

func (t *table) bucket(key uint64) *bucket {
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[index]
}

func (t *table) prefetch(key uint64) { tt.Prefetch(unsafe.Pointer(t.bucket(key))) }

func (t *table) probe(key uint64) entry {
	b := t.bucket(key)
	for i := range b {
		if data := atomic.LoadUint64(&b[i].data); atomic.LoadUint64(&b[i].check)^data == key {
			return entry(data)
		}
	}
	return 0
}

func (t *table) store(key uint64, fresh entry) {
	b := t.bucket(key)
	victim, lowest := &b[0], infinity
	for i := range b {
		old := entry(atomic.LoadUint64(&b[i].data))
		searchesAgo := int((t.age - uint64(old)>>ageShift) & ageMask)
		if atomic.LoadUint64(&b[i].check)^uint64(old) == key {
			if searchesAgo == 0 && fresh.bound() != exactBound && fresh.depth()+3 < old.depth() {
				return
			}
			if fresh.move() == shogiboard.NoMove {
				fresh |= entry(old.move())
			}
			victim = &b[i]
			break
		}
		if worth := old.depth() - 4*searchesAgo - 256*oneIf(old == 0); worth < lowest {
			victim, lowest = &b[i], worth
		}
	}
	data := uint64(fresh) | t.age<<ageShift
	if !t.shared {
		victim.check, victim.data = key^data, data
		return
	}
	atomic.StoreUint64(&victim.check, key^data)
	atomic.StoreUint64(&victim.data, data)
}
