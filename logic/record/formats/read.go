package formats

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"

	"sanban/internal/phrase"
	"sanban/logic/record"
	"sanban/logic/record/internal/charset"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/native"
	"sanban/logic/record/wthor"
)

// File is the games of one file: at least one. Moves are replayed only when a
// game is asked for. It is safe for concurrent use.
type File struct {
	name   string
	format Format
	games  collection
	// warnings are about the file as a whole.
	warnings []error
}

type collection interface {
	count() int
	summary(i int) Summary
	game(i int) (*record.Record, []error, error)
}

// Read finds the format and the games of a file or of pasted text. The name
// only labels errors, and may be empty.
func Read(data []byte, name string) (*File, error) {
	file := &File{name: name}
	if err := file.open(data); err != nil {
		return nil, file.label(err)
	}
	return file, nil
}

// ReadFile is Read for a file on disk. For WTHOR it also reads the lists of
// players and tournaments that lie beside it.
func ReadFile(path string) (*File, error) {
	data, err := readBounded(path)
	if err != nil {
		return nil, err
	}
	file, err := Read(data, path)
	if err != nil {
		return nil, err
	}
	if base, ok := file.games.(*wthorGames); ok {
		file.warnings = append(file.warnings, base.findNames(filepath.Dir(path))...)
	}
	return file, nil
}

func readBounded(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // Nothing was written.
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, phrase.Errorf("%s is a folder, not a record", path)
	case info.Size() > MaxBytes:
		return nil, phrase.Errorf("%s: %w", path, codec.Exceeded(MaxBytes, "bytes in a file"))
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, MaxBytes+1)) // A pipe has no size.
	return data.Bytes(), err
}

func (f *File) open(data []byte) error {
	if len(data) > MaxBytes {
		return codec.Exceeded(MaxBytes, "bytes in a file")
	}
	if wthor.Is(data) {
		return f.openWTHOR(data)
	}
	text, err := charset.Decode(data)
	if err != nil {
		return err
	}
	if text.Warning != nil {
		f.warnings = append(f.warnings, text.Warning)
	}
	text.Content = unfence(text.Content)
	format, reader, err := detect(text)
	if err != nil {
		return err
	}
	f.format = format
	if f.format == JSON {
		f.games = nativeGame(text.Content)
		return nil
	}
	games := &textGames{reader: reader}
	for chunk := range reader.Split(text.Content) {
		if len(games.chunks) == MaxGames {
			return codec.Exceeded(MaxGames, "games in a file")
		}
		games.chunks = append(games.chunks, chunk)
	}
	f.games = games
	if games.count() == 0 {
		return errNoGames
	}
	return nil
}

var errNoGames = phrase.Errorf("the file holds no game")

func (f *File) label(err error) error {
	if err == nil || f.name == "" {
		return err
	}
	return phrase.Errorf("%s: %w", f.name, err)
}

// Format returns the format that was found.
func (f *File) Format() Format { return f.format }

// Warnings tell what is amiss with the file as a whole. Game repeats them.
func (f *File) Warnings() []error { return slices.Clone(f.warnings) }

// Len returns the number of games.
func (f *File) Len() int { return f.games.count() }

// Summary returns the headers of game i, which counts from 0 and must be less
// than Len.
func (f *File) Summary(i int) Summary { return f.games.summary(i) }

// Game replays game i, counted from 0, into a record of its own. The warnings
// tell what was left out or read other than as written.
//
// A foul that ended the game, or a move after mate, is only a warning. For any
// other illegal move it returns a *MoveError together with the record up to
// that move and all its other variations. With any other error the record is nil.
func (f *File) Game(i int) (rec *record.Record, warnings []error, err error) {
	if i < 0 || i >= f.Len() {
		return nil, nil, f.label(phrase.Errorf("there is no game %d: the file holds %d", i+1, f.Len()))
	}
	rec, warnings, err = f.games.game(i)
	if err != nil && f.Len() > 1 {
		err = phrase.Errorf("game %d: %w", i+1, err)
	}
	return rec, slices.Concat(f.warnings, warnings), f.label(err)
}

type textGames struct {
	reader codec.Reader
	chunks []codec.Chunk
}

func (t *textGames) count() int            { return len(t.chunks) }
func (t *textGames) summary(i int) Summary { return t.reader.Summarize(t.chunks[i]) }

func (t *textGames) game(i int) (*record.Record, []error, error) {
	var b codec.Builder
	return b.Finish(t.reader.Parse(t.chunks[i], &b))
}

type nativeGame string

func (nativeGame) count() int { return 1 }

func (n nativeGame) summary(int) Summary {
	rec, _, _ := n.game(0)
	if rec == nil {
		return Summary{}
	}
	return (&codec.Builder{Record: *rec}).Summary(rec.Game())
}

func (n nativeGame) game(int) (*record.Record, []error, error) { return native.Read([]byte(n)) }
