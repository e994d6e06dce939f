// Package weights is how an engine comes by its evaluation's weights: from the
// file that it embeds, decoded once for all that use it, or from another.
package weights

import (
	"sync"
	"weak"
)

// Source returns an evaluation's weights, which must not be changed.
type Source[T any] func() (*T, error)

// Embedded returns a source that decodes a file when it is first asked, so that
// a program pays only for the games that it plays.
func Embedded[T any](file []byte, decode func([]byte) (*T, error)) Source[T] {
	return sync.OnceValues(func() (*T, error) { return decode(file) })
}

// Shared is an embedded file whose weights are too large to keep for ever. They
// last as long as any of its sources that has been asked for them.
type Shared[T any] struct {
	file    []byte
	decode  func([]byte) (*T, error)
	mutex   sync.Mutex
	decoded weak.Pointer[T]
}

// NewShared decodes nothing yet.
func NewShared[T any](file []byte, decode func([]byte) (*T, error)) *Shared[T] {
	return &Shared[T]{file: file, decode: decode}
}

// Source returns a source of the weights, for one engine.
func (s *Shared[T]) Source() Source[T] { return sync.OnceValues(s.load) }

func (s *Shared[T]) load() (*T, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if weights := s.decoded.Value(); weights != nil {
		return weights, nil
	}
	weights, err := s.decode(s.file)
	s.decoded = weak.Make(weights)
	return weights, err
}

// Fixed returns a source of weights that are at hand.
func Fixed[T any](weights *T) Source[T] {
	return func() (*T, error) { return weights, nil }
}

// Replace makes the source give the weights in a file. If the file cannot be
// decoded, the source stays as it was.
func (s *Source[T]) Replace(file []byte, decode func([]byte) (*T, error)) error {
	weights, err := decode(file)
	if err == nil {
		*s = Fixed(weights)
	}
	return err
}
