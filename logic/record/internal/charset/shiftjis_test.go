package charset

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"
)

func TestQuickShiftJISAgreesWithTheLibrary(t *testing.T) {
	// ASCII, line endings, half-width kana, 歩, 表 with its backslash, and stray bytes.
	parts := []string{"a", " ", "\n", "\r\n", "\r\n", "\xb1", "\x95\xe0", "\x95\x5c", "\r", "\x95", "\x80", "\xff"}
	random, accepted := rand.New(rand.NewPCG(1, 2)), 0
	for round := range 5000 {
		var data []byte
		length, choices := random.IntN(12), len(parts)
		if round%100 == 0 {
			length, choices = 5000, 8
		}
		for range length {
			data = append(data, parts[random.IntN(choices)]...)
		}
		want, _ := japanese.ShiftJIS.NewDecoder().Bytes(data)
		got, ok := decodeCleanShiftJIS(data, 1+random.IntN(1+length))
		if ok && got != unixLines(string(want)) || !ok && choices == 8 {
			t.Fatalf("%q reads as %q, %v", data, got, ok)
		}
		if ok {
			accepted++
		}
	}
	if accepted < 1000 {
		t.Errorf("only %d texts took the quick way", accepted)
	}
}

func TestShiftJISThatTriplesInSize(t *testing.T) {
	const count = 200_000
	text, err := Decode(bytes.Repeat([]byte("\xb1\xb2\xb3\xb4\xb5\n"), count))
	if err != nil || text.Content != strings.Repeat("ｱｲｳｴｵ\n", count) {
		t.Errorf("%d bytes, %v", len(text.Content), err)
	}
}
