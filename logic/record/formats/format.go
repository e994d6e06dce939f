// Package formats reads and writes game records in every supported format.
// Format, game and encoding are found from the content.
package formats

import (
	"slices"
	"strings"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record/internal/codec"
)

// Format names a file format.
type Format string

// The formats.
const (
	// JSON is Sanban's own format, the only one that loses nothing.
	JSON Format = "json"
	// KIF and KI2 are written as Shift_JIS, KIFU and KI2U as UTF-8.
	KIF  Format = "kif"
	KIFU Format = "kifu"
	KI2  Format = "ki2"
	KI2U Format = "ki2u"
	CSA  Format = "csa"
	JKF  Format = "jkf"
	// SFEN is the position at the end of the main line.
	SFEN Format = "sfen"
	// USI is a "position … moves …" command.
	USI Format = "usi"
	// Transcript is "f5 d6 c3", with its passes spelled.
	Transcript Format = "txt"
	// Compact is "f5d6c3" without passes, as other Reversi programs paste it.
	Compact Format = "compact"
	GGF     Format = "ggf"
	PGN     Format = "pgn"
	SGF     Format = "sgf"
	// WTHOR is read but not written.
	WTHOR Format = "wthor"
	// Quest is Othello Quest's JSON, which is read but not written.
	Quest Format = "quest"
)

// The limits, past which a file or game is refused with ErrLimit.
const (
	// MaxBytes is the size of a file.
	MaxBytes = codec.MaxBytes
	// MaxGames is the number of games in a file.
	MaxGames = codec.MaxGames
	// MaxPlies is the length of any one line of play.
	MaxPlies = codec.MaxPlies
	// MaxMoves is the number of moves in a game with all its variations.
	MaxMoves = codec.MaxMoves
	// MaxNesting is the depth of variations within variations.
	MaxNesting = codec.MaxNesting
)

// ErrLimit is wrapped by every error about an exceeded limit.
var ErrLimit = codec.ErrLimit

// ErrRounded matches the warnings of Write that say only that times or
// evaluations were rounded to the format's unit.
var ErrRounded = codec.ErrRounded

type (
	// Summary is what a list of games shows: Game (nil if it is none that is
	// played here), Players, Date and Event.
	Summary = codec.Summary
	// SyntaxError is text that cannot be read: its Line and the cause Err.
	SyntaxError = codec.SyntaxError
	// MoveError is an illegal move in a record: its Line, Ply and Text,
	// whether it is in a Variation, and the cause Err.
	MoveError = codec.MoveError
)

// Extension returns the usual ending of a file name, with its dot.
func (f Format) Extension() string {
	switch f {
	case Compact:
		return ".txt"
	case WTHOR:
		return ".wtb"
	case Quest:
		return ".json"
	}
	return "." + string(f)
}

// All returns the formats that Write knows.
func All() []Format {
	return []Format{JSON, KIF, KIFU, KI2, KI2U, CSA, JKF, SFEN, USI, Transcript, Compact, GGF, PGN, SGF}
}

// For returns the formats that a record of game can be written in, JSON first.
func For(game logic.Game) []Format {
	switch game.Name() {
	case "shogi":
		return []Format{JSON, KIF, KIFU, KI2, KI2U, CSA, JKF, SFEN, USI}
	case "reversi":
		return []Format{JSON, Transcript, Compact, GGF, PGN, SGF}
	case "tricolor":
		return []Format{JSON, Transcript}
	}
	return []Format{JSON}
}

// Named returns the writable format with that name or extension.
func Named(name string) (Format, error) {
	format := Format(strings.ToLower(strings.TrimPrefix(name, ".")))
	if !slices.Contains(All(), format) {
		return "", phrase.Errorf("unknown format %q: use %s", name, join(All()))
	}
	return format, nil
}

func join(formats []Format) string {
	names := make([]string, len(formats))
	for i, format := range formats {
		names[i] = string(format)
	}
	return strings.Join(names, ", ")
}
