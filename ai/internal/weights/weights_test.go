package weights

import (
	"runtime"
	"testing"
)

func TestSharedWeightsLastAsLongAsASource(t *testing.T) {
	type table [1 << 10]byte
	decoded := 0
	shared := NewShared([]byte{7}, func(file []byte) (*table, error) {
		decoded++
		return &table{file[0]}, nil
	})
	ask := func(source Source[table], wantDecoded int) {
		t.Helper()
		runtime.GC()
		if weights, err := source(); err != nil || weights[0] != 7 || decoded != wantDecoded {
			t.Fatalf("got %v after decoding %d times, want %d", err, decoded, wantDecoded)
		}
	}
	first := shared.Source()
	ask(first, 1)
	ask(shared.Source(), 1)
	ask(first, 1)
	ask(shared.Source(), 2)
}
