// Package tt is a transposition table that holds both bounds of a score.
package tt

import (
	"math/bits"
	"sync/atomic"
	"unsafe"
)

// Key identifies a position. It is stored whole, so a game whose positions fit
// in it never sees a collision. The zero Key is reserved for empty slots.
type Key struct{ A, B uint64 }

// Entry is what one search learned. It has four fields so that the compiler
// keeps it in registers.
type Entry struct {
	// Lower and Upper bound the score.
	Lower, Upper int16
	// Draft ranks searches by worth: the depth, or a number made from it.
	// Bounds are only ever combined between equal drafts.
	Draft uint16
	Move  uint8
}

func (e Entry) pack() uint64 {
	return uint64(uint16(e.Lower)) | uint64(uint16(e.Upper))<<16 | uint64(e.Draft)<<32 | uint64(e.Move)<<48
}

func unpack(data uint64) Entry {
	return Entry{Lower: int16(data), Upper: int16(data >> 16), Draft: uint16(data >> 32), Move: uint8(data >> 48)}
}

// ageShift places the search's age above the packed entry.
const ageShift = 56

// slot is guarded by a sequence lock: version is odd during a write, and a
// reader that sees it change takes the slot for a miss.
type slot struct{ version, a, b, data uint64 }

func (s *slot) holds(key Key) bool {
	return (atomic.LoadUint64(&s.a)^key.A)|(atomic.LoadUint64(&s.b)^key.B) == 0
}

// bucket is one cache line.
type bucket [2]slot

// Table is a fixed power-of-two number of buckets.
type Table struct {
	buckets []bucket
	shift   uint8
	age     uint8
	shared  bool
}

// New returns the largest table that fits in a size. Probe and Store are safe
// for concurrent use if shared is set, which makes Store a little slower.
func New(bytes int, shared bool) *Table {
	indexBits := bits.Len(uint(max(bytes/int(unsafe.Sizeof(bucket{})), 2))) - 1
	return &Table{buckets: Allocate[bucket](1 << indexBits), shift: uint8(64 - indexBits), shared: shared}
}

// Bytes returns the table's size.
func (t *Table) Bytes() int { return len(t.buckets) * int(unsafe.Sizeof(bucket{})) }

// Clear forgets everything. No search may be running.
func (t *Table) Clear() {
	clear(t.buckets)
	t.age = 0
}

// Age makes the present entries the first to be replaced. Call it between searches.
func (t *Table) Age() { t.age++ }

func (t *Table) bucket(key Key) *bucket {
	mixed := key.A*0x9e3779b97f4a7c15 ^ bits.RotateLeft64(key.B*0xc2b2ae3d27d4eb4f, 32)
	return &t.buckets[mixed*0xd6e8feb86659fd93>>(t.shift&63)]
}

// Prefetch starts loading the memory that Probe and Store will need for a key.
func (t *Table) Prefetch(key Key) { Prefetch(unsafe.Pointer(t.bucket(key))) }

// Probe returns the entry for a key, if there is one.
func (t *Table) Probe(key Key) (Entry, bool) {
	bucket := t.bucket(key)
	for i := range bucket {
		s := &bucket[i]
		if version := atomic.LoadUint64(&s.version); s.holds(key) {
			data := atomic.LoadUint64(&s.data)
			return unpack(data), atomic.LoadUint64(&s.version) == version&^1
		}
	}
	return Entry{}, false
}

// Store records an entry. For a known key, an equal draft narrows the bounds
// and a smaller one is dropped; a new key replaces the older or shallower
// entry of its bucket.
func (t *Table) Store(key Key, entry Entry) {
	s := t.slotFor(key)
	if !t.shared {
		if s.holds(key) {
			entry = merge(unpack(s.data), entry)
		}
		s.a, s.b, s.data = key.A, key.B, entry.pack()|uint64(t.age)<<ageShift
		return
	}
	version := atomic.LoadUint64(&s.version) &^ 1
	if !atomic.CompareAndSwapUint64(&s.version, version, version+1) {
		return
	}
	if s.holds(key) {
		entry = merge(unpack(atomic.LoadUint64(&s.data)), entry)
	}
	s.publish(key, entry.pack()|uint64(t.age)<<ageShift, version+2)
}

func (t *Table) slotFor(key Key) *slot {
	bucket := t.bucket(key)
	first, second := &bucket[0], &bucket[1]
	if first.holds(key) || !second.holds(key) && t.worth(first) <= t.worth(second) {
		return first
	}
	return second
}

// worth is a slot's draft, or 0 if it comes from an earlier search.
func (t *Table) worth(s *slot) uint16 {
	if data := atomic.LoadUint64(&s.data); uint8(data>>ageShift) == t.age {
		return uint16(data >> 32)
	}
	return 0
}

func merge(old, fresh Entry) Entry {
	if old.Draft != fresh.Draft {
		if old.Draft > fresh.Draft {
			return old
		}
		return fresh
	}
	// Selective searches may contradict each other, and then the newer counts.
	if old.Lower > fresh.Upper || old.Upper < fresh.Lower {
		return fresh
	}
	// The move that proved the better lower bound is the one to try again.
	if old.Lower > fresh.Lower {
		fresh.Lower, fresh.Move = old.Lower, old.Move
	}
	fresh.Upper = min(fresh.Upper, old.Upper)
	return fresh
}
