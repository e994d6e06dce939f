// Package plain reads and writes records that are little more than their moves:
// Reversi and Tricolor transcripts, SFEN and USI, and any game's position
// followed by moves. It takes them as people type and paste them.
package plain

import (
	"cmp"
	"iter"
	"strings"

	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
)

const (
	// probe is how many moves are replayed to tell games apart. A list of that
	// many is all but never legal in two games, or from two positions.
	probe = 12
	// shortestOpening is the fewest moves that an unnumbered line needs to count
	// as a game of its own, rather than as a mistake in a wrapped game above it.
	shortestOpening = 4
)

// row is what a line holds, in this order. It may span the lines of a board.
type row struct {
	offset, line int
	// words are a title or a label.
	words string
	// doubtful words have something like a move among them.
	doubtful bool
	// position is the text of a starting position of game.
	position string
	game     logic.Game
	moves    []string
	// number is that of the first move, or 0.
	number int
	remark string
	// guessedTurn reports that a diagram did not say who is to move.
	guessedTurn bool
}

// dialect is the spelling of one family of games.
type dialect interface {
	// starts returns the usual start of each game, the likelier first.
	starts() []logic.Position
	// scan reads the row that text begins with, and returns its length.
	scan(text string) (r row, size int)
	// move returns the move that a token means.
	move(pos logic.Position, token string) (logic.Move, logic.Refusal)
	// ending returns the outcome that a token states, if it does.
	ending(pos logic.Position, token string) (logic.Outcome, bool)
}

// Reader reads one dialect.
type Reader struct {
	dialect dialect
	starts  []logic.Position
}

// Transcripts returns the Reader of Reversi and Tricolor.
func Transcripts() Reader { return Reader{discs{}, discs{}.starts()} }

// USI returns the Reader of Shogi.
func USI() Reader { return Reader{usi{}, usi{}.starts()} }

// Recognize reports whether text begins with a position or moves.
func (r Reader) Recognize(text string) bool {
	row, _ := r.dialect.scan(text)
	return row.game != nil || len(row.moves) > 0
}

func (r Reader) rows(game codec.Chunk) iter.Seq[row] {
	return func(yield func(row) bool) {
		for offset, line := 0, game.Line; offset < len(game.Text); {
			row, size := r.dialect.scan(game.Text[offset:])
			row.offset, row.line = offset, line
			if !yield(row) {
				return
			}
			line += strings.Count(game.Text[offset:offset+size], "\n")
			offset += size
		}
	}
}

// replay returns how many of moves are legal from pos.
func (r Reader) replay(pos logic.Position, moves []string) int {
	return codec.CountLegal(pos, moves, r.dialect.move)
}

// start returns the start from which the first moves replay furthest, and
// whether they all do. A title that names a game settles a tie.
func (r Reader) start(moves []string, title string) (start logic.Position, legal bool) {
	moves = moves[:min(len(moves), probe)]
	best := -1
	for _, candidate := range r.starts {
		named := strings.Contains(strings.ToLower(title), candidate.Game().Name())
		if best == len(moves) && !named {
			continue
		}
		if count := r.replay(candidate, moves); count > best || count == best && named {
			start, best = candidate, count
		}
	}
	return start, best == len(moves)
}

// draft is a game as far as it has been seen.
type draft struct {
	title    string
	position string
	game     logic.Game
	moves    []string
}

func (d *draft) begun() bool { return d.game != nil || len(d.moves) > 0 }

func (d *draft) add(row row) {
	if !d.begun() && d.title == "" {
		d.title = row.words
	}
	if row.game != nil {
		d.position, d.game = row.position, row.game
	}
	d.moves = append(d.moves, row.moves...)
}

func (r Reader) origin(d *draft) (logic.Position, error) {
	if d.game != nil {
		return d.game.Parse(d.position)
	}
	start, _ := r.start(d.moves, d.title)
	return start, nil
}

// head returns as much of a game as tells where it starts.
func (r Reader) head(game codec.Chunk) (d draft, line int) {
	for row := range r.rows(game) {
		line = row.line
		d.add(row)
		if d.game != nil || len(d.moves) >= probe {
			break
		}
	}
	return d, line
}

// Summarize finds the game and the title.
func (r Reader) Summarize(game codec.Chunk) codec.Summary {
	d, _ := r.head(game)
	if d.game == nil {
		start, _ := r.start(d.moves, d.title)
		d.game = start.Game()
	}
	return codec.Summary{Game: d.game, Event: d.title}
}

// Parse reads one game.
func (r Reader) Parse(game codec.Chunk, b *codec.Builder) error {
	d, line := r.head(game)
	start, err := r.origin(&d)
	if err != nil {
		return codec.At(line, err)
	}
	at := b.Begin(start)
	for row := range r.rows(game) {
		switch {
		case row.words == "":
		case at.Ply == 0 && b.Tag(codec.TagTitle) == "":
			b.AddTag(codec.TagTitle, row.words)
		case row.doubtful && at.Ply > 0:
			b.Keep(at, row.words, row.line)
		default:
			b.AddComment(at, row.words)
		}
		if row.guessedTurn {
			b.Warn(row.line, "the diagram does not say who is to move, so that was taken from the number of stones")
		}
		for _, text := range row.moves {
			at = r.play(b, at, codec.Token{Text: text, Line: row.line})
			if b.Failed() {
				return nil
			}
		}
		if row.remark != "" {
			b.AddComment(at, row.remark)
		}
	}
	return nil
}

func (r Reader) play(b *codec.Builder, at codec.Cursor, token codec.Token) codec.Cursor {
	// Past an illegal move there is no turn, and the rules name the loser.
	if outcome, ok := r.dialect.ending(cmp.Or(at.Position, b.Root.Position), token.Text); ok {
		b.Decide(at, outcome, token.Line)
		return at
	}
	if !at.Live() {
		return b.Refuse(at, logic.NotAMove, token)
	}
	move, refusal := r.dialect.move(at.Position, token.Text)
	if at.Verdict.Over() {
		refusal = logic.GameOver
	}
	if refusal != "" {
		return b.Refuse(at, refusal, token)
	}
	return b.Play(at, move, token)
}

// firstLine returns text's first line and its length with the line ending.
func firstLine(text string) (line string, size int) {
	line, rest, _ := strings.Cut(text, "\n")
	return line, len(text) - len(rest)
}

func mainLine(rec *record.Record) []string {
	var moves []string
	for n := range codec.Line(rec.Root.Next()) {
		moves = append(moves, string(n.Move))
	}
	return moves
}
