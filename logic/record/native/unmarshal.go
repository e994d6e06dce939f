package native

import (
	"bytes"
	"encoding/json"
	"strings"
	"time"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/charset"
	"sanban/logic/record/internal/codec"
)

// Unmarshal reads what Marshal wrote. If a move is illegal it returns the
// error together with the record without that move's line.
func Unmarshal(data []byte) (*record.Record, error) {
	rec, _, err := Read(data)
	return rec, err
}

// Read is Unmarshal with warnings, such as for a key that it does not know.
// Both take a file that an editor has saved in another encoding.
func Read(data []byte) (*record.Record, []error, error) {
	var b codec.Builder
	return b.Finish(read(&b, data))
}

func read(b *codec.Builder, data []byte) error {
	if len(data) > codec.MaxBytes {
		return codec.Exceeded(codec.MaxBytes, "bytes in a file")
	}
	data, err := charset.UTF8(data)
	if err != nil {
		return err
	}
	doc, err := decode(b, data)
	if err != nil {
		return err
	}
	start, err := doc.root()
	if err != nil {
		return err
	}
	cursors := append(make([]codec.Cursor, 0, len(doc.Moves)+1), b.Begin(start))
	doc.Root.apply(b.Root)
	for i, move := range doc.Moves {
		parent := i
		if move.Parent != nil {
			parent = *move.Parent
		}
		if parent < 0 || parent > i {
			return phrase.Errorf("the parent of move %d is %d, which does not come before it", i+1, parent)
		}
		at := b.Play(cursors[parent], move.Move, codec.Token{Text: string(move.Move)})
		if at.Node != cursors[parent].Node {
			move.apply(at.Node)
		}
		cursors = append(cursors, at)
	}
	return doc.apply(&b.Record, cursors)
}

func decode(b *codec.Builder, data []byte) (*document, error) {
	// The signature comes first: a later version may change any other key.
	var sign signature
	if err := codec.UnmarshalJSON(data, &sign); err != nil {
		return nil, err
	}
	switch {
	case sign.Format != formatName:
		return nil, phrase.Errorf(`not a Sanban record: "format" is not %q`, formatName)
	case sign.Version > version:
		return nil, phrase.Errorf("%w (format %d; this one reads up to %d)", ErrNewerVersion, sign.Version, version)
	case sign.Version < 1:
		return nil, phrase.Errorf(`the record has no "version"`)
	}
	if err := codec.CheckJSONSize(data, valuesPerMove); err != nil {
		return nil, err
	}
	var doc document
	strict := json.NewDecoder(bytes.NewReader(data))
	strict.DisallowUnknownFields()
	if unknown := strict.Decode(&doc); unknown != nil {
		doc = document{}
		if err := codec.UnmarshalJSON(data, &doc); err != nil {
			return nil, err
		}
		b.Warn(0, "the unknown key %.80s was left out", strings.TrimPrefix(unknown.Error(), "json: unknown field "))
	}
	if doc.Moves == nil {
		return nil, phrase.Errorf(`the record has no "moves"`)
	}
	return &doc, doc.checkLimits()
}

func (h *header) root() (logic.Position, error) {
	game := codec.GameNamed(h.Game)
	if game == nil {
		return nil, phrase.Errorf("unknown game %s", codec.Quote(h.Game))
	}
	pos, err := game.Parse(h.Start)
	for i := 0; err == nil && i < len(h.Prelude); i++ {
		pos, err = pos.Play(h.Prelude[i])
	}
	if err != nil {
		return nil, phrase.Errorf("starting position: %w", err)
	}
	return pos, nil
}

func (h *header) apply(rec *record.Record, cursors []codec.Cursor) error {
	rec.Players = [2]string{h.Players.First, h.Players.Second}
	rec.Clock, rec.SecondClock = h.Clock.control(), h.SecondClock.control()
	for _, t := range h.Tags {
		rec.Tags = append(rec.Tags, record.Tag(t))
	}
	s := h.Session
	if s == nil {
		return nil
	}
	rec.Session = &record.Session{
		ID:       s.ID,
		Started:  s.Started,
		Seats:    [2]string{s.Seats.First, s.Seats.Second},
		Thinking: time.Duration(s.Thinking),
		Study:    s.Study,
		Scratch:  s.Scratch,
	}
	switch {
	case s.Cursor == nil:
	case *s.Cursor < 0 || *s.Cursor >= len(cursors):
		return phrase.Errorf("the cursor is on move %d, but there are %d moves", *s.Cursor, len(cursors)-1)
	case cursors[*s.Cursor].Live():
		rec.Session.Cursor = cursors[*s.Cursor].Node
	default:
		rec.Session.Cursor = rec.End()
	}
	return nil
}

func (n notes) apply(to *record.Node) {
	to.Comment = n.Comment
	to.Bookmark = n.Bookmark
	to.Elapsed = time.Duration(n.Elapsed)
	to.Eval = (*float64)(n.Eval)
	to.Verdict = logic.Outcome{Result: logic.Result(n.Verdict.Result), Ending: n.Verdict.Ending}
	to.TakenBack = n.TakenBack
}
