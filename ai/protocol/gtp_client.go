package protocol

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"sanban/ai"
	"sanban/internal/phrase"
	"sanban/logic"
)

// Private GTP commands, for what the standard ones cannot say.
const (
	// gtpSetup takes a position's text.
	gtpSetup = "sanban-setup"
	// gtpLimits takes a depth, nodes and milliseconds for each move.
	gtpLimits = "sanban-limits"
	// gtpThought gives the last search's kind of score, score, depth and nodes.
	gtpThought = "sanban-thought"
	rhinoSetup = "grhino-setup_board"
)

type gtpClient struct {
	options []Option
	known   []string
	isEdax  bool
	// start and moves are the game on the engine's board; start is "" if unknown.
	start  string
	moves  []logic.Move
	timing string
	// told are the limits that the engine has been given for its next search.
	told *ai.Limits
}

// call sends a command and returns its response.
func (g *gtpClient) call(l *link, timeout time.Duration, command string) (string, error) {
	var response []string
	err := l.ask(request{command: command, timeout: timeout}, func(line string) bool {
		if response != nil && line == "" {
			return true
		}
		if response != nil || strings.HasPrefix(line, "=") || strings.HasPrefix(line, "?") {
			response = append(response, line)
		}
		return false
	})
	if err != nil {
		return "", err
	}
	text := strings.Join(response, "\n")
	if text[0] == '?' {
		return "", phrase.Errorf("%w, %.40q: %s", ErrRefused, command, printable(text[1:]))
	}
	return strings.TrimSpace(text[1:]), nil
}

func (g *gtpClient) tell(l *link, command string) error {
	_, err := g.call(l, l.patience, command)
	return err
}

// try sends a command that the engine may refuse.
func (g *gtpClient) try(l *link, command string) (string, error) {
	response, err := g.call(l, l.patience, command)
	if errors.Is(err, ErrRefused) {
		return "", nil
	}
	return response, err
}

func (g *gtpClient) greet(l *link) (string, error) {
	name, err := g.try(l, "name")
	if err != nil {
		return "", err
	}
	commands, err := g.try(l, "list_commands")
	g.known, g.isEdax = strings.Fields(commands), strings.EqualFold(name, "Edax")
	for _, option := range g.options {
		if err == nil {
			err = g.tell(l, strings.TrimSpace(option.Name+" "+option.Value))
		}
	}
	return name, err
}

func (g *gtpClient) knows(command string) bool { return slices.Contains(g.known, command) }

func (g *gtpClient) newGame(*link) error {
	g.start = ""
	return nil
}

func (g *gtpClient) prepare(l *link, pos logic.Position, limits ai.Limits) error {
	if err := g.follow(l, pos); err != nil {
		return err
	}
	if g.told != nil && *g.told == limits {
		return nil
	}
	g.told = &limits
	return g.limit(l, pos, limits)
}

func (g *gtpClient) search(_ context.Context, l *link, pos logic.Position, limits ai.Limits, _ func(ai.Info)) (ai.Info, error) {
	if err := g.prepare(l, pos, limits); err != nil {
		return ai.Info{}, err
	}
	g.told = nil
	answer, err := g.call(l, l.searchTimeout(limits), "genmove "+gtpColour(pos.Turn()))
	if err != nil {
		return ai.Info{}, err
	}
	if strings.EqualFold(answer, "resign") {
		return ai.Info{Resign: true}, nil
	}
	info := conclude(ai.Info{}, readMove(pos, answer))
	g.moves = append(g.moves, info.Move())
	if g.knows(gtpThought) {
		var thought string
		thought, err = g.try(l, gtpThought)
		best := &info.Lines[0]
		_, _ = fmt.Sscan(thought, &best.Score.Kind, &best.Score.Value, &best.Depth, &info.Nodes)
	}
	return info, err
}

// follow brings the engine's board to pos.
func (g *gtpClient) follow(l *link, pos logic.Position) error {
	start, moves := logic.History(pos)
	if g.start != start.String() || len(g.moves) > len(moves) || !slices.Equal(g.moves, moves[:len(g.moves)]) {
		if err := g.setUp(l, start); err != nil {
			return err
		}
	}
	for ply := len(g.moves); ply < len(moves); ply++ {
		command := fmt.Sprintf("play %s %s", gtpColour(start.Turn()^logic.Side(ply&1)), moves[ply])
		// Some engines need passes; others infer them and refuse to be told.
		if err := g.tell(l, command); err != nil && (moves[ply] != logic.Pass || !errors.Is(err, ErrRefused)) {
			return err
		}
	}
	g.moves = moves
	return nil
}

func (g *gtpClient) setUp(l *link, start logic.Position) error {
	commands := []string{fmt.Sprintf("boardsize %d", start.Board().Size), "clear_board"}
	switch {
	case start.String() == start.Game().Start().String():
	case g.knows(gtpSetup):
		commands = append(commands, gtpSetup+" "+start.String())
	case g.knows(rhinoSetup):
		commands = append(commands, rhinoSetup+" "+start.String())
	default:
		return phrase.Errorf("%w: it can only play games from the usual starting position", ErrRefused)
	}
	for _, command := range commands {
		if err := g.tell(l, command); err != nil {
			return err
		}
	}
	g.start, g.moves, g.timing, g.told = start.String(), nil, "", nil
	return nil
}

// limit passes on as much of limits as the engine can be told. Standard GTP
// counts whole seconds.
func (g *gtpClient) limit(l *link, pos logic.Position, limits ai.Limits) error {
	clock := limits.Clock
	if g.isEdax && (limits.Time > 0 || clock.Byoyomi > 0) {
		// Given byoyomi stones, Edax spends the main time on every move and
		// ignores the period. It takes zero seconds as a tenth of one.
		perMove := tighter(limits.Time, clockShare(pos, clock))
		return g.tell(l, fmt.Sprintf("time_settings %d 0 1", perMove/time.Second))
	}
	var timing string
	switch {
	case g.knows(gtpLimits):
		timing = fmt.Sprintf("%s %d %d %d", gtpLimits, limits.Depth, limits.Nodes, limits.Time.Milliseconds())
	case limits.Time > 0:
		timing = fmt.Sprintf("time_settings 0 %.0f 1", math.Ceil(limits.Time.Seconds()))
	}
	var commands []string
	if timing != g.timing && timing != "" {
		g.timing, commands = timing, append(commands, timing)
	}
	if clock.Timed() {
		main, byoyomi := int(clock.Main.Seconds()), int(clock.Byoyomi.Seconds())
		commands = append(commands, fmt.Sprintf("time_settings %d %d %d", main, byoyomi, min(byoyomi, 1)))
		if main > 0 || byoyomi == 0 {
			commands = append(commands, fmt.Sprintf("time_left %s %d 0", gtpColour(pos.Turn()), main))
		}
	}
	for _, command := range commands {
		if _, err := g.try(l, command); err != nil {
			return err
		}
	}
	return nil
}

func gtpColour(side logic.Side) string { return [...]string{"black", "white"}[side] }
