package fonts_test

import (
	"testing"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/encoding/japanese"

	"sanban/fonts"
)

func TestEveryStyleHasTheSignsAndLatinLetters(t *testing.T) {
	wanted := []rune("▲△☗☖←→…×·–−½髙﨑〜～")
	for r := ' '; r < 0x180; r++ {
		// Unicode deprecates ŉ, and Inter leaves it out.
		if unicode.IsPrint(r) && r != 'ŉ' {
			wanted = append(wanted, r)
		}
	}
	for _, style := range []fonts.Style{fonts.Regular, fonts.Bold, fonts.Carved} {
		for _, r := range wanted {
			if !fonts.Has(style, r) {
				t.Errorf("style %d lacks %q", style, r)
			}
		}
	}
}

func TestRegularHasAllOfWindows31J(t *testing.T) {
	decoder, count := japanese.ShiftJIS.NewDecoder(), 0
	for code := 0x8140; code <= 0xFCFC; code++ {
		text, err := decoder.Bytes([]byte{byte(code >> 8), byte(code)})
		runes := []rune(string(text))
		if err != nil || len(runes) != 1 || runes[0] == unicode.ReplacementChar {
			continue
		}
		count++
		if !fonts.Has(fonts.Regular, runes[0]) {
			t.Errorf("%q is missing", runes[0])
		}
	}
	if count < 7000 {
		t.Errorf("only %d characters were tried", count)
	}
}

func TestMissingCharacterIsABox(t *testing.T) {
	const missing = '한'
	if fonts.Has(fonts.Regular, missing) {
		t.Fatalf("%q is not missing", missing)
	}
	area, _, _, advance, ok := fonts.NewFace(fonts.Regular, 20).Glyph(fixed.Point26_6{}, missing)
	if ok || area.Empty() || advance <= 0 {
		t.Errorf("got area %v, advance %v, found %v", area, advance, ok)
	}
}

func TestDigitsAreEquallyWide(t *testing.T) {
	for _, style := range []fonts.Style{fonts.Regular, fonts.Bold} {
		face := fonts.NewFace(style, 40)
		for _, text := range []string{"1111", "7474", "9876"} {
			if got, want := font.MeasureString(face, text), font.MeasureString(face, "0000"); got != want {
				t.Errorf("style %d: %s is %v wide, want %v", style, text, got, want)
			}
		}
	}
}

func TestKerningGrowsWithTheSize(t *testing.T) {
	small := fonts.NewFace(fonts.Regular, 20).Kern('A', 'V')
	large := fonts.NewFace(fonts.Regular, 200).Kern('A', 'V')
	if small >= 0 || large > 9*small || large < 11*small {
		t.Errorf("AV kerns by %v at 20 pixels and %v at 200", small, large)
	}
}

func BenchmarkNewFace(b *testing.B) {
	for b.Loop() {
		font.MeasureString(fonts.NewFace(fonts.Bold, 16), "Sanban 三盤")
	}
}
