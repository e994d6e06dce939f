package plain

import (
	"net/url"
	"regexp"
	"strings"
)

var (
	// packedSFEN has underscores for spaces, as Lishogi writes it, or is part of
	// a longer text.
	packedSFEN = regexp.MustCompile(
		`(?:^|[^\w+]|_)((?:[+1-9plnsgbrkPLNSGBRK]+/){8}[+1-9plnsgbrkPLNSGBRK]+)[ _]([bw])[ _](-|[0-9plnsgbrPLNSGBR]+)(?:[ _](\d+))?`)
	packedMoves = regexp.MustCompile(`(?:[1-9][a-i]|[PLNSGBR]\*)[1-9][a-i]\+?`)
	// In a query, "+" stands for a space.
	plusAsSpace = regexp.MustCompile(`\+[bw]\+`)
	// packedStart is the usual start with moves after it.
	packedStart = regexp.MustCompile(`startpos[ _+&]moves([^&#]*)`)
)

// unpackAddress rewrites a position and moves that are packed for a web address
// as a USI line. The address is only read as text. Any other line is returned
// as it is.
func unpackAddress(line string) string {
	if !strings.ContainsAny(line, "_%") && !strings.Contains(line, "://") {
		return line
	}
	unescape := url.PathUnescape
	if plusAsSpace.MatchString(line) {
		unescape = url.QueryUnescape
	}
	text, err := unescape(line)
	if err != nil {
		text = line
	}
	parts := packedSFEN.FindStringSubmatch(text)
	if parts == nil {
		if start := packedStart.FindStringSubmatch(text); start != nil && !strings.Contains(line, "startpos moves") {
			return "startpos moves " + strings.Join(packedMoves.FindAllString(start[1], -1), " ")
		}
		return line
	}
	before, after, _ := strings.Cut(text, parts[0])
	position := strings.Join(parts[1:], " ")
	if !strings.ContainsAny(before, "/?") {
		return strings.ReplaceAll(before+" "+position+" "+after, "_", " ")
	}
	// The moves may come before the position or after it.
	_, moves, _ := strings.Cut(before+"&"+after, "moves")
	moves, _, _ = strings.Cut(moves, "&")
	return position + " moves " + strings.Join(packedMoves.FindAllString(moves, -1), " ")
}
