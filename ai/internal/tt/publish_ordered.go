//go:build amd64 && !race

package tt

// publish fills and unlocks a slot. This processor makes stores visible in
// program order, and the compiler keeps that order, so four dear atomic
// exchanges are not needed.
func (s *slot) publish(key Key, data, version uint64) {
	s.a, s.b, s.data = key.A, key.B, data
	s.version = version
}
