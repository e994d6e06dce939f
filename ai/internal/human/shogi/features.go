package shogi

import (
	"sanban/ai/internal/human"
	"sanban/ai/internal/prior"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// The kinds of feature. A change to them needs a new prior.
const (
	arrivalFact = iota
	departureFact
	stepFact
	nearTheirKingFact
	nearOurKingFact
	leavesOurKingFact
	formationFact
	captureFact
	safetyFact
	contestFact
	escapeFact
	urgencyFact
	checkFact
	lastMoveFact
	ownLastMoveFact
	neighbourFact
	threatFact
	forkFact
	guardFact
	pressureFact
	handFact
	unmaskFact
	reachFact
	rookFileFact
)

// Describe lists the features of each legal move, for a player who misses nothing.
func Describe(pos logic.Position, sheet *prior.Sheet) {
	b := shogiboard.Of(pos)
	newGlance(pos, human.Attention{}, sheet).describe(b.AppendLegal(make([]shogiboard.Move, 0, shogiboard.MaxMoves)))
}

// glance is what the descriptions of all moves share.
type glance struct {
	*shogiboard.Board
	sheet     *prior.Sheet
	attention human.Attention
	us, them  logic.Side
	// last and ownLast are where the two latest moves went, or NoSquare.
	last, ownLast shogiboard.Square
	// heat counts the pieces in hand, and rises as the game goes on.
	heat int
	// endangered holds our pieces that the player sees can be won, and atStake
	// is the grade of the best.
	endangered shogiboard.Bitboard
	atStake    int
	// rookFiles are those of our rook and theirs, as we see the board.
	rookFiles [2]int
}

func newGlance(pos logic.Position, attention human.Attention, sheet *prior.Sheet) *glance {
	b := shogiboard.Of(pos)
	g := &glance{Board: b, sheet: sheet, attention: attention, us: b.Turn(), them: b.Turn().Other()}
	g.last, pos = destination(pos)
	g.ownLast, _ = destination(pos)
	g.heat = min((piecesInHand(b)+1)/2, 3)
	for pieces := b.Side(g.us); pieces.Any(); pieces = pieces.Rest() {
		square := pieces.First()
		if kind := b.At(square).Kind(); kind != logic.King && g.canBeWon(square, kind) {
			g.endangered, g.atStake = g.endangered.Or(shogiboard.Only(square)), max(g.atStake, grade(kind))
		}
	}
	for i, side := range []logic.Side{g.us, g.them} {
		if rooks := b.Movers(logic.Rook).And(b.Side(side)); rooks.Any() {
			g.rookFiles[i] = 1 + rooks.First().SeenBy(g.us).File()
		}
	}
	return g
}

// piecesInHand counts both hands, without the pawns.
func piecesInHand(b *shogiboard.Board) int {
	return b.Hand(logic.First).Reserves() + b.Hand(logic.Second).Reserves()
}

// destination returns where the move to pos went, and the position before it.
func destination(pos logic.Position) (shogiboard.Square, logic.Position) {
	before, text := pos.Previous()
	if m, ok := shogiboard.ParseMove(text); ok {
		return m.To(), before
	}
	return shogiboard.NoSquare, pos
}

// grade sorts kinds by worth: none, pawn, lance or knight, general, major piece, king.
func grade(kind logic.Kind) int {
	return int([logic.Stone]uint8{0, 1, 2, 2, 3, 4, 4, 3, 5, 2, 2, 2, 3, 4, 4}[kind])
}

// threats returns the opponent's pieces that the player sees attacking a square.
func (g *glance) threats(square shogiboard.Square, occupied shogiboard.Bitboard) shogiboard.Bitboard {
	seen := g.Attackers(g.them, square, occupied)
	for rest := seen; rest.Any(); rest = rest.Rest() {
		if missesCapture(g.attention, g.At(rest.First()), rest.First(), square) {
			seen = seen.Without(shogiboard.Only(rest.First()))
		}
	}
	return seen
}

func (g *glance) canBeWon(square shogiboard.Square, kind logic.Kind) bool {
	threats := g.threats(square, g.Occupied())
	if !threats.Any() {
		return false
	}
	for rest := threats; rest.Any(); rest = rest.Rest() {
		if grade(g.At(rest.First()).Kind()) < grade(kind) {
			return true
		}
	}
	return threats.Count() > g.Attackers(g.us, square, g.Occupied()).Count()
}

// sketch is one move as the mover sees it.
type sketch struct {
	shogiboard.Move
	// kind is the piece before the move, and has dropped added for a drop.
	kind int
	// safety is 0 if the move loses more than a pawn, 1 if less, 2 if it is an
	// even trade and 3 if nothing can take the piece.
	safety   int
	occupied shogiboard.Bitboard
}

const dropped = 16

func (g *glance) describe(moves []shogiboard.Move) {
	for _, m := range moves {
		g.sheet.Begin(m.USI())
		s := sketch{Move: m, kind: int(g.Mover(m).Kind()), occupied: g.Occupied().Or(shogiboard.Only(m.To()))}
		if m.IsDrop() {
			s.kind += dropped
		} else {
			s.occupied = s.occupied.Without(shogiboard.Only(m.From()))
		}
		g.describeExchange(&s)
		g.describePlace(&s)
		g.describeAims(&s)
		if m.IsDrop() {
			g.sheet.Note(handFact, s.kind, min(g.Hand(g.us).Count(m.Dropped()), 3), g.heat, 0)
		} else {
			g.describeDeparture(&s)
		}
	}
}

func (g *glance) describeExchange(s *sketch) {
	const aPawn = -150
	to := s.To()
	threats := g.threats(to, s.occupied)
	switch {
	case !threats.Any():
		s.safety = 3
	case g.Wins(s.Move, 0):
		s.safety = 2
	case g.Wins(s.Move, aPawn):
		s.safety = 1
	}
	promotion := bit(s.Promotes()) + bit(!s.IsDrop() && g.MayPromote(s.Move))
	victim := g.At(to).Kind()
	g.sheet.Note(safetyFact, s.kind, s.safety, promotion, g.heat)
	g.sheet.Note(contestFact, s.kind, min(threats.Count(), 3), min(g.Attackers(g.us, to, s.occupied).And(s.occupied).Count(), 3), grade(victim))
	if victim != logic.Empty {
		g.sheet.Note(captureFact, grade(logic.Kind(s.kind)), int(victim), s.safety, bit(to == g.last))
	}
	if gives := g.GivesCheck(s.Move); gives || g.InCheck() {
		g.sheet.Note(checkFact, s.kind, s.safety, bit(gives)+2*bit(g.InCheck()), g.heat)
	}
	rescues := !s.IsDrop() && g.endangered.Has(s.From())
	g.sheet.Note(urgencyFact, g.atStake, grade(victim), s.safety, bit(rescues)*grade(g.Mover(s.Move).Kind()))
}

// offset numbers the place of a square around another, out to some distance.
func (g *glance) offset(square, from shogiboard.Square, reach int) int {
	if from == shogiboard.NoSquare {
		return -1
	}
	a, b := square.SeenBy(g.us), from.SeenBy(g.us)
	return min(abs(a.File()-b.File()), reach)*16 + min(max(a.Rank()-b.Rank(), -reach), reach) + reach
}

func (g *glance) describePlace(s *sketch) {
	to := s.To()
	seen := to.SeenBy(g.us)
	g.sheet.Note(arrivalFact, s.kind, int(seen), 0, 0)
	g.sheet.Note(nearTheirKingFact, s.kind, g.offset(to, g.King(g.them), 4), 0, 0)
	g.sheet.Note(nearOurKingFact, s.kind, g.offset(to, g.King(g.us), 3), 0, 0)
	if g.last != shogiboard.NoSquare {
		g.sheet.Note(lastMoveFact, g.offset(to, g.last, 3), grade(g.At(g.last).Kind()), s.kind/dropped, s.safety/2)
	}
	if g.ownLast != shogiboard.NoSquare {
		g.sheet.Note(ownLastMoveFact, min(distance(to, g.ownLast), 4), bit(!s.IsDrop() && s.From() == g.ownLast), s.kind, 0)
	}
	for i, step := range [...][2]int{{0, -1}, {0, -2}, {0, 1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}} {
		file, rank := seen.File()+step[0], seen.Rank()+step[1]
		if uint(file) < 9 && uint(rank) < 9 {
			if square := shogiboard.At(file, rank).SeenBy(g.us); s.occupied.Has(square) {
				piece := g.At(square)
				g.sheet.Note(neighbourFact, s.kind, min(i, 3+(i-3)/2), int(piece.Kind()), bit(piece.Side() == g.us))
			}
		}
	}
	g.sheet.Note(rookFileFact, s.kind, bit(seen.File()+1 == g.rookFiles[0])+2*bit(seen.File()+1 == g.rookFiles[1]), seen.Rank(), 0)
}

// describeAims notes what the piece attacks and guards once it has moved.
func (g *glance) describeAims(s *sketch) {
	attacks := shogiboard.Attacks(g.Placed(s.Move), s.To(), s.occupied)
	var best, second int
	for victims := attacks.And(g.Side(g.them)); victims.Any(); victims = victims.Rest() {
		square := victims.First()
		kind := g.At(square).Kind()
		loose := !g.Attackers(g.them, square, s.occupied).Any()
		g.sheet.Note(threatFact, s.kind, grade(kind), bit(loose)+2*bit(square == g.last), s.safety/2)
		if loose || grade(kind) > grade(g.Placed(s.Move).Kind()) {
			best, second = max(best, grade(kind)), max(second, min(best, grade(kind)))
		}
	}
	g.sheet.Note(forkFact, best, second, s.safety, g.atStake)
	if attacks.And(s.occupied).Meets(g.endangered) {
		g.sheet.Note(guardFact, s.kind, g.atStake, s.safety, 0)
	}
	around := func(side logic.Side) int {
		if g.King(side) == shogiboard.NoSquare {
			return 0
		}
		return min(attacks.And(shogiboard.Around(g.King(side))).Count(), 3)
	}
	g.sheet.Note(pressureFact, around(g.them), around(g.us), s.safety+4*(s.kind/dropped), g.heat)
	if shogiboard.Slides(g.Placed(s.Move).Kind()) {
		g.sheet.Note(reachFact, s.kind, attacks.Count()/2, bit(attacks.Without(g.Side(g.us)).Meets(shogiboard.Zone(g.us))), 0)
	}
}

func (g *glance) describeDeparture(s *sketch) {
	from := s.From()
	origin, target := int(from.SeenBy(g.us)), int(s.To().SeenBy(g.us))
	g.sheet.Note(departureFact, s.kind, origin, 0, 0)
	g.sheet.Note(stepFact, s.kind, g.offset(s.To(), from, 3), g.heat, 0)
	g.sheet.Note(leavesOurKingFact, s.kind, g.offset(from, g.King(g.us), 3), 0, 0)
	if threats := g.threats(from, g.Occupied()); threats.Any() {
		g.sheet.Note(escapeFact, s.kind, bit(g.endangered.Has(from))+2*bit(g.last != shogiboard.NoSquare && threats.Has(g.last)), s.safety, 0)
	}
	// While the game is calm, the rooks and the king say what is being built.
	if g.heat <= 1 && g.At(s.To()) == 0 && distance(from, s.To()) <= 2 && g.King(g.us) != shogiboard.NoSquare {
		const centre = 5
		wings := bit(g.rookFiles[0] >= centre) + 2*bit(g.rookFiles[1] <= centre)
		g.sheet.Note(formationFact, s.kind, origin, target, wings)
		g.sheet.Note(formationFact, s.kind+dropped, target, g.King(g.us).SeenBy(g.us).File()/2, 0)
	}
	for sliders := g.Attackers(g.us, from, g.Occupied()); sliders.Any(); sliders = sliders.Rest() {
		behind := sliders.First()
		if piece := g.At(behind); shogiboard.Slides(piece.Kind()) {
			opened := shogiboard.Attacks(piece, behind, s.occupied).Without(shogiboard.Attacks(piece, behind, g.Occupied()))
			g.sheet.Note(unmaskFact, int(piece.Kind()), min(opened.Count(), 4), bit(opened.Meets(g.Side(g.them))), grade(logic.Kind(s.kind)))
		}
	}
}

func distance(a, b shogiboard.Square) int {
	return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank()))
}

func abs(n int) int { return max(n, -n) }

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
