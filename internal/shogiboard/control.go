package shogiboard

import "sanban/logic"

// maxSliders counts the lances, bishops and rooks of a set.
const maxSliders = 8

// Control is what one side's pieces attack, leaving out its king.
type Control struct {
	// Once, Twice and Thrice hold the squares with at least so many attackers.
	Once, Twice, Thrice Bitboard
	// By holds the attacks of each group of Board.Movers.
	By      [logic.King]Bitboard
	sliders [maxSliders]Slider
	count   int
}

// Slider is a lance, bishop, rook, horse or dragon with its attacks.
type Slider struct {
	Attacks Bitboard
	Kind    logic.Kind
}

// Sliders lists the side's long-range pieces.
func (c *Control) Sliders() []Slider { return c.sliders[:c.count] }

func (c *Control) add(group logic.Kind, attacks Bitboard) {
	c.By[group] = c.By[group].Or(attacks)
	c.Thrice = c.Thrice.Or(c.Twice.And(attacks))
	c.Twice = c.Twice.Or(c.Once.And(attacks))
	c.Once = c.Once.Or(attacks)
}

// Survey fills in what each side attacks.
func (b *Board) Survey(control *[2]Control) {
	b.survey(logic.First, &control[logic.First])
	b.survey(logic.Second, &control[logic.Second])
}

func (b *Board) survey(side logic.Side, c *Control) {
	own, occupied := b.Side(side), b.Occupied()
	pawns := b.movers[logic.Pawn].And(own).Forward(side)
	c.Once, c.Twice, c.Thrice, c.count = pawns, Bitboard{}, Bitboard{}, 0
	c.By = [logic.King]Bitboard{logic.Pawn: pawns}

	steppers := b.movers[logic.Knight].Or(b.movers[logic.Silver]).Or(b.movers[logic.Gold]).And(own)
	for ; steppers.Any(); steppers = steppers.Rest() {
		from := steppers.First()
		piece := b.cells[from]
		c.add(groups[piece.Kind()][0]&7, Reach(piece, from))
	}
	sliders := b.movers[logic.Lance].Or(b.movers[logic.Bishop]).Or(b.movers[logic.Rook]).And(own)
	for ; sliders.Any(); sliders = sliders.Rest() {
		from := sliders.First()
		piece := b.cells[from]
		attacks := Attacks(piece, from, occupied)
		c.add(piece.Kind()&7, attacks)
		c.sliders[c.count%maxSliders] = Slider{attacks, piece.Kind()}
		c.count++
	}
}
