package protocol

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"sanban/ai"
	"sanban/logic"
)

// The failures whose words GTP prescribes.
var (
	errSyntax      = errors.New("syntax error")
	errIllegalMove = errors.New("illegal move")
)

type gtpServer struct {
	*session
	commands map[string]gtpCommand
	// waiting holds the commands that arrived during a search.
	waiting []string
	// past holds the position before each play and genmove.
	past []logic.Position
	// timing is the time that a game starts with; clocks is what is left.
	timing  logic.TimeControl
	clocks  [2]logic.TimeControl
	asked   ai.Limits
	thought ai.Info
}

// gtpCommand takes at least arity arguments.
type gtpCommand struct {
	arity int
	run   func(args []string) (string, error)
}

func serveGTP(s *session) {
	g := &gtpServer{session: s}
	g.commands = g.table()
	for line, ok := g.next(); ok; line, ok = g.next() {
		words := gtpWords(line)
		if len(words) == 0 {
			continue
		}
		id := ""
		if strings.Trim(words[0], "0123456789") == "" {
			id, words = words[0], words[1:]
		}
		if response, err := g.execute(words); err != nil {
			g.say("?%s %s\n", id, printable(err.Error()))
		} else {
			g.say("=%s %s\n", id, response)
		}
		if len(words) > 0 && words[0] == "quit" {
			return
		}
	}
}

func (g *gtpServer) next() (line string, ok bool) {
	if len(g.waiting) > 0 {
		line, g.waiting = g.waiting[0], g.waiting[1:]
		return line, true
	}
	line, ok = <-g.input
	return line, ok
}

// gtpWords drops comments and control characters, as section 3.1 of GTP 2 asks.
func gtpWords(line string) []string {
	line, _, _ = strings.Cut(line, "#")
	return strings.Fields(strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' || r == 127 {
			return -1
		}
		return r
	}, line))
}

func (g *gtpServer) execute(words []string) (string, error) {
	if len(words) == 0 || g.commands[words[0]].run == nil {
		return "", errors.New("unknown command")
	}
	command := g.commands[words[0]]
	if len(words) <= command.arity {
		return "", errSyntax
	}
	return command.run(words[1:])
}

func (g *gtpServer) table() map[string]gtpCommand {
	query := func(answer func() string) gtpCommand {
		return gtpCommand{run: func([]string) (string, error) { return answer(), nil }}
	}
	constant := func(text string) gtpCommand { return query(func() string { return text }) }
	action := func(arity int, act func(args []string) error) gtpCommand {
		return gtpCommand{arity, func(args []string) (string, error) { return "", act(args) }}
	}
	return map[string]gtpCommand{
		"protocol_version": constant("2"),
		"name":             constant(g.Name),
		"version":          constant(g.Version),
		"quit":             constant(""),
		"list_games":       constant(g.gameName()),
		"list_commands":    query(func() string { return strings.Join(slices.Sorted(maps.Keys(g.commands)), "\n") }),
		"showboard":        query(func() string { return "\n" + strings.TrimRight(g.Diagram(g.pos), "\n") }),
		"clear_board":      query(func() string { g.reset(g.Game.Start()); return "" }),
		"known_command":    {1, g.knownCommand},
		"genmove":          {1, func(args []string) (string, error) { return g.generate(args[0], true) }},
		"reg_genmove":      {1, func(args []string) (string, error) { return g.generate(args[0], false) }},
		"final_score":      {0, g.finalScore},
		"set_game":         action(1, g.setGame),
		"boardsize":        action(1, g.boardSize),
		"komi":             action(1, gtpKomi),
		"play":             action(2, g.play),
		"undo":             action(0, g.undo),
		"time_settings":    action(3, g.timeSettings),
		"time_left":        action(3, g.timeLeft),
		gtpSetup:           action(1, g.setUp),
		gtpLimits:          action(3, g.setLimits),
		gtpThought:         query(g.lastThought),
	}
}

// gameName is the name in GTP, where Reversi is Othello.
func (g *gtpServer) gameName() string {
	name := g.Game.Name()
	return strings.Replace(strings.ToUpper(name[:1])+name[1:], "Reversi", "Othello", 1)
}

func (g *gtpServer) knownCommand(args []string) (string, error) {
	return strconv.FormatBool(g.commands[args[0]].run != nil), nil
}

func (g *gtpServer) setGame(args []string) error {
	if !strings.EqualFold(args[0], g.gameName()) && !strings.EqualFold(args[0], g.Game.Name()) {
		return errors.New("unsupported game")
	}
	return nil
}

func (g *gtpServer) boardSize(args []string) error {
	size, err := strconv.Atoi(args[0])
	if err != nil {
		return errSyntax
	}
	if size != g.pos.Board().Size {
		return errors.New("unacceptable size")
	}
	g.reset(g.Game.Start())
	return nil
}

// gtpKomi accepts any number, as GTP demands, though the games have no komi.
func gtpKomi(args []string) error {
	if _, err := strconv.ParseFloat(args[0], 64); err != nil {
		return errSyntax
	}
	return nil
}

func (g *gtpServer) reset(start logic.Position) {
	g.pos, g.past, g.clocks = start, nil, [2]logic.TimeControl{g.timing, g.timing}
	g.engine.NewGame()
	g.Limits.Seed++
	g.prepare(g.limitsFor(start.Turn()))
}

func (g *gtpServer) limitsFor(side logic.Side) ai.Limits {
	limits := g.asked
	limits.Clock = g.clocks[side]
	return g.bound(limits, g.Limits)
}

func (g *gtpServer) setUp(args []string) error {
	start, err := g.Game.Parse(strings.Join(args, " "))
	if err == nil {
		g.reset(start)
	}
	return err
}

func gtpSide(colour string) (logic.Side, error) {
	switch strings.ToLower(colour) {
	case "b", "black":
		return logic.First, nil
	case "w", "white":
		return logic.Second, nil
	}
	return 0, errSyntax
}

// turnOf returns the position with side to move, after the other's forced
// pass if that was left out.
func (g *gtpServer) turnOf(side logic.Side) (logic.Position, error) {
	if g.pos.Turn() == side {
		return g.pos, nil
	}
	return g.pos.Play(logic.Pass)
}

func (g *gtpServer) play(args []string) error {
	side, sideErr := gtpSide(args[0])
	move, moveErr := g.Game.ParseMove(args[1])
	if sideErr != nil || moveErr != nil {
		return errSyntax
	}
	// Controllers made for Go end a game with passes.
	if move == logic.Pass && g.pos.Outcome().Over() {
		g.past = append(g.past, g.pos)
		return nil
	}
	pos, err := g.turnOf(side)
	if err == nil {
		pos, err = pos.Play(move)
	}
	if err != nil {
		return errIllegalMove
	}
	g.past, g.pos = append(g.past, g.pos), pos
	return nil
}

func (g *gtpServer) undo([]string) error {
	if len(g.past) == 0 {
		return errors.New("cannot undo")
	}
	last := len(g.past) - 1
	g.pos, g.past = g.past[last], g.past[:last]
	return nil
}

func (g *gtpServer) generate(colour string, play bool) (string, error) {
	side, err := gtpSide(colour)
	if err != nil {
		return "", err
	}
	move, began := logic.Pass, time.Now()
	if !g.pos.Outcome().Over() {
		pos, err := g.turnOf(side)
		if err != nil {
			return "", fmt.Errorf("it is %s's turn", gtpColour(side.Other()))
		}
		if err := g.think(pos); err != nil {
			return "", err
		}
		if g.thought.Resign {
			return "resign", nil
		}
		move = g.thought.Move()
	}
	if !play {
		return string(move), nil
	}
	if clock := &g.clocks[side]; clock.Timed() {
		*clock = clock.After(time.Since(began))
		clock.Main = max(clock.Main, time.Millisecond)
	}
	return string(move), g.play([]string{colour, string(move)})
}

// think searches while watching for the end of the input.
func (g *gtpServer) think(pos logic.Position) (err error) {
	limits := g.limitsFor(pos.Turn())
	g.begin(false, func(ctx context.Context) { g.thought, err = g.engine.Search(ctx, pos, limits, nil) })
	// With more commands waiting this is a script, which wants full answers.
	if len(g.waiting) == 0 {
		select {
		case <-g.task.done:
		case line, ok := <-g.input:
			if ok {
				g.waiting = append(g.waiting, line)
			} else {
				g.settle()
			}
		}
	}
	<-g.task.done
	return err
}

func (g *gtpServer) lastThought() string {
	best := g.thought.Best()
	return fmt.Sprintf("%s %g %d %d", cmp.Or(best.Score.Kind, ai.Unknown), best.Score.Value, best.Depth, g.thought.Nodes)
}

// finalScore gives a win by Tricolor's token as half a stone.
func (g *gtpServer) finalScore([]string) (string, error) {
	outcome := g.pos.Outcome()
	winner, decided := outcome.Result.Winner()
	if !outcome.Over() {
		return "", errors.New("cannot score")
	} else if !decided {
		return "0", nil
	}
	margin := finalMargin(g.pos, winner)
	return fmt.Sprintf("%c+%g", "BW"[winner], max(float64(margin), 0.5)), nil
}

// gtpCounts reads whole numbers that are not negative.
func gtpCounts(args []string) ([]int64, error) {
	counts := make([]int64, len(args))
	for i, arg := range args {
		count, err := strconv.ParseUint(arg, 10, 40)
		if err != nil {
			return nil, errSyntax
		}
		counts[i] = int64(count)
	}
	return counts, nil
}

// timeSettings spreads a Canadian byoyomi period evenly over its stones.
func (g *gtpServer) timeSettings(args []string) error {
	counts, err := gtpCounts(args[:3])
	if err != nil {
		return err
	}
	main, period, stones := counts[0]*1000, counts[1]*1000, counts[2]
	g.timing = logic.TimeControl{Main: milliseconds(main), Byoyomi: milliseconds(period / max(stones, 1))}
	if period > 0 && stones == 0 {
		g.timing = logic.TimeControl{}
	}
	g.clocks = [2]logic.TimeControl{g.timing, g.timing}
	g.prepare(g.limitsFor(g.pos.Turn()))
	return nil
}

func (g *gtpServer) timeLeft(args []string) error {
	side, sideErr := gtpSide(args[0])
	counts, err := gtpCounts(args[1:3])
	if sideErr != nil || err != nil {
		return errSyntax
	}
	left, stones := max(counts[0]*1000, 1), counts[1]
	g.clocks[side] = logic.TimeControl{Main: milliseconds(left), Byoyomi: g.timing.Byoyomi}
	if stones > 0 {
		g.clocks[side] = logic.TimeControl{Byoyomi: milliseconds(max(left/stones, 1))}
	}
	return nil
}

func (g *gtpServer) setLimits(args []string) error {
	counts, err := gtpCounts(args[:3])
	if err != nil {
		return err
	}
	g.asked = ai.Limits{Depth: int(min(counts[0], 1000)), Nodes: counts[1], Time: milliseconds(counts[2])}
	g.prepare(g.limitsFor(g.pos.Turn()))
	return nil
}
