// Package wording puts moves, sides, scores and results into words. It is handed
// the position or record that it speaks of.
package wording

import (
	"math"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"sanban/cmd/internal/store"
	"sanban/graphics/i18n"
	"sanban/logic/record/formats"
)

// Words says things in one language and one notation.
type Words struct {
	i18n.Printer
	// Western writes Shogi in Western letters.
	Western bool
}

// Sentence translates the English words of a typed reason into a sentence.
func (w Words) Sentence(words string) string { return w.AsSentence(w.T(i18n.Key(words))) }

// AsSentence gives text a capital and a full stop.
func (w Words) AsSentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return w.T("%s.", string(unicode.ToUpper(first))+text[size:])
}

// Join joins the sentences that are not empty.
func (w Words) Join(texts ...string) string {
	joined := ""
	for _, text := range texts {
		if joined == "" || text == "" {
			joined += text
		} else {
			joined = w.T("%s %s|sentences", joined, text)
		}
	}
	return joined
}

// Percent rounds a fraction to hundredths.
func Percent(fraction float64) int { return int(math.Round(100 * fraction)) }

// DurationText words whole minutes, or else seconds.
func (w Words) DurationText(d time.Duration) string {
	if d%time.Minute == 0 {
		return w.T("%d min", int(d/time.Minute))
	}
	return w.T("%v s", d.Seconds())
}

// ProblemText words a trouble with the data folder.
func (w Words) ProblemText(problem store.Problem) string {
	text := w.Sentence(string(problem.Kind)) + " " + problem.Path
	if problem.Cause != nil {
		text += " (" + w.Explain(problem.Cause) + ")"
	}
	return text
}

// FormatName names a file format in a list of them.
func (w Words) FormatName(format formats.Format) string {
	name := strings.ToUpper(string(format))
	switch format {
	case formats.JSON:
		return w.T("Sanban (keeps everything)")
	case formats.Transcript:
		return w.T("Transcript")
	case formats.Compact:
		return w.T("Transcript without passes")
	case formats.KIF, formats.KI2:
		return name + " (Shift_JIS)"
	case formats.KIFU, formats.KI2U:
		return name + " (UTF-8)"
	default:
		return name
	}
}
