package codec

import (
	"cmp"
	"slices"
	"strings"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/record"
)

// Cursor is a place in a tree under construction. Past an illegal move its
// node belongs to no tree, so that a reader can carry on to the other
// variations without a special case.
type Cursor struct {
	*record.Node
	Ply       int
	Variation bool
	passes    int
	// past is the illegal move that this place lies beyond.
	past *illegalMove
}

// Live reports whether c is in the tree.
func (c Cursor) Live() bool { return c.Position != nil }

// Token is a move as the file spells it.
type Token struct {
	Text string
	Line int
}

// Builder gathers one record with its warnings, and enforces the limits.
// The zero value is ready for headers; moves need Begin.
type Builder struct {
	record.Record
	warnings remarks
	moves    int
	illegal  []*illegalMove
	fatal    error
	comments map[*record.Node]*strings.Builder
	// closed holds the nodes where a line has ended.
	closed map[*record.Node]bool
}

// Origin returns the cursor before the first move. It takes comments even
// before Begin has given it a position.
func (b *Builder) Origin() Cursor {
	if b.Root == nil {
		b.Root = &record.Node{}
	}
	return Cursor{Node: b.Root}
}

// Begin sets the starting position.
func (b *Builder) Begin(start logic.Position) Cursor {
	b.Origin().Position = start
	for _, flaw := range logic.Warnings(start) {
		b.Warn(0, "%v", flaw)
	}
	return b.Origin()
}

// Warn notes something that was read other than as written, or left out.
func (b *Builder) Warn(line int, format string, args ...any) {
	const most = 50
	switch count := len(b.warnings.list); {
	case count == most:
		b.warnings.add(phrase.Errorf("further warnings are not listed"))
	case count < most:
		b.warnings.add(atLine(line, phrase.Errorf(format, args...)))
	}
}

// AddTag appends a header, unless it is empty.
func (b *Builder) AddTag(name, value string) {
	switch {
	case value == "":
	case len(b.Tags) == MaxTags:
		b.Fail(Exceeded(MaxTags, "headers in a game"))
	case name == record.TagDate || name == TagEndDate:
		b.Tags = append(b.Tags, record.Tag{Name: name, Value: NormalDate(value)})
	default:
		b.Tags = append(b.Tags, record.Tag{Name: name, Value: value})
	}
}

// TakeTag removes the first header called name and returns its value.
func (b *Builder) TakeTag(name string) string {
	i := slices.IndexFunc(b.Tags, func(tag record.Tag) bool { return tag.Name == name })
	if i < 0 {
		return ""
	}
	value := b.Tags[i].Value
	b.Tags = slices.Delete(b.Tags, i, i+1)
	return value
}

// SetPlayer names a player. A second, different name is kept as a header.
func (b *Builder) SetPlayer(side logic.Side, name string) {
	if known := b.Players[side]; known != "" && known != name {
		b.AddTag([...]string{"FirstPlayer", "SecondPlayer"}[side], name)
		return
	}
	b.Players[side] = name
}

// AddComment appends a line to the comment at c.
func (b *Builder) AddComment(c Cursor, line string) {
	if c.past != nil {
		c.past.comments = append(c.past.comments, line)
		return
	}
	if b.comments == nil {
		b.comments = map[*record.Node]*strings.Builder{}
	}
	text := b.comments[c.Node]
	if text == nil {
		text = &strings.Builder{}
		b.comments[c.Node] = text
		if c.Comment != "" {
			text.WriteString(c.Comment + "\n")
		}
	} else {
		text.WriteByte('\n')
	}
	text.WriteString(line)
	c.Comment = text.String()
}

// Keep saves text that was not understood as a comment at c, with a warning.
func (b *Builder) Keep(c Cursor, text string, line int) {
	b.Warn(line, "%s was not understood, and is kept as a comment", Quote(text))
	b.AddComment(c, text)
}

// Fail records an error that ends the reading.
func (b *Builder) Fail(err error) {
	if b.fatal == nil {
		b.fatal = err
	}
}

// Failed reports whether reading on is pointless.
func (b *Builder) Failed() bool { return b.fatal != nil }

// Play adds m after c, behind a forced pass if that was left out.
func (b *Builder) Play(c Cursor, m logic.Move, token Token) Cursor {
	if !c.Live() {
		return b.step(c, &record.Node{}, token)
	}
	child, err := c.Append(m)
	if err == nil {
		return b.step(c, child, token)
	}
	if m != logic.Pass && logic.MustPass(c.Position) {
		if passed, passErr := c.Position.Play(logic.Pass); passErr == nil {
			_, err = passed.Play(m)
			if err == nil {
				return b.Play(b.pass(c, token), m, token)
			}
		}
	}
	if m == logic.Pass && c.Position.Outcome().Ending == logic.ByCount {
		return c // Many programs close a finished game with one or two passes.
	}
	return b.reject(c, err, token)
}

// PlayAs is Play for the formats that name the mover.
func (b *Builder) PlayAs(c Cursor, side logic.Side, m logic.Move, token Token) Cursor {
	if c.Live() && !c.Position.Outcome().Over() {
		mustPass := logic.MustPass(c.Position)
		switch turn := c.Position.Turn(); {
		case turn != side && !mustPass:
			return b.Refuse(c, shogitext.OutOfTurn, token)
		case turn != side && m == logic.Pass:
			return b.Refuse(c, logic.CannotPass, token)
		case turn == side && mustPass && m != logic.Pass:
			_, err := c.Position.Play(m)
			return b.reject(c, err, token)
		}
	}
	return b.Play(c, m, token)
}

// pass follows a forced pass, which the variations after it share.
func (b *Builder) pass(c Cursor, token Token) Cursor {
	child, err := c.Play(logic.Pass)
	if err != nil {
		return b.reject(c, err, token)
	}
	return b.step(c, child, token)
}

// Refuse notes that the move after c is illegal, and returns a cursor that
// swallows the rest of its line.
func (b *Builder) Refuse(c Cursor, reason logic.Refusal, token Token) Cursor {
	return b.reject(c, &logic.IllegalMoveError{Move: logic.Move(token.Text), Reason: reason}, token)
}

// Close ends a line at c. A move added there later is a variation all the
// same, such as the mate that would have followed a resignation.
func (b *Builder) Close(c Cursor) {
	if c.Live() && len(c.Children) == 0 {
		if b.closed == nil {
			b.closed = map[*record.Node]bool{}
		}
		b.closed[c.Node] = true
	}
}

func (b *Builder) reject(c Cursor, cause error, token Token) Cursor {
	if c.Live() {
		variation := c.Variation || len(c.Children) > 0 || b.closed[c.Node]
		b.Close(c)
		err := &MoveError{Line: token.Line, Ply: c.Ply + 1, Passes: c.passes, Text: token.Text, Variation: variation, Err: cause}
		c.past = &illegalMove{err: err, before: c}
		b.illegal = append(b.illegal, c.past)
	}
	return b.step(c, &record.Node{}, token)
}

func (b *Builder) step(c Cursor, child *record.Node, token Token) Cursor {
	b.moves++
	switch {
	case b.moves > MaxMoves:
		b.Fail(At(token.Line, Exceeded(MaxMoves, "moves in a game")))
	case c.Ply >= MaxPlies:
		b.Fail(At(token.Line, Exceeded(MaxPlies, "plies in a line")))
	}
	if b.Failed() {
		child = &record.Node{}
	}
	if b.closed[c.Node] && len(c.Children) > 0 {
		c.Children[0].TakenBack = true
	}
	if c.past != nil {
		c.past.moves = append(c.past.moves, token.Text)
	}
	if child.Move == logic.Pass {
		c.passes++
	}
	return Cursor{Node: child, Ply: c.Ply + 1, Variation: c.Variation || c.Next() != child, passes: c.passes, past: c.past}
}

// Decide records the ending that a file states at c, unless the rules have
// ended the game already. Past an illegal move, it may show that to be a foul.
func (b *Builder) Decide(c Cursor, stated logic.Outcome, line int) {
	if c.past != nil {
		c.past.decideFoul(stated)
	}
	if !c.Live() {
		return
	}
	switch ruled := c.Position.Outcome(); {
	case !ruled.Over(), stated.Ending == logic.ByTime && stated.Over() && stated.Result != ruled.Result:
		c.Verdict = stated // Servers let a game go on to its end after a flag has fallen.
	case stated.Over() && stated.Result != ruled.Result:
		b.Warn(line, "the record gives the result as %q, but by the rules it is %q", stated.Result, ruled.Result)
	}
}

// Finish returns what was built, given the reader's own error. The record is
// nil on any error but a *MoveError.
func (b *Builder) Finish(err error) (*record.Record, []error, error) {
	if b.fatal != nil {
		err = b.fatal
	}
	if err != nil {
		return nil, b.warnings.list, err
	}
	illegal := b.settleIllegalMoves()
	rec := b.Record
	if illegal != nil {
		return &rec, b.warnings.list, illegal
	}
	return &rec, b.warnings.list, nil
}

// Summary returns the headers gathered so far.
func (b *Builder) Summary(game logic.Game) Summary {
	event := cmp.Or(b.Tag(record.TagEvent), b.Tag(TagTitle))
	return Summary{Game: game, Players: b.Players, Date: b.Tag(record.TagDate), Event: event}
}
