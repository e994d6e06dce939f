// Package weights is how an engine comes by its evaluation's weights: from the
// file that it embeds, decoded once for the whole program, or from another.
package weights

import "sync"

// Source returns an evaluation's weights, which must not be changed.
type Source[T any] func() (*T, error)

// Embedded returns a source that decodes a file when it is first asked, so that
// a program pays only for the games that it plays.
func Embedded[T any](file []byte, decode func([]byte) (*T, error)) Source[T] {
	return sync.OnceValues(func() (*T, error) { return decode(file) })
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
