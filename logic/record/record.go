// Package record is the move tree that every game and file format shares.
package record

import (
	"slices"
	"time"

	"sanban/logic"
)

// Record is one game with its variations and what is known about it.
type Record struct {
	// Root holds the starting position and the comment before the first move.
	Root    *Node
	Players [2]string
	// Tags are the other headers, in order.
	Tags  []Tag
	Clock logic.TimeControl
	// SecondClock is the second player's time, if that is not Clock.
	SecondClock logic.TimeControl
	// Session is set on games played in the window.
	Session *Session
}

// Tag is a header. Formats translate the names below and keep others as read.
type Tag struct{ Name, Value string }

// Tag names that several formats share.
const (
	TagEvent = "Event"
	TagSite  = "Site"
	TagDate  = "Date"
)

// Session is what the window needs to take a game up again.
type Session struct {
	// ID names the game among the stored ones.
	ID      string
	Started time.Time
	// Seats are players as the command line spells them: "human", "level:3".
	Seats [2]string
	// Cursor is the node on the board.
	Cursor *Node
	// Thinking is the time already spent on the move after Cursor.
	Thinking time.Duration
	// Study marks a record that is being looked through, not played.
	Study bool
	// Scratch marks a study that began as a board for trying moves on.
	Scratch bool
}

// Node is a position in the tree and the move that led to it.
type Node struct {
	Move     logic.Move
	Position logic.Position
	Parent   *Node
	// Children are the continuations, the main one first.
	Children []*Node
	Comment  string
	// Bookmark names the position, as in KIF. Several names take a line each.
	Bookmark string
	// Elapsed is the time that the move took; zero if unknown.
	Elapsed time.Duration
	// Eval is the first player's advantage in discs or centipawns, if known.
	Eval *float64
	// Verdict is an ending here that the rules alone do not show, such as a
	// resignation.
	Verdict logic.Outcome
	// TakenBack marks an undone move: kept for redo, but its line ends
	// before it.
	TakenBack bool
}

// New returns a record of no moves from start.
func New(start logic.Position) *Record {
	return &Record{Root: &Node{Position: start}}
}

// Game returns the rules that r is played by.
func (r *Record) Game() logic.Game { return r.Root.Position.Game() }

// End returns the last node of the main line.
func (r *Record) End() *Node { return r.Root.End() }

// Outcome returns how the main line ended.
func (r *Record) Outcome() logic.Outcome { return r.End().Outcome() }

// ClockOf returns the time that side was given.
func (r *Record) ClockOf(side logic.Side) logic.TimeControl {
	if side == logic.Second && r.SecondClock.Timed() {
		return r.SecondClock
	}
	return r.Clock
}

// Tag returns the value of the first tag called name, or "".
func (r *Record) Tag(name string) string {
	for _, tag := range r.Tags {
		if tag.Name == name {
			return tag.Value
		}
	}
	return ""
}

// Outcome returns the verdict at n, or else what the rules say.
func (n *Node) Outcome() logic.Outcome {
	if n.Verdict.Over() {
		return n.Verdict
	}
	return n.Position.Outcome()
}

// Next returns the main continuation, or nil where the line ends.
func (n *Node) Next() *Node {
	if len(n.Children) == 0 || n.Children[0].TakenBack {
		return nil
	}
	return n.Children[0]
}

// End follows main continuations as far as they go.
func (n *Node) End() *Node {
	for n.Next() != nil {
		n = n.Next()
	}
	return n
}

// Path returns the nodes from the first move down to n.
func (n *Node) Path() []*Node {
	var path []*Node
	for ; n.Parent != nil; n = n.Parent {
		path = append(path, n)
	}
	slices.Reverse(path)
	return path
}

// Append adds m as n's last continuation, even if another has the same move:
// files may hold such twins with different comments.
func (n *Node) Append(m logic.Move) (*Node, error) {
	next, err := n.Position.Play(m)
	if err != nil {
		return nil, err
	}
	child := &Node{Move: m, Position: next, Parent: n}
	n.Children = append(n.Children, child)
	return child, nil
}

// Play returns the continuation by m, adding it if it is new.
func (n *Node) Play(m logic.Move) (*Node, error) {
	for _, child := range n.Children {
		if child.Move == m {
			return child, nil
		}
	}
	return n.Append(m)
}

// Promote makes the line through n the main line.
func (n *Node) Promote() {
	for ; n.Parent != nil; n = n.Parent {
		siblings := n.Parent.Children
		copy(siblings[1:], siblings[:slices.Index(siblings, n)])
		siblings[0] = n
		n.TakenBack = false
	}
}

// Delete cuts n and all that follows it from the tree. The root stays.
func (n *Node) Delete() {
	if n.Parent != nil {
		n.Parent.Children = slices.DeleteFunc(n.Parent.Children, func(c *Node) bool { return c == n })
	}
}

// Excerpt returns a new record of just the moves that lead to n.
func Excerpt(n *Node) *Record {
	path := n.Path()
	if len(path) > 0 {
		n = path[0].Parent
	}
	rec := New(n.Position)
	end := rec.Root
	for _, step := range path {
		end.Children = []*Node{{Move: step.Move, Position: step.Position, Parent: end}}
		end = end.Children[0]
	}
	return rec
}

// Attached reports whether n is still in its tree.
func (n *Node) Attached() bool {
	for ; n.Parent != nil; n = n.Parent {
		if !slices.Contains(n.Parent.Children, n) {
			return false
		}
	}
	return true
}
