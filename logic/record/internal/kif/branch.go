package kif

import (
	"slices"

	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/shogifile"
)

// path is a line of play as the file lists it: the main line, or a variation.
type path struct {
	parent *path
	// places follow one another from the ply first on. The parent has the earlier ones.
	first  int
	places []codec.Cursor
	// ended reports that the file has an ending after the last place.
	ended bool
}

func (p *path) add(place codec.Cursor) { p.places = append(p.places, place) }

// nextPly is the ply of the move that would come next.
func (p *path) nextPly() int { return p.first + len(p.places) }

// before returns the place before the move at ply.
func (p *path) before(ply int) codec.Cursor { return p.places[ply-1-p.first] }

// branch begins a variation in place of the move with that number. Its moves
// are at the start of unread.
func (p *parser) branch(number int, unread string) error {
	ply := number - p.skipped
	from := p.origin(ply, unread)
	if from == nil {
		return codec.Errorf(p.number, "a variation at move %d has no line to branch from", number)
	}
	p.line.Finish(p.b)
	p.b.Close(p.line.At)
	p.line, p.ending = shogifile.Line{At: from.before(ply)}, nil
	p.path = &path{parent: from, first: ply}
	delete(p.announced, p.line.At.Node)
	return nil
}

// origin returns the line that a variation at ply comes from, or nil. Kifu for
// Windows lists a line's variations from its end back, which makes that the
// nearest line long enough. Other programs list them in rising order, so an
// outer line wins if the moves fit it better, or if only it promises a variation.
func (p *parser) origin(ply int, unread string) *path {
	const mostCompared = 8
	var candidates []*path
	for line := p.path; line != nil && len(candidates) < mostCompared; line = line.parent {
		if line.first < ply && ply <= line.nextPly() {
			candidates = append(candidates, line)
		}
	}
	if len(candidates) == 0 {
		return nil
	}
	moves := firstMoves(unread)
	fit := func(line *path) []int {
		place := line.before(ply)
		return []int{playable(place, moves), point(p.announced[place.Node]), point(ply < line.nextPly() || line.ended)}
	}
	// Of equals, MaxFunc returns the first, which is the nearest.
	return slices.MaxFunc(candidates, func(a, b *path) int { return slices.Compare(fit(a), fit(b)) })
}

func point(earned bool) int {
	if earned {
		return 1
	}
	return 0
}

// firstMoves returns enough of the moves that text begins with to tell one
// position from another.
func firstMoves(text string) (moves []shogitext.Written) {
	const enough = 8
	for _, raw := range codec.Offsets(text) {
		l := classify(raw)
		if l.kind == branchLine || len(moves) >= enough {
			break
		}
		if l.kind != moveLine {
			continue
		}
		it, rest, ok := scanItem(codec.Fold(l.text))
		for ok && it.special == nil && len(moves) < enough {
			moves = append(moves, it.move)
			it, rest, ok = scanItem(rest)
		}
	}
	return moves
}

// playable returns how many of moves are legal in turn from a place.
func playable(from codec.Cursor, moves []shogitext.Written) int {
	if !from.Live() {
		return len(moves) // Nothing speaks against a line that cannot be replayed.
	}
	return codec.CountLegal(from.Position, moves, func(pos logic.Position, written shogitext.Written) (logic.Move, logic.Refusal) {
		return written.Resolve(pos)
	})
}
