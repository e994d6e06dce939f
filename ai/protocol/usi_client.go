package protocol

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"sanban/ai"
	"sanban/internal/phrase"
	"sanban/logic"
)

// stopMargin is how far past its time an engine is told to stop, for those
// that do not know "go movetime".
const stopMargin = 200 * time.Millisecond

type usiClient struct {
	program Program
	options ai.Options
	// declared maps the engine's options from lower case to its own spelling.
	declared map[string]string
	lines    int
}

func (u *usiClient) greet(l *link) (string, error) {
	var name string
	u.declared = map[string]string{}
	err := l.ask(request{command: "usi", timeout: 2 * l.patience}, func(line string) bool {
		if rest, ok := strings.CutPrefix(line, "id name "); ok {
			name = rest
		}
		if rest, ok := strings.CutPrefix(line, "option name "); ok {
			option, _, _ := strings.Cut(rest, " type ")
			u.declared[strings.ToLower(option)] = option
		}
		return line == "usiok"
	})
	if err != nil {
		return name, err
	}
	// GPS Shogi aborts on "go movetime", and thinks a second at least in byoyomi.
	if strings.Contains(strings.ToLower(name), "gps") {
		u.program.Pace = cmp.Or(u.program.Pace, PaceStop)
	}
	if err := u.configure(l); err != nil {
		return name, err
	}
	return name, u.ready(l)
}

func (u *usiClient) configure(l *link) error {
	u.offer(l, "USI_Ponder", "false")
	u.offer(l, "Threads", strconv.Itoa(max(u.options.Threads, 1)))
	if u.options.HashMB > 0 {
		u.offer(l, "USI_Hash", strconv.Itoa(u.options.HashMB))
		u.offer(l, "Hash", strconv.Itoa(u.options.HashMB))
	}
	if u.options.NoBook {
		u.offer(l, "USI_OwnBook", "false")
	}
	for _, option := range u.program.Options {
		name, known := u.declared[strings.ToLower(option.Name)]
		// Engines take the USI_ options without declaring them.
		if !known && !strings.HasPrefix(option.Name, "USI_") {
			return phrase.Errorf("%w: it has no option %q, only: %s", ErrRefused, option.Name,
				printable(strings.Join(slices.Sorted(maps.Values(u.declared)), ", ")))
		}
		setOption(l, cmp.Or(name, option.Name), option.Value)
	}
	return nil
}

// offer sets an option if the engine has it.
func (u *usiClient) offer(l *link, name, value string) {
	if own, ok := u.declared[strings.ToLower(name)]; ok {
		setOption(l, own, value)
	}
}

func setOption(l *link, name, value string) {
	if value != "" {
		name += " value " + value
	}
	l.process.Send("setoption name " + name)
}

// ready waits as long as the engine shows that it is alive: YaneuraOu writes a
// blank line every few seconds while it loads.
func (u *usiClient) ready(l *link) error {
	return l.ask(request{command: "isready", timeout: slowFactor * l.patience, keepAlive: true},
		func(line string) bool { return line == "readyok" })
}

func (u *usiClient) newGame(l *link) error {
	// Most engines clear their table at isready. Stockfish's kin, known by
	// their button, do it at usinewgame, and that must not cost the clock.
	if err := u.ready(l); err != nil {
		return err
	}
	l.process.Send("usinewgame")
	if _, clearsLate := u.declared["clear hash"]; clearsLate {
		return u.ready(l)
	}
	return nil
}

// prepare has nothing to add: a USI engine has set up when it says "readyok".
func (*usiClient) prepare(*link, logic.Position, ai.Limits) error { return nil }

func (u *usiClient) search(ctx context.Context, l *link, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	if lines := max(limits.Lines, 1); lines != max(u.lines, 1) {
		u.lines = lines
		u.offer(l, "MultiPV", strconv.Itoa(lines))
	}
	l.process.Send(usiPosition(pos))
	command, stopAfter := usiGo(limits, u.program.Pace)
	hurry, cancel := within(ctx, stopAfter)
	defer cancel()
	r := request{command: command, interrupt: "stop", hurry: hurry}
	if command != "go infinite" {
		r.timeout = l.searchTimeout(limits)
	}
	var info ai.Info
	var answer string
	began := time.Now()
	err := l.ask(r, func(line string) bool {
		words := append(strings.Fields(line), "", "")
		if words[0] == "info" && readUSIInfo(&info, pos, words[1:]) {
			info.Elapsed = time.Since(began)
			report(info)
		}
		answer = words[1]
		return words[0] == "bestmove"
	})
	if answer == "resign" {
		return ai.Info{Resign: true, Nodes: info.Nodes}, err
	}
	return conclude(info, readMove(pos, answer)), err
}

func usiPosition(pos logic.Position) string {
	start, moves := logic.History(pos)
	command := "position sfen " + start.String()
	if start.String() == pos.Game().Start().String() {
		command = "position startpos"
	}
	if len(moves) > 0 {
		command += " moves " + joinMoves(moves, " ")
	}
	return command
}

func joinMoves(moves []logic.Move, separator string) string {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = string(move)
	}
	return strings.Join(words, separator)
}

// usiGo also says when to send "stop", if ever. Limits hold only the mover's
// clock, so both sides are given its time.
func usiGo(limits ai.Limits, pace Pace) (command string, stopAfter time.Duration) {
	clock, millis := limits.Clock, max(limits.Time.Milliseconds(), 1)
	command = "go"
	switch {
	case clock.Byoyomi > 0 || clock.Timed() && clock.Increment == 0:
		command += fmt.Sprintf(" btime %d wtime %[1]d byoyomi %d", clock.Main.Milliseconds(), clock.Byoyomi.Milliseconds())
		stopAfter = limits.Time
	case clock.Timed():
		// USI engines add the increment to the time they are told.
		command += fmt.Sprintf(" btime %d wtime %[1]d binc %d winc %[2]d",
			max(clock.Main-clock.Increment, 0).Milliseconds(), clock.Increment.Milliseconds())
		stopAfter = limits.Time
	case limits.Time > 0 && pace == PaceStop:
		return "go infinite", limits.Time
	case limits.Time > 0 && pace == PaceByoyomi:
		command += fmt.Sprintf(" btime 0 wtime 0 byoyomi %d", millis)
		stopAfter = limits.Time + stopMargin
	case limits.Time > 0:
		command += fmt.Sprintf(" movetime %d", millis)
		stopAfter = limits.Time + stopMargin
	}
	if limits.Depth > 0 {
		command += fmt.Sprintf(" depth %d", limits.Depth)
	}
	if limits.Nodes > 0 {
		command += fmt.Sprintf(" nodes %d", limits.Nodes)
	}
	if command == "go" {
		command = "go infinite"
	}
	return command, stopAfter
}

// readUSIInfo reports whether the words of an info line changed a line of info.
func readUSIInfo(info *ai.Info, pos logic.Position, words []string) bool {
	line, rank := ai.Line{Score: ai.Score{Kind: ai.Unknown}}, 1
	for i := 0; i+1 < len(words) && words[i] != "string" && line.Moves == nil; i++ {
		number, _ := strconv.ParseInt(words[i+1], 10, 64)
		switch words[i] {
		case "depth":
			line.Depth = int(number)
		case "nodes":
			info.Nodes = number
		case "multipv":
			rank = int(number)
		case "cp":
			line.Score = ai.Score{Kind: ai.Estimate, Value: float64(number)}
		case "mate":
			line.Score = usiMate(words[i+1], number)
		case "pv":
			line.Moves = legalLine(pos, words[i+1:])
		}
	}
	if line.Moves == nil || rank < 1 || rank > min(len(info.Lines)+1, MaxLines) {
		return false
	}
	// Earlier reports still share the old slice.
	lines := slices.Clone(info.Lines)
	info.Lines = slices.Replace(lines, rank-1, min(rank, len(lines)), line)
	return true
}

// usiMate reads a distance to mate, which may be a bare sign.
func usiMate(word string, plies int64) ai.Score {
	const unknownDistance = 99
	switch word {
	case "+":
		plies = unknownDistance
	case "-":
		plies = -unknownDistance
	}
	return ai.Score{Kind: ai.Mate, Value: float64(plies)}
}
