package catalog

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"sanban/ai"
)

// LevelSpec returns our AI at a level, which it rounds to hundredths.
func LevelSpec(level float64) Spec {
	hundredths := int(math.Round(level * 100))
	return Spec{Kind: Level, Number: hundredths / 100, Hundredths: hundredths % 100}
}

// Level returns the level of a player of that kind, with its fraction.
func (s Spec) Level() float64 { return (float64(s.Number)*100 + float64(s.Hundredths)) / 100 }

// parseLevel accepts a decimal comma too.
func parseLevel(text string) (whole, hundredths int, err error) {
	level, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || math.IsNaN(level) {
		return 0, 0, errors.New("level needs a number, as in level:5 or level:4.5")
	}
	spec := LevelSpec(min(max(level, 0), ai.Levels+1))
	return spec.Number, spec.Hundredths, nil
}

// cutOpening splits a value such as "3/static".
func cutOpening(value string) (string, ai.Opening) {
	value, opening, _ := strings.Cut(value, "/")
	return strings.TrimSpace(value), ai.ParseOpening(opening)
}

// checkOpening refuses an opening that no game has.
func checkOpening(opening ai.Opening) error {
	if opening == "" {
		return nil
	}
	var names []string
	for _, entry := range entries() {
		for _, known := range entry.Openings {
			names = append(names, string(known))
		}
	}
	if slices.Contains(names, string(opening)) {
		return nil
	}
	return fmt.Errorf("the openings are %s and %s", strings.Join(names, ", "), ai.Opening("").Name())
}
