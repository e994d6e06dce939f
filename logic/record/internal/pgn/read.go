package pgn

import (
	"regexp"
	"strings"

	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/othello"
	"sanban/logic/reversi"
)

// Reader reads PGN.
type Reader struct{}

// Summarize reads the tags.
func (Reader) Summarize(game codec.Chunk) codec.Summary {
	p := parser{b: &codec.Builder{}}
	tagged := false
	for t := range tokens(game.Text) {
		if t.kind == tagToken {
			p.tag(t.pair())
			tagged = true
		} else if tagged && t.kind == wordToken {
			break
		}
	}
	p.finishTags()
	return p.b.Summary(reversi.Game{})
}

// Parse reads one game.
func (Reader) Parse(game codec.Chunk, b *codec.Builder) error {
	p := parser{b: b, number: game.Line, line: line{at: b.Origin()}}
	text, offset := game.Text, titleEnd(game.Text)
	b.AddTag(codec.TagTitle, strings.TrimSpace(text[:offset]))
	p.number += strings.Count(text[:offset], "\n")
	text, offset = text[offset:], 0
	for t := range tokens(text) {
		p.number += strings.Count(text[offset:t.offset], "\n")
		offset = t.offset
		if err := p.take(t); err != nil || b.Failed() {
			return err
		}
	}
	if len(p.stack) > 0 {
		return codec.Errorf(p.number, `a variation has no closing ")"`)
	}
	if err := p.begin(); err != nil {
		return err
	}
	p.attachHeld()
	p.conclude()
	return nil
}

var movesPattern = regexp.MustCompile(`(?im)^\s*(\{|(\d+\.+\s*)?[a-h][1-8])`)

// titleEnd returns the length of any words above the first tag or, in a game
// without tags, above its moves.
func titleEnd(text string) int {
	words := false
	for t := range tokens(text) {
		switch {
		case t.kind == tagToken && words:
			return t.offset
		case t.kind == tagToken:
			return 0
		}
		words = words || t.kind == wordToken
	}
	if found := movesPattern.FindStringIndex(text); found != nil {
		return found[0]
	}
	return 0
}

// line is the last move of a line, and the place before it where a variation
// would branch off.
type line struct{ before, at codec.Cursor }

type parser struct {
	b       *codec.Builder
	number  int
	started bool
	line    line
	stack   []line
	// held are the comments that come before a variation's first move.
	held   []token
	fen    codec.Token
	result codec.Token
	// ended reports that the main line's result has been read.
	ended bool
}

func (p *parser) take(t token) error {
	switch t.kind {
	case tagToken:
		p.tag(t.pair())
	case braceToken, remarkToken:
		if len(p.stack) > 0 && p.line.before.Node == nil && len(p.held) < codec.MaxTags {
			p.held = append(p.held, t)
		} else {
			p.comment(t)
		}
	case openToken:
		return p.open()
	case closeToken:
		if len(p.stack) == 0 {
			return codec.Errorf(p.number, `")" closes no variation`)
		}
		p.attachHeld()
		p.line, p.stack = p.stack[len(p.stack)-1], p.stack[:len(p.stack)-1]
	case wordToken:
		return p.word(codec.Fold(t.text))
	case unclosedBraceToken:
		return codec.Errorf(p.number, `the comment has no closing "}"`)
	case unclosedTagToken:
		return codec.Errorf(p.number, `the tag has no closing "]"`)
	}
	return nil
}

func (p *parser) open() error {
	switch {
	case p.line.before.Node == nil:
		return codec.Errorf(p.number, "a variation must follow the move that it replaces")
	case len(p.stack) == codec.MaxNesting:
		return codec.At(p.number, codec.Exceeded(codec.MaxNesting, "nested variations"))
	}
	p.stack = append(p.stack, p.line)
	p.line = line{at: p.line.before}
	p.line.at.Variation = true
	return nil
}

func (p *parser) begin() error {
	if p.started {
		return nil
	}
	p.finishTags()
	start := reversi.Game{}.Start()
	if p.fen.Text != "" {
		var err error
		start, err = parseFEN(p.fen.Text)
		if err != nil {
			return othello.Setup(p.fen.Line, err)
		}
	}
	p.line.at, p.started = p.b.Begin(start), true
	return nil
}

var wordPattern = regexp.MustCompile(`(?i)^(?:\d*\.+|\d+\)?|-|\s+|([a-h][1-8]|pass|pa|ps|@@@@|パス)([!?]{0,2}))`)

// word reads a result, a glyph, or moves with their numbers: "12...f5!?".
func (p *parser) word(text string) error {
	if err := p.begin(); err != nil {
		return err
	}
	switch {
	case text == "--" || text == "Z0":
		text = string(logic.Pass)
	case isResult(text):
		if len(p.stack) == 0 && (p.result.Text == "" || p.result.Text == "*") {
			p.result = codec.Token{Text: text, Line: p.number}
		}
		p.ended = p.ended || len(p.stack) == 0
		return nil
	case p.ended && !movesPattern.MatchString(text):
		p.b.Warn(p.number, "the words after the result were left out")
		return nil
	case text[0] == '$' || strings.Trim(text, "!?") == "":
		p.b.AddComment(p.line.at, glyph(text))
		return nil
	}
	for text != "" && !p.b.Failed() {
		parts := wordPattern.FindStringSubmatch(text[:min(len(text), 16)])
		if parts == nil || parts[1] != "" && len(text) == len(parts[0])+1 && strings.Trim(text[len(parts[0]):], "0123456789") == "" {
			p.advance(p.b.Refuse(p.line.at, logic.NotAMove, codec.Token{Text: text, Line: p.number}))
			break
		}
		text = text[len(parts[0]):]
		if parts[1] != "" {
			p.move(parts[1], parts[2])
		}
	}
	return nil
}

func glyph(text string) string {
	if sign, ok := map[string]string{"$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!"}[text]; ok {
		return sign
	}
	return text
}

func (p *parser) move(text, suffix string) {
	move, ok := othello.Move(text)
	if !ok {
		move = logic.Pass
	}
	p.advance(p.b.Play(p.line.at, move, codec.Token{Text: text, Line: p.number}))
	if suffix != "" {
		p.b.AddComment(p.line.at, suffix)
	}
}

func (p *parser) advance(next codec.Cursor) {
	p.line = line{before: p.line.at, at: next}
	p.attachHeld()
}

func (p *parser) attachHeld() {
	for _, t := range p.held {
		p.comment(t)
	}
	p.held = p.held[:0]
}

var commandPattern = regexp.MustCompile(`\[%(emt|eval)\s+([^\]\s,]{1,400})(?:,\d+)?\s*\]`)

// comment adds a comment, less the commands for a move's time and evaluation.
func (p *parser) comment(t token) {
	at, text := p.line.at, t.text
	if t.kind == remarkToken {
		p.b.AddComment(at, text)
		return
	}
	text = commandPattern.ReplaceAllStringFunc(text, func(command string) string {
		parts := commandPattern.FindStringSubmatch(command)
		if elapsed, ok := codec.ParseTime(parts[2]); ok && parts[1] == "emt" {
			at.Elapsed = elapsed
		} else if eval, ok := codec.ParseNumber(parts[2]); ok && parts[1] == "eval" {
			at.Eval = &eval
		} else {
			return command
		}
		return ""
	})
	text = strings.TrimSpace(text)
	if text != "" {
		p.b.AddComment(at, text)
	}
}

func (p *parser) tag(name, value string) {
	// "?" is PGN's unknown, and the zeros are Edax's.
	if value == "?" || value == "????.??.??" || value == "0.0.0" || value == "255.0.0" {
		return
	}
	name = standardName(name)
	switch name {
	case "Black":
		p.b.SetPlayer(logic.First, value)
	case "White":
		p.b.SetPlayer(logic.Second, value)
	case "Result":
		p.result = codec.Token{Text: strings.ReplaceAll(value, " ", ""), Line: p.number}
	case "FEN":
		p.fen = codec.Token{Text: value, Line: p.number}
	case "SetUp":
	case "TimeControl":
		p.clock(value)
	case record.TagDate:
		p.b.AddTag(name, readDate(value))
	default:
		p.b.AddTag(name, value)
	}
}

// standardName restores the case of the names that mean something here.
func standardName(name string) string {
	for _, standard := range [...]string{
		record.TagEvent, record.TagSite, record.TagDate, codec.TagRound, "Black", "White", "Result",
		"FEN", "SetUp", "TimeControl", tagTime, tagTermination,
	} {
		if strings.EqualFold(name, standard) {
			return standard
		}
	}
	return name
}

const (
	tagTime        = "Time"
	tagTermination = "Termination"
)

func readDate(text string) string {
	if known, partial := strings.CutSuffix(text, ".??"); partial {
		return strings.Replace(strings.TrimSuffix(known, ".??"), ".", "-", 1)
	}
	return text
}

func (p *parser) clock(text string) {
	first, second, both := strings.Cut(text, "+")
	main, validMain := codec.ParseTime(first)
	increment, validIncrement := codec.ParseTime(second)
	switch {
	case validMain && validIncrement == both && !strings.Contains(text, ":"):
		p.b.Clock = logic.TimeControl{Main: main, Increment: increment}
	case text != "-":
		p.b.AddTag("TimeControl", text)
	}
}

// finishTags joins the time of day to the date.
func (p *parser) finishTags() {
	clock := p.b.Tag(tagTime)
	if clock == "" {
		return
	}
	joined := codec.NormalDate(p.b.Tag(record.TagDate) + " " + strings.ReplaceAll(clock, ".", ":"))
	if _, _, ok := codec.SplitDate(joined, "-"); ok && len(p.b.Tag(record.TagDate)) == len("2006-01-02") {
		p.b.TakeTag(tagTime)
		p.b.TakeTag(record.TagDate)
		p.b.AddTag(record.TagDate, joined)
	}
}

// conclude reads the result: Black's score comes first, as a point or in discs.
func (p *parser) conclude() {
	black, white, found := strings.Cut(strings.NewReplacer("1/2", "0.5", "½", "0.5").Replace(p.result.Text), "-")
	first, validFirst := codec.ParseNumber(black)
	second, validSecond := codec.ParseNumber(white)
	if !found || !validFirst || !validSecond || first+second == 0 {
		return
	}
	stated := logic.Outcome{Result: othello.ResultOf(first - second), Ending: endingOf(p.b.Tag(tagTermination))}
	if stated.Ending != "" {
		p.b.TakeTag(tagTermination)
	}
	p.b.Decide(p.line.at, stated, p.result.Line)
}

// terminations pairs the values of the Termination tag with endings.
func terminations() codec.Names {
	return codec.Names{
		{"resignation", string(logic.ByResignation)},
		{"time forfeit", string(logic.ByTime)},
		{"rules infraction", string(logic.ByIllegalMove)},
		{"abandoned", string(logic.ByForfeit)},
		{"agreement", string(logic.ByAgreement)},
		{"move limit", string(logic.ByMoveLimit)},
	}
}

func endingOf(termination string) logic.Ending {
	ending := terminations().Shared(strings.ToLower(termination))
	if _, known := terminations().Own(ending); !known {
		return ""
	}
	return logic.Ending(ending)
}
