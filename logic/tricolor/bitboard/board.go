package bitboard

// Board is the stones as the side to move sees them. A gray stone is in both
// sets, which makes Theirs exactly the stones that the mover can flank.
type Board struct{ Ours, Theirs Set }

// Own returns the mover's stones.
func (b *Board) Own() Set { return b.Ours.Without(b.Theirs) }

// Opposing returns the opponent's stones.
func (b *Board) Opposing() Set { return b.Theirs.Without(b.Ours) }

// Gray returns the gray stones.
func (b *Board) Gray() Set { return b.Ours.And(b.Theirs) }

// Empty returns the empty squares.
func (b *Board) Empty() Set {
	return Set{evenRows &^ (b.Ours.Even | b.Theirs.Even), oddRows &^ (b.Ours.Odd | b.Theirs.Odd)}
}

// Lead returns the mover's stones minus the opponent's.
func (b *Board) Lead() int { return b.Ours.Count() - b.Theirs.Count() }

// Passed returns the board as the opponent sees it.
func (b *Board) Passed() Board { return Board{b.Theirs, b.Ours} }

// Moves returns the empty and the gray squares from which the mover flanks
// something. Whether the token and the past allow a Change is not its concern.
func (b *Board) Moves() (squares Set) {
	moves(&squares, b)
	return squares
}

// HasShortPlay reports whether the mover can flank a single stone along a row
// or a column. It is a cheap proof, nearly always there, that the game goes on.
func (b *Board) HasShortPlay() bool {
	own, empty := b.Own(), b.Empty()
	inRow := b.Theirs.Even & (own.Even<<1&(empty.Even>>1) | own.Even>>1&(empty.Even<<1))
	inColumn := b.Theirs.Odd & (own.Even<<rowStep&(empty.Even>>rowStep) | own.Even>>rowStep&(empty.Even<<rowStep))
	return inRow|inColumn != 0
}

// Mobility holds the Moves of both sides.
type Mobility struct{ Ours, Theirs Set }

// Set finds the Moves of both sides.
func (m *Mobility) Set(b *Board) { mobility(m, b) }

// Play sets b to the board, as the opponent sees it, after a Play or a Change
// on before. The move is not checked. Writing in place spares the processor
// from reading back in one piece what it has just stored in several.
func (b *Board) Play(before *Board, move Square) { play(b, before, &stars[move%Span]) }

// Touched returns the move that led from before to b, and what it flanked.
func (b *Board) Touched(before *Board) Set {
	return Set{
		b.Theirs.Even&^before.Ours.Even | before.Theirs.Even&^b.Ours.Even,
		b.Theirs.Odd&^before.Ours.Odd | before.Theirs.Odd&^b.Ours.Odd,
	}
}

// Token is where the token rests, as the side to move sees it.
type Token int8

// The places of the token.
const (
	WithOpponent Token = iota - 1
	InMiddle
	WithMover
)

// Passed returns the token as the opponent sees it after a Play or a pass.
func (t Token) Passed() Token { return -t }

// Changed returns the token as the opponent sees it after a Change.
func (t Token) Changed() Token { return 1 - t }
