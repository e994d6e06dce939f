//go:build !amd64

package tt

import "sync/atomic"

// publish fills and unlocks a slot.
func (s *slot) publish(key Key, data, version uint64) {
	atomic.StoreUint64(&s.a, key.A)
	atomic.StoreUint64(&s.b, key.B)
	atomic.StoreUint64(&s.data, data)
	atomic.StoreUint64(&s.version, version)
}
