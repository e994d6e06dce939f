package shogimate

import (
	"context"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

const (
	// maxPly bounds the path. The longest composed problem has 1,525 plies.
	maxPly = 2000
	// pollNodes is how many nodes pass between looks at the context.
	pollNodes = 2048
)

// searcher is a depth-first proof-number search whose question may carry a
// depth. With a depth, an answer cannot depend on the path, because a shortest
// mate repeats no position.
type searcher struct {
	ctx      context.Context
	attacker logic.Side
	// composed leaves futile interpositions out of a mate's length.
	composed bool
	// barred holds the positions whose next occurrence would end the game.
	barred map[uint64]bool
	table  table
	frames []*frame
	path   []place
	audit  *audit

	nodes, nextPoll int64
	// budget is the node count at which the current search pauses.
	budget int64
	paused bool
}

// place identifies a position to the table.
type place struct {
	key  uint64
	hand shogiboard.Hand
}

// frame is the working space of one ply.
type frame struct {
	board    shogiboard.Board
	moves    [shogiboard.MaxMoves]shogiboard.Move
	children []child
	// choice is the move that settled the last search at this ply.
	choice shogiboard.Move
}

type child struct {
	value
	move shogiboard.Move
	// step says which position the value is of. In the steps before it the king got
	// away, for that hand and so many plies.
	step        step
	escapePlies int16
	escapeHand  shogiboard.Hand
}

func (s *searcher) frame(ply int) *frame {
	for len(s.frames) <= ply {
		s.frames, s.path = append(s.frames, new(frame)), append(s.path, place{})
	}
	return s.frames[ply]
}

// enter makes a move from the position at ply and returns the new one.
func (s *searcher) enter(ply int, m shogiboard.Move) *shogiboard.Board {
	s.nodes++
	next := &s.frame(ply + 1).board
	next.Make(&s.frames[ply].board, m)
	return next
}

func (s *searcher) placeOf(b *shogiboard.Board) place {
	if len(s.barred) > 0 {
		// A larger hand may lead to a barred position, so no hand speaks for another.
		return place{b.Key(), b.Hand(s.attacker)}
	}
	return place{b.BoardKey(), b.Hand(s.attacker)}
}

func (s *searcher) isBarred(b *shogiboard.Board) bool { return len(s.barred) > 0 && s.barred[b.Key()] }

func (s *searcher) isCancelled() bool { return s.ctx.Err() != nil }

func (s *searcher) mustPause() bool {
	if s.nodes >= s.nextPoll {
		s.nextPoll = s.nodes + pollNodes
		s.paused = s.nodes >= s.budget || s.isCancelled()
	}
	return s.paused
}

// allow lets the search go on for so many nodes.
func (s *searcher) allow(nodes int64) {
	s.budget, s.paused = s.nodes+nodes, s.isCancelled()
}

// ask searches b until it knows whether there is a mate within depth, or must
// pause. The first frame then holds b with its children and choice.
func (s *searcher) ask(b *shogiboard.Board, depth int) value {
	s.frame(0).board = *b
	v := s.search(0, depth, infinite, infinite)
	s.mustPause()
	return v
}

// moves lists the checks of the attacker, or the defender's answers.
func (s *searcher) moves(f *frame) []shogiboard.Move {
	if f.board.Turn() == s.attacker {
		return f.board.AppendChecks(f.moves[:0], shogiboard.Every)
	}
	return f.board.AppendLegal(f.moves[:0])
}

// search works on the position at ply until its question is answered or one of
// its numbers reaches its limit.
func (s *searcher) search(ply, depth int, proofLimit, disproofLimit uint32) value {
	f, began := s.frames[ply], s.nodes
	here := s.placeOf(&f.board)
	s.path[ply] = here
	var v value
	if depth <= shortDepth {
		v = s.searchShort(ply, depth)
	} else {
		s.expand(ply, depth)
		v = s.deepen(ply, depth, proofLimit, disproofLimit)
	}
	s.table.store(here.key, here.hand, depth, v, s.nodes-began)
	if s.table.isCrowded() && !s.isCancelled() {
		s.table.makeRoom(s.isCancelled)
	}
	return v
}

func (s *searcher) deepen(ply, depth int, proofLimit, disproofLimit uint32) value {
	f := s.frames[ply]
	attacking := f.board.Turn() == s.attacker
	for {
		v, best, runnerUp := s.sumUp(f, attacking, depth)
		if v.proof >= proofLimit || v.disproof >= disproofLimit || s.mustPause() {
			return v
		}
		// Letting the best child overshoot its rival by a quarter saves going back and forth.
		rival := runnerUp + runnerUp/4 + 1
		left := s.enterStep(ply, depth, best)
		var after value
		if attacking {
			after = s.search(ply+1, left, min(proofLimit, rival), disproofLimit-v.disproof+best.disproof)
		} else {
			after = s.search(ply+1, left, proofLimit-v.proof+best.proof, min(disproofLimit, rival))
		}
		s.settle(ply, depth, best, after)
		if best.step != played && best.isMate() && best.move.IsDrop() {
			f.shareFutility(*best)
		}
	}
}

// settle gives a child the value of its step, and a first value for any step
// that it goes on to.
func (s *searcher) settle(ply, depth int, c *child, v value) {
	for s.take(ply, depth, c, v) {
		v = s.glance(ply+1, depth)
	}
}

// shareFutility gives a futile drop's value to the other drops on its square,
// since taking any of them for free leads to the same position.
func (f *frame) shareFutility(drop child) {
	for i := range f.children {
		if c := &f.children[i]; c.isOpen() && c.move.IsDrop() && c.move.To() == drop.move.To() {
			c.value, c.step = drop.value, drop.step
		}
	}
}

// expand lists the children at ply, stopping at one that settles the question.
func (s *searcher) expand(ply, depth int) {
	f := s.frames[ply]
	attacking := f.board.Turn() == s.attacker
	f.children = f.children[:0]
	for _, m := range s.moves(f) {
		c := child{move: m}
		s.settle(ply, depth, &c, s.glance(ply+1, s.enterStep(ply, depth, &c)))
		f.children = append(f.children, c)
		if attacking && c.isMate() || !attacking && c.isEscape() && !c.assumed {
			f.children = append(f.children[:0], c)
			return
		}
	}
}

// glance values the position at ply without searching it.
func (s *searcher) glance(ply, depth int) value {
	f := s.frames[ply]
	here := s.placeOf(&f.board)
	if s.isBarred(&f.board) {
		return escapeFor(unlimited, here.hand)
	}
	v, found := s.table.find(here.key, here.hand, depth)
	if found && !v.isOpen() {
		return v
	}
	if depth == unlimited && (ply >= maxPly || s.repeats(ply, here)) {
		v = escapeFor(unlimited, here.hand)
		v.assumed = true
		return v
	}
	if found {
		return v
	}
	return s.estimate(f, here.hand, depth)
}

// repeats reports whether the attacker has been here before with as good a hand.
func (s *searcher) repeats(ply int, here place) bool {
	for earlier := ply - 4; earlier >= 0; earlier -= 2 {
		if s.path[earlier].key == here.key && s.path[earlier].hand.Covers(here.hand) {
			return true
		}
	}
	return false
}

// estimate gives a new position its first numbers, from how many moves it has.
func (s *searcher) estimate(f *frame, hand shogiboard.Hand, depth int) value {
	moves := s.moves(f)
	v := value{hand: hand, proof: 1, disproof: 1, plies: int16(depth)}
	attacking := f.board.Turn() == s.attacker
	switch {
	case attacking && len(moves) == 0:
		return escapeFor(unlimited, widestEscape(&f.board))
	case attacking:
		v.disproof = uint32(len(moves))
	case len(moves) == 0:
		return mateIn(0, narrowestMate(&f.board))
	default:
		var blocked shogiboard.Bitboard
		v.proof = 0
		for _, m := range moves {
			if m.IsDrop() {
				blocked = blocked.Or(shogiboard.Only(m.To()))
			} else {
				v.proof++
			}
		}
		v.proof += uint32(blocked.Count())
	}
	return v
}

// sumUp values a position by its children. If it is open, it also returns the
// most promising child and the number that the next best one has.
func (s *searcher) sumUp(f *frame, attacking bool, depth int) (v value, best *child, runnerUp uint32) {
	var blocked shogiboard.Bitboard
	lowest, sum := uint32(infinite), uint32(0)
	runnerUp = infinite
	for i := range f.children {
		c := &f.children[i]
		toWin, toLose := c.proof, c.disproof
		if !attacking {
			toWin, toLose = toLose, toWin
		}
		if toWin == 0 {
			f.choice = c.move
			return wonBy(&f.board, attacking, c.move, c.value), nil, 0
		}
		if toLose == 0 {
			continue
		}
		// Drops on one square mostly fail alike, so they are taken one at a time.
		if !attacking && c.move.IsDrop() {
			if blocked.Has(c.move.To()) {
				continue
			}
			blocked = blocked.Or(shogiboard.Only(c.move.To()))
		}
		sum = min(sum+toLose, infinite-1)
		if toWin < lowest {
			best, lowest, runnerUp = c, toWin, lowest
		} else {
			runnerUp = min(runnerUp, toWin)
		}
	}
	if best == nil {
		v = noMoves(&f.board, attacking)
		for _, c := range f.children {
			v = alsoLost(v, &f.board, attacking, c.move, c.value)
		}
		return v, nil, 0
	}
	v = value{hand: f.board.Hand(s.attacker), proof: lowest, disproof: sum, plies: int16(depth)}
	if !attacking {
		v.proof, v.disproof = sum, lowest
	}
	return v, best, runnerUp
}

// wonBy is the value of b when its mover succeeds by m, which leads to after.
func wonBy(b *shogiboard.Board, attacking bool, m shogiboard.Move, after value) value {
	if attacking {
		return mateIn(int(after.plies)+1, handBefore(b, m, after.hand))
	}
	v := escapeFor(int(after.plies)+1, least(after.hand, inHands(b)))
	v.assumed = after.assumed
	return v
}

// noMoves is the value of b if its mover has no move. alsoLost adds each that fails.
func noMoves(b *shogiboard.Board, attacking bool) value {
	if attacking {
		return escapeFor(unlimited, widestEscape(b))
	}
	return mateIn(0, narrowestMate(b))
}

func alsoLost(v value, b *shogiboard.Board, attacking bool, m shogiboard.Move, after value) value {
	if attacking {
		v.hand, v.plies = least(v.hand, handBefore(b, m, after.hand)), min(v.plies, after.plies+1)
		v.assumed = v.assumed || after.assumed
	} else {
		v.hand, v.plies = most(v.hand, after.hand), max(v.plies, after.plies+1)
	}
	return v
}
