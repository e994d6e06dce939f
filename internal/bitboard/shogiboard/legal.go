package shogiboard

import "sanban/logic"

// IsLegal finishes the test of a generated move: it must not expose the king,
// nor mate by a pawn drop.
func (b *Board) IsLegal(m Move) bool {
	us, from, to := b.Turn(), m.From(), m.To()
	switch king := b.kings[us]; {
	case from >= Squares:
		return m.Dropped() != logic.Pawn || !b.pawnDropMates(to)
	case from == king:
		return !b.Attackers(us.Other(), to, b.Occupied().Xor(Only(from))).Any()
	default:
		return !b.shields[us].Has(from) || sameRay(king, from, to)
	}
}

func (b *Board) pawnDropMates(to Square) bool {
	us := b.Turn()
	them := us.Other()
	king := b.kings[them]
	if !Reach(PieceOf(us, logic.Pawn), to).Has(king) {
		return false
	}
	occupied := b.Occupied().Or(Only(to))
	for set := b.Attackers(them, to, occupied).Without(Only(king)); set.Any(); set = set.Rest() {
		if from := set.First(); !b.shields[them].Has(from) || sameRay(king, from, to) {
			return false
		}
	}
	for set := Around(king).Without(b.sides[them]); set.Any(); set = set.Rest() {
		if !b.Attackers(us, set.First(), occupied).Any() {
			return false
		}
	}
	return true
}

// Plausible reports whether a generator could have given m, which may come
// from another position. It still needs IsLegal.
func (b *Board) Plausible(m Move) bool { return b.misstep(m) == "" && b.answersCheck(m) }

// Refusal says why a well-formed move is illegal, or "" if it is legal.
func (b *Board) Refusal(m Move) logic.Refusal {
	switch reason := b.misstep(m); {
	case reason != "":
		return reason
	case !b.answersCheck(m):
		return logic.KingInCheck
	case b.IsLegal(m):
		return ""
	case m.IsDrop():
		return logic.PawnDropMate
	default:
		return logic.KingInCheck
	}
}

// misstep judges a move by everything but the safety of the kings.
func (b *Board) misstep(m Move) logic.Refusal {
	if m.IsDrop() {
		return b.misdrop(m.Dropped(), m.To())
	}
	us, from, to := b.Turn(), m.From(), m.To()
	piece := b.cells[from]
	switch {
	case !b.sides[us].Has(from):
		return logic.NoPieceThere
	case !Reach(piece, from).Has(to) || Between(from, to).Meets(b.Occupied()):
		return logic.CannotReach
	case b.sides[us].Has(to):
		return logic.Occupied
	case m.Promotes() && !b.MayPromote(m):
		return logic.CannotPromote
	case !m.Promotes() && Stranded(piece).Has(to):
		return logic.NoFurtherMove
	}
	return ""
}

func (b *Board) misdrop(kind logic.Kind, to Square) logic.Refusal {
	switch us := b.Turn(); {
	case !b.hands[us].Has(kind):
		return logic.NotInHand
	case b.cells[to] != 0:
		return logic.Occupied
	case Stranded(PieceOf(us, kind)).Has(to):
		return logic.NoFurtherMove
	case kind == logic.Pawn && b.PawnFiles(us).Has(to):
		return logic.TwoPawns
	}
	return ""
}

// MayPromote reports whether the piece that m moves may promote on the way.
func (b *Board) MayPromote(m Move) bool {
	return !m.IsDrop() && CanPromote(b.cells[m.From()].Kind()) && Zone(b.turn).Meets(Only(m.From()).Or(Only(m.To())))
}

func (b *Board) answersCheck(m Move) bool {
	king := b.King(b.turn)
	if !b.InCheck() || !m.IsDrop() && m.From() == king {
		return true
	}
	return !b.checkers.Several() && Between(king, b.checkers.First()).Or(b.checkers).Has(m.To())
}

// The 27-point rule. The first player needs one point more, for moving first.
const (
	piecesToDeclare = 10
	pointsToDeclare = 27
	majorPoints     = 5
)

// Entered reports whether side's king stands in the promotion zone.
func (b *Board) Entered(side logic.Side) bool { return Zone(side).Has(b.King(side)) }

// Points counts side's pieces in the zone and in hand for the declaration.
func (b *Board) Points(side logic.Side) int {
	inside := b.inZone(side)
	points := inside.Count() + (majorPoints-1)*inside.And(b.movers[logic.Bishop].Or(b.movers[logic.Rook])).Count()
	for kind := logic.Pawn; kind <= logic.Gold; kind++ {
		points += b.Hand(side).Count(kind) * PointsOf(kind)
	}
	if side == logic.Second {
		points += int(b.odds)
	}
	return points
}

// PointsOf returns what an unpromoted kind counts in a declaration.
func PointsOf(kind logic.Kind) int {
	if kind == logic.Bishop || kind == logic.Rook {
		return majorPoints
	}
	return 1
}

func (b *Board) inZone(side logic.Side) Bitboard {
	return b.Side(side).And(Zone(side)).Without(Only(b.King(side)))
}

// ThreatensToDeclare reports that side has entered with about enough points.
func (b *Board) ThreatensToDeclare(side logic.Side) bool {
	return b.Entered(side) && b.Points(side) >= pointsToDeclare
}

// DeclarationRefusal says why the mover cannot declare a win, or "" if it can.
func (b *Board) DeclarationRefusal() logic.Refusal {
	switch us := b.Turn(); {
	case !b.Entered(us):
		return logic.KingNotEntered
	case b.InCheck():
		return logic.DeclareInCheck
	case b.inZone(us).Count() < piecesToDeclare:
		return logic.TooFewInZone
	case b.Points(us) < pointsToDeclare+int(us.Other()):
		return logic.TooFewPoints
	}
	return ""
}
