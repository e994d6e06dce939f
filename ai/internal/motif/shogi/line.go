package shogi

import (
	"slices"

	"sanban/ai/internal/motif"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// identity tells a piece from others of its kind along a line. It is the square
// where the piece stood at the start, or for one dropped later, past the board.
type identity int

// ply is a move of a line, with the pieces that it concerns.
type ply struct {
	move          shogiboard.Move
	before, after *shogiboard.Board
	// identities are those of the pieces after the move, by square.
	identities    [shogiboard.Squares]identity
	mover, victim identity
}

func (p ply) to() shogiboard.Square { return p.move.To() }
func (p ply) side() logic.Side      { return p.before.Turn() }
func (p ply) checks() bool          { return p.after.InCheck() }
func (p ply) captures() bool        { return p.taken() != logic.Empty }
func (p ply) taken() logic.Kind     { return p.before.At(p.to()).Kind() }

// kind is the piece that moves, before any promotion.
func (p ply) kind() logic.Kind { return p.before.Mover(p.move).Kind() }

// placed is the piece that moves, as it stands afterwards.
func (p ply) placed() logic.Kind { return p.after.At(p.to()).Kind() }

// find returns where a piece stands after the ply, or NoSquare.
func (p ply) find(piece identity) shogiboard.Square {
	if square := slices.Index(p.identities[:], piece); square >= 0 {
		return shogiboard.Square(square)
	}
	return shogiboard.NoSquare
}

// line is a path in which each piece can be followed. It stops before a declaration.
type line struct {
	path  motif.Path
	plies []ply
}

// horizon is how far a line is trusted: its tail was searched least.
const horizon = 12

func trace(path motif.Path) line {
	const nothing identity = -1
	l := line{path: path}
	var identities [shogiboard.Squares]identity
	for s := range identities {
		identities[s] = nothing
		if shogiboard.Of(path[0].Before).Occupied().Has(shogiboard.Square(s)) {
			identities[s] = identity(s)
		}
	}
	for i, step := range path.UpTo(horizon) {
		move, isMove := shogiboard.ParseMove(step.Move)
		if !isMove {
			break
		}
		p := ply{move: move, before: shogiboard.Of(step.Before), after: shogiboard.Of(step.After)}
		p.mover, p.victim = identity(shogiboard.Squares+i), identities[move.To()]
		if !move.IsDrop() {
			p.mover, identities[move.From()] = identities[move.From()], nothing
		}
		identities[move.To()] = p.mover
		p.identities = identities
		l.plies = append(l.plies, p)
	}
	return l
}

// through returns the path as far as ply i.
func (l line) through(i int) motif.Path { return l.path.UpTo(i + 1) }

// upTo returns the first n plies, or all if there are fewer.
func (l line) upTo(n int) []ply { return l.plies[:min(n, len(l.plies))] }

// firstKind names a piece as the player first sees it: one that promotes only to
// be taken is still a bishop.
func (l line) firstKind(piece identity) logic.Kind {
	if piece < shogiboard.Squares {
		return l.plies[0].before.At(shogiboard.Square(piece)).Kind()
	}
	return l.plies[piece-shogiboard.Squares].kind()
}

// retakes reports whether ply i takes the piece that has just moved.
func (l line) retakes(i int) bool {
	return 0 < i && i < len(l.plies) && l.plies[i].to() == l.plies[i-1].to()
}

// isTrade reports whether the capture at ply i answers another, or is answered.
func (l line) isTrade(i int) bool { return l.retakes(i+1) || l.retakes(i) && l.plies[i-1].captures() }

// price is what the owner of the piece taken at ply i gets for it on that square.
func (l line) price(i int) int {
	price := 0
	if l.retakes(i) {
		price += worth(l.plies[i-1].taken())
	}
	if l.retakes(i + 1) {
		price += worth(l.plies[i].kind())
	}
	return price
}

// survives reports whether the piece of ply i is still there after the reply.
func (l line) survives(i int) bool {
	if i+1 < len(l.plies) {
		return !l.retakes(i + 1)
	}
	return winningCapture(l.plies[i].after, l.plies[i].to()) == shogiboard.NoMove
}
