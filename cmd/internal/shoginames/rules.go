package shoginames

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"sanban/logic"
)

const (
	size = 9
	// lastPly is the latest at which any name may appear.
	lastPly = 100
)

//go:embed names.txt
var definitions string

var rules = sync.OnceValue(func() []rule {
	parsed, err := parseRules(definitions)
	if err != nil {
		panic(err) // The program was built from a broken checkout.
	}
	return parsed
})

// rule is one line of names.txt.
type rule struct {
	kind              Kind
	japanese, english string
	lastPly           int
	// conditions must all be met, each by any of its choices.
	conditions [][]condition
}

type test uint8

const (
	onSquare test = iota
	inHand
	justMoved
	hasHad
)

type condition struct {
	test               test
	negated, opponents bool
	piece              logic.Kind
	// from and square count as in logic.Board.
	from, square int
	name         string
}

func parseRules(text string) (rules []rule, err error) {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		r, err := parseRule(line)
		if err != nil {
			return nil, fmt.Errorf("names.txt: %q: %w", line, err)
		}
		rules = append(rules, r)
	}
	return rules, nil
}

func parseRule(line string) (rule, error) {
	fields := strings.Split(line, ";")
	if len(fields) != 5 {
		return rule{}, fmt.Errorf("%d fields, not 5", len(fields))
	}
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	r := rule{kind: Kind(fields[0]), japanese: fields[1], english: fields[2]}
	r.lastPly, _ = strconv.Atoi(fields[3]) // The range below refuses the 0 of a non-number.
	if r.lastPly < 1 || r.lastPly > lastPly || !slices.Contains([]Kind{Opening, Strategy, Castle, step}, r.kind) {
		return rule{}, fmt.Errorf("the kind is unknown, or the last ply is not from 1 to %d", lastPly)
	}
	for word := range strings.FieldsSeq(fields[4]) {
		var choices []condition
		for choice := range strings.SplitSeq(word, "|") {
			c, err := parseCondition(choice)
			if err != nil {
				return rule{}, err
			}
			choices = append(choices, c)
		}
		r.conditions = append(r.conditions, choices)
	}
	return r, nil
}

// pieceLetters are in the order of logic.Kind, from Pawn.
const pieceLetters = "PLNSBRGK"

var conditionPattern = regexp.MustCompile(`^(!?)(?:([@&])(.+)|((?i)[` + pieceLetters + `])(?:(\*)|(?:([1-9]{2})>)?([1-9]{2})))$`)

func parseCondition(text string) (condition, error) {
	parts := conditionPattern.FindStringSubmatch(text)
	if parts == nil {
		return condition{}, fmt.Errorf("%q is no condition", text)
	}
	not, sign, name, letter, hand, from, to := parts[1], parts[2], parts[3], parts[4], parts[5], parts[6], parts[7]
	if sign != "" {
		return condition{test: hasHad, negated: not != "", opponents: sign == "&", name: name}, nil
	}
	capital := strings.ToUpper(letter)
	c := condition{negated: not != "", opponents: letter != capital, piece: logic.Pawn + logic.Kind(strings.Index(pieceLetters, capital))}
	switch {
	case hand != "":
		c.test = inHand
	case from != "":
		c.test, c.from, c.square = justMoved, squareAt(from), squareAt(to)
	default:
		c.square = squareAt(to)
	}
	return c, nil
}

// squareAt reads a file and a rank, as in "76".
func squareAt(digits string) int { return int(digits[1]-'1')*size + int('9'-digits[0]) }
