package tricolorboard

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

// GoesOn reports, if it can tell cheaply, that no move can end the game. A Play
// that flanks only opposing stones survives any other move of the mover's, as
// its nearest stone turns gray at most; of two such Plays, one will be left.
func (b *Board) GoesOn() bool {
	own, opposing, empty := b.Own(), b.Opposing(), b.Empty()
	inRow := func(own, opposing uint64) uint64 { return (own<<1&opposing)<<1 | (own>>1&opposing)>>1 }
	across := func(own, opposing uint64, step uint) uint64 {
		return (own<<step&opposing)<<step | (own>>step&opposing)>>step
	}
	even := empty.Even & (inRow(own.Even, opposing.Even) | across(own.Even, opposing.Odd, rowStep))
	odd := empty.Odd & (inRow(own.Odd, opposing.Odd) | across(own.Odd, opposing.Even, rowStep))
	if either := even | odd; either&(either-1) != 0 {
		return true
	}
	withoutGray := Board{own, opposing}
	return withoutGray.Moves().And(empty).Count() >= 2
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
