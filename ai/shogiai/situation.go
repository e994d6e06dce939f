package shogiai

import (
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// situation describes a quiet move by what it does rather than by where. What
// is learned about one drop beside the king then holds for the next, which
// matters when there are a hundred moves and time to try five.
type situation uint16

// The facts of a situation.
const (
	attacked situation = 1 << iota
	attackedByPawn
	supported
	nearOwnKing
	nearEnemyKing
	inZone
	hitsPiece
	hitsSeveral
	escapes
	situations
)

// hangs reports that the piece can be taken for nothing, or by a pawn.
func (s situation) hangs() bool { return s&(attacked|supported) == attacked || s&attackedByPawn != 0 }

// nearby has 1 for the squares within two steps of each square.
var nearby = func() (table [128][128]uint8) {
	for from := range shogiboard.NoSquare {
		for to := range shogiboard.NoSquare {
			table[from][to] = uint8(oneIf(max(abs(from.File()-to.File()), abs(from.Rank()-to.Rank())) <= 2))
		}
	}
	return table
}()

// vicinities holds the same squares as sets.
var vicinities = func() (table [256]shogiboard.Bitboard) {
	for from := range shogiboard.NoSquare {
		for set := shogiboard.Around(from); set.Any(); set = set.Rest() {
			table[from] = table[from].Or(shogiboard.Around(set.First()))
		}
	}
	return table
}()

// terrain is what the situations of one node's moves are read from.
type terrain struct {
	// attacks holds the opponent's attacks, its king's too.
	attacks shogiboard.Bitboard
	// threatened is where a dropped or standing piece can be won.
	threatened shogiboard.Bitboard
	// prey holds the opponent's pieces other than pawns.
	prey, zone, occupied shogiboard.Bitboard
	ours, theirs         *shogiboard.Control
	nearOwn, nearEnemy   *[128]uint8
}

func (t *terrain) read(b *shogiboard.Board, control *[2]shogiboard.Control) {
	us, them := b.Turn(), b.Turn()^1
	t.ours, t.theirs = &control[us], &control[them]
	t.attacks = t.theirs.Once.Or(shogiboard.Around(b.King(them)))
	t.threatened = t.attacks.Without(t.ours.Once).Or(t.theirs.By[logic.Pawn])
	t.prey, t.zone, t.occupied = b.Side(them).Without(b.Movers(logic.Pawn)), shogiboard.Zone(us), b.Occupied()
	t.nearOwn, t.nearEnemy = &nearby[b.King(us)%128], &nearby[b.King(them)%128]
}

// purposeful returns the squares where a dropped kind is near a king, attacks
// a piece, or stands in the way of the opponent's. Bishops and rooks are of use anywhere.
func (t *terrain) purposeful(b *shogiboard.Board, kind logic.Kind) shogiboard.Bitboard {
	if kind == logic.Bishop || kind == logic.Rook {
		return t.occupied.Not()
	}
	squares := t.attacks.Or(vicinities[b.King(logic.First)]).Or(vicinities[b.King(logic.Second)])
	reversed := shogiboard.PieceOf(b.Turn().Other(), kind)
	for set := t.prey; set.Any(); set = set.Rest() {
		squares = squares.Or(shogiboard.Reach(reversed, set.First()))
	}
	return squares
}

func factIf(holds bool, fact situation) situation { return situation(oneIf(holds)) * fact }

// landing describes a piece's arrival on a square, where support protects it.
func (t *terrain) landing(piece shogiboard.Piece, to shogiboard.Square, support shogiboard.Bitboard) situation {
	hits := shogiboard.Reach(piece, to).And(t.prey)
	if kind := piece.Kind(); hits.Any() && shogiboard.Slides(kind) {
		hits = shogiboard.Attacks(piece, to, t.occupied).And(t.prey)
	}
	only := shogiboard.Only(to)
	return factIf(t.attacks.Meets(only), attacked) | factIf(t.theirs.By[logic.Pawn].Meets(only), attackedByPawn) |
		factIf(support.Meets(only), supported) | factIf(t.zone.Meets(only), inZone) |
		situation(t.nearOwn[to%128])*nearOwnKing | situation(t.nearEnemy[to%128])*nearEnemyKing |
		factIf(hits.Any(), hitsPiece) | factIf(hits.Several(), hitsSeveral)
}

func (f *frame) situationOf(m shogiboard.Move) situation {
	t := &f.terrain
	if m.IsDrop() {
		return t.landing(f.board.Mover(m), m.To(), t.ours.Once)
	}
	// The moving piece is itself one of the square's attackers.
	return t.landing(f.board.Placed(m), m.To(), t.ours.Twice) | factIf(t.threatened.Has(m.From()), escapes)
}
