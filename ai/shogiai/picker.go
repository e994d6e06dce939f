package shogiai

import (
	"math"
	"math/bits"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// stage is how far a picker has come. Moves are generated only when their
// stage is reached, since most nodes end with the first one.
type stage uint8

const (
	tryTableMove stage = iota
	listCaptures
	tryCaptures
	tryCounterMove
	listQuiets
	tryQuiets
	tryLosingCaptures
	tryEvasions
)

const (
	// A key is a move's score above its index in the list.
	indexBits = 10
	taken     = math.MinInt32
	keyBlock  = 8
)

// picker hands out one node's moves, likely best first. They may be illegal.
type picker struct {
	stage stage
	// capturesOnly is for quiescence, where losing captures keep their place.
	capturesOnly bool
	// skipQuiets drops the quiet moves, and checksOnly those that give no check.
	skipQuiets, checksOnly bool
	// shallow leaves out the drops that hang a piece or have no purpose.
	shallow bool
	// tableMove and counterMove are tried before their lists, if they are plausible.
	tableMove, counterMove shogiboard.Move
	count                  int
	left                   int
	// latest is the index of the move that takeBest last gave.
	latest int
	losing []shogiboard.Move

	losingRoom [64]shogiboard.Move
	moves      [shogiboard.MaxMoves]shogiboard.Move
	merits     [shogiboard.MaxMoves]int32
	keys       [shogiboard.MaxMoves + keyBlock]int32
}

func (p *picker) start(b *shogiboard.Board, tableMove shogiboard.Move, capturesOnly bool) {
	p.stage, p.capturesOnly, p.skipQuiets, p.checksOnly, p.shallow = tryTableMove, capturesOnly, false, false, false
	p.tableMove, p.counterMove, p.losing = shogiboard.NoMove, shogiboard.NoMove, p.losingRoom[:0]
	if tableMove != shogiboard.NoMove && (!capturesOnly || b.InCheck() || isTactical(b, tableMove)) && b.Plausible(tableMove) {
		p.tableMove = tableMove
	}
}

// nextMove returns NoMove after the last.
func (w *worker) nextMove(f *frame) shogiboard.Move {
	p := f.picker
	for {
		m := shogiboard.NoMove
		switch p.stage {
		case tryTableMove:
			m, p.stage = p.tableMove, listCaptures
		case listCaptures:
			w.listCaptures(f)
		case tryCaptures:
			m = p.takeBest()
			if m == shogiboard.NoMove {
				p.stage = tryCounterMove
				if p.capturesOnly {
					return m
				}
			} else if !p.capturesOnly && !f.wins(m, -w.tuning.LosingCapture) {
				p.losing, m = append(p.losing, m), shogiboard.NoMove
			}
		case tryCounterMove:
			m, p.stage = w.pickCounterMove(f), listQuiets
		case listQuiets:
			p.stage = tryQuiets
			if !p.skipQuiets {
				w.listQuiets(f)
			}
		case tryQuiets:
			if !p.skipQuiets {
				m = p.takeBest()
			}
			if m == shogiboard.NoMove {
				p.stage = tryLosingCaptures
			}
		case tryLosingCaptures:
			if len(p.losing) > 0 {
				m, p.losing = p.losing[0], p.losing[1:]
			}
			return m
		default:
			return p.takeBest()
		}
		if m != shogiboard.NoMove {
			return m
		}
	}
}

// pickCounterMove returns the quiet move that last refuted the opponent's.
func (w *worker) pickCounterMove(f *frame) shogiboard.Move {
	p, b := f.picker, &f.board
	m := w.history.counters[b.Turn()][f.arrival%actions]
	if m != shogiboard.NoMove && m != p.tableMove && b.Plausible(m) && !isTactical(b, m) {
		p.counterMove = m
	}
	return p.counterMove
}

func (p *picker) put(index int, m shogiboard.Move, score int) {
	p.moves[index], p.keys[index] = m, int32(score<<indexBits|index)
}

// ready pads the keys to whole blocks for the vector scan.
func (p *picker) ready(count int) {
	p.count, p.left = (count+keyBlock-1)&^(keyBlock-1), count
	*(*[keyBlock]int32)(p.keys[count:]) = [keyBlock]int32{taken, taken, taken, taken, taken, taken, taken, taken}
}

// takeBest scans for each move rather than sorting, as pruning leaves most
// of a hundred drops untried.
func (p *picker) takeBest() shogiboard.Move {
	for p.left > 0 {
		p.left--
		index := highest(p.keys[:p.count]) & (1<<indexBits - 1)
		p.keys[index], p.latest = taken, int(index)
		if m := p.moves[index]; m != p.tableMove && m != p.counterMove {
			return m
		}
	}
	return shogiboard.NoMove
}

// listedMerit returns the merit that the latest quiet move had when it was listed.
func (p *picker) listedMerit() int { return int(p.merits[p.latest]) }

// listCaptures lists the captures, or in check all the evasions.
func (w *worker) listCaptures(f *frame) {
	p, b := f.picker, &f.board
	var moves []shogiboard.Move
	switch {
	case b.InCheck():
		moves, p.stage = b.AppendEvasions(p.moves[:0], shogiboard.Sensible), tryEvasions
	case f.surveyed:
		moves, p.stage = b.AppendSurveyedCaptures(p.moves[:0], &f.control[b.Turn()]), tryCaptures
	default:
		moves, p.stage = b.AppendCaptures(p.moves[:0]), tryCaptures
	}
	for i, m := range moves {
		if isTactical(b, m) {
			const aboveQuiets = 1 << 18
			p.put(i, m, aboveQuiets+8*b.Gain(m)-min(shogiboard.Value(b.Mover(m).Kind()), 1500)+int(*w.captureMerit(f, m))/2)
		} else {
			p.put(i, m, w.quietMerit(f, f.quiet(m)))
		}
	}
	p.ready(len(moves))
}

// listQuiets adds a first guess to each move's merit: safe checks are good, as
// is saving a piece, and giving one away is bad.
func (w *worker) listQuiets(f *frame) {
	p, b := f.picker, &f.board
	king, count := b.King(b.Turn().Other()), 0
	for _, m := range b.AppendQuiets(p.moves[:0]) {
		placed := b.Placed(m)
		checks := shogiboard.Reach(placed, m.To()).Has(king) && b.GivesCheck(m)
		if p.checksOnly && !checks && !m.Promotes() {
			continue
		}
		q := f.quiet(m)
		score := w.quietMerit(f, q)
		p.merits[count] = int32(score)
		switch {
		case q.situation.hangs():
			score -= w.tuning.HangingPenalty * oneIf(placed.Kind() != logic.Pawn)
		case checks:
			score += w.tuning.CheckBonus
		case q.situation&escapes != 0:
			score += w.tuning.EscapeBonus * min(shogiboard.Value(placed.Kind()), 1500)
		case m.Promotes():
			score += w.tuning.PromotionBonus
		}
		p.put(count, m, score)
		count++
	}
	for held := b.Hand(b.Turn()).Kinds(); held != 0; held &= held - 1 {
		count = w.listDrops(f, logic.Kind(bits.TrailingZeros8(held)), count)
	}
	p.ready(count)
}

// listDrops lists the drops of one kind after count other moves.
func (w *worker) listDrops(f *frame, kind logic.Kind, count int) int {
	p, b, t := f.picker, &f.board, &f.terrain
	them := b.Turn().Other()
	targets := b.DropSquares(kind).Without(t.occupied)
	checks := shogiboard.Attacks(shogiboard.PieceOf(them, kind), b.King(them), t.occupied)
	switch {
	case p.checksOnly:
		targets = targets.And(checks)
	case p.shallow && kind != logic.Pawn:
		targets = targets.And(checks.Or(t.purposeful(b, kind).Without(t.threatened)))
	}
	piece, origin := shogiboard.PieceOf(b.Turn(), kind), shogiboard.Drop(kind, 0)
	first, penalty := actionOf(b, origin), w.tuning.HangingPenalty*oneIf(kind != logic.Pawn)
	checks = checks.Without(t.threatened)
	// This is quietMerit with the rows found once, as drops are most of all moves.
	own, situated := &w.history.quiet[b.Turn()], &w.history.situations[first/shogiboard.Squares%32]
	answers, sequels := f.contexts[0], f.contexts[1]
	for ; targets.Any(); targets = targets.Rest() {
		to := targets.First()
		m, a, s := origin|shogiboard.Move(to), (first+action(to))%actions, t.landing(piece, to, t.ours.Once)
		score := w.weigh(own[s&attacked][m%(1<<14)], situated[s%situations], answers[a], sequels[a])
		p.merits[count] = int32(score)
		p.put(count, m, score+w.tuning.CheckBonus*oneIf(checks.Has(to))-penalty*oneIf(s.hangs()))
		count++
	}
	return count
}
