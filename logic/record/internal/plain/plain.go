// Package plain reads and writes records that are little more than their moves:
// Reversi and Tricolor transcripts, SFEN and USI, and any game's position
// followed by moves. It takes them as people type and paste them.
package plain

import (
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
	// as a game of its own, rather than as a mistake in the game above it.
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

// peek is scan, but it may stop after the first moves of a long line.
func (r Reader) peek(text string) (row, int) {
	line, size := firstLine(text)
	for _, prefix := range [...]int{48, 160} {
		if prefix >= len(line) {
			break
		}
		// The last move may have been cut in two.
		if row, _ := r.dialect.scan(line[:prefix]); len(row.moves) > probe || row.game != nil && len(row.moves) > 1 {
			row.moves = row.moves[:len(row.moves)-1]
			return row, size
		}
	}
	return r.dialect.scan(text)
}

func rows(game codec.Chunk, scan func(text string) (row, int)) iter.Seq[row] {
	return func(yield func(row) bool) {
		for offset, line := 0, game.Line; offset < len(game.Text); {
			row, size := scan(game.Text[offset:])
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
	for i, token := range moves {
		move, refusal := r.dialect.move(pos, token)
		if refusal != "" {
			return i
		}
		next, err := logic.Advance(pos, move)
		if err != nil {
			return i
		}
		pos = next
	}
	return len(moves)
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

// Split tells a file of a game to a line from a game wrapped over lines: moves
// begin a new game if they are legal from the start but do not go on from the
// game above.
func (r Reader) Split(text string) iter.Seq[codec.Chunk] {
	return func(yield func(codec.Chunk) bool) {
		cutter := codec.Cutter{Text: text}
		// These are offsets: of the game's first row with content, and of any
		// title that has followed its last.
		begun, heading := -1, -1
		moves := 0
		for row := range rows(codec.Chunk{Text: text}, r.peek) {
			if row.game == nil && len(row.moves) == 0 {
				if heading < 0 && row.words != "" {
					heading = row.offset
				}
				continue
			}
			if begun >= 0 && (row.game != nil || moves > 0 && r.opens(row, text[begun:row.offset], heading >= 0)) {
				if heading < 0 {
					heading = row.offset
				}
				if !yield(cutter.Cut(heading)) {
					return
				}
				begun, moves = -1, 0
			}
			if begun < 0 {
				begun = row.offset
			}
			if heading, moves = -1, moves+len(row.moves); moves > codec.MaxPlies {
				break // Parse refuses this game, so there is no need to find its end.
			}
		}
		yield(cutter.Cut(len(text)))
	}
}

// opens reports whether a row of moves begins a game after the text above.
func (r Reader) opens(next row, above string, titled bool) bool {
	// No real game is this long, and it bounds the work for each line.
	const longestChecked = 4096
	if next.number > 1 || next.number == 0 && !titled && len(next.moves) < shortestOpening {
		return false
	}
	if _, legal := r.start(next.moves, ""); !legal {
		return false
	}
	// In Shogi, a dozen quiet moves may well be legal both there and here.
	if next.number == 1 || len(next.moves) >= probe && len(r.starts) > 1 {
		return true
	}
	if len(above) > longestChecked {
		return false
	}
	var d draft
	for row := range rows(codec.Chunk{Text: above}, r.dialect.scan) {
		d.add(row)
	}
	pos, err := r.origin(&d)
	if err != nil {
		return true
	}
	d.moves = append(d.moves, next.moves[:min(len(next.moves), probe)]...)
	return r.replay(pos, d.moves) < len(d.moves)
}

// head returns as much of a game as tells where it starts.
func (r Reader) head(game codec.Chunk) (d draft, line int) {
	for row := range rows(game, r.peek) {
		line = row.line
		if d.add(row); d.game != nil || len(d.moves) >= probe {
			break
		}
	}
	return d, line
}

// Summarize finds the game and the title.
func (r Reader) Summarize(game codec.Chunk) codec.Summary {
	d, _ := r.head(game)
	switch {
	case d.game != nil:
	case len(r.starts) == 1:
		d.game = r.starts[0].Game()
	default:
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
	for row := range rows(game, r.dialect.scan) {
		switch {
		case row.words == "":
		case at.Ply == 0 && b.Tag(codec.TagTitle) == "":
			b.AddTag(codec.TagTitle, row.words)
		case row.doubtful && at.Ply > 0:
			b.Keep(at, row.words, row.line)
		default:
			b.AddComment(at, row.words)
		}
		for _, text := range row.moves {
			if at = r.play(b, at, codec.Token{Text: text, Line: row.line}); b.Failed() {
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
	if !at.Live() {
		return b.Refuse(at, logic.NotAMove, token)
	}
	if outcome, ok := r.dialect.ending(at.Position, token.Text); ok {
		b.Decide(at, outcome, token.Line)
		return at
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
