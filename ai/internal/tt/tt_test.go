package tt

import (
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unsafe"

	"sanban/ai"
	"sanban/logic"
)

func TestStoringAKnownKey(t *testing.T) {
	old := Entry{Lower: -5, Upper: 20, Draft: 4, Move: 1}
	for name, c := range map[string]struct{ fresh, want Entry }{
		"a deeper search replaces":         {Entry{-99, 30, 5, 2}, Entry{-99, 30, 5, 2}},
		"a shallower one is dropped":       {Entry{7, 7, 3, 2}, old},
		"an upper bound keeps the move":    {Entry{-99, 10, 4, 2}, Entry{-5, 10, 4, 1}},
		"a lower bound brings its move":    {Entry{3, 99, 4, 2}, Entry{3, 20, 4, 2}},
		"a contradiction goes to the last": {Entry{25, 99, 4, 2}, Entry{25, 99, 4, 2}},
	} {
		for _, shared := range []bool{false, true} {
			table, key := New(1<<10, shared), Key{1, 2}
			table.Store(key, old)
			table.Store(key, c.fresh)
			if got, found := table.Probe(key); !found || got != c.want {
				t.Errorf("%s: got %v, want %v", name, got, c.want)
			}
		}
	}
}

func TestDeepEntriesLastUntilTheyAge(t *testing.T) {
	table, deep := New(0, false), Key{1, 1}
	survives := func() bool {
		for i := range uint64(100) {
			table.Store(Key{2, i}, Entry{Draft: 1})
		}
		_, found := table.Probe(deep)
		return found
	}
	table.Store(deep, Entry{Draft: 9})
	if !survives() {
		t.Error("shallow entries pushed out a deep one")
	}
	table.Age()
	if survives() {
		t.Error("an entry of an earlier search was never replaced")
	}
	table.Clear()
	if _, found := table.Probe(Key{2, 99}); found {
		t.Error("an entry outlived Clear")
	}
}

// Many keys fight for four slots, and every word of a slot depends on the key,
// so a reader that met half of a write would get another key's entry.
func TestNoEntryIsTorn(t *testing.T) {
	const threads, steps = 4, 400_000
	table := New(0, true)
	entryOf := func(key Key) Entry {
		return Entry{Lower: int16(key.A), Upper: int16(8 + key.B), Draft: 1, Move: uint8(4*key.A + key.B)}
	}
	var hits atomic.Int64
	var running sync.WaitGroup
	for seed := range uint64(threads) {
		running.Go(func() {
			dice := rand.New(rand.NewPCG(seed, 0))
			for range steps {
				key := Key{1 + dice.Uint64N(4), dice.Uint64N(4)}
				got, found := table.Probe(key)
				if found && got != entryOf(key) {
					t.Errorf("%v gave %v", key, got)
					return
				}
				if found {
					hits.Add(1)
				}
				table.Store(key, entryOf(key))
			}
		})
	}
	running.Wait()
	if hits.Load() < threads*steps/100 {
		t.Errorf("only %d probes found an entry, which tests nothing", hits.Load())
	}
}

func TestSizing(t *testing.T) {
	sizing := Sizing{DefaultMB: 64, LeastBytes: 1 << 10, BytesPerNode: 10, NodesPerSecond: 1_000_000}
	for name, c := range map[string]struct {
		options          ai.Options
		limits           ai.Limits
		depthBytes, want int
	}{
		"no limit":    {depthBytes: Unbounded, want: 64 << 20},
		"the option":  {options: ai.Options{HashMB: 3}, depthBytes: Unbounded, want: 3 << 20},
		"the depth":   {depthBytes: 5000, want: 5000},
		"nodes":       {limits: ai.Limits{Nodes: 700}, depthBytes: Unbounded, want: 7000},
		"few nodes":   {limits: ai.Limits{Nodes: 1}, depthBytes: Unbounded, want: 1 << 10},
		"two threads": {options: ai.Options{Threads: 2}, limits: ai.Limits{Time: time.Second}, depthBytes: Unbounded, want: 20_000_000},
		"a short clock": {
			limits:     ai.Limits{Time: time.Hour, Clock: logic.TimeControl{Byoyomi: time.Second / 2}},
			depthBytes: Unbounded, want: 5_000_000,
		},
	} {
		if got := sizing.Bytes(c.options, c.limits, c.depthBytes); got != c.want {
			t.Errorf("%s: %d bytes, want %d", name, got, c.want)
		}
	}
	total, err := physicalMemory()
	if err != nil {
		t.Skip(err)
	}
	if got := sizing.Bytes(ai.Options{HashMB: math.MaxInt}, ai.Limits{}, Unbounded); got < 64<<20 || uint64(got) > total/4 {
		t.Errorf("a table of %d bytes in a memory of %d", got, total)
	}
}

func TestSizeAndAlignment(t *testing.T) {
	table := New(3<<20, false)
	if table.Bytes() != 2<<20 || uintptr(unsafe.Pointer(&table.buckets[0]))%hugePage != 0 {
		t.Errorf("%d bytes at %p", table.Bytes(), &table.buckets[0])
	}
}

func TestHolderKeepsEntriesUntilItForgets(t *testing.T) {
	var holder Holder
	key := Key{1, 2}
	holder.Prepare(1<<12, false).Store(key, Entry{})
	if _, found := holder.Prepare(1<<10, false).Probe(key); !found {
		t.Error("a smaller search lost the table")
	}
	for _, bytes := range []int{1 << 12, 1 << 10} {
		holder.Forget()
		table := holder.Prepare(bytes, false)
		if _, found := table.Probe(key); found || table.Bytes() != bytes {
			t.Errorf("after Forget: found %v in %d bytes, want none in %d", found, table.Bytes(), bytes)
		}
		table.Store(key, Entry{})
	}
}
