package protocol

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"sanban/ai"
	"sanban/logic"
)

// timedDepth is set when only time limits a search: NBoard requires a depth.
const timedDepth = 24

type nboardClient struct {
	options []Option
	name    string
	depth   int
	pings   int
	// prepared is the game that the engine has been given for its next search.
	prepared string
}

func (n *nboardClient) greet(l *link) (string, error) {
	l.process.Send("nboard 2")
	// Engines load their data and give their name when the depth is set.
	n.setDepth(l, timedDepth)
	for _, option := range n.options {
		l.process.Send(strings.TrimSpace("set " + option.Name + " " + option.Value))
	}
	err := n.synchronize(l, 2*l.patience)
	// The name ends in a depth that may not be the one played at.
	return strings.TrimSuffix(n.name, strconv.Itoa(timedDepth)), err
}

func (n *nboardClient) newGame(*link) error { return nil }

func (n *nboardClient) setDepth(l *link, depth int) {
	if depth != n.depth {
		n.depth = depth
		l.process.Send(fmt.Sprintf("set depth %d", depth))
	}
}

func (n *nboardClient) nextPing() (ping, pong string) {
	n.pings++
	return fmt.Sprintf("ping %d", n.pings), fmt.Sprintf("pong %d", n.pings)
}

// synchronize skips whatever the engine still has to say about the past.
func (n *nboardClient) synchronize(l *link, timeout time.Duration) error {
	ping, pong := n.nextPing()
	return l.ask(request{command: ping, timeout: timeout}, func(line string) bool {
		if name, ok := strings.CutPrefix(line, "set myname "); ok {
			n.name = name
		}
		return line == pong
	})
}

func (n *nboardClient) prepare(l *link, pos logic.Position, limits ai.Limits) error {
	depth, game := cmp.Or(limits.Depth, timedDepth), nboardGame(pos, limits.Clock.Allowance())
	if depth == n.depth && game == n.prepared {
		return nil
	}
	n.setDepth(l, depth)
	n.prepared = game
	l.process.Send("set game " + game)
	return n.synchronize(l, 2*l.patience)
}

func (n *nboardClient) search(ctx context.Context, l *link, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	if err := n.prepare(l, pos, limits); err != nil {
		return ai.Info{}, err
	}
	if limits.Lines > 1 {
		info, err := n.hint(ctx, l, pos, limits, report)
		// An engine that gives no hints is asked for its move.
		if err != nil || len(info.Lines) > 0 {
			return info, err
		}
	}
	// Some engines play the move that they answer with.
	n.prepared = ""
	// NBoard has no time per move, but a ping ends the thinking.
	hurry, cancel := within(ctx, tighter(limits.Time, clockShare(pos, limits.Clock)))
	defer cancel()
	ping, pong := n.nextPing()
	var info ai.Info
	answered := false
	r := request{command: "go", timeout: l.searchTimeout(limits), interrupt: ping, hurry: hurry}
	err := l.ask(r, func(line string) bool {
		word, rest, _ := strings.Cut(line, " ")
		switch word {
		case "nodestats":
			_, _ = fmt.Sscan(rest, &info.Nodes)
		case "search", "book":
			if thought, ok := readNBoardLine(pos, strings.Fields(rest)); ok {
				info.Lines, info.Book = []ai.Line{thought}, word == "book"
				report(info)
			}
		case "===":
			info, answered = readNBoardAnswer(info, pos, rest), true
		}
		// An engine that drops its search at a ping is held to its last line.
		return answered || line == pong && len(info.Lines) > 0
	})
	return info, err
}

// clockShare is one move's part of a clock in a game that fills the board.
func clockShare(pos logic.Position, clock logic.TimeControl) time.Duration {
	if !clock.Timed() {
		return 0
	}
	board := pos.Board()
	movesLeft := (len(board.Cells)-board.Points[0]-board.Points[1])/2 + 2
	return max(clock.Main/time.Duration(movesLeft)+clock.Byoyomi*3/4, time.Millisecond)
}

// nboardGame is the one line of GGF that engines expect. Moves carry no times,
// so the game's time is what the mover has left.
func nboardGame(pos logic.Position, left time.Duration) string {
	start, moves := logic.History(pos)
	seconds := int(math.Ceil(cmp.Or(left, 15*time.Minute).Seconds()))
	var game strings.Builder
	fmt.Fprintf(&game, "(;GM[Othello]PC[Sanban]PB[black]PW[white]RE[?]TI[%d:%02d]TY[8]BO[8 %s]",
		seconds/60, seconds%60, strings.ReplaceAll(start.String(), "X", "*"))
	side := start.Turn()
	for _, move := range moves {
		fmt.Fprintf(&game, "%c[%s]", "BW"[side], nboardMove(move))
		side = side.Other()
	}
	return game.String() + ";)"
}

func nboardMove(move logic.Move) string {
	if move == logic.Pass {
		return "PA"
	}
	return strings.ToUpper(string(move))
}

// readNBoardLine reads "PV EVAL GAMES DEPTH".
func readNBoardLine(pos logic.Position, words []string) (ai.Line, bool) {
	if len(words) < 4 {
		return ai.Line{}, false
	}
	var squares []string
	for pair := range slices.Chunk([]byte(strings.ReplaceAll(words[0], "-", "")), 2) {
		squares = append(squares, string(pair))
	}
	// A pair of evaluations differs only in who is given the draws.
	eval, _, _ := strings.Cut(words[1], ",")
	score, ok := readEstimate(eval)
	line := ai.Line{Moves: legalLine(pos, squares), Score: score}
	if words[3] == "100%" {
		line.Score.Kind = ai.Exact
	} else if !strings.HasPrefix(words[3], "100%") {
		_, _ = fmt.Sscanf(words[3], "%d", &line.Depth)
	}
	return line, ok && line.Moves != nil
}

// readNBoardAnswer reads "F5/1.5/0.2", "F5//0.2" or "f5 1.50 0.2".
func readNBoardAnswer(info ai.Info, pos logic.Position, text string) ai.Info {
	parts := strings.Fields(text)
	if strings.Contains(text, "/") {
		parts = strings.Split(strings.TrimSpace(text), "/")
	}
	parts = append(parts, "", "")
	info = conclude(info, readMove(pos, parts[0]))
	if score, ok := readEstimate(parts[1]); ok && info.Lines[0].Score.Kind != ai.Exact {
		info.Lines[0].Score = score
	}
	return info
}

func readEstimate(text string) (ai.Score, bool) {
	value, err := strconv.ParseFloat(text, 64)
	return ai.Score{Kind: ai.Estimate, Value: value}, err == nil && !math.IsNaN(value) && !math.IsInf(value, 0)
}
