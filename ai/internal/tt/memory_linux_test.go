package tt

import (
	"math"
	"testing"
	"testing/fstest"
)

func TestAContainersLimitIsRead(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       uint64
	}{
		{"memory.max", "536870912\n", 512 << 20},
		{"memory.max", "max\n", math.MaxUint64},
		{"memory/memory.limit_in_bytes", "1073741824\n", 1 << 30},
	} {
		if got := containerMemory(fstest.MapFS{c.name: {Data: []byte(c.text)}}); got != c.want {
			t.Errorf("%s of %q: got %d", c.name, c.text, got)
		}
	}
}
