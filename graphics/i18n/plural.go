package i18n

import (
	"regexp"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/message/catalog"
)

var (
	// counted matches a count and what it counts, with at most one word between.
	counted = regexp.MustCompile(`%d (?:[a-z]+ )??(?:plies|(?:point|stone|disc|square|piece|move|game|file|puzzle|mistake|lesson|card|day|time|win|line)s)\b`)
	verb    = regexp.MustCompile(`%[.\d]*[a-z]`)
)

// withSingulars returns an English message that says "1 point" for "%d points".
// It looks for counts from the byte offset from on.
func withSingulars(text string, from int) catalog.Message {
	span := counted.FindStringIndex(text[from:])
	if span == nil {
		return catalog.String(text)
	}
	start, end := from+span[0], from+span[1]
	argument := 1 + len(verb.FindAllString(strings.ReplaceAll(text[:start], "%%", ""), -1))
	singular := strings.TrimSuffix(text[:end], "s")
	if stem, ok := strings.CutSuffix(singular, "plie"); ok {
		singular = stem + "ply"
	}
	return plural.Selectf(argument, "%d", "=1", withSingulars(singular+text[end:], len(singular)), plural.Other, withSingulars(text, end))
}
