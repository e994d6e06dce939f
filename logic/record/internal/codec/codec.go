// Package codec holds what the readers and writers of all record formats
// share: limits, errors, a tree builder and the account of what a format
// cannot keep.
package codec

import (
	"errors"
	"slices"
	"strconv"
	"unicode/utf8"

	"sanban/internal/phrase"
	"sanban/logic"
)

// The limits of every format.
const (
	MaxBytes   = 256 << 20
	MaxGames   = 2_000_000
	MaxPlies   = 10_000
	MaxMoves   = 200_000
	MaxNesting = 1_000
	MaxTags    = 1_000
)

// ErrLimit is wrapped by every error about an exceeded limit.
var ErrLimit = phrase.Errorf("past the limit")

// Exceeded returns the error for more than limit of what.
func Exceeded(limit int, what phrase.Words) error {
	return phrase.Errorf("%w of %d %s", ErrLimit, limit, what)
}

// Summary is what a list of games shows, read from the headers alone.
type Summary struct {
	// Game is nil if the record is of no game that is played here.
	Game    logic.Game
	Players [2]string
	Date    string
	Event   string
}

// SyntaxError is text that cannot be read as a record.
type SyntaxError struct {
	// Line counts from 1; it is 0 in a format without lines.
	Line int
	Err  error
}

func (e *SyntaxError) Error() string { return e.Phrase().Error() }
func (e *SyntaxError) Unwrap() error { return e.Err }

// Phrase returns the error in a form that can be translated.
func (e *SyntaxError) Phrase() error { return atLine(e.Line, e.Err) }

// Errorf returns a *SyntaxError.
func Errorf(line int, format string, args ...any) error {
	return &SyntaxError{Line: line, Err: phrase.Errorf(format, args...)}
}

// At returns err as a *SyntaxError, or nil if it is nil.
func At(line int, err error) error {
	if err == nil {
		return nil
	}
	return &SyntaxError{Line: line, Err: err}
}

// MoveError is a move that cannot be played where the record has it.
type MoveError struct {
	// Line counts from 1; it is 0 in a format without lines.
	Line int
	// Ply counts from 1 at the record's first move.
	Ply int
	// Passes is how many of the plies before the move were passes.
	Passes int
	// Text is the move as the record spells it.
	Text string
	// Variation reports that the move is not on the main line.
	Variation bool
	// Err is the cause, a *logic.IllegalMoveError.
	Err error
}

// Number returns the move's number as Othello records count: a pass takes none.
func (e *MoveError) Number() int { return e.Ply - e.Passes }

func (e *MoveError) Error() string { return e.Phrase().Error() }
func (e *MoveError) Unwrap() error { return e.Err }

// Phrase returns the error in a form that can be translated.
func (e *MoveError) Phrase() error {
	cause := e.Err
	if illegal, ok := errors.AsType[*logic.IllegalMoveError](e.Err); ok {
		cause = phrase.Errorf("%s", phrase.Words(illegal.Reason))
	}
	if e.Variation {
		return atLine(e.Line, phrase.Errorf("move %d of a variation, %s, is illegal: %w", e.Number(), Quote(e.Text), cause))
	}
	return atLine(e.Line, phrase.Errorf("move %d, %s, is illegal: %w", e.Number(), Quote(e.Text), cause))
}

func atLine(line int, err error) error {
	if line == 0 {
		return err
	}
	return phrase.Errorf("line %d: %w", line, err)
}

// remarks are warnings, of which no two read the same.
type remarks struct {
	list  []error
	texts []string
}

func (r *remarks) add(warning error) {
	if text := warning.Error(); !slices.Contains(r.texts, text) {
		r.list, r.texts = append(r.list, warning), append(r.texts, text)
	}
}

// Quote returns the beginning of text, fit for a one-line message.
func Quote(text string) string {
	const most = 90
	if len(text) > most {
		cut := most
		for cut > 0 && !utf8.RuneStart(text[cut]) {
			cut--
		}
		text = text[:cut] + "…"
	}
	return strconv.QuoteToGraphic(text)
}
