// Package plain is Tricolor on a plain array, written straight from
// the rules. Tests check the bitboards against it, and time them against it.
package plain

// Cell is the content of a square. Stones are signed so that flanking is
// adding the mover's colour.
type Cell int8

// The contents of a square.
const (
	White Cell = iota - 1
	Gray
	Black
	Empty
)

const size = 9

// Pass is the move that is not a square.
const Pass = size * size

// Position is the stones, the side to move, and the token: Gray in the middle.
type Position struct {
	Cells       [size][size]Cell
	Turn, Token Cell
	plays       int8
}

// Game is a position with those before it.
type Game struct {
	Position
	past []Position
}

// New returns a game at the start.
func New() *Game {
	g := &Game{Position: Position{Turn: Black}, past: make([]Position, 0, 1024)}
	for square := range size * size {
		g.Cells[square/size][square%size] = Empty
	}
	copy(g.Cells[3][3:], []Cell{Gray, Black, White})
	copy(g.Cells[4][3:], []Cell{White, Gray, Black})
	copy(g.Cells[5][3:], []Cell{Black, White, Gray})
	return g
}

// String returns the text of the position.
func (p *Position) String() string {
	var text []byte
	for _, row := range p.Cells {
		for _, cell := range row {
			text = append(text, "OGX-"[cell-White])
		}
	}
	return string(append(text, ' ', "O-X"[p.Turn-White], ' ', "O-X"[p.Token-White]))
}

var directions = [8][2]int{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}

// run returns how many stones the mover flanks from a square in one direction.
func (p *Position) run(row, column int, direction [2]int) int {
	for length := 0; ; length++ {
		row, column = row+direction[0], column+direction[1]
		if row < 0 || row >= size || column < 0 || column >= size || p.Cells[row][column] == Empty {
			return 0
		}
		if p.Cells[row][column] == p.Turn {
			return length
		}
	}
}

func (p *Position) flanks(row, column int) bool {
	for _, direction := range directions {
		if p.run(row, column, direction) > 0 {
			return true
		}
	}
	return false
}

func (p *Position) apply(move int) {
	if move != Pass {
		row, column := move/size, move%size
		for _, direction := range directions {
			for step := p.run(row, column, direction); step > 0; step-- {
				p.Cells[row+step*direction[0]][column+step*direction[1]] += p.Turn
			}
		}
		if p.Cells[row][column] == Gray {
			p.Token -= p.Turn
		} else {
			p.plays++
		}
		p.Cells[row][column] = p.Turn
	}
	p.Turn = -p.Turn
}

// Play makes a move, which is not checked.
func (g *Game) Play(move int) {
	g.past = append(g.past, g.Position)
	g.apply(move)
}

// Undo takes back the last move.
func (g *Game) Undo() {
	last := len(g.past) - 1
	g.Position, g.past = g.past[last], g.past[:last]
}

func (g *Game) repeats(change int) bool {
	next := g.Position
	next.apply(change)
	for i := len(g.past) - 1; i >= 0 && g.past[i].plays == next.plays; i-- {
		if g.past[i] == next {
			return true
		}
	}
	return false
}

func (g *Game) allows(square int, kind Cell) bool {
	row, column := square/size, square%size
	if g.Cells[row][column] != kind || kind == Gray && g.Token == -g.Turn {
		return false
	}
	return g.flanks(row, column) && (kind == Empty || !g.repeats(square))
}

// Moves appends the legal Plays, then the legal Changes, in reading order.
func (g *Game) Moves(list []int) []int {
	for _, kind := range [...]Cell{Empty, Gray} {
		for square := range size * size {
			if g.allows(square, kind) {
				list = append(list, square)
			}
		}
	}
	return list
}

func (g *Game) stuck() bool {
	for square := range size * size {
		if g.allows(square, Empty) || g.allows(square, Gray) {
			return false
		}
	}
	return true
}

func (p *Position) full() bool {
	for square := range size * size {
		if p.Cells[square/size][square%size] == Empty {
			return false
		}
	}
	return true
}

// Over reports whether the game has ended.
func (g *Game) Over() bool {
	if g.full() {
		return true
	}
	if !g.stuck() {
		return false
	}
	g.Play(Pass)
	defer g.Undo()
	return g.stuck()
}

// Lead returns the mover's stones minus the opponent's.
func (p *Position) Lead() (lead int) {
	for _, row := range p.Cells {
		for _, cell := range row {
			if cell != Empty {
				lead += int(cell * p.Turn)
			}
		}
	}
	return lead
}

// Winner returns who wins if the game ends here, or Gray for a draw.
func (p *Position) Winner() Cell {
	switch lead := p.Lead(); {
	case lead > 0:
		return p.Turn
	case lead < 0:
		return -p.Turn
	default:
		return p.Token
	}
}
