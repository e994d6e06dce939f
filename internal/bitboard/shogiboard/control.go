package shogiboard

import "sanban/logic"

// maxMajors counts the bishops and rooks of a set.
const maxMajors = 4

// Control is what one side's pieces attack, leaving out its king.
type Control struct {
	// Once, Twice and Thrice hold the squares with at least so many attackers.
	Once, Twice, Thrice Bitboard
	// By holds the attacks of each group of Board.Movers.
	By     [logic.King]Bitboard
	majors [maxMajors]Major
	count  uint
}

// Major is a bishop, rook, horse or dragon with its attacks.
type Major struct {
	Attacks Bitboard
	Kind    logic.Kind
	Square  Square
}

// Majors lists the side's bishops and rooks, promoted or not.
func (c *Control) Majors() []Major { return c.majors[:c.count] }

// lines returns what the side's lances, bishops and rooks attack.
func (c *Control) lines() Bitboard {
	return c.By[logic.Lance].Or(c.By[logic.Bishop]).Or(c.By[logic.Rook])
}

// Contests reports that the side may be able to take the piece that m moves: it
// attacks the destination, or has a line that the move opens.
func (c *Control) Contests(m Move) bool {
	return c.Once.And(Only(m.To())).Or(c.lines().And(Only(m.From()))).Any()
}

// tally counts attacks on one word of the board.
type tally struct{ once, twice, thrice uint64 }

func (t tally) add(attacks uint64) tally {
	return tally{t.once | attacks, t.twice | t.once&attacks, t.thrice | t.twice&attacks}
}

// Survey fills in what each side attacks.
func (b *Board) Survey(control *[2]Control) {
	b.survey(logic.First, &control[logic.First])
	b.survey(logic.Second, &control[logic.Second])
}

// Resurvey is Survey for the position after m, given the survey before it. The
// waiting side's attacks stand unless it lost a piece or a line of its changed.
func (b *Board) Resurvey(control, before *[2]Control, m Move, captured bool) {
	us := b.Turn()
	b.survey(us^1, &control[us^1])
	old := &before[us]
	if captured || old.lines().Meets(Only(m.From()).Or(Only(m.To()))) {
		b.survey(us, &control[us])
		return
	}
	control[us] = *old
}

// survey calls nothing that is not inlined, so the tallies stay in registers.
func (b *Board) survey(side logic.Side, c *Control) {
	own, occupied := b.Side(side), b.Occupied()
	pawns := b.movers[logic.Pawn].And(own).Forward(side)
	lo, hi := tally{once: pawns.Lo}, tally{once: pawns.Hi}
	c.By, c.count = [logic.King]Bitboard{logic.Pawn: pawns}, 0

	for set := b.movers[logic.Knight].Or(b.movers[logic.Silver]).Or(b.movers[logic.Gold]).And(own); set.Any(); set = set.Rest() {
		from := set.First()
		piece := b.cells[from]
		attacks, by := Reach(piece, from), &c.By[groups[piece.Kind()][0]&7]
		lo, hi, *by = lo.add(attacks.Lo), hi.add(attacks.Hi), by.Or(attacks)
	}
	for set := b.movers[logic.Lance].And(own); set.Any(); set = set.Rest() {
		from := set.First()
		attacks := crossings[from%tableSquares].file.fileAttacks(occupied).And(Reach(PieceOf(side, logic.Lance), from))
		lo, hi, c.By[logic.Lance] = lo.add(attacks.Lo), hi.add(attacks.Hi), c.By[logic.Lance].Or(attacks)
	}
	inner := innerFiles(occupied)
	for set := b.movers[logic.Bishop].Or(b.movers[logic.Rook]).And(own); set.Any(); set = set.Rest() {
		from := set.First()
		piece, lines := b.cells[from], &crossings[from%tableSquares]
		attacks := Reach(piece, from).And(Around(from))
		if piece.Kind()&7 == logic.Bishop {
			attacks = attacks.Or(lines.rising.attacks(inner)).Or(lines.falling.attacks(inner))
		} else {
			attacks = attacks.Or(lines.file.fileAttacks(occupied)).Or(lines.rank.attacks(inner))
		}
		by := &c.By[piece.Kind()&7]
		lo, hi, *by = lo.add(attacks.Lo), hi.add(attacks.Hi), by.Or(attacks)
		c.majors[c.count%maxMajors] = Major{attacks, piece.Kind(), from}
		c.count++
	}
	c.Once, c.Twice, c.Thrice = Bitboard{lo.once, hi.once}, Bitboard{lo.twice, hi.twice}, Bitboard{lo.thrice, hi.thrice}
}
