package bitboard

// Board is the stones as the side to move sees them. A gray stone is in both
// sets, which makes Theirs exactly the stones that the mover can flank.
type Board struct{ Ours, Theirs Set }

// Own returns the mover's stones.
func (b Board) Own() Set { return b.Ours.Without(b.Theirs) }

// Opposing returns the opponent's stones.
func (b Board) Opposing() Set { return b.Theirs.Without(b.Ours) }

// Gray returns the gray stones.
func (b Board) Gray() Set { return b.Ours.And(b.Theirs) }

// Empty returns the empty squares.
func (b Board) Empty() Set {
	return Set{evenRows &^ (b.Ours.Even | b.Theirs.Even), oddRows &^ (b.Ours.Odd | b.Theirs.Odd)}
}

// Lead returns the mover's stones minus the opponent's.
func (b Board) Lead() int { return b.Ours.Count() - b.Theirs.Count() }

// Passed returns the board as the opponent sees it.
func (b Board) Passed() Board { return Board{b.Theirs, b.Ours} }

// Moves returns the empty and the gray squares from which the mover flanks
// something. Whether the token and the past allow a Change is not its concern.
func (b Board) Moves() Set {
	even, odd := moves(b.Ours.Even, b.Ours.Odd, b.Theirs.Even, b.Theirs.Odd)
	return Set{even, odd}
}

// Flanked returns the stones that a move on square would flank.
func (b Board) Flanked(square Square) Set {
	even, odd := flanked(b.Ours.Even, b.Ours.Odd, b.Theirs.Even, b.Theirs.Odd, &rays[square%Span])
	return Set{even, odd}
}

// After returns the board, as the opponent sees it, once the mover has taken
// the square in move and flanked the given stones.
func (b Board) After(move, flanked Set) Board {
	return Board{
		Ours: Set{
			b.Theirs.Even &^ (flanked.Even&b.Ours.Even | move.Even),
			b.Theirs.Odd &^ (flanked.Odd&b.Ours.Odd | move.Odd),
		},
		Theirs: Set{b.Ours.Even | flanked.Even | move.Even, b.Ours.Odd | flanked.Odd | move.Odd},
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
