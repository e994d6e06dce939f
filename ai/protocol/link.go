package protocol

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"sanban/ai"
	"sanban/ai/protocol/internal/child"
	"sanban/internal/phrase"
	"sanban/logic"
)

const (
	// maxChatter is how much an engine may write before one answer.
	maxChatter = 16 << 20
	// slowFactor stretches the patience for work that has no set time.
	slowFactor = 6
)

// link is a conversation with a running engine.
type link struct {
	process  *child.Process
	patience time.Duration
}

// request is a command and the terms on which its answer is awaited.
type request struct {
	command string
	// timeout is the longest wait; zero is for ever.
	timeout time.Duration
	// keepAlive lets each blank line begin the wait afresh.
	keepAlive bool
	// interrupt is sent when hurry is done; the answer is then due within
	// the link's patience.
	interrupt string
	hurry     context.Context
}

// ask sends a request and passes each line to answered until that says true.
func (l *link) ask(r request, answered func(line string) bool) error {
	l.process.Send(r.command)
	began := time.Now()
	var overdue <-chan time.Time
	if r.timeout > 0 {
		overdue = time.After(r.timeout)
	}
	var hurry <-chan struct{}
	if r.hurry != nil {
		hurry = r.hurry.Done()
	}
	for chatter := 0; chatter < maxChatter || overdue == nil; {
		select {
		case line, open := <-l.process.Lines():
			if !open {
				return l.lost()
			}
			text := strings.TrimSpace(strings.TrimPrefix(line, byteOrderMark))
			if answered(text) {
				return nil
			}
			if r.keepAlive && text == "" {
				began, overdue = time.Now(), time.After(r.timeout)
			}
			if overdue != nil {
				chatter += len(line) + 1
			}
		case <-hurry:
			l.process.Send(r.interrupt)
			hurry, overdue = nil, time.After(l.patience)
		case <-overdue:
			return phrase.Errorf("%w %.60q within %v", ErrHung, r.command, time.Since(began).Round(100*time.Millisecond))
		}
	}
	return phrase.Errorf("%w: %d MB without answering %.40q", ErrFlooded, maxChatter>>20, r.command)
}

func (l *link) lost() error {
	err := l.process.Err()
	if errors.Is(err, child.ErrLongLine) {
		return phrase.Errorf("%w: %w", ErrFlooded, err)
	}
	return phrase.Errorf("%w: %w", ErrCrashed, err)
}

// searchTimeout is the longest that a search under limits may take.
func (l *link) searchTimeout(limits ai.Limits) time.Duration {
	if allowed := allowance(limits); allowed > 0 {
		return allowed + l.patience
	}
	return slowFactor * l.patience
}

// allowance is the most time that limits give one move, or zero.
func allowance(limits ai.Limits) time.Duration {
	return tighter(limits.Time, limits.Clock.Allowance())
}

// tighter returns the stricter of two limits, where zero is none.
func tighter[T ~int | ~int64](a, b T) T {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

// within is context.WithTimeout, where zero is no limit.
func within(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, limit)
}

// readMove keeps text that is no move, so that playing it names the offence.
func readMove(pos logic.Position, text string) logic.Move {
	if strings.EqualFold(text, "pa") {
		return logic.Pass
	}
	if move, err := pos.Game().ParseMove(text); err == nil {
		return move
	}
	return logic.Move(fmt.Sprintf("%.20q", text))
}

// legalLine returns as much of an engine's line as can be played.
func legalLine(pos logic.Position, words []string) []logic.Move {
	var moves []logic.Move
	for _, word := range words {
		move := readMove(pos, word)
		next, err := pos.Play(move)
		if err != nil {
			break
		}
		pos, moves = next, append(moves, move)
	}
	return moves
}

// conclude makes move the head of info's best line. A move that the engine
// never scored has a score of unknown kind.
func conclude(info ai.Info, move logic.Move) ai.Info {
	best := ai.Line{Moves: []logic.Move{move}, Score: ai.Score{Kind: ai.Unknown}}
	lines := slices.Clone(info.Lines)
	if i := slices.IndexFunc(lines, func(l ai.Line) bool { return l.Moves[0] == move }); i >= 0 {
		best = lines[i]
		lines = slices.Delete(lines, i, i+1)
	} else if len(lines) > 0 {
		// The last word on the position is better than none.
		best.Score, best.Depth = lines[0].Score, lines[0].Depth
		lines = lines[1:]
	}
	info.Lines = append([]ai.Line{best}, lines...)
	return info
}

// printable makes another program's text fit for one line of ours.
func printable(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, fmt.Sprintf("%.200s", text)))
}

const byteOrderMark = "\ufeff"
