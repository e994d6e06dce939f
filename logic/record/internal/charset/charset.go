// Package charset finds the encoding of a text file from its bytes, and writes
// Shift_JIS. What a file declares is ignored: converted files keep stale labels.
package charset

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"sanban/internal/phrase"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

// Text is a decoded file.
type Text struct {
	// Content has "\n" line endings and no byte order marks.
	Content string
	Unicode bool
	// Warning tells of bytes that could not be decoded.
	Warning error
}

// Decode reads UTF-8, UTF-16, Shift_JIS, EUC-JP or Windows-1252.
func Decode(data []byte) (Text, error) {
	found, isUnicode := detect(data)
	content, err := decodeLines(data, found)
	if err != nil {
		return Text{}, err
	}
	// Old editors end a file with Ctrl-Z, and a crash may pad it with zeros.
	content = strings.TrimRight(content, "\x00\x1a")
	if strings.Contains(content, "\x00") {
		return Text{}, phrase.Errorf("not a game record: the file is not text")
	}
	if isUnicode {
		content = strings.ReplaceAll(content, "\uFEFF", "")
	}
	text := Text{Content: content, Unicode: isUnicode}
	if found != nil {
		if at := strings.Index(content, "\uFFFD"); at >= 0 {
			text.Warning = phrase.Errorf("line %d: bytes that are not valid %v were replaced by U+FFFD",
				1+strings.Count(content[:at], "\n"), found)
		}
	}
	return text, nil
}

// decodeLines returns data as UTF-8 whose lines end with "\n".
func decodeLines(data []byte, found encoding.Encoding) (string, error) {
	if found == japanese.ShiftJIS {
		const fitsTheCache = 128 << 10
		if text, ok := decodeCleanShiftJIS(data, fitsTheCache); ok {
			return text, nil
		}
	}
	if found != nil {
		var err error
		if data, err = found.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	return unixLines(string(data)), nil
}

// unixLines ends every line with "\n". "\r\r\n" comes of converting a file twice.
func unixLines(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	for {
		line, rest, found := strings.Cut(text, "\r")
		if out.WriteString(line); !found {
			return out.String()
		}
		if !strings.HasPrefix(rest, "\n") && !strings.HasPrefix(rest, "\r\n") {
			out.WriteByte('\n')
		}
		text = rest
	}
}

// detect returns nil for valid UTF-8.
func detect(data []byte) (found encoding.Encoding, isUnicode bool) {
	if order, ok := utf16Order(data); ok {
		return unicode.UTF16(order, unicode.UseBOM), true
	}
	switch {
	case utf8.Valid(data):
		return nil, true
	case mostlyUTF8(data):
		return unicode.UTF8, true
	case looksEUC(data):
		return japanese.EUCJP, false
	case looksShiftJIS(data):
		return japanese.ShiftJIS, false
	}
	return charmap.Windows1252, false
}

func utf16Order(data []byte) (unicode.Endianness, bool) {
	if bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || bytes.HasPrefix(data, []byte{0xFE, 0xFF}) {
		return unicode.LittleEndian, true // The mark itself decides.
	}
	// Without a mark, line endings and digits give the order away.
	little, big := 0, 0
	sample := bytes.TrimRight(data[:min(len(data), 4096)], "\x00")
	for i := 0; i+1 < len(sample); i += 2 {
		switch first, second := sample[i], sample[i+1]; {
		case second == 0 && first != 0 && first < utf8.RuneSelf:
			little++
		case first == 0 && second != 0 && second < utf8.RuneSelf:
			big++
		}
	}
	if big > little {
		return unicode.BigEndian, big*64 > len(sample)
	}
	return unicode.LittleEndian, little*64 > len(sample)
}

// mostlyUTF8 recognises a file that was cut short or has a few stray bytes.
func mostlyUTF8(data []byte) bool {
	if bytes.HasPrefix(data, []byte("\uFEFF")) {
		return true
	}
	good, bad := 0, 0
	for data = data[:min(len(data), 1<<20)]; len(data) > 0; {
		r, size := utf8.DecodeRune(data)
		if size > 1 {
			good++
		} else if r == utf8.RuneError {
			bad++
		}
		data = data[size:]
	}
	return good > 4*bad
}

// looksEUC asks for pairs of high bytes only, and two characters in a row.
func looksEUC(data []byte) bool {
	run, longest := 0, 0
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c < 0x80:
			run = 0
		case (c >= 0xA1 || c == 0x8E) && i+1 < len(data) && data[i+1] >= 0xA1:
			i++
			run++
			longest = max(longest, run)
		default:
			return false
		}
	}
	return longest >= 2
}

// looksShiftJIS tells Japanese from Western names, many of which are valid
// Shift_JIS by chance. Japanese has common characters in a row, or stands
// apart from Latin letters.
func looksShiftJIS(data []byte) bool {
	letter := func(i int) bool { return 0 <= i && i < len(data) && 'a' <= data[i]|0x20 && data[i]|0x20 <= 'z' }
	run, western := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c < 0x80:
			run = 0
		case 0xA1 <= c && c <= 0xDF: // Half-width kana.
			western = western || letter(i-1) || letter(i+1)
			run++
		case i+1 == len(data) || data[i+1] < 0x40:
			run, western = 0, true
		default:
			western = western || letter(i-1) || letter(i+2)
			if i++; c <= 0x9F {
				run += 2
			}
		}
		if run >= 4 {
			return true
		}
	}
	return !western
}
