package charset

import (
	"bytes"
	"encoding/binary"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"
	"unsafe"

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

// decodeCleanShiftJIS is decodeLines for collections of games. It gives up at an
// invalid byte, an unusual line ending, or a text that grows by more than half.
//
// Touching fresh memory costs as much as decoding, so all cores do both. Each
// decodes a piece, learns where the piece before it ends, and copies its own there.
func decodeCleanShiftJIS(data []byte, pieceSize int) (text string, ok bool) {
	type piece struct {
		data       []byte
		start, end chan int
	}
	out := make([]byte, len(data)*3/2+utf8.UTFMax)
	pieces := make(chan piece)
	var workers sync.WaitGroup
	var failed atomic.Bool
	for range min(runtime.GOMAXPROCS(0), 1+len(data)/pieceSize) {
		workers.Go(func() {
			var decoded []byte
			for p := range pieces {
				var clean bool
				decoded, clean = decodePiece(decoded, p.data)
				start := <-p.start
				end := start + len(decoded)
				if p.end <- end; clean && end <= len(out) {
					copy(out[start:], decoded)
				} else {
					failed.Store(true)
				}
			}
		})
	}
	end := make(chan int, 1)
	end <- 0
	for len(data) > 0 && !failed.Load() {
		size := len(data)
		// A line feed is never half of a character.
		if at := bytes.IndexByte(data[min(pieceSize, size):], '\n'); at >= 0 {
			size = pieceSize + at + 1
		}
		p := piece{data[:size], end, make(chan int, 1)}
		pieces <- p
		data, end = data[size:], p.end
	}
	close(pieces)
	if workers.Wait(); failed.Load() {
		return "", false
	}
	return unsafe.String(&out[0], <-end), true // Nothing writes to out again.
}

// decodePiece decodes data into buffer, or into a larger one.
func decodePiece(buffer, data []byte) (decoded []byte, ok bool) {
	const tail = 1 // the last byte, which has no pair
	room := 3*len(data) + utf8.UTFMax
	buffer = slices.Grow(buffer[:0], room)[:room]
	table, at, filled := spellings(), 0, 0
	for at < len(data)-tail {
		s := &table[binary.LittleEndian.Uint16(data[at:])]
		if s.read == 0 {
			return nil, false
		}
		*(*[utf8.UTFMax]byte)(buffer[filled:]) = s.utf8
		at, filled = at+int(s.read), filled+int(s.written)
	}
	last, err := japanese.ShiftJIS.NewDecoder().Bytes(data[at:])
	return append(buffer[:filled], unixLines(string(last))...), err == nil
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
