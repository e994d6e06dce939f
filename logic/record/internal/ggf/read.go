// Package ggf reads and writes Reversi in the Generic Game Format of GGS, NBoard
// and NTest.
package ggf

import (
	"iter"
	"math"
	"strconv"
	"strings"
	"time"

	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/othello"
	"sanban/logic/reversi"
)

// tagGrace is the part of TI that lets a player finish after losing on time.
const tagGrace = "Grace"

func names() codec.Names {
	return codec.Names{
		{"PC", record.TagSite}, {"DT", record.TagDate}, {"RB", codec.TagFirstRating}, {"RW", codec.TagSecondRating},
		{"TB", "BlackClock"}, {"TW", "WhiteClock"}, {"TY", "GameType"},
		{"KB", "BlackKomiMove"}, {"KW", "WhiteKomiMove"}, {"KM", "Komi"},
	}
}

// Reader reads GGF.
type Reader struct{}

// Split yields the games of a file.
func (Reader) Split(text string) iter.Seq[codec.Chunk] { return othello.Syntax{}.Split(text) }

// Summarize reads the properties before the moves.
func (Reader) Summarize(game codec.Chunk) codec.Summary {
	var b codec.Builder
	p := parser{b: &b, at: b.Origin()}
	for property, err := range (othello.Syntax{}).Properties(game) {
		if err != nil || property.Name == "B" || property.Name == "W" {
			break
		}
		p.take(property)
	}
	if p.refused != nil {
		return p.b.Summary(nil)
	}
	return p.b.Summary(reversi.Game{})
}

// Parse reads one game.
func (Reader) Parse(game codec.Chunk, b *codec.Builder) error {
	p := parser{b: b, at: b.Origin()}
	var last othello.Property
	for property, err := range (othello.Syntax{}).Properties(game) {
		if err != nil {
			return err
		}
		p.take(property)
		if p.refused != nil || b.Failed() {
			return p.refused
		}
		last = property
	}
	if last.Name != ")" {
		return codec.Errorf(last.Line, `the game is cut short: it has no closing ";)"`)
	}
	p.begin()
	p.conclude()
	return p.refused
}

type parser struct {
	b       *codec.Builder
	at      codec.Cursor
	started bool
	board   codec.Token
	result  codec.Token
	// refused says why the game cannot be read.
	refused error
}

func (p *parser) take(property othello.Property) {
	text := strings.TrimSpace(othello.Syntax{}.Value(property))
	token := codec.Token{Text: text, Line: property.Line}
	switch property.Name {
	case "(", ";", ")":
	case "B":
		p.move(logic.First, token)
	case "W":
		p.move(logic.Second, token)
	case "PB":
		p.b.SetPlayer(logic.First, othello.Name(codec.Unescape(text)))
	case "PW":
		p.b.SetPlayer(logic.Second, othello.Name(codec.Unescape(text)))
	case "CO", "C":
		p.b.AddComment(p.at, codec.Unescape(othello.Syntax{}.Value(property)))
	case "RE":
		p.result = token
	case "TI":
		p.clock(text)
	case "GM":
		if !strings.EqualFold(text, "othello") && !strings.EqualFold(text, "reversi") {
			p.refused = codec.Errorf(token.Line, "the game is %s, not Othello", codec.Quote(text))
		}
	case "TY":
		p.variant(token)
	case "BO":
		p.setBoard(token)
	default:
		p.b.AddTag(names().Shared(property.Name), codec.Unescape(readDate(property.Name, text)))
	}
}

// readDate turns the seconds since 1970 of early games into a date.
func readDate(name, text string) string {
	if name == "DT" && (len(text) == 9 || len(text) == 10) {
		if seconds, err := strconv.ParseUint(text, 10, 32); err == nil {
			return time.Unix(int64(seconds), 0).UTC().Format(time.DateTime + " MST")
		}
	}
	return text
}

// variant reads a type such as "s8r20": synchro, the size, 20 random discs.
func (p *parser) variant(token codec.Token) {
	flags := strings.ToLower(token.Text)
	digits := strings.TrimLeft(flags, "sakbw")
	size := digits[:len(digits)-len(strings.TrimLeft(digits, "0123456789"))]
	switch {
	case size == "88":
		p.refused = codec.Errorf(token.Line, "the game is on an octagonal board: only 8×8 is played here")
	case size != "8" && size != "":
		p.refused = othello.WrongSize(token.Line, size)
	case strings.Contains(flags, "a"):
		p.refused = codec.Errorf(token.Line, "the game is anti-Othello, in which fewer discs win: it is not played here")
	case flags != "8":
		p.b.AddTag(names().Shared("TY"), token.Text)
	}
}

func (p *parser) setBoard(token codec.Token) {
	cells := strings.TrimLeft(token.Text, "0123456789")
	switch size := token.Text[:len(token.Text)-len(cells)]; {
	case size != "8" && size != "":
		p.refused = othello.WrongSize(token.Line, size)
	case p.started:
		p.refused = codec.Errorf(token.Line, "the board must come before the moves")
	}
	p.board = codec.Token{Text: cells, Line: token.Line}
}

// clock reads "main/increment/grace".
func (p *parser) clock(text string) {
	var spans [3]time.Duration
	parts := strings.SplitN(text, "/", len(spans))
	for i, part := range parts {
		var ok bool
		spans[i], ok = codec.ParseTime(part)
		if !ok && part != "" {
			p.b.AddTag("TI", text)
			return
		}
	}
	p.b.Clock = logic.TimeControl{Main: spans[0], Increment: spans[1]}
	if spans[2] > 0 {
		p.b.AddTag(tagGrace, parts[2])
	}
}

func (p *parser) begin() {
	if p.started {
		return
	}
	start := reversi.Game{}.Start()
	if p.board.Line != 0 {
		var err error
		start, err = start.Game().Parse(p.board.Text)
		if err != nil {
			p.refused = othello.Setup(p.board.Line, err)
			return
		}
	}
	p.at, p.started = p.b.Begin(start), true
}

// move reads "square/evaluation/time"; the evaluation is the mover's.
func (p *parser) move(side logic.Side, token codec.Token) {
	p.begin()
	square, rest, _ := strings.Cut(token.Text, "/")
	score, spent, _ := strings.Cut(rest, "/")
	token.Text = square
	move, ok := othello.Move(square)
	if !ok {
		p.at = p.b.Refuse(p.at, logic.NotAMove, token)
		return
	}
	before := p.at
	p.at = p.b.PlayAs(before, side, move, token)
	if p.at == before {
		return
	}
	eval, scored := codec.ParseNumber(score)
	if scored {
		p.at.Eval = new(forMover(side, eval))
	}
	var timed bool
	p.at.Elapsed, timed = codec.ParseTime(spent)
	if !scored && score != "" || !timed && spent != "" {
		p.b.Warn(token.Line, "the evaluation or time %s was not understood", codec.Quote(rest))
	}
}

// forMover turns Black's view into the mover's, and back.
func forMover(side logic.Side, eval float64) float64 {
	if side == logic.Second {
		return 0 - eval // Never a negative zero.
	}
	return eval
}

// conclude reads Black's margin and the flag for how the game was cut short.
func (p *parser) conclude() {
	number, flag, _ := strings.Cut(p.result.Text, ":")
	margin, ok := codec.ParseNumber(number)
	if !ok || !p.at.Live() {
		return
	}
	stated := logic.Outcome{Result: othello.ResultOf(margin)}
	switch strings.ToLower(flag) {
	case "r":
		stated.Ending = logic.ByResignation
	case "t":
		stated.Ending = logic.ByTime
	case "s":
		stated.Ending = logic.ByAgreement
	default:
		// Komi changes the winner, and an unfinished game gets 0, or -127 from Edax.
		if p.b.Tag(names().Shared("KM")) != "" || math.Abs(margin) > 64 || margin == 0 && !p.at.Position.Outcome().Over() {
			return
		}
	}
	p.b.Decide(p.at, stated, p.result.Line)
}
