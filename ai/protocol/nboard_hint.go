package protocol

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"sanban/ai"
	"sanban/logic"
)

// hint asks for several lines. NBoard's hint has no answer: it is over when the
// engine clears its status, or when a ping has ended it.
func (n *nboardClient) hint(ctx context.Context, l *link, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	hurry, cancel := within(ctx, limits.Time)
	defer cancel()
	ping, pong := n.nextPing()
	var info ai.Info
	r := request{command: fmt.Sprintf("hint %d", limits.Lines), timeout: l.searchTimeout(limits), interrupt: ping, hurry: hurry}
	err := l.ask(r, func(line string) bool {
		word, rest, _ := strings.Cut(line, " ")
		if thought, ok := readNBoardLine(pos, strings.Fields(rest)); ok && (word == "search" || word == "book") {
			// Earlier reports still share the old slice.
			lines := slices.DeleteFunc(slices.Clone(info.Lines), func(old ai.Line) bool { return old.Moves[0] == thought.Moves[0] })
			lines = append(lines, thought)
			slices.SortStableFunc(lines, func(a, b ai.Line) int { return cmp.Or(b.Score.Compare(a.Score), b.Depth-a.Depth) })
			info.Lines = lines
			report(info)
		}
		return line == pong || line == "status" && len(info.Lines) > 0
	})
	return info, err
}
