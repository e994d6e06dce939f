package formats

import (
	"slices"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/charset"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/csa"
	"sanban/logic/record/internal/ggf"
	"sanban/logic/record/internal/jkf"
	"sanban/logic/record/internal/kif"
	"sanban/logic/record/internal/pgn"
	"sanban/logic/record/internal/plain"
	"sanban/logic/record/internal/sgf"
	"sanban/logic/record/native"
)

// writer returns how a format is written, and what it has no place for at all.
func (f Format) writer() (write codec.Writer, lacks codec.Content) {
	const branches = codec.Variations | codec.Undone | codec.OtherResults
	switch f {
	case KIF:
		return kif.Style{Encoding: "Shift_JIS"}.Write, 0
	case KIFU:
		return kif.Style{Encoding: "UTF-8"}.Write, 0
	case KI2:
		return kif.Style{Book: true, Encoding: "Shift_JIS"}.Write, codec.Times
	case KI2U:
		return kif.Style{Book: true, Encoding: "UTF-8"}.Write, codec.Times
	case CSA:
		return csa.Write, branches | codec.Bookmarks
	case JKF:
		return jkf.Write, 0
	case GGF:
		return ggf.Write, branches | codec.Bookmarks
	case PGN:
		return pgn.Write, codec.Undone | codec.OtherResults | codec.Bookmarks
	case SGF:
		return sgf.Write, codec.Undone | codec.OtherResults | codec.Bookmarks
	case SFEN:
		return plain.WriteSFEN, codec.Everything
	case USI:
		return plain.WriteUSI, codec.Everything
	case Compact:
		return plain.WriteCompact, codec.Everything
	default:
		return plain.WriteTranscript, codec.Everything
	}
}

// BOD returns a position of Shogi as the text diagram that Shogi programs and
// message boards use. Read opens it again.
func BOD(pos logic.Position) string { return kif.BOD(pos) }

// Write returns rec in a format, with a warning for each kind of thing that
// the format could not keep. Only JSON keeps the window's Session, and no
// warning is given for that.
func Write(rec *record.Record, format Format) (data []byte, warnings []error, err error) {
	if choices := For(rec.Game()); !slices.Contains(choices, format) {
		return nil, nil, phrase.Errorf("a %s game cannot be written as %q: use %s", rec.Game().Name(), format, join(choices))
	}
	if format == JSON {
		data, err = native.Marshal(rec)
		return data, nil, err
	}
	census := codec.Survey(rec)
	switch {
	case census.Plies > MaxPlies:
		return nil, nil, codec.Exceeded(MaxPlies, "plies in a line")
	case census.Moves > MaxMoves:
		return nil, nil, codec.Exceeded(MaxMoves, "moves in a game")
	case census.Nesting >= MaxNesting && format == JKF: // Only Shogi games are long enough, and KIF is flat.
		return nil, nil, codec.Exceeded(MaxNesting, "nested variations")
	}
	var out codec.Output
	write, lacks := format.writer()
	out.LoseContent(string(format), census.Content&lacks)
	write(&out, rec)
	text, warnings, err := out.Result()
	if err != nil {
		return nil, nil, err
	}
	if rec.SecondClock.Timed() && lacks != codec.Everything {
		warnings = append(warnings, phrase.Errorf("the clocks were unequal, and only the first player's was written"))
	}
	if format != KIF && format != KI2 {
		return []byte(text), warnings, nil
	}
	data, lacking := charset.ShiftJIS(text)
	if lacking != nil {
		warnings = append(warnings, phrase.Errorf(`Shift_JIS has no %q: "?" was written instead (%su keeps them)`, string(lacking), format))
	}
	return data, warnings, nil
}
