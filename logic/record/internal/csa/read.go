// Package csa reads and writes the record format of the Computer Shogi
// Association, versions 1 to 3.0.
package csa

import (
	"iter"
	"regexp"
	"strings"
	"unicode"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/shogifile"
	"sanban/logic/shogi"
)

func names() codec.Names {
	return codec.Names{
		{"EVENT", record.TagEvent},
		{"SITE", record.TagSite},
		{"START_TIME", record.TagDate},
		{"END_TIME", codec.TagEndDate},
		{"OPENING", codec.TagOpening},
		{"NOTE", codec.TagNote},
	}
}

var (
	versionPattern = regexp.MustCompile(`^V\d(\.\d+)?$`)
	setupPattern   = regexp.MustCompile(`^P(I(\d\d[A-Z]{2})*$|[1-9] *(\*|[-+][A-Z]{2})|[-+](\d\d[A-Z]{2}|$))`)
	movePattern    = regexp.MustCompile(`^[-+]\d{4}[A-Z]{2}`)
)

func normal(statement string) string {
	return strings.ToUpper(strings.TrimSpace(codec.Fold(statement)))
}

// Recognize reports whether a line can only be from CSA.
func Recognize(line string) bool {
	first, _, _ := strings.Cut(line[:min(len(line), 200)], ",")
	first = normal(first)
	return strings.HasPrefix(first, "'CSA ") ||
		versionPattern.MatchString(first) || setupPattern.MatchString(first) || movePattern.MatchString(first)
}

// Reader reads CSA.
type Reader struct{}

// Split cuts at "/" lines, and where files were joined without one.
func (Reader) Split(text string) iter.Seq[codec.Chunk] {
	return func(yield func(codec.Chunk) bool) {
		cutter := codec.Cutter{Text: text}
		filled, moved := false, false
		for offset, raw := range codec.Offsets(text) {
			line := strings.TrimSpace(raw)
			if line == "" || line[0] == '\'' {
				continue
			}
			separator := line == "/" || line == "／"
			if separator || moved && opensGame(line) {
				if game := cutter.Cut(offset); filled && !yield(game) {
					return
				}
				filled, moved = false, false
			}
			if separator {
				cutter.Cut(offset + len(raw))
				continue
			}
			filled, moved = true, moved || line[0] == '+' || line[0] == '-'
		}
		if filled {
			yield(cutter.Cut(len(text)))
		}
	}
}

func opensGame(line string) bool {
	return strings.HasPrefix(line, "N+") || strings.HasPrefix(line, "PI") || strings.HasPrefix(line, "P1") ||
		line[0] == 'V' && versionPattern.MatchString(line)
}

// Summarize reads the headers above the moves.
func (Reader) Summarize(game codec.Chunk) codec.Summary {
	var b codec.Builder
	for _, line := range game.Lines() {
		line = strings.TrimSpace(line)
		if !addHeader(&b, line) && line != "" && (line[0] == '+' || line[0] == '-') {
			break
		}
	}
	return b.Summary(shogi.Game{})
}

// addHeader reports whether line is a player's name or a header.
func addHeader(b *codec.Builder, line string) bool {
	value := func(text string) string { return codec.Unescape(strings.TrimSpace(text)) }
	switch {
	case len(line) < 2:
		return false
	case line[0]|0x20 == 'n' && (line[1] == '+' || line[1] == '-'):
		b.SetPlayer(sideOf(line[1]), value(line[2:]))
		return true
	case line[0] != '$':
		return false
	}
	name, text, ok := strings.Cut(line[1:], ":")
	if !ok {
		return false
	}
	upper := strings.ToUpper(strings.TrimSpace(name))
	if clock, ok := parseClock(upper, strings.TrimSpace(text)); ok {
		b.Clock = clock
	} else if shared := names().Shared(upper); shared != upper {
		b.AddTag(shared, value(text))
	} else {
		b.AddTag(name, value(text))
	}
	return true
}

// parseClock reads TIME_LIMIT's "HH:MM+SS" and TIME's "main+byoyomi+increment".
func parseClock(name, text string) (clock logic.TimeControl, ok bool) {
	if name != "TIME" && name != "TIME_LIMIT" {
		return clock, false
	}
	parts := strings.SplitN(text, "+", 4)
	if name == "TIME_LIMIT" && len(parts) == 2 && strings.Count(parts[0], ":") == 1 {
		parts = []string{parts[0] + ":00", parts[1], "0"}
	}
	if len(parts) != 3 {
		return clock, false
	}
	var valid [3]bool
	clock.Main, valid[0] = codec.ParseTime(parts[0])
	clock.Byoyomi, valid[1] = codec.ParseTime(parts[1])
	clock.Increment, valid[2] = codec.ParseTime(parts[2])
	return clock, valid == [3]bool{true, true, true}
}

func sideOf(sign byte) logic.Side {
	if sign == '+' {
		return logic.First
	}
	return logic.Second
}

// Parse reads one game.
func (Reader) Parse(game codec.Chunk, b *codec.Builder) error {
	p := parser{b: b, line: shogifile.Line{At: b.Origin()}}
	for number, line := range game.Lines() {
		p.number = number
		if err := p.statements(line); err != nil || b.Failed() {
			return err
		}
	}
	if !p.started && p.setup.board.Cells == nil {
		return codec.Errorf(p.number, "the record ends without a position or a move")
	}
	if err := p.begin(logic.First); err != nil {
		return err
	}
	p.line.Finish(b)
	if clock, ok := parseClock("TIME", b.Tag("TIME+")); ok && b.Tag("TIME+") == b.Tag("TIME-") {
		b.Clock = clock
		b.TakeTag("TIME+")
		b.TakeTag("TIME-")
	}
	return nil
}

type parser struct {
	b              *codec.Builder
	number         int
	setup          setup
	started, ended bool
	line           shogifile.Line
	// timed reports that a time would belong to the last node.
	timed bool
}

// statements reads a line. Commas part its statements, but names, headers and
// comments run to its end.
func (p *parser) statements(line string) error {
	for line != "" && !p.b.Failed() {
		line = strings.TrimLeftFunc(line, unicode.IsSpace)
		if comment, ok := strings.CutPrefix(line, "'"); ok {
			if text, shown := strings.CutPrefix(comment, "*"); shown {
				p.line.Comment(p.b, shogifile.CSAEval, text)
			} else if outcome, ok := parseSummary(comment); ok && p.started {
				p.conclude(outcome)
			}
			return nil
		}
		if addHeader(p.b, line) {
			return nil
		}
		statement, rest, _ := strings.Cut(line, ",")
		known, err := p.statement(normal(statement))
		if err != nil {
			return err
		}
		if !known {
			p.unknown(strings.TrimSpace(line))
			return nil
		}
		line = rest
	}
	return nil
}

func (p *parser) unknown(text string) {
	if !p.started && p.setup.board.Cells == nil && p.b.Tag(codec.TagTitle) == "" {
		p.b.AddTag(codec.TagTitle, text)
		return
	}
	p.b.Keep(p.line.At, text, p.number)
}

func (p *parser) statement(text string) (known bool, err error) {
	switch {
	case text == "", text[0] == 'V' && versionPattern.MatchString(text):
		return true, nil
	case text == "+" || text == "-":
		known = !p.started
		return known, p.begin(sideOf(text[0]))
	case (text[0] == '+' || text[0] == '-') && '0' <= text[1] && text[1] <= '9', p.started && !p.ended && (text[0] == '+' || text[0] == '-'):
		return true, p.move(text)
	case text[0] == '%':
		return p.special(text)
	case text[0] == 'T':
		elapsed, ok := codec.ParseTime(text[1:])
		if ok && p.timed {
			p.line.At.Elapsed = elapsed
		}
		return ok, nil
	case text[0] != 'P' || !setupPattern.MatchString(text):
		return false, nil
	case p.started:
		return true, codec.Errorf(p.number, "the starting position must come before the side to move")
	}
	p.setup.line = p.number
	return true, codec.At(p.number, p.setup.add(text))
}

func (p *parser) begin(turn logic.Side) error {
	if p.started {
		return nil
	}
	board, err := p.setup.finish(turn)
	if err != nil {
		return codec.At(p.setup.line, err)
	}
	start, err := shogi.Game{}.Arrange(board)
	if err != nil {
		return codec.At(p.setup.line, phrase.Errorf("starting position: %w", err))
	}
	p.line.At, p.started = p.b.Begin(start), true
	return nil
}

func (p *parser) move(text string) error {
	if err := p.begin(sideOf(text[0])); err != nil {
		return err
	}
	if p.ended {
		p.b.Warn(p.number, "moves follow the end of the game, and are kept as a variation")
	}
	p.timed, p.ended = true, false
	token := codec.Token{Text: text, Line: p.number}
	if len(text) != len("+7776FU") || !p.line.At.Live() {
		p.line.Refuse(p.b, logic.NotAMove, token)
		return nil
	}
	w := shogitext.Written{
		Mover: sideOf(text[0]).Owner(),
		From:  shogifile.ParseSquare(text[1:]),
		To:    shogifile.ParseSquare(text[3:]),
		Kind:  shogifile.KindOf(text[5:]),
		Drop:  text[1:3] == "00",
	}
	// The piece is named as it stands after the move.
	if plain := w.Kind.Unpromoted(); plain != w.Kind && w.From.OnBoard() &&
		p.line.At.Position.Board().Cells[w.From.Cell()].Kind == plain {
		w.Kind, w.Promote = plain, true
	}
	p.line.Play(p.b, w, token)
	return nil
}

func (p *parser) special(text string) (known bool, err error) {
	_, known = shogifile.CSASpecials(logic.First).Find(text[1:])
	if !known {
		p.timed = false
		return false, nil
	}
	if err := p.begin(logic.First); err != nil {
		return true, err
	}
	turn := p.line.Turn()
	special, _ := shogifile.CSASpecials(turn).Find(text[1:])
	p.timed = !p.ended && p.line.End(p.b, special.Outcome(turn), codec.Token{Text: text, Line: p.number})
	p.ended = true
	return true, nil
}
