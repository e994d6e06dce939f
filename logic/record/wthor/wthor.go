// Package wthor reads the WTHOR base of the Fédération Française d'Othello:
// games (.wtb) and the lists of players (.JOU) and tournaments (.TRN).
// It hands out plain data and plays no moves, so it suits bulk work.
package wthor

import (
	"bytes"
	"encoding/binary"
	"iter"
	"strings"

	"sanban/internal/phrase"

	"golang.org/x/text/encoding/charmap"
)

const (
	headerSize     = 16
	gameSize       = 68
	playerSize     = 20
	tournamentSize = 26
)

// Base is the games of one file.
type Base struct {
	// Year is when the games were played.
	Year int
	// Promised is the number of games by the header. It differs from Len if
	// the file was cut short or added to.
	Promised int
	// Depth is the number of empty squares at which Game.Perfect was solved.
	Depth int
	games []byte
}

// Game is one game, as the file has it.
type Game struct {
	// Tournament, Black and White are places in the lists.
	Tournament, Black, White int
	// Score is Black's discs at the end, with the empty squares to the winner.
	Score int
	// Perfect is Black's score under perfect play from Base.Depth empty squares.
	Perfect int
	// Moves are 10×row + column, both counted from 1. Passes are left out.
	Moves []byte
}

// Square turns one of Game.Moves into a square in reading order (a1 is 0, b1
// is 1), and returns false if it is none.
func Square(move byte) (int, bool) {
	row, column := move/10-1, move%10-1
	return int(row)*8 + int(column), row < 8 && column < 8
}

// Is reports whether data begins like a file of games or a list.
func Is(data []byte) bool {
	return len(data) >= headerSize && 19 <= data[0] && data[0] <= 21 && data[1] <= 99 && data[2] <= 12 && data[3] <= 31 &&
		data[7] == 0
}

// Parse checks the header of a file of games. The Base shares data's memory.
func Parse(data []byte) (*Base, error) {
	if !Is(data) {
		return nil, phrase.Errorf("not a WTHOR file")
	}
	base := &Base{
		Year:     int(binary.LittleEndian.Uint16(data[10:])),
		Promised: int(binary.LittleEndian.Uint32(data[4:])),
		Depth:    int(data[14]),
		games:    data[headerSize:],
	}
	if base.Depth == 0 {
		base.Depth = 22 // Before 2001 the depth was fixed and not stored.
	}
	switch size, puzzles, names := data[12], data[13], binary.LittleEndian.Uint16(data[8:]); {
	case size != 0 && size != 8:
		return nil, phrase.Errorf("a WTHOR file of %d×%d games: only 8×8 is played here", size, size)
	case puzzles == 1:
		return nil, phrase.Errorf("a WTHOR file of solitaires, not of games")
	case names != 0 && base.Promised == 0:
		return nil, phrase.Errorf("a WTHOR list of names, not of games: open a .wtb file beside it")
	}
	return base, nil
}

// Len returns the number of whole games in the file.
func (b *Base) Len() int { return len(b.games) / gameSize }

// Damage says why the file is not the size that its header promises, or is nil.
func (b *Base) Damage() error {
	if len(b.games) == b.Promised*gameSize {
		return nil
	}
	return phrase.Errorf("the header promises %d games, but the file holds %d and %d stray bytes",
		b.Promised, b.Len(), len(b.games)%gameSize)
}

// Game returns game i, counted from 0, without allocating.
func (b *Base) Game(i int) Game {
	data := b.games[i*gameSize : (i+1)*gameSize]
	return Game{
		Tournament: int(binary.LittleEndian.Uint16(data)),
		Black:      int(binary.LittleEndian.Uint16(data[2:])),
		White:      int(binary.LittleEndian.Uint16(data[4:])),
		Score:      int(data[6]),
		Perfect:    int(data[7]),
		Moves:      bytes.TrimRight(data[8:], "\x00"),
	}
}

// All yields every game.
func (b *Base) All() iter.Seq[Game] {
	return func(yield func(Game) bool) {
		for i := range b.Len() {
			if !yield(b.Game(i)) {
				return
			}
		}
	}
}

// Players reads a list of players.
func Players(data []byte) ([]string, error) { return names(data, playerSize) }

// Tournaments reads a list of tournaments.
func Tournaments(data []byte) ([]string, error) { return names(data, tournamentSize) }

func names(data []byte, size int) ([]string, error) {
	if !Is(data) {
		return nil, phrase.Errorf("not a WTHOR list")
	}
	list := make([]string, binary.LittleEndian.Uint16(data[8:]))
	data = data[headerSize:]
	if len(list) == 0 || len(data) < len(list)*size {
		return nil, phrase.Errorf("the list promises %d names, but holds %d", len(list), len(data)/size)
	}
	decoder := charmap.Windows1252.NewDecoder()
	for i := range list {
		name, _, _ := bytes.Cut(data[i*size:(i+1)*size], []byte{0})
		text, err := decoder.Bytes(name)
		if err != nil {
			return nil, err
		}
		list[i] = strings.TrimSpace(string(text))
	}
	return list, nil
}
