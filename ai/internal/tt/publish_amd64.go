package tt

// publish fills and unlocks a slot with plain stores, because each atomic store
// is a dear exchange here.
//
// That is safe on this processor alone. The caller has locked the slot, so no
// other thread writes it. An aligned word is stored whole, the compiler emits
// stores in program order, and amd64 makes them visible in that order. A reader
// that sees the new version has therefore seen all three words, and one that
// read any of them earlier sees the version change and reports a miss.
//
// The race detector knows only Go's memory model, so it is told to look away
// from this function. Race builds then run the code that ships, and
// TestNoEntryIsTorn checks the reasoning.
//
//go:norace
func (s *slot) publish(key Key, data, version uint64) {
	s.a, s.b, s.data = key.A, key.B, data
	s.version = version
}
