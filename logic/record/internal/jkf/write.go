package jkf

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/shogifile"
)

// Write is a codec.Writer.
func Write(out *codec.Output, rec *record.Record) {
	board := rec.Root.Position.Board()
	preset, named := shogifile.PresetOf(board)
	doc := document{Initial: &initial{Preset: preset.JKF}}
	if !named {
		doc.Initial = &initial{Preset: otherPreset, Data: positionOf(board)}
	}
	for _, tag := range shogifile.Headers(out, rec, preset.Handicap()) {
		if slices.ContainsFunc(doc.Header, func(t record.Tag) bool { return t.Name == tag.Name }) {
			out.Lose("a second header %s was left out", codec.Quote(tag.Name))
		} else {
			doc.Header = append(doc.Header, record.Tag{Name: tag.Name, Value: out.Clean(tag.Value)})
		}
	}
	w := writer{out: out, timed: codec.Survey(rec).Content&codec.Times != 0}
	doc.Moves = append([]*entry{{Comments: comments(out, rec.Root)}},
		w.line(rec.Root, shogifile.Branches(rec.Root), codec.Totals{})...)

	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(doc); err != nil {
		out.Fail(err)
	}
	out.Print(text.String())
}

// comments returns n's bookmarks, evaluation and comment. JKF keeps bookmarks
// among the comments, so a comment that looks like one gets a space before it.
func comments(out *codec.Output, n *record.Node) []string {
	lines := shogifile.Bookmarks(out, n)
	for _, line := range shogifile.JapaneseEval.Comments(out, n) {
		if resemblesBookmark(line) {
			line = " " + line
		}
		lines = append(lines, line)
	}
	return lines
}

func resemblesBookmark(comment string) bool {
	return strings.HasPrefix(strings.TrimLeft(comment, " "), shogifile.BookmarkSign)
}

func positionOf(board logic.Board) *position {
	p := &position{Color: color(board.Turn), Board: make([][]cell, 9)}
	for i, piece := range board.Cells {
		var content cell
		if piece.Kind != logic.Empty {
			content = cell{new(color(piece.Owner.Side())), shogifile.Code(piece.Kind)}
		}
		file := shogitext.SquareAt(i).File
		p.Board[file-1] = append(p.Board[file-1], content)
	}
	for _, hand := range board.Hands {
		counts := map[string]int{}
		for _, kind := range shogifile.HandOrder() {
			counts[shogifile.Code(kind)] = hand[kind]
		}
		p.Hands = append(p.Hands, counts)
	}
	return p
}

type writer struct {
	out   *codec.Output
	timed bool
}

// line writes the first of branches and all that follows it, with the others
// as its forks.
func (w *writer) line(from *record.Node, branches []*record.Node, used codec.Totals) []*entry {
	var entries []*entry
	for len(branches) > 0 {
		n, before := branches[0], used
		var e *entry
		if n == nil {
			e = w.ending(from, len(branches) > 1)
		} else {
			e = w.entry(n, &used)
		}
		if e == nil {
			break
		}
		for i := 1; i < len(branches); i++ {
			if fork := w.line(from, branches[i:i+1], before); fork != nil {
				e.Forks = append(e.Forks, fork)
			}
		}
		entries = append(entries, e)
		if n == nil {
			break
		}
		from, branches = n, shogifile.Branches(n)
	}
	return entries
}

// ending returns nil if there is no word for it and no fork needs an entry.
func (w *writer) ending(n *record.Node, forked bool) *entry {
	outcome, _ := shogifile.EndingAt(n)
	turn := n.Position.Turn()
	if special, ok := shogifile.CSASpecials(turn).Spell(w.out, outcome, turn); ok {
		return &entry{Special: special.Word}
	}
	w.out.Lose("the result was left out: the format has no %q for the side that is not to move", phrase.Words(outcome.Ending))
	if forked {
		return &entry{Special: "CHUDAN"}
	}
	return nil
}

func (w *writer) entry(n *record.Node, used *codec.Totals) *entry {
	e := &entry{Move: moveOf(n), Comments: comments(w.out, n)}
	if e.Move == nil {
		e.Special = "KACHI"
	}
	if w.timed {
		now, total := w.out.Time(n.Elapsed, time.Second), &used[codec.Mover(n)]
		*total += now
		e.Time = &times{
			Now: span{Minutes: float64(now / time.Minute), Seconds: float64(now / time.Second % 60)},
			Total: span{
				new(float64(*total / time.Hour)), float64(*total / time.Minute % 60), float64(*total / time.Second % 60),
			},
		}
	}
	return e
}

// moveOf returns nil for a declaration.
func moveOf(n *record.Node) *move {
	board := n.Parent.Position.Board()
	step, ok := shogitext.Decode(board, n.Move)
	if !ok {
		return nil
	}
	m := &move{
		Color: new(color(board.Turn)),
		To:    new(place(step.To)),
		Piece: shogifile.Code(step.Kind),
		Same:  shogitext.Recaptures(n.Parent.Position, step.To),
	}
	if !step.Drop() {
		m.From = new(place(step.From))
	} else if len(shogitext.Origins(board, step.Kind, step.To)) > 0 {
		m.Relative = "H"
	}
	for _, mark := range step.Marks(board) {
		m.Relative += string(relatives[slices.Index(marks(), mark)])
	}
	if step.Promote || step.Declines(board.Turn) {
		m.Promote = &step.Promote
	}
	if taken := board.Cells[step.To.Cell()].Kind; taken != logic.Empty {
		m.Capture = shogifile.Code(taken)
	}
	return m
}
