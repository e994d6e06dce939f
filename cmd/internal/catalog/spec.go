package catalog

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"

	"sanban/ai"
	"sanban/ai/protocol"
)

// Kind is a kind of player: the part of its text before the colon.
type Kind string

// The kinds of player. The last three are outside engines.
const (
	Human   Kind = "human"
	Random  Kind = "random"
	Level   Kind = "level"
	Depth   Kind = "depth"
	Time    Kind = "time"
	Nodes   Kind = "nodes"
	Classic Kind = "classic"
	USI     Kind = Kind(protocol.USI)
	NBoard  Kind = Kind(protocol.NBoard)
	GTP     Kind = Kind(protocol.GTP)
)

// Outside reports whether the player is another program.
func (k Kind) Outside() bool { return k == USI || k == NBoard || k == GTP }

// Searches reports whether the player is our own engine.
func (k Kind) Searches() bool { return k == Level || k == Depth || k == Time || k == Nodes }

// defaultClassicDepth is the inventor's.
const defaultClassicDepth = 3

// Spec names a player. It is comparable.
type Spec struct {
	Kind Kind
	// Number is the level, depth or nodes. For an outside engine it is a
	// depth limit, or zero.
	Number int
	// Hundredths is the part of a level beyond Number.
	Hundredths int
	// Opening is the strategy that our AI plays; any, if empty.
	Opening ai.Opening
	// Time is the time for each move, of Time or of an outside engine. An
	// outside engine without any limit gets a second.
	Time time.Duration

	// Command runs an outside engine. String writes none of the fields below it.
	Command string
	// Folder is where the engine runs; its own folder if empty.
	Folder string
	// Options are "Name=Value" pairs: one a line, or all on one line between
	// semicolons.
	Options string
	// Nodes limits an outside engine's search.
	Nodes    int64
	Pace     protocol.Pace
	Patience time.Duration
}

// ParseSpec reads a player such as "level:4.5", "level:3/static", "time:200ms"
// or "usi:COMMAND".
func ParseSpec(text string) (Spec, error) {
	kind, value, valued := strings.Cut(strings.TrimSpace(text), ":")
	spec := Spec{Kind: Kind(strings.ToLower(kind))}
	value = strings.TrimSpace(value)
	if spec.Kind.Searches() {
		value, spec.Opening = cutOpening(width.Narrow.String(value))
	}
	var err error
	switch spec.Kind {
	case Human, Random:
		if valued {
			err = fmt.Errorf("%s takes no value", spec.Kind)
		}
	case Level:
		spec.Number, spec.Hundredths, err = parseLevel(value)
	case Depth, Nodes, Classic:
		spec.Number, err = strconv.Atoi(width.Narrow.String(value))
		if spec.Kind == Classic && !valued {
			spec.Number, err = defaultClassicDepth, nil
		} else if err != nil {
			err = fmt.Errorf("%s needs a whole number, as in %[1]s:5", spec.Kind)
		}
	case Time:
		spec.Time, err = time.ParseDuration(value)
		if err != nil {
			err = errors.New("time needs a unit, as in time:200ms or time:5s")
		}
	default:
		spec.Command = value
	}
	if err == nil {
		err = spec.check()
	}
	if err != nil {
		return Spec{}, fmt.Errorf("player %q: %w", text, err)
	}
	return spec, nil
}

func (s Spec) check() error {
	between := func(most int) error {
		if s.Number < 1 || s.Level() > float64(most) {
			return fmt.Errorf("%s runs from 1 to %d", s.Kind, most)
		}
		return nil
	}
	if err := checkOpening(s.Opening); err != nil {
		return err
	}
	switch s.Kind {
	case Human, Random:
	case Level:
		if s.Hundredths != 0 && s.Number == ai.Levels-1 {
			return fmt.Errorf("there is no level between %d and %d", ai.Levels-1, ai.Levels)
		}
		return between(ai.Levels)
	case Depth, Classic:
		return between(ai.MaxDepth)
	case Nodes, Time:
		if s.Number <= 0 && s.Time <= 0 {
			return fmt.Errorf("%s must be more than zero", s.Kind)
		}
	case USI, NBoard, GTP:
		if s.Command == "" {
			return fmt.Errorf("%s needs a command, as in %[1]s:path/to/engine", s.Kind)
		}
	default:
		return errors.New("a player is human, random, level:N, depth:N, time:200ms, nodes:N, classic:N, usi:COMMAND, nboard:COMMAND or gtp:COMMAND")
	}
	return nil
}

// String writes the text that ParseSpec reads.
func (s Spec) String() string {
	if opening := s.Opening; opening != "" {
		s.Opening = ""
		return s.String() + "/" + string(opening)
	}
	switch s.Kind {
	case Level:
		return fmt.Sprintf("%s:%v", s.Kind, s.Level())
	case Depth, Nodes, Classic:
		return fmt.Sprintf("%s:%d", s.Kind, s.Number)
	case Time:
		return fmt.Sprintf("%s:%v", s.Kind, s.Time)
	case USI, NBoard, GTP:
		return fmt.Sprintf("%s:%s", s.Kind, s.Command)
	}
	return string(s.Kind)
}

// program describes an outside engine to its protocol's client.
func (s Spec) program() protocol.Program {
	return protocol.Program{
		Protocol: protocol.Protocol(s.Kind), Command: s.Command, Folder: s.Folder, Pace: s.Pace, Patience: s.Patience,
		Options: ParseOptions(s.Options),
	}
}

// ParseOptions reads the text of Spec.Options.
func ParseOptions(text string) (options []protocol.Option) {
	separator := ";"
	if strings.Contains(text, "\n") {
		separator = "\n"
	}
	for pair := range strings.SplitSeq(text, separator) {
		if name, value, _ := strings.Cut(pair, "="); strings.TrimSpace(name) != "" {
			options = append(options, protocol.Option{Name: strings.TrimSpace(name), Value: strings.TrimSpace(value)})
		}
	}
	return options
}
