package codec

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Tag names that several formats translate, beside those of package record.
const (
	TagEndDate      = "EndDate"
	TagTitle        = "Title"
	TagOpening      = "Opening"
	TagNote         = "Note"
	TagRound        = "Round"
	TagFirstRating  = "BlackElo"
	TagSecondRating = "WhiteElo"
)

// Names pairs a format's own header names with the shared ones.
type Names [][2]string

// Shared returns the shared name for one of the format's, or that name itself.
func (names Names) Shared(own string) string {
	for _, pair := range names {
		if pair[0] == own {
			return pair[1]
		}
	}
	return own
}

// Own is the inverse of Shared, and reports whether the format has the name.
func (names Names) Own(shared string) (string, bool) {
	for _, pair := range names {
		if pair[1] == shared {
			return pair[0], true
		}
	}
	return shared, false
}

var (
	datePattern = regexp.MustCompile(
		`^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?(?: ?\(\pL+\))?(?:[ _T]+(\d\d?)(:\d\d(?::\d\d)?)(?:[. ]([A-Z]{3,4}))?)?$`)
	normalDate = regexp.MustCompile(`^\d{4}-\d\d(?:-\d\d(?: |$)|$)`)
)

// NormalDate rewrites a date as "2006-01-02 15:04:05 MST", as far as it goes.
// Text that is no such date stays as it is.
func NormalDate(text string) string {
	parts := datePattern.FindStringSubmatch(Fold(text[:min(len(text), 100)]))
	if parts == nil {
		return text
	}
	two := func(digits string) string { return "0"[:2-len(digits)] + digits }
	date := parts[1] + "-" + two(parts[2]) + "-" + two(parts[3])
	if parts[4] != "" {
		date += " " + two(parts[4]) + parts[5]
	}
	return strings.TrimSpace(date + " " + parts[6])
}

// SplitDate returns the day of a date with another separator, and its time of
// day. It reports false for text that is not a date.
func SplitDate(text, separator string) (day, clock string, ok bool) {
	text = NormalDate(text)
	if !normalDate.MatchString(text) {
		return "", "", false
	}
	day, clock, _ = strings.Cut(text, " ")
	return strings.ReplaceAll(day, "-", separator), clock, true
}

// RestyleDate rewrites a date with other separators, if NormalDate undoes that.
func RestyleDate(text, inDay, beforeClock string) string {
	day, clock, ok := SplitDate(text, inDay)
	if clock != "" {
		day += beforeClock + clock
	}
	if !ok || NormalDate(day) != NormalDate(text) {
		return text
	}
	return day
}

// longest bounds a time, so that sums over a game cannot overflow.
const longest = 10 * 24 * time.Hour

// ParseTime reads "1:02:03.5", "2:03" or "3.5" as a time ending in seconds.
func ParseTime(text string) (time.Duration, bool) {
	seconds := 0.0
	for part := range strings.SplitSeq(text, ":") {
		value, ok := ParseNumber(part)
		if !ok || value < 0 {
			return 0, false
		}
		seconds = seconds*60 + value
	}
	if seconds > longest.Seconds() {
		return 0, false
	}
	return time.Duration(math.Round(seconds * float64(time.Second))), true
}

// ParseNumber reads a finite number.
func ParseNumber(text string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return value, err == nil && !math.IsInf(value, 0) && !math.IsNaN(value)
}

// Number writes a number with no more digits than it needs.
func Number(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// Seconds writes a time as a number of seconds.
func Seconds(d time.Duration) string { return Number(float64(d) / float64(time.Second)) }

// Clock writes a time as "h:mm:ss", with any fraction of a second.
func Clock(d time.Duration) string {
	return fmt.Sprintf("%d:%02d:%02d%s", d/time.Hour, d/time.Minute%60, d/time.Second%60, Seconds(d % time.Second)[1:])
}
