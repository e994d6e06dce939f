// Package fonts holds the embedded typefaces: Inter for Latin, Greek and
// Cyrillic, BIZ UDPGothic for Japanese, and Shippori Mincho for Shogi pieces.
// subset.py rebuilds the files, and their licences are in licenses.
package fonts

import (
	_ "embed"
	"sync"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Style is one of the typefaces.
type Style uint8

// The styles. Each falls back on the one before for characters that it lacks.
const (
	// Regular covers all of Windows-31J, and so JIS X 0208.
	Regular Style = iota
	// Bold covers the first level of JIS X 0208.
	Bold
	// Carved covers the names of Shogi pieces and the kanji numerals.
	Carved
)

var (
	//go:embed data/latin-regular.otf
	latinRegular []byte
	//go:embed data/latin-bold.otf
	latinBold []byte
	//go:embed data/japanese-regular.ttf
	japaneseRegular []byte
	//go:embed data/japanese-bold.ttf
	japaneseBold []byte
	//go:embed data/carved.ttf
	carved []byte
)

// chains lists each style's fonts in the order they are tried.
var chains = sync.OnceValue(func() [Carved + 1][]*sfnt.Font {
	all := []*sfnt.Font{
		parse(carved),
		parse(latinBold), parse(japaneseBold),
		parse(latinRegular), parse(japaneseRegular),
	}
	return [...][]*sfnt.Font{Carved: all, Bold: all[1:], Regular: all[3:]}
})

func parse(data []byte) *sfnt.Font {
	parsed, err := sfnt.Parse(data)
	if err != nil {
		panic("fonts: damaged embedded font: " + err.Error())
	}
	return parsed
}

// Has reports whether style can draw r. Other characters are drawn as a box.
func Has(style Style, r rune) bool {
	_, index := find(chains()[style], nil, r)
	return index != 0
}

// Outline returns the shape of r at a size of pixels to the em. The origin is on
// the baseline, and y grows downward.
func Outline(style Style, r rune, pixels int) (sfnt.Segments, error) {
	chain := chains()[style]
	source, index := find(chain, nil, r)
	return chain[source].LoadGlyph(nil, index, fixed.I(pixels), nil)
}

// find returns the first font of chain that has r, or else the last font with
// its box, which is glyph 0.
func find(chain []*sfnt.Font, buffer *sfnt.Buffer, r rune) (int, sfnt.GlyphIndex) {
	for i, candidate := range chain {
		if index, err := candidate.GlyphIndex(buffer, r); err == nil && index != 0 {
			return i, index
		}
	}
	return len(chain) - 1, 0
}
