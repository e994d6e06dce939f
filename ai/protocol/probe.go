package protocol

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"sanban/ai/protocol/internal/child"
	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/tricolor"
)

// Identity is one way in which a program can serve as an engine.
type Identity struct {
	Protocol Protocol
	Game     logic.Game
	// Name is what the engine calls itself, or else its file's name.
	Name string
	// Command starts the program so that it speaks Protocol.
	Command string
	// Options are those that a USI engine declares, apart from its buttons.
	Options []Declaration
}

// Declaration describes an option of a USI engine.
type Declaration struct {
	Name    string
	Kind    OptionKind
	Default string
	// Min and Max bound a Spin.
	Min, Max int64
	// Choices are the values of a Combo.
	Choices []string
}

// OptionKind is the type of an option's value.
type OptionKind string

// The kinds of option, as USI names them.
const (
	Check    OptionKind = "check"
	Spin     OptionKind = "spin"
	Combo    OptionKind = "combo"
	String   OptionKind = "string"
	Filename OptionKind = "filename"
)

// Probe starts a program once for each protocol, and returns each way in which
// it answered, USI before NBoard before GTP. Only the program's Command, Folder
// and Patience count. A USI engine is not asked to load its data, whose place
// may be one of the options.
func Probe(ctx context.Context, program Program) ([]Identity, error) {
	command, err := child.Resolve(program.Command, program.Folder)
	if err != nil {
		return nil, err
	}
	if argument := modeArgument(command); argument != "" {
		command.Args, program.Command = []string{argument}, `"`+command.Path+`" `+argument
	}
	greeting, giveUp := context.WithCancel(ctx)
	defer giveUp()
	protocols := []Protocol{USI, NBoard, GTP}
	found, failures := make([][]Identity, len(protocols)), make([]error, len(protocols))
	began, done := time.Now(), make(chan error)
	for i, p := range protocols {
		go func() {
			found[i], failures[i] = probeAs(ctx, greeting, p, command, cmp.Or(program.Patience, 10*time.Second))
			done <- failures[i]
		}()
	}
	var overdue <-chan time.Time
	for waiting := len(protocols); waiting > 0; {
		select {
		case err := <-done:
			waiting--
			if err == nil || errors.Is(err, errOtherGame) {
				overdue = time.After(grace(time.Since(began)))
			}
		case <-overdue:
			giveUp()
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	file, identities := filepath.Base(command.Path), slices.Concat(found...)
	if len(identities) == 0 {
		return nil, whyNoEngine(file, failures)
	}
	for i := range identities {
		identities[i].Name, identities[i].Command = cmp.Or(printable(identities[i].Name), file), program.Command
	}
	return identities, nil
}

// grace is how long the other protocols have to answer after one did. Most
// engines ignore those that they do not speak, so the wait is short; but a slow
// answer means a busy machine or much data to load, and the others are slow too.
func grace(answeredIn time.Duration) time.Duration { return 2*time.Second + 4*answeredIn }

// modeArgument returns what a well-known engine needs to be told before it
// speaks a protocol, unless the command has arguments of its own.
func modeArgument(command child.Command) string {
	switch file := strings.ToLower(filepath.Base(command.Path)); {
	case len(command.Args) > 0:
		return ""
	case strings.Contains(file, "edax"):
		return "-nboard"
	case strings.HasPrefix(file, "egaroucid"):
		return "-gtp"
	case strings.HasPrefix(file, "ntest"):
		return "x"
	}
	return ""
}

var errOtherGame = phrase.Errorf("speaks GTP, but plays neither Reversi nor Tricolor")

// whyNoEngine chooses the failure that says most. An engine may exit on hearing
// another protocol, so an exit tells something only if nothing else happened.
func whyNoEngine(file string, failures []error) error {
	if at := slices.IndexFunc(failures, func(err error) bool { return errors.Is(err, errOtherGame) }); at >= 0 {
		return phrase.Errorf("the program %s %w", file, failures[at])
	}
	if slices.ContainsFunc(failures, func(err error) bool { return errors.Is(err, ErrHung) }) {
		return phrase.Errorf("%s started, but answered none of USI, NBoard and GTP; it may need an argument, or be no engine for these games", file)
	}
	return phrase.Errorf("the program %s %w", file, failures[0])
}

// probeAs gives up when greeting ends, unless the program has shown by then that
// it speaks p.
func probeAs(ctx, greeting context.Context, p Protocol, command child.Command, patience time.Duration) ([]Identity, error) {
	process, err := child.Start(command, p == NBoard)
	if err != nil {
		return nil, phrase.Errorf("could not be started: %w", err)
	}
	end := func() { process.End(0) }
	stopWatching, greeted := context.AfterFunc(ctx, end), context.AfterFunc(greeting, end)
	defer func() {
		stopWatching()
		greeted()
		process.Send("quit")
		process.End(quitGrace)
	}()
	// The dialects allow a greeting twice the link's patience.
	l := &link{process: process, patience: patience / 2}
	var identities []Identity
	switch p {
	case USI:
		identities, err = probeUSI(l)
	case NBoard:
		var name string
		name, err = (&nboardClient{}).greet(l)
		identities = []Identity{{Protocol: NBoard, Game: reversi.Game{}, Name: name}}
	case GTP:
		l.patience = patience
		identities, err = probeGTP(l, greeted)
	}
	if errors.Is(err, child.ErrExited) {
		return nil, phrase.Errorf("stopped before it answered: %w", process.Err())
	}
	if err != nil {
		return nil, err
	}
	return identities, nil
}

func probeUSI(l *link) ([]Identity, error) {
	identity := Identity{Protocol: USI, Game: shogi.Game{}}
	err := l.ask(request{command: "usi", timeout: 2 * l.patience}, func(line string) bool {
		if name, ok := strings.CutPrefix(line, "id name "); ok {
			identity.Name = name
		}
		if option, ok := readDeclaration(line); ok {
			identity.Options = append(identity.Options, option)
		}
		return line == "usiok"
	})
	return []Identity{identity}, err
}

// readDeclaration reads "option name NAME type KIND" and what follows. Names
// and values may have spaces in them, as those of Stockfish's kin do.
func readDeclaration(line string) (Declaration, bool) {
	rest, declares := strings.CutPrefix(line, "option name ")
	name, rest, _ := strings.Cut(rest, " type ")
	kind, rest := cutWord(rest)
	option := Declaration{Name: strings.TrimSpace(name), Kind: OptionKind(kind)}
	switch option.Kind {
	case String, Filename:
		_, option.Default = cutWord(rest)
		if option.Default == "<empty>" {
			option.Default = ""
		}
	case Combo:
		parts := strings.Split(" "+rest, " var ")
		_, option.Default = cutWord(parts[0])
		option.Choices = parts[1:]
	case Check, Spin:
		words := strings.Fields(rest)
		value := func(keyword string) string {
			if at := slices.Index(words, keyword); at >= 0 && at+1 < len(words) {
				return words[at+1]
			}
			return ""
		}
		option.Default = value("default")
		if option.Kind == Spin {
			option.Min, option.Max = bound(value("min"), -1<<63), bound(value("max"), 1<<63-1)
		}
	default:
		return Declaration{}, false
	}
	return option, declares
}

func bound(text string, absent int64) int64 {
	number, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return absent
	}
	return number
}

// probeGTP tells the game by its rules, since GTP has no standard way to ask
// and most of its engines play Go: only in a disc game is a corner no first move.
func probeGTP(l *link, greeted func() bool) ([]Identity, error) {
	client := &gtpClient{}
	name, err := client.greet(l)
	if err != nil {
		return nil, err
	}
	greeted()
	for _, game := range []logic.Game{reversi.Game{}, tricolor.Game{}} {
		start := game.Start()
		err := client.setUp(l, start)
		if err == nil && errors.Is(client.tell(l, "play black a1"), ErrRefused) {
			if client.tell(l, "play black "+string(start.Legal()[0])) == nil {
				return []Identity{{Protocol: GTP, Game: game, Name: name}}, nil
			}
		}
		if err != nil && !errors.Is(err, ErrRefused) {
			return nil, err
		}
	}
	return nil, errOtherGame
}
