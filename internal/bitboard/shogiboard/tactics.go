package shogiboard

import "sanban/logic"

// values are the usual worths in centipawns, for judging exchanges.
var values = [16]int{
	logic.Pawn: 100, logic.Lance: 300, logic.Knight: 350, logic.Silver: 500,
	logic.Gold: 560, logic.Bishop: 780, logic.Rook: 920, logic.King: 10000,
	logic.PromotedPawn: 500, logic.PromotedLance: 500, logic.PromotedKnight: 520,
	logic.PromotedSilver: 560, logic.Horse: 1020, logic.Dragon: 1250,
}

// Value returns the usual worth of a kind in centipawns.
func Value(kind logic.Kind) int { return values[kind&15] }

// captureValue counts a piece twice: one side loses it, the other may drop it.
func captureValue(kind logic.Kind) int { return values[kind&15] + values[kind&7] }

// Gain returns the material that m wins at once, by capture and promotion.
func (b *Board) Gain(m Move) int {
	gain := captureValue(b.cells[m.To()].Kind())
	if m.Promotes() {
		gain += Value(b.Placed(m).Kind()) - Value(b.Mover(m).Kind())
	}
	return gain
}

// Wins reports whether m gains at least threshold once both sides have
// exchanged on its destination for as long as it pays. Pins are ignored.
func (b *Board) Wins(m Move, threshold int) bool {
	surplus := b.Gain(m) - threshold
	if surplus < 0 {
		return false
	}
	to, side := m.To(), b.Turn()
	occupied := b.Occupied().Without(Only(m.From()))
	exposed := captureValue(b.Placed(m).Kind())
	// At each turn side is ahead by surplus, and its piece is exposed.
	for surplus < exposed {
		attackers := b.Attackers(side.Other(), to, occupied).And(occupied)
		if !attackers.Any() {
			break
		}
		from := b.cheapest(attackers)
		occupied = occupied.Xor(Only(from))
		side, surplus, exposed = side.Other(), exposed-surplus-1, captureValue(b.cells[from].Kind())
	}
	return side == b.Turn()
}

func (b *Board) cheapest(pieces Bitboard) Square {
	best := pieces.First()
	for pieces = pieces.Rest(); pieces.Any(); pieces = pieces.Rest() {
		if s := pieces.First(); captureValue(b.cells[s].Kind()) < captureValue(b.cells[best].Kind()) {
			best = s
		}
	}
	return best
}

// MateInOne returns a move that mates, or NoMove. It is quick because it tries
// only checks from beside the king and by knights, and so misses a few mates.
func (b *Board) MateInOne(control *[2]Control) Move {
	us, them := b.Turn(), b.Turn().Other()
	king := b.King(them)
	attacked := control[us].Once.Or(Around(b.King(us)))
	guarded := control[them].Once
	if b.Shields(them).Meets(b.Side(them)) {
		guarded = control[them].Twice // the only guard may be pinned
	}
	open := guarded.Or(b.Side(us)).Not()
	net := matingNet{
		board:   b,
		flights: Around(king).Without(b.Side(them)).Without(attacked),
		beside:  Around(king).And(attacked).And(open),
	}
	if !net.flights.Any() {
		net.jumps = Reach(PieceOf(them, logic.Knight), king).And(open)
	}
	if !net.beside.Or(net.jumps).Any() || b.InCheck() {
		return NoMove
	}
	if m := net.byDrop(); m != NoMove {
		return m
	}
	return net.byStep()
}

// matingNet holds the squares from which a check might mate.
type matingNet struct {
	board *Board
	// flights are the king's escapes, which the checking piece must cover.
	flights       Bitboard
	beside, jumps Bitboard
}

func (n *matingNet) byDrop() Move {
	b := n.board
	us := b.Turn()
	targets := n.beside.Or(n.jumps).Without(b.Occupied())
	for kind := logic.Gold; kind > logic.Pawn; kind-- {
		if !b.Hand(us).Has(kind) {
			continue
		}
		checks := Reach(PieceOf(us.Other(), kind), b.King(us.Other())).And(targets)
		for ; checks.Any(); checks = checks.Rest() {
			if m := Drop(kind, checks.First()); n.closes(m) {
				return m
			}
		}
	}
	return NoMove
}

func (n *matingNet) byStep() Move {
	b := n.board
	us := b.Turn()
	for targets := n.beside.Or(n.jumps); targets.Any(); targets = targets.Rest() {
		to := targets.First()
		for set := b.Attackers(us, to, b.Occupied()).Without(Only(b.King(us))); set.Any(); set = set.Rest() {
			m := Step(set.First(), to)
			if b.MayPromote(m) && n.closes(m.Promoting()) {
				return m.Promoting()
			}
			if n.closes(m) {
				return m
			}
		}
	}
	return NoMove
}

// closes reports whether m mates: cheap tests first, then the rules themselves.
func (n *matingNet) closes(m Move) bool {
	b, to := n.board, m.To()
	reach := Reach(b.Placed(m), to)
	if !reach.Has(b.King(b.Turn().Other())) || n.flights.Without(reach).Any() || !b.IsLegal(m) {
		return false
	}
	var after Board
	after.Make(b, m)
	var room [32]Move
	for _, answer := range after.AppendEvasions(room[:0], Sensible) {
		if after.IsLegal(answer) {
			return false
		}
	}
	return true
}
