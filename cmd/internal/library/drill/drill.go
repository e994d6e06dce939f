// Package drill lets a player practise one side of a record's variations. The
// other side plays every reply that the record has, a line at a time.
package drill

import (
	"slices"

	"sanban/cmd/internal/library/explorer"
	"sanban/logic"
	"sanban/logic/record"
)

// Drill is one pass through a record. Where the record gives the player several
// moves, any one of them will do.
type Drill struct {
	side logic.Side
	at   *step
	root *step
	// finished counts lines; asked and missed count positions.
	finished, asked, missed int
}

// step is a position of the record from which the player still has a move to find,
// or the end of a line.
type step struct {
	node     *record.Node
	parent   *step
	children []*step
	// visited marks the steps that the drill has stood on.
	visited, tried bool
}

// New returns a drill of the first plies of rec, or with zero of all of it.
func New(rec *record.Record, side logic.Side, plies int) *Drill {
	if plies == 0 {
		plies = -1
	}
	d := &Drill{side: side, root: &step{node: rec.Root, visited: true}}
	d.at = d.root
	d.grow(d.root, plies)
	return d
}

// grow leaves out the replies after which the record asks nothing of the player.
func (d *Drill) grow(s *step, plies int) {
	if plies == 0 {
		return
	}
	for _, node := range s.node.Children {
		if node.TakenBack {
			continue
		}
		child := &step{node: node, parent: s}
		d.grow(child, plies-1)
		if d.chooses(s) || len(child.children) > 0 {
			s.children = append(s.children, child)
		}
	}
}

func (d *Drill) chooses(s *step) bool {
	return s.node.Position.Turn() == d.side && !logic.MustPass(s.node.Position)
}

// linesLeft counts the lines through s that are still to be played.
func (d *Drill) linesLeft(s *step) int {
	switch {
	case len(s.children) == 0 && s.visited:
		return 0
	case len(s.children) == 0:
		return 1
	case !d.chooses(s):
		sum := 0
		for _, child := range s.children {
			sum += d.linesLeft(child)
		}
		return sum
	}
	least := -1
	for _, child := range s.children {
		if !child.visited {
			continue
		}
		if left := d.linesLeft(child); least < 0 || left < least {
			least = left
		}
	}
	if least < 0 {
		return d.linesLeft(s.children[0])
	}
	return least
}

// At returns the record's node for the position to show.
func (d *Drill) At() *record.Node { return d.at.node }

// Lines returns how many lines have been played, and how many there are. There
// are none if the record has no move of the player's.
func (d *Drill) Lines() (finished, total int) { return d.finished, d.finished + d.linesLeft(d.root) }

// Score returns in how many positions the player was asked, and in how many the
// first answer was wrong.
func (d *Drill) Score() (asked, missed int) { return d.asked, d.missed }

// LineOver reports whether the line on the board has been played to its end.
func (d *Drill) LineOver() bool { return len(d.at.children) == 0 }

// PlayersTurn reports whether the drill waits for Try. Otherwise, unless the
// line is over, it waits for Reply.
func (d *Drill) PlayersTurn() bool { return !d.LineOver() && d.chooses(d.at) }

// Answers returns the record's moves in the position, the main one first.
func (d *Drill) Answers() []logic.Move {
	var moves []logic.Move
	for _, child := range d.at.children {
		if !slices.Contains(moves, child.node.Move) {
			moves = append(moves, child.node.Move)
		}
	}
	return moves
}

// Try goes on with the player's move if the record has it, or has its mirror
// image in a symmetric position. FirstMiss is set only for a wrong first answer.
// The empty move gives up.
func (d *Drill) Try(move logic.Move) (right, firstMiss bool) {
	first := !d.at.tried
	if first {
		d.at.tried = true
		d.asked++
	}
	var twins []logic.Move
	if move != "" {
		twins = explorer.Equivalents(d.at.node.Position, move)
	}
	for _, twin := range twins {
		if at := slices.IndexFunc(d.at.children, func(s *step) bool { return s.node.Move == twin }); at >= 0 {
			d.enter(d.at.children[at])
			return true, false
		}
	}
	if first {
		d.missed++
	}
	return false, first
}

// Reply plays the other side's move, or a forced pass, toward a line that is
// still to be played.
func (d *Drill) Reply() {
	d.enter(d.at.children[slices.IndexFunc(d.at.children, func(s *step) bool { return d.linesLeft(s) > 0 })])
}

func (d *Drill) enter(s *step) {
	d.at, s.visited = s, true
	if d.LineOver() {
		d.finished++
	}
}

// NextLine goes back to where the next line leaves the one that is over. There
// must be a line left.
func (d *Drill) NextLine() {
	for d.linesLeft(d.at) == 0 {
		d.at = d.at.parent
	}
}
