package native

import (
	"bytes"
	"encoding/json"
	"slices"

	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
)

// Marshal returns rec as JSON, a move to a line. It refuses a record past the
// limits of Unmarshal, so that what it writes can always be read again.
func Marshal(rec *record.Record) ([]byte, error) {
	moves, numbers, err := flatten(rec.Root)
	if err != nil {
		return nil, err
	}
	head, err := headerOf(rec, numbers)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(head); err != nil {
		return nil, err
	}
	out.Truncate(out.Len() - len("\n}\n"))
	out.WriteString(",\n  \"moves\": [")
	encoder.SetIndent("", "")
	for i := range moves {
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteString("\n    ")
		if err := encoder.Encode(&moves[i]); err != nil {
			return nil, err
		}
		out.Truncate(out.Len() - len("\n"))
	}
	out.WriteString("\n  ]\n}\n")
	if out.Len() > codec.MaxBytes {
		return nil, codec.Exceeded(codec.MaxBytes, "bytes in a file")
	}
	return out.Bytes(), nil
}

// flatten lists the moves depth first, and gives every node its number.
func flatten(root *record.Node) ([]node, map[*record.Node]int, error) {
	type visit struct {
		node        *record.Node
		parent, ply int
	}
	var moves []node
	numbers := map[*record.Node]int{}
	for stack := []visit{{node: root}}; len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		number := len(numbers)
		switch {
		case number > codec.MaxMoves:
			return nil, nil, codec.Exceeded(codec.MaxMoves, "moves in a game")
		case at.ply > codec.MaxPlies:
			return nil, nil, codec.Exceeded(codec.MaxPlies, "plies in a line")
		case number > 0:
			move := node{Move: at.node.Move, notes: notesOf(at.node)}
			if at.parent != number-1 {
				move.Parent = new(at.parent)
			}
			moves = append(moves, move)
		}
		numbers[at.node] = number
		for _, child := range slices.Backward(at.node.Children) {
			stack = append(stack, visit{child, number, at.ply + 1})
		}
	}
	return moves, numbers, nil
}

func notesOf(n *record.Node) notes {
	return notes{
		Comment:   n.Comment,
		Bookmark:  n.Bookmark,
		Elapsed:   duration(n.Elapsed),
		Eval:      (*score)(n.Eval),
		Verdict:   verdict{result(n.Verdict.Result), n.Verdict.Ending},
		TakenBack: n.TakenBack,
	}
}

func headerOf(rec *record.Record, numbers map[*record.Node]int) (header, error) {
	start, prelude := logic.History(rec.Root.Position)
	head := header{
		signature:   signature{formatName, version},
		Game:        rec.Game().Name(),
		Start:       start.String(),
		Prelude:     prelude,
		Players:     players{rec.Players[logic.First], rec.Players[logic.Second]},
		Clock:       clockOf(rec.Clock),
		SecondClock: clockOf(rec.SecondClock),
		Root:        notesOf(rec.Root),
	}
	for _, t := range rec.Tags {
		head.Tags = append(head.Tags, tag(t))
	}
	if s := rec.Session; s != nil {
		head.Session = &session{
			ID:       s.ID,
			Started:  s.Started,
			Seats:    players{s.Seats[logic.First], s.Seats[logic.Second]},
			Cursor:   nearest(s.Cursor, numbers),
			Thinking: duration(s.Thinking),
			Study:    s.Study,
			Scratch:  s.Scratch,
		}
	}
	return head, head.checkLimits()
}

// nearest returns the number of n or, if n was deleted, of what it hung from.
func nearest(n *record.Node, numbers map[*record.Node]int) *int {
	for ; n != nil; n = n.Parent {
		if number, ok := numbers[n]; ok {
			return &number
		}
	}
	return nil
}

func (h *header) checkLimits() error {
	switch {
	case len(h.Prelude) > codec.MaxPlies:
		return codec.Exceeded(codec.MaxPlies, "plies in a line")
	case len(h.Tags) > codec.MaxTags:
		return codec.Exceeded(codec.MaxTags, "headers in a game")
	}
	return nil
}
