package explorer

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"sanban/internal/phrase"
	"sanban/logic"
)

// Filter chooses games. The zero value chooses all.
type Filter struct {
	// Player is words that one player's name must all contain, in any order
	// and whatever their case and accents.
	Player string
	// Colour is the side that Player took or, without a Player, the side that
	// the user took in My games.
	Colour logic.Owner
	Years  Years
}

// Years is a span of years that includes both ends. A zero end is open.
type Years struct{ From, To int }

// ParseYears reads "2001", "1990-1999", "2010-", "-1989" or nothing.
func ParseYears(text string) (Years, error) {
	from, to, spans := strings.Cut(strings.NewReplacer("–", "-", "〜", "-", "~", "-", "..", "-").Replace(Fold(text)), "-")
	if !spans {
		to = from
	}
	var ends [2]int
	for i, end := range []string{from, to} {
		end = strings.TrimSpace(end)
		if end == "" {
			continue
		}
		year, err := strconv.Atoi(end)
		if err != nil || year < 1000 || year > 9999 {
			return Years{}, phrase.Errorf("%.40q is not a year or a span such as 1990-1999", text)
		}
		ends[i] = year
	}
	if ends[1] != 0 && ends[0] > ends[1] {
		ends[0], ends[1] = ends[1], ends[0]
	}
	return Years{From: ends[0], To: ends[1]}, nil
}

// Has reports whether year is in the span. An unknown year, zero, is only in
// the span that is open at both ends.
func (y Years) Has(year int) bool {
	return y == Years{} || year != 0 && year >= y.From && (y.To == 0 || year <= y.To)
}

// admits is given the folded words of f.Player.
func (f Filter) admits(game *Game, words []string) bool {
	if !f.Years.Has(game.Year) {
		return false
	}
	if len(words) == 0 {
		return f.Colour == logic.Nobody || f.Colour == game.Mine
	}
	return f.Colour != logic.OwnedBySecond && HasWords(game.folded[logic.First], words) ||
		f.Colour != logic.OwnedByFirst && HasWords(game.folded[logic.Second], words)
}

// Fold prepares text for searching: it loses its case, accents and width.
func Fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.ToLower(text)
	}
	// None of these transformers fails.
	folded, _, _ := transform.String(transform.Chain(norm.NFKD, runes.Remove(runes.In(unicode.Mn))), text)
	return strings.ToLower(folded)
}

// Words returns the folded words of what was typed into a search.
func Words(typed string) []string {
	return strings.FieldsFunc(Fold(typed), func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
}

// HasWords reports whether folded text contains all the words.
func HasWords(folded string, words []string) bool {
	for _, word := range words {
		if !strings.Contains(folded, word) {
			return false
		}
	}
	return true
}
