package shogi

import (
	"iter"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// worth is a piece's usual value in centipawns.
func worth(kind logic.Kind) int {
	return [...]int{
		logic.Pawn: 90, logic.Lance: 320, logic.Knight: 370, logic.Silver: 520, logic.Gold: 570,
		logic.Bishop: 820, logic.Rook: 970, logic.King: 10000, logic.PromotedPawn: 400, logic.PromotedLance: 450,
		logic.PromotedKnight: 480, logic.PromotedSilver: 550, logic.Horse: 1050, logic.Dragon: 1250,
	}[kind]
}

// swing is what a capture is worth: one side loses the piece, and the other may drop it.
func swing(kind logic.Kind) int { return worth(kind) + worth(kind.Unpromoted()) }

func isMajor(kind logic.Kind) bool {
	return kind.Unpromoted() == logic.Rook || kind.Unpromoted() == logic.Bishop
}

func isGeneral(kind logic.Kind) bool { return kind == logic.Gold || kind == logic.Silver }

func squaresOf(set shogiboard.Bitboard) iter.Seq[shogiboard.Square] {
	return func(yield func(shogiboard.Square) bool) {
		for rest := set; rest.Any(); rest = rest.Rest() {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// distance counts a king's steps. Nothing is near a missing king.
func distance(a, b shogiboard.Square) int {
	if a == shogiboard.NoSquare || b == shogiboard.NoSquare {
		return shogiboard.Squares
	}
	return max(a.File()-b.File(), b.File()-a.File(), a.Rank()-b.Rank(), b.Rank()-a.Rank())
}

func attacksFrom(b *shogiboard.Board, from shogiboard.Square) shogiboard.Bitboard {
	return shogiboard.Attacks(b.At(from), from, b.Occupied())
}

func attackers(b *shogiboard.Board, side logic.Side, s shogiboard.Square) shogiboard.Bitboard {
	return b.Attackers(side, s, b.Occupied())
}

func defenders(b *shogiboard.Board, s shogiboard.Square) shogiboard.Bitboard {
	return attackers(b, b.At(s).Side(), s)
}

func played(b *shogiboard.Board, move shogiboard.Move) *shogiboard.Board {
	var after shogiboard.Board
	after.Make(b, move)
	return &after
}

// passed returns the board with the other side to move, or nil in check.
func passed(b *shogiboard.Board) *shogiboard.Board {
	if b.InCheck() {
		return nil
	}
	var after shogiboard.Board
	after.Pass(b)
	return &after
}

// winningCapture returns the cheapest legal capture on a square that comes out
// ahead when the exchange is played out, or NoMove. The board may be nil.
func winningCapture(b *shogiboard.Board, s shogiboard.Square) shogiboard.Move {
	best := shogiboard.NoMove
	if b == nil {
		return best
	}
	for _, move := range b.AppendLegal(nil) {
		if move.To() != s || move.IsDrop() || !b.Wins(move, worth(logic.Pawn)) {
			continue
		}
		if best == shogiboard.NoMove || worth(b.Mover(move).Kind()) < worth(b.Mover(best).Kind()) {
			best = move
		}
	}
	return best
}

// targets returns the enemy pieces that the piece on from really threatens: the
// king, dearer pieces, and those with too few defenders. Pawns do not count.
func targets(b *shogiboard.Board, from shogiboard.Square) shogiboard.Bitboard {
	var found shogiboard.Bitboard
	attacker := b.At(from)
	for s := range squaresOf(attacksFrom(b, from).And(b.Side(attacker.Side().Other()))) {
		kind := b.At(s).Kind()
		outnumbered := attackers(b, attacker.Side(), s).Count() > defenders(b, s).Count()
		if kind != logic.Pawn && (worth(kind) > worth(attacker.Kind()) || outnumbered) {
			found = found.Or(shogiboard.Only(s))
		}
	}
	return found
}

// dearest returns the square of the most valuable piece in a set that is not empty.
func dearest(b *shogiboard.Board, set shogiboard.Bitboard) shogiboard.Square {
	best := set.First()
	for s := range squaresOf(set) {
		if worth(b.At(s).Kind()) > worth(b.At(best).Kind()) {
			best = s
		}
	}
	return best
}

// behind returns the piece that the slider on from would attack if the one on
// front were gone, or NoSquare.
func behind(b *shogiboard.Board, from, front shogiboard.Square) shogiboard.Square {
	through := shogiboard.Attacks(b.At(from), from, b.Occupied().Without(shogiboard.Only(front)))
	if hidden := through.Without(attacksFrom(b, from)).And(b.Occupied()); hidden.Any() {
		return hidden.First()
	}
	return shogiboard.NoSquare
}

// isTrapped reports whether the mover's piece on s is attacked, and is lost on
// every square that it can go to. A check does not count as trapping it.
func isTrapped(b *shogiboard.Board, s shogiboard.Square) bool {
	if winningCapture(passed(b), s) == shogiboard.NoMove {
		return false
	}
	for _, move := range b.AppendLegal(nil) {
		if !move.IsDrop() && move.From() == s && b.Wins(move, -worth(logic.Pawn)) {
			return false
		}
	}
	return true
}

// guards returns side's golds and silvers within two steps of its king.
func guards(b *shogiboard.Board, side logic.Side) shogiboard.Bitboard {
	var found shogiboard.Bitboard
	for s := range squaresOf(b.Side(side)) {
		if isGeneral(b.At(s).Kind()) && distance(s, b.King(side)) <= 2 {
			found = found.Or(shogiboard.Only(s))
		}
	}
	return found
}

// pressure counts the enemy's attacks on the squares around side's king.
func pressure(b *shogiboard.Board, side logic.Side) int {
	count := 0
	for s := range squaresOf(shogiboard.Around(b.King(side))) {
		count += attackers(b, side.Other(), s).Count()
	}
	return count
}
