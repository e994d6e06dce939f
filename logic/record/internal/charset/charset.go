// Package charset turns a record's bytes into text, and text into Shift_JIS.
// What a file declares is ignored, because converted files keep stale labels.
package charset

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"sanban/internal/phrase"
)

// Text is a decoded file.
type Text struct {
	// Content has "\n" line endings and no byte order marks.
	Content string
	Unicode bool
	// Warning tells of bytes that could not be decoded.
	Warning error
}

// UTF8 converts UTF-8, UTF-16, Shift_JIS, EUC-JP or Windows-1252, and drops a
// leading byte order mark.
func UTF8(data []byte) ([]byte, error) { return encodingOf(data).NewDecoder().Bytes(data) }

// Decode is UTF8 for a file of lines.
func Decode(data []byte) (Text, error) {
	chosen := encodingOf(data)
	decoded, err := chosen.NewDecoder().Bytes(data)
	if err != nil {
		return Text{}, err
	}
	// Old editors end a file with Ctrl-Z, and a crash may pad it with zeros.
	content := strings.TrimRight(string(decoded), "\x00\x1a")
	if strings.Contains(content, "\x00") {
		return Text{}, phrase.Errorf("not a game record: the file is not text")
	}
	// "\r\r\n" comes of converting a file twice, and an inner mark of joining two.
	content = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(content)
	text := Text{Content: content, Unicode: chosen != japanese.ShiftJIS && chosen != japanese.EUCJP && chosen != charmap.Windows1252}
	if at := strings.Index(content, "\uFFFD"); at >= 0 && !utf8.Valid(data) {
		text.Warning = phrase.Errorf("line %d: bytes that are not valid %v were replaced by U+FFFD", 1+strings.Count(content[:at], "\n"), chosen)
	}
	return text, nil
}

// standsApart matches a Japanese character that touches no Latin letter. Many
// accented Western names are valid Shift_JIS by chance, but never like this.
var standsApart = regexp.MustCompile(`(^|[^A-Za-z])[\p{Han}\p{Hiragana}\p{Katakana}\x{3000}-\x{303F}\x{FF01}-\x{FF5E}●○▲△☗☖]([^A-Za-z]|$)`)

func encodingOf(data []byte) encoding.Encoding {
	// Only UTF-16 has zeros, as the high halves of its digits and line endings.
	var zeros [2]int
	for i, c := range bytes.TrimRight(data[:min(len(data), 4096)], "\x00") {
		if c == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case zeros[0] > zeros[1] || bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case zeros[1] > 0 || bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case utf8.Valid(data) || bytes.HasPrefix(data, []byte("\uFEFF")):
		return unicode.UTF8BOM
	}
	// The first that reads a sample with few errors wins, so a damaged file opens too.
	sample := data[max(slices.IndexFunc(data, func(c byte) bool { return c >= utf8.RuneSelf })-1, 0):]
	for _, candidate := range []encoding.Encoding{unicode.UTF8, japanese.EUCJP, japanese.ShiftJIS} {
		text, _ := candidate.NewDecoder().Bytes(sample[:min(len(sample), 64<<10)])
		bad, wide := bytes.Count(text, []byte("\uFFFD")), len(bytes.Runes(bytes.Map(dropASCII, text)))
		if wide > 5*bad && (candidate == unicode.UTF8 || standsApart.Match(text)) {
			return candidate
		}
	}
	return charmap.Windows1252
}

func dropASCII(r rune) rune {
	if r < utf8.RuneSelf {
		return -1
	}
	return r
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
