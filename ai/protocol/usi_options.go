package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sanban/ai"
)

// The bounds of the options that size a search. No position has more moves
// than MaxLines.
const (
	MaxLines   = 593
	MaxThreads = 256
	MaxHashMB  = 1 << 16
)

// usiSettings are the values of the options. A search keeps a copy.
type usiSettings struct {
	hashMB, threads, lines, level int
	overheadMillis, resignScore   int
	ponder, book                  bool
	// hundredths is the part of the level beyond the whole one.
	hundredths int
	// opening is one of openings, or empty.
	opening  ai.Opening
	openings []ai.Opening
}

func newUSISettings(options ai.Options, openings []ai.Opening) usiSettings {
	return usiSettings{
		hashMB: cmp.Or(options.HashMB, 64), threads: max(options.Threads, 1), book: !options.NoBook,
		lines: 1, level: ai.Levels, overheadMillis: 30, openings: openings,
	}
}

func (s *usiSettings) options() []usiOption {
	return []usiOption{
		{name: "USI_Hash", number: &s.hashMB, least: 1, most: MaxHashMB},
		{name: "Threads", number: &s.threads, least: 1, most: MaxThreads},
		{name: "MultiPV", number: &s.lines, least: 1, most: MaxLines},
		{name: "USI_Ponder", check: &s.ponder},
		{name: "USI_OwnBook", check: &s.book},
		{name: "Level", number: &s.level, least: 1, most: ai.Levels},
		{name: "LevelHundredths", number: &s.hundredths, most: 99},
		{name: "Opening", opening: &s.opening, openings: s.openings},
		{name: "MoveOverhead", number: &s.overheadMillis, most: 10_000},
		{name: "ResignScore", number: &s.resignScore, most: 100_000},
	}
}

func (s *usiSettings) engineOptions() ai.Options {
	return ai.Options{Threads: s.threads, HashMB: s.hashMB, NoBook: !s.book}
}

// set reads "name NAME value VALUE".
func (s *usiSettings) set(text string) error {
	text, named := strings.CutPrefix(strings.Join(strings.Fields(text), " "), "name ")
	if !named {
		return errors.New("setoption needs name NAME value VALUE")
	}
	name, value, _ := strings.Cut(text, " value ")
	if strings.EqualFold(name, "USI_MultiPV") {
		name = "MultiPV"
	}
	for _, option := range s.options() {
		if strings.EqualFold(option.name, name) {
			return option.set(value)
		}
	}
	return fmt.Errorf("unknown option %.40q", name)
}

// usiOption is a spin if number is set, a combo if opening is, and otherwise a check.
type usiOption struct {
	name        string
	number      *int
	least, most int
	check       *bool
	opening     *ai.Opening
	openings    []ai.Opening
}

func (o usiOption) choices() []string {
	choices := []string{ai.Opening("").Name()}
	for _, opening := range o.openings {
		choices = append(choices, opening.Name())
	}
	return choices
}

// String is the option's declaration.
func (o usiOption) String() string {
	if o.opening != nil {
		return fmt.Sprintf("%s type combo default %s var %s", o.name, o.opening.Name(), strings.Join(o.choices(), " var "))
	}
	if o.number == nil {
		return fmt.Sprintf("%s type check default %t", o.name, *o.check)
	}
	return fmt.Sprintf("%s type spin default %d min %d max %d", o.name, *o.number, o.least, o.most)
}

func (o usiOption) set(value string) error {
	if o.opening != nil {
		if !slices.Contains(o.choices(), strings.ToLower(value)) {
			return fmt.Errorf("%s is one of %s, not %.40q", o.name, strings.Join(o.choices(), ", "), value)
		}
		*o.opening = ai.ParseOpening(value)
		return nil
	}
	if o.number == nil {
		on, err := strconv.ParseBool(value)
		if err != nil {
			return fmt.Errorf("%s is true or false, not %.40q", o.name, value)
		}
		*o.check = on
		return nil
	}
	number, err := strconv.Atoi(value)
	if err != nil || number < o.least || number > o.most {
		return fmt.Errorf("%s is a number from %d to %d, not %.40q", o.name, o.least, o.most, value)
	}
	*o.number = number
	return nil
}
