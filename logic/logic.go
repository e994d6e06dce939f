// Package logic is the vocabulary that all games share outside the search:
// games, positions, moves, boards and outcomes.
package logic

import "slices"

// Side is a seat at the board.
type Side uint8

// The two seats. In a handicap game Second moves first.
const (
	First Side = iota
	Second
)

// Other returns the opposing side.
func (s Side) Other() Side { return s ^ 1 }

// Owner returns s as the owner of a piece.
func (s Side) Owner() Owner { return Owner(s) + OwnedByFirst }

// String returns "first" or "second".
func (s Side) String() string {
	if s == First {
		return "first"
	}
	return "second"
}

// Move is a move in its game's canonical text: "f5", "pass", "7g7f", "P*5e".
type Move string

const (
	// Pass is the forced pass of the disc games.
	Pass Move = "pass"
	// Declare is Shogi's entering-king declaration.
	Declare Move = "win"
)

// Game is one set of rules. Implementations are comparable and hold no state.
type Game interface {
	// Name is "reversi", "tricolor" or "shogi".
	Name() string
	// Start returns the usual starting position.
	Start() Position
	// Parse reads the text that Position.String writes. An impossible
	// position gives a *SetupError.
	Parse(text string) (Position, error)
	// Arrange builds a position from Cells, Hands, Token and Turn. An
	// impossible position gives a *SetupError.
	Arrange(board Board) (Position, error)
	// ParseMove turns a move as people type it (either case, full-width)
	// into its canonical text. It does not judge legality.
	ParseMove(text string) (Move, error)
}

// Position is an immutable state of a game that knows how it was reached.
// It is safe for concurrent use.
type Position interface {
	Game() Game
	// String is the text that Game.Parse reads.
	String() string
	Turn() Side
	// Legal lists the legal moves, without Declare: Pass alone when it is
	// forced, and nothing once the game is over.
	Legal() []Move
	// Play returns the position after m, or an *IllegalMoveError.
	Play(m Move) (Position, error)
	// Previous returns the position before this one and the move between
	// them, or nil where the game began.
	Previous() (Position, Move)
	Outcome() Outcome
	// Board returns a fresh copy of the position as plain data.
	Board() Board
	// Clicks spells a legal move. Pass and Declare have no clicks.
	Clicks(m Move) []Click
	// Spell returns the move, legal or not, that clicks would mean, so that
	// Play can say why it is refused.
	Spell(clicks []Click) (Move, bool)
}

// History returns the position where p's game began and the moves since.
func History(p Position) (start Position, moves []Move) {
	for {
		before, move := p.Previous()
		if before == nil {
			slices.Reverse(moves)
			return p, moves
		}
		p, moves = before, append(moves, move)
	}
}

// MustPass reports whether passing is the only legal move.
func MustPass(p Position) bool {
	legal := p.Legal()
	return len(legal) == 1 && legal[0] == Pass
}

// Advance plays m, after a forced pass if one was left out.
func Advance(p Position, m Move) (Position, error) {
	next, err := p.Play(m)
	if err == nil || m == Pass || !MustPass(p) {
		return next, err
	}
	passed, err := p.Play(Pass)
	if err != nil {
		return nil, err
	}
	return passed.Play(m)
}
