package logic

// Owner says whose a piece or the token is.
type Owner uint8

// Nobody owns empty squares, gray stones and the token in the middle.
const (
	Nobody Owner = iota
	OwnedByFirst
	OwnedBySecond
)

// Side returns the owning side; o must not be Nobody.
func (o Owner) Side() Side { return Side(o - OwnedByFirst) }

// Kind is a kind of piece, in any game.
type Kind uint8

// The kinds. Pawn to Rook promote to the kind eight further on.
const (
	Empty Kind = iota
	Pawn
	Lance
	Knight
	Silver
	Bishop
	Rook
	Gold
	King
	PromotedPawn
	PromotedLance
	PromotedKnight
	PromotedSilver
	Horse
	Dragon
	Stone
)

const promotionStep = PromotedPawn - Pawn

// Promoted returns k's promoted face, or k if it has none.
func (k Kind) Promoted() Kind {
	if Pawn <= k && k <= Rook {
		return k + promotionStep
	}
	return k
}

// Unpromoted returns the kind that k is in hand.
func (k Kind) Unpromoted() Kind {
	if PromotedPawn <= k && k <= Dragon {
		return k - promotionStep
	}
	return k
}

// Piece is the content of a square. The zero value is an empty square.
type Piece struct {
	Kind  Kind
	Owner Owner
}

// Hand counts the captured pieces of one side, indexed by Kind.
type Hand [Gold + 1]int

// Board is a position as plain data. Squares count in reading order as the
// first player sees them: square 0 is a1 in the disc games and 9a in Shogi.
type Board struct {
	Size  int
	Cells []Piece
	Turn  Side
	// Hands are Shogi's captured pieces.
	Hands [2]Hand
	// Token is the holder of Tricolor's token.
	Token Owner

	// Check reports that the side to move is in check.
	Check bool
	// Entered reports whose king stands in the promotion zone.
	Entered [2]bool
	// Points are each side's stones, or in Shogi its declaration points.
	Points [2]int
}

// Target is the sort of thing that a click lands on.
type Target uint8

// The targets. OnHand is always the hand of the side to move.
const (
	OnSquare Target = iota
	OnHand
	OnChoice
)

// Click is one step in spelling a move.
type Click struct {
	Target Target
	// Index is a square, a Kind, or Promote or Decline.
	Index int
}

// The answers to the promotion question, in the order they are offered.
const (
	Promote = iota
	Decline
)
