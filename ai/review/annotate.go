package review

import (
	"math"
	"slices"
	"strings"

	"sanban/logic/record"
)

// remarkMark starts each line of comment that a review writes, so that a later
// review can replace it and leave the user's own text alone.
const remarkMark = "[Sanban] "

// Annotate writes the review into the moves that lead to end: the first player's
// score on each, and a sentence on those that are praised or faulted. It returns
// an error, and writes nothing, if those are not the moves reviewed.
func (r *Report) Annotate(end *record.Node, w Wording) error {
	nodes := end.Path()
	sameMove := func(n *record.Node, j Judgement) bool {
		return n.Move == j.Move && n.Parent.Position.String() == j.Before.String()
	}
	if !slices.EqualFunc(nodes, r.Moves, sameMove) {
		return errOtherGame
	}
	for i, node := range nodes {
		j := r.Moves[i]
		_, after := j.Scores()
		node.Eval = new(math.Round(10*AsNumber(after))/10 + 0)
		remark := w.ScoreAfter(j)
		if j.Faulted() {
			remark = w.Change(j)
		}
		if label := w.Label(j); label != "" {
			remark = label + " (" + remark + ")"
		}
		node.Comment = withRemark(node.Comment, strings.TrimSpace(remark+" "+w.Remark(j)))
	}
	return nil
}

func withRemark(comment, remark string) string {
	var lines []string
	if comment != "" {
		lines = slices.DeleteFunc(strings.Split(comment, "\n"), func(line string) bool { return strings.HasPrefix(line, remarkMark) })
	}
	return strings.Join(append(lines, remarkMark+remark), "\n")
}
