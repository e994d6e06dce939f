// Package phrase makes errors that keep their English wording apart from their
// values, so that the window can say them in another language.
package phrase

import (
	"errors"
	"fmt"
	"slices"
)

// Words is a value of an error that is translated too, unlike a plain string.
type Words string

// Phraser is an error of another type whose text is that of a phrase.
type Phraser interface {
	Phrase() error
}

type phrased struct {
	english error
	format  string
	values  []any
}

func (p *phrased) Error() string { return p.english.Error() }
func (p *phrased) Unwrap() error { return p.english }

// Errorf is fmt.Errorf, with format as the key for translations.
func Errorf(format string, values ...any) error {
	return &phrased{fmt.Errorf(format, values...), format, values}
}

// Translator words errors in one language.
type Translator struct {
	// Lookup returns the translation of a format or of Words.
	Lookup func(english string) string
	// Foreign words an error that is no phrase.
	Foreign func(err error) string
}

// Say translates err, and the errors and Words among its values.
func (t Translator) Say(err error) string {
	// errors.As would skip the words of the errors that wrap a phrase.
	switch e := err.(type) { //nolint:errorlint
	case Phraser:
		return t.Say(e.Phrase())
	case *phrased:
		values := slices.Clone(e.values)
		for i, value := range values {
			switch v := value.(type) {
			case error:
				values[i] = errors.New(t.Say(v))
			case Words:
				values[i] = t.Lookup(string(v))
			}
		}
		return fmt.Errorf(t.Lookup(e.format), values...).Error() // Only Errorf knows %w.
	default:
		return t.Foreign(err)
	}
}
