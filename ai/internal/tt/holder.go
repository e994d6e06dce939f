package tt

import "runtime/debug"

// Holder keeps an engine's table from one search to the next. The zero value
// holds none.
type Holder struct {
	table *Table
	stale bool
}

// Prepare returns the table for a search that can fill so many bytes.
// A larger table is kept for what it knows, except after Forget: the size then
// depends on nothing earlier, so that searches repeat.
func (h *Holder) Prepare(bytes int, shared bool) *Table {
	bytes = floorPowerOfTwo(bytes)
	switch t := h.table; {
	case t == nil || t.shared != shared || t.Bytes() < bytes || h.stale && t.Bytes() != bytes:
		h.Release()
		h.table = New(bytes, shared)
	case h.stale:
		t.Clear()
	default:
		t.Age()
	}
	h.stale = false
	return h.table
}

// Forget makes the next Prepare return an empty table.
func (h *Holder) Forget() { h.stale = true }

// Release frees the table, which must not be used again. A large one goes back
// to the system at once: left to the collector, it would still be there when
// the next is allocated.
func (h *Holder) Release() {
	const large = 16 << 20
	if h.table == nil {
		return
	}
	bytes := h.table.Bytes()
	h.table.buckets, h.table = nil, nil
	if bytes >= large {
		debug.FreeOSMemory()
	}
}
