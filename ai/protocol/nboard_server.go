package protocol

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"sanban/ai"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record/formats"
)

type nboardServer struct {
	*session
	depth int
	// clocks are zero in a game without time.
	clocks [2]logic.TimeControl
}

func serveNBoard(s *session) {
	n := &nboardServer{session: s}
	for line := range s.input {
		command, rest := cutWord(line)
		if command == "quit" {
			return
		}
		if err := n.execute(command, rest); err != nil {
			n.say("status Error: %s", printable(err.Error()))
		}
	}
}

// execute ignores what it does not know, as the specification asks.
func (n *nboardServer) execute(command, rest string) error {
	switch command {
	case "nboard":
		n.say("set myname %s", n.Name)
	case "set":
		return n.set(cutWord(rest))
	case "move":
		return n.move(rest)
	case "ping":
		n.halt()
		n.say("%s", strings.TrimSpace("pong "+printable(rest)))
	case "go":
		return n.play()
	case "hint":
		return n.hint(rest)
	case "analyze":
		return n.analyze()
	case "learn":
		n.say("learned")
	default:
		// Version 1 sent a move by itself.
		square, _, _ := strings.Cut(command, "/")
		if _, err := n.Game.ParseMove(square); err == nil && rest == "" {
			return n.move(command)
		}
	}
	return nil
}

func (n *nboardServer) set(name, value string) error {
	switch name {
	case "depth":
		depth, err := strconv.Atoi(value)
		if err != nil || depth < 1 {
			return fmt.Errorf("the depth must be a number from 1 up, not %.40q", value)
		}
		n.depth = depth
		n.say("set myname %s%d", n.Name, depth)
	case "game":
		return n.setGame(value)
	}
	return nil
}

func (n *nboardServer) setGame(ggf string) error {
	n.pos = nil
	file, err := formats.Read([]byte(ggf), "game.ggf")
	if err != nil {
		return err
	}
	rec, _, err := file.Game(0)
	if err != nil {
		return err
	}
	if rec.Game() != n.Game {
		return fmt.Errorf("that is a game of %s", rec.Game().Name())
	}
	n.pos, n.clocks = rec.End().Position, [2]logic.TimeControl{rec.Clock, rec.Clock}
	for _, node := range rec.End().Path() {
		n.charge(node.Parent.Position.Turn(), node.Elapsed)
	}
	n.prepare(n.moveLimits())
	return nil
}

func (n *nboardServer) moveLimits() ai.Limits {
	return n.bound(ai.Limits{Depth: n.depth, Clock: n.clocks[n.pos.Turn()]}, n.Limits)
}

// charge never empties a clock, which would read as no clock at all.
func (n *nboardServer) charge(side logic.Side, spent time.Duration) {
	if clock := &n.clocks[side]; clock.Timed() {
		*clock = clock.After(spent)
		clock.Main = max(clock.Main, 100*time.Millisecond)
	}
}

// move reads "F5", "F5/eval" or "F5/eval/seconds".
func (n *nboardServer) move(text string) error {
	if n.pos == nil {
		return errNoPosition
	}
	parts := append(strings.Split(text, "/"), "", "")
	move, err := n.Game.ParseMove(parts[0])
	if err != nil {
		return err
	}
	next, err := logic.Advance(n.pos, move)
	if err != nil {
		return err
	}
	spent, _ := time.ParseDuration(strings.TrimSpace(parts[2]) + "s")
	n.charge(next.Turn().Other(), max(spent, 0))
	n.pos = next
	return nil
}

// play answers "go", and leaves the board as it is.
func (n *nboardServer) play() error {
	pos := n.pos
	if pos == nil || pos.Outcome().Over() {
		// The controller waits for an answer, and this one names no square.
		n.settle()
		n.say("=== PA")
		if pos == nil {
			return errNoPosition
		}
		return ai.ErrGameOver
	}
	limits := n.moveLimits()
	n.begin(false, func(ctx context.Context) {
		if info, ok := n.think(ctx, pos, limits, "Thinking"); ok {
			n.say("=== %s/%.2f/%.3f", nboardMove(info.Move()), info.Best().Score.Value, info.Elapsed.Seconds())
		}
	})
	return nil
}

func (n *nboardServer) hint(count string) error {
	pos, limits := n.pos, n.bound(ai.Limits{Depth: n.depth}, n.Limits)
	lines, err := strconv.Atoi(count)
	if err != nil || lines < 1 {
		return errors.New("hint needs the number of moves to evaluate")
	}
	if pos == nil {
		return errNoPosition
	}
	limits.Analysis, limits.Lines = true, min(lines, len(pos.Legal()))
	// NBoard asks for hints in finished games too.
	if !pos.Outcome().Over() {
		n.begin(false, func(ctx context.Context) {
			n.think(ctx, pos, limits, "Analysing")
			n.say("status")
		})
	}
	return nil
}

func (n *nboardServer) think(ctx context.Context, pos logic.Position, limits ai.Limits, status string) (ai.Info, bool) {
	n.say("status %s", status)
	info, err := n.engine.Search(ctx, pos, limits, n.report)
	if err != nil {
		n.say("status Error: %s", printable(err.Error()))
		return info, false
	}
	n.report(info)
	return info, true
}

// report gives the best line last, where a reader of one line looks for it.
func (n *nboardServer) report(info ai.Info) {
	source := "search"
	if info.Book {
		source = "book"
	}
	for _, line := range slices.Backward(info.Lines) {
		depth := strconv.Itoa(line.Depth)
		if line.Score.Kind == ai.Exact {
			depth = "100%"
		}
		squares := make([]string, len(line.Moves))
		for i, move := range line.Moves {
			squares[i] = nboardMove(move)
		}
		n.say("%s %s %.2f 0 %s", source, strings.Join(squares, "-"), line.Score.Value, depth)
	}
	n.say("nodestats %d %.3f", info.Nodes, info.Elapsed.Seconds())
}

// analyze scores every position of the game for its mover, from the end back.
func (n *nboardServer) analyze() error {
	if n.pos == nil {
		return errNoPosition
	}
	pos, limits := n.pos, n.bound(ai.Limits{Depth: n.depth}, n.Limits)
	limits.Analysis = true
	_, moves := logic.History(pos)
	n.begin(false, func(ctx context.Context) {
		n.say("status Analysing the game")
		defer n.say("status")
		for ply := len(moves); ply >= 0; ply-- {
			info, err := n.engine.Search(ctx, pos, limits, nil)
			score := info.Best().Score.Value
			if errors.Is(err, ai.ErrGameOver) {
				score = float64(finalMargin(pos, pos.Turn()))
			} else if err != nil || ctx.Err() != nil {
				return
			}
			n.say("analysis %d %.2f", ply, score)
			pos, _ = pos.Previous()
		}
	})
	return nil
}

// finalMargin is a side's lead in a finished game.
func finalMargin(pos logic.Position, side logic.Side) int {
	points := play.Points(pos)
	return points[side] - points[side.Other()]
}
