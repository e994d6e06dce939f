// Package fonts holds the embedded typefaces.
package fonts

// Style is one of the typefaces.
type Style uint8

// The styles.
const (
	Regular Style = iota
	Bold
)
