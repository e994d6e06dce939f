package tt

import (
	"math"
	"math/bits"
	"sync"
	"time"

	"sanban/ai"
)

// Sizing says how quickly an engine fills its table. A table no larger than a
// search can fill is quicker to set up and stays in the cache.
type Sizing struct {
	// DefaultMB is the most memory to use when the options name no size.
	DefaultMB  int
	LeastBytes int
	// BytesPerNode leaves room for the entries of the last few moves.
	BytesPerNode int
	// NodesPerSecond is more than any thread searches.
	NodesPerSecond int
}

// Unbounded stands for the bytes of a search that no depth limits.
const Unbounded = math.MaxInt

// Bytes returns the size of table for a search whose depth would fill
// depthBytes. It never exceeds the options' size or a quarter of the memory.
func (s Sizing) Bytes(options ai.Options, limits ai.Limits, depthBytes int) int {
	megabytes := s.DefaultMB
	if options.HashMB > 0 {
		megabytes = options.HashMB
	}
	bytes := min(float64(megabytes)*(1<<20), float64(usableMemory()), float64(depthBytes))
	if limits.Nodes > 0 {
		bytes = min(bytes, float64(limits.Nodes)*float64(s.BytesPerNode))
	}
	for _, longest := range []time.Duration{limits.Time, limits.Clock.Allowance()} {
		if longest > 0 {
			bytes = min(bytes, longest.Seconds()*float64(s.NodesPerSecond)*float64(s.BytesPerNode*max(options.Threads, 1)))
		}
	}
	return max(int(bytes), s.LeastBytes)
}

// usableMemory leaves half of the memory free even when two engines play each
// other. A Go program cannot recover from an allocation that the system
// refuses.
var usableMemory = sync.OnceValue(func() uint64 {
	const whenUnknown = 2 << 30
	total, err := physicalMemory()
	if err != nil {
		total = whenUnknown
	}
	return min(total/4, math.MaxInt/2)
})

// floorPowerOfTwo returns the largest power of two within a number, or 1 for 0.
func floorPowerOfTwo(n int) int { return 1 << (bits.Len(uint(n|1)) - 1) }
