package logic

import "sanban/internal/phrase"

// Refusal is why a move is illegal, in English words that also serve as the
// key for translations.
type Refusal string

// Refusals in any game.
const (
	NotAMove    Refusal = "that is not a move"
	GameOver    Refusal = "the game is over"
	Occupied    Refusal = "the square is occupied"
	NotYourTurn Refusal = "it is not your turn"
	CannotPass  Refusal = "you may pass only when you have no move"
)

// Refusals in the disc games.
const (
	FlanksNothing     Refusal = "it flanks nothing"
	TokenWithOpponent Refusal = "the token is with your opponent"
	RepeatsPosition   Refusal = "it repeats a position"
)

// Refusals in Shogi.
const (
	NoPieceThere   Refusal = "you have no piece on that square"
	NotInHand      Refusal = "you have no such piece in hand"
	CannotReach    Refusal = "the piece cannot move there"
	KingInCheck    Refusal = "your king would be in check"
	TwoPawns       Refusal = "two pawns on this file"
	PawnDropMate   Refusal = "a pawn may not be dropped to give mate"
	NoFurtherMove  Refusal = "the piece could never move again"
	CannotPromote  Refusal = "the piece cannot promote on this move"
	KingNotEntered Refusal = "your king has not entered the promotion zone"
	DeclareInCheck Refusal = "you cannot declare while in check"
	TooFewInZone   Refusal = "you need ten pieces beside the king in the promotion zone"
	TooFewPoints   Refusal = "you have too few points to declare"
)

// IllegalMoveError is returned by Position.Play.
type IllegalMoveError struct {
	Move   Move
	Reason Refusal
}

func (e *IllegalMoveError) Error() string { return e.Phrase().Error() }

// Phrase returns the error in a form that can be translated.
func (e *IllegalMoveError) Phrase() error {
	return phrase.Errorf("illegal move %s: %s", e.Move, phrase.Words(e.Reason))
}

// Flaw is what makes a position impossible, in English words that also serve
// as the key for translations.
type Flaw string

// The flaws. DoubledPawns and DeadPiece are only warnings, because composed
// problems have them.
const (
	WrongBoard      Flaw = "the board does not belong to this game"
	NoStones        Flaw = "there are no stones on the board"
	TooManyKings    Flaw = "a side has more than one king"
	NoKings         Flaw = "there is no king on the board"
	TooManyPieces   Flaw = "there are more pieces of a kind than a set holds"
	OpponentInCheck Flaw = "the side that is not to move is in check"
	DoubledPawns    Flaw = "a side has two pawns on one file"
	DeadPiece       Flaw = "a piece stands where it can never move"
)

// SetupError says why a position cannot be played.
type SetupError struct {
	Flaw Flaw
	// Detail names the square or piece at fault, if there is one.
	Detail string
}

func (e *SetupError) Error() string { return e.Phrase().Error() }

// Phrase returns the error in a form that can be translated.
func (e *SetupError) Phrase() error {
	if e.Detail == "" {
		return phrase.Errorf("%s", phrase.Words(e.Flaw))
	}
	return phrase.Errorf("%s (%s)", phrase.Words(e.Flaw), phrase.Words(e.Detail))
}

// Warnings lists the flaws of p's setup that do not prevent play.
func Warnings(p Position) []*SetupError {
	if warner, ok := p.(interface{ Warnings() []*SetupError }); ok {
		return warner.Warnings()
	}
	return nil
}
