package charset

import (
	"encoding/binary"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"
)

// spelling is what some bytes of Shift_JIS stand for. It is zero if they are invalid.
type spelling struct {
	utf8          [utf8.UTFMax]byte
	read, written uint8
}

// spellings is indexed by the next two bytes of a text, as a little-endian number.
var spellings = sync.OnceValue(func() *[1 << 16]spelling {
	table, decoder := new([1 << 16]spelling), japanese.ShiftJIS.NewDecoder()
	for pair := range table {
		s, source := &table[pair], []byte{byte(pair), byte(pair >> 8)}
		// Short of the end of a text, the decoder leaves half a character unread.
		written, read, _ := decoder.Transform(s.utf8[:], source, false)
		s.read, s.written = uint8(read), uint8(written)
		switch text := string(s.utf8[:written]); {
		case text == "\r\n":
			*s = spelling{[utf8.UTFMax]byte{'\n'}, 2, 1}
		case source[0] == '\r', strings.ContainsRune(text, utf8.RuneError):
			*s = spelling{}
		case read == 2 && source[1] == '\r':
			s.read, s.written = 1, s.written-1
		}
	}
	return table
})

// decodeCleanShiftJIS is decodeLines in a single pass, for collections of games.
// It gives up at an invalid byte or an unusual line ending.
func decodeCleanShiftJIS(data []byte) (text string, ok bool) {
	const tail = 1 // the last byte, which has no pair
	var out strings.Builder
	out.Grow(len(data) * 3 / 2)
	var block [1 << 12]byte
	table, at := spellings(), 0
	for at < len(data)-tail {
		filled := 0
		for at < len(data)-tail && filled <= len(block)-utf8.UTFMax {
			s := &table[binary.LittleEndian.Uint16(data[at:])]
			if s.read == 0 {
				return "", false
			}
			*(*[utf8.UTFMax]byte)(block[filled:]) = s.utf8
			at, filled = at+int(s.read), filled+int(s.written)
		}
		out.Write(block[:filled])
	}
	last, err := japanese.ShiftJIS.NewDecoder().Bytes(data[at:])
	out.WriteString(unixLines(string(last)))
	return out.String(), err == nil
}

// ShiftJIS encodes text with Windows line endings. Characters that Shift_JIS
// lacks become "?", and are returned.
func ShiftJIS(text string) (data []byte, lacking []rune) {
	// The first four are the same characters under their JIS names.
	text = strings.NewReplacer("〜", "～", "−", "－", "‖", "∥", "—", "―", "\n", "\r\n").Replace(text)
	encoder := japanese.ShiftJIS.NewEncoder()
	var source, encoded [utf8.UTFMax]byte
	for _, r := range text {
		size, _, err := encoder.Transform(encoded[:], utf8.AppendRune(source[:0], r), true)
		if err == nil {
			data = append(data, encoded[:size]...)
			continue
		}
		data = append(data, '?')
		if len(lacking) < 20 && !slices.Contains(lacking, r) {
			lacking = append(lacking, r)
		}
	}
	return data, lacking
}
