package jkf

import (
	"fmt"
	"iter"
	"strings"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/shogifile"
	"sanban/logic/shogi"
)

// valuesPerMove is a little more than a usual entry has.
const valuesPerMove = 20

// Reader reads JKF.
type Reader struct{}

// Split yields the file's one game.
func (Reader) Split(text string) iter.Seq[codec.Chunk] { return codec.Whole(text) }

// Summarize reads the header.
func (Reader) Summarize(game codec.Chunk) codec.Summary {
	var b codec.Builder
	var doc struct{ Header header }
	if codec.UnmarshalJSON([]byte(game.Text), &doc) == nil {
		doc.Header.apply(&b)
	}
	return b.Summary(shogi.Game{})
}

// Parse reads one game.
func (Reader) Parse(game codec.Chunk, b *codec.Builder) error {
	var doc document
	data := []byte(game.Text)
	if err := codec.CheckJSONSize(data, valuesPerMove); err != nil {
		return err
	}
	if err := codec.UnmarshalJSON(data, &doc); err != nil {
		return err
	}
	if doc.Moves == nil {
		return phrase.Errorf(`not a game record: the JSON has no "moves"`)
	}
	board, err := doc.Initial.board(doc.Header.apply(b))
	if err != nil {
		return phrase.Errorf("starting position: %w", err)
	}
	start, err := shogi.Game{}.Arrange(board)
	if err != nil {
		return phrase.Errorf("starting position: %w", err)
	}
	readLine(b, b.Begin(start), doc.Moves, 0)
	return nil
}

// apply returns the name of the handicap, which is not kept as a header.
func (h header) apply(b *codec.Builder) string {
	for _, tag := range h {
		shogifile.AddHeader(b, tag.Name, strings.TrimSpace(tag.Value))
	}
	shogifile.FinishHeaders(b)
	return b.TakeTag("手合割")
}

func (i *initial) board(handicap string) (logic.Board, error) {
	if i == nil {
		preset, _ := shogifile.Named(codec.Fold(handicap))
		return preset.Board(), nil
	}
	if preset, ok := shogifile.Find(func(p shogifile.Preset) bool { return strings.EqualFold(p.JKF, i.Preset) }); ok {
		return preset.Board(), nil
	}
	if i.Data == nil {
		return logic.Board{}, phrase.Errorf(`the preset %s is not known, and there is no "data"`, codec.Quote(i.Preset))
	}
	return i.Data.board()
}

func (p *position) board() (logic.Board, error) {
	board := shogifile.EmptyBoard()
	board.Turn = logic.Side(p.Color)
	if len(p.Board) != 9 || len(p.Hands) > 2 {
		return board, phrase.Errorf("there are %d files and %d hands, not 9 and 2", len(p.Board), len(p.Hands))
	}
	for file, cells := range p.Board {
		if len(cells) != 9 {
			return board, phrase.Errorf("file %d has %d squares, not 9", file+1, len(cells))
		}
		for rank, cell := range cells {
			square := shogitext.Square{File: file + 1, Rank: rank + 1}
			if kind := kindOf(cell.Kind); kind != logic.Empty && cell.Color != nil {
				board.Cells[square.Cell()] = logic.Piece{Kind: kind, Owner: logic.Side(*cell.Color).Owner()}
			} else if cell.Kind != "" {
				return board, phrase.Errorf("%s on %v is not a piece with a color", codec.Quote(cell.Kind), square)
			}
		}
	}
	for side, hand := range p.Hands {
		for code, count := range hand {
			if kind := kindOf(code); kind != logic.Empty && kind <= logic.Gold && 0 <= count && count < 100 {
				board.Hands[side][kind] = count
			} else if count != 0 {
				return board, phrase.Errorf("a hand cannot hold %d of %s", count, codec.Quote(code))
			}
		}
	}
	return board, nil
}

func kindOf(code string) logic.Kind { return shogifile.KindOf(strings.ToUpper(code)) }

func readLine(b *codec.Builder, from codec.Cursor, entries []*entry, nesting int) {
	if nesting > codec.MaxNesting {
		b.Fail(codec.Exceeded(codec.MaxNesting, "nested variations"))
	}
	line := shogifile.Line{At: from}
	for _, e := range entries {
		if b.Failed() {
			return
		}
		if e == nil {
			continue
		}
		before := line.At
		e.apply(b, &line)
		if len(e.Forks) > 0 {
			b.Close(before)
		}
		for _, fork := range e.Forks {
			readLine(b, before, fork, nesting+1)
		}
	}
	line.Finish(b)
}

func (e *entry) apply(b *codec.Builder, line *shogifile.Line) {
	moved := e.Move != nil
	if moved {
		written := e.Move.written(line.At)
		token := fmt.Sprintf("%d%d%s", written.To.File, written.To.Rank, e.Move.Piece)
		line.Play(b, written, codec.Token{Text: token})
	}
	if e.Special != "" {
		turn := line.Turn()
		if special, ok := shogifile.CSASpecials(turn).Find(strings.ToUpper(e.Special)); ok {
			moved = line.End(b, special.Outcome(turn), codec.Token{Text: e.Special}) || moved
		} else {
			b.Keep(line.At, e.Special, 0)
		}
	}
	if moved && e.Time != nil {
		seconds := e.Time.Now.Minutes*60 + e.Time.Now.Seconds
		if e.Time.Now.Hours != nil {
			seconds += *e.Time.Now.Hours * 3600
		}
		elapsed, ok := codec.ParseTime(codec.Number(seconds))
		line.At.Elapsed = elapsed
		if !ok {
			b.Warn(0, "the time of move %d is impossible, and was left out", line.At.Ply)
		}
	}
	for _, comment := range e.Comments {
		if name, ok := strings.CutPrefix(comment, shogifile.BookmarkSign); ok && strings.TrimSpace(name) != "" {
			shogifile.AddBookmark(b, line.At, name)
			continue
		}
		if resemblesBookmark(comment) {
			comment = strings.TrimPrefix(comment, " ")
		}
		line.Comment(b, shogifile.JapaneseEval, comment)
	}
}

func (m *move) written(at codec.Cursor) shogitext.Written {
	w := shogitext.Written{Kind: kindOf(m.Piece), Same: m.To == nil && m.Same, Promote: m.Promote != nil && *m.Promote}
	if m.Color != nil {
		w.Mover = logic.Side(*m.Color).Owner()
	}
	if m.To != nil {
		w.To = shogitext.Square(*m.To)
	}
	if m.From != nil && *m.From != (place{}) {
		w.From = shogitext.Square(*m.From)
		return w
	}
	for i, mark := range marks() {
		if strings.Contains(m.Relative, relatives[i:i+1]) {
			w.Marks = append(w.Marks, mark)
		}
	}
	// No origin means a drop, but files made from KI2 have none for any move.
	w.Drop = m.Relative == "H" || at.Live() && w.Marks == nil && m.Promote == nil && m.Capture == "" && !w.Same &&
		w.Kind <= logic.Gold && w.To.OnBoard() && canDrop(at.Position.Board(), w)
	return w
}

func canDrop(board logic.Board, w shogitext.Written) bool {
	return board.Hands[board.Turn][w.Kind] > 0 && board.Cells[w.To.Cell()].Kind == logic.Empty
}
