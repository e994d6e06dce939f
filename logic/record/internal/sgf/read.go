// Package sgf reads and writes Reversi (game 2) in the Smart Game Format, FF[4].
package sgf

import (
	"iter"
	"regexp"
	"strings"
	"time"

	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/othello"
	"sanban/logic/reversi"
)

// Private properties, which the specification allows, for what it lacks.
const (
	// otherHeaders is a list of "name:value".
	otherHeaders = "XH"
	// timeSpent is the seconds that a move took.
	timeSpent = "XT"
)

func syntax() othello.Syntax { return othello.Syntax{Escapes: true} }

func names() codec.Names {
	return codec.Names{
		{"EV", record.TagEvent}, {"PC", record.TagSite}, {"DT", record.TagDate}, {"RO", codec.TagRound},
		{"GN", codec.TagTitle}, {"GC", codec.TagNote}, {"ON", codec.TagOpening},
		{"BR", codec.TagFirstRating}, {"WR", codec.TagSecondRating}, {"BT", "BlackTeam"}, {"WT", "WhiteTeam"},
		{"AN", "Annotator"}, {"SO", "Source"}, {"CP", "Copyright"}, {"US", "Recorder"}, {"RU", "Rules"},
	}
}

// Reader reads SGF.
type Reader struct{}

// Split yields the games of a collection.
func (Reader) Split(text string) iter.Seq[codec.Chunk] { return syntax().Split(text) }

// Summarize reads the properties before the moves.
func (Reader) Summarize(game codec.Chunk) codec.Summary {
	p := parser{b: &codec.Builder{}}
	var rules logic.Game = reversi.Game{}
	for property, err := range syntax().Properties(game) {
		if err != nil || property.Name == "B" || property.Name == "W" {
			break
		}
		if _, err := p.header(property); err != nil {
			rules = nil
		}
	}
	return p.b.Summary(rules)
}

// Parse reads one game.
func (Reader) Parse(game codec.Chunk, b *codec.Builder) error {
	p := parser{b: b, line: line{at: b.Origin()}}
	last := game.Line
	for property, err := range syntax().Properties(game) {
		if err == nil {
			err = p.take(property)
		}
		if err != nil || b.Failed() {
			return err
		}
		last = property.Line
	}
	if len(p.stack) > 0 {
		return codec.Errorf(last, `the game is cut short: it has no closing ")"`)
	}
	if err := p.begin(logic.First); err != nil {
		return err
	}
	b.Decide(p.mainEnd, result(p.result.Text), p.result.Line)
	return nil
}

// line is a place in the tree, with each side's time left there if known.
type line struct {
	at   codec.Cursor
	left [2]time.Duration
}

type parser struct {
	b       *codec.Builder
	setup   setup
	started bool
	line    line
	stack   []line
	mainEnd codec.Cursor
	// notes are those of the current node, which may come before its move.
	notes  []othello.Property
	result codec.Token
}

func (p *parser) take(property othello.Property) error {
	switch property.Name {
	case "(", ";", ")":
		return p.mark(property)
	case "B":
		return p.move(logic.First, property)
	case "W":
		return p.move(logic.Second, property)
	case "AB", "AW", "AE", "PL":
		if !p.started {
			return codec.At(property.Line, p.setup.add(property))
		}
		if property.Name != "PL" {
			const reason = "discs are set up in mid-game, which a record here cannot hold"
			p.line.at = p.b.Refuse(p.line.at, reason, codec.Token{Text: property.Name + property.Raw, Line: property.Line})
		}
		return nil
	}
	known, err := p.header(property)
	if !known {
		if len(p.notes) == codec.MaxTags {
			return codec.At(property.Line, codec.Exceeded(codec.MaxTags, "properties in a node"))
		}
		p.notes = append(p.notes, property)
	}
	return err
}

func (p *parser) mark(property othello.Property) error {
	for _, note := range p.notes {
		p.annotate(note)
	}
	p.notes = p.notes[:0]
	switch property.Name {
	case "(":
		if len(p.stack) > codec.MaxNesting {
			return codec.At(property.Line, codec.Exceeded(codec.MaxNesting, "nested variations"))
		}
		p.stack = append(p.stack, p.line)
	case ")":
		if len(p.stack) == 0 {
			return codec.Errorf(property.Line, `")" closes nothing`)
		}
		p.b.Close(p.line.at)
		if p.mainEnd.Node == nil {
			p.mainEnd = p.line.at
		}
		p.line, p.stack = p.stack[len(p.stack)-1], p.stack[:len(p.stack)-1]
	}
	return nil
}

// header reports whether property is about the game as a whole.
func (p *parser) header(property othello.Property) (known bool, err error) {
	text := strings.TrimSpace(unescape(syntax().Value(property)))
	switch name := property.Name; name {
	case "FF", "CA", "AP", "ST":
	case "GM":
		if text != "2" && !strings.EqualFold(text, "othello") {
			err = codec.Errorf(property.Line, "the record is of SGF's game %s, not of Reversi, which is game 2 (Go is 1)", codec.Quote(text))
		}
	case "SZ":
		if text != "8" && text != "8:8" {
			err = othello.WrongSize(property.Line, text)
		}
	case "PB":
		p.b.SetPlayer(logic.First, othello.Name(text))
	case "PW":
		p.b.SetPlayer(logic.Second, othello.Name(text))
	case "RE":
		p.result = codec.Token{Text: text, Line: property.Line}
	case "TM", "OT":
		p.clock(name, text)
	case otherHeaders:
		for value := range syntax().Values(property) {
			p.otherHeader(value)
		}
	default:
		shared := names().Shared(name)
		if shared == name {
			return false, nil
		}
		p.b.AddTag(shared, text)
	}
	return true, err
}

// otherHeader reads "name:value". A date there is DT with its time of day.
func (p *parser) otherHeader(value string) {
	colon := 0
	for ; colon < len(value) && value[colon] != ':'; colon++ {
		if value[colon] == '\\' {
			colon++
		}
	}
	if colon >= len(value) {
		p.b.AddTag(otherHeaders, unescape(value))
		return
	}
	name, text := unescape(value[:colon]), unescape(value[colon+1:])
	if name == record.TagDate && strings.HasPrefix(text, p.b.Tag(name)) {
		p.b.TakeTag(name)
	}
	p.b.AddTag(name, text)
}

var overtimePattern = regexp.MustCompile(`(?i)^(?:1x([\d.]+) byo-yomi|([\d.]+) fischer|, )+$`)

func (p *parser) clock(name, text string) {
	if main, ok := codec.ParseTime(text); ok && name == "TM" {
		p.b.Clock.Main = main
		p.line.left = [2]time.Duration{main, main}
	} else if parts := overtimePattern.FindStringSubmatch(text); parts != nil && name == "OT" {
		p.b.Clock.Byoyomi, _ = codec.ParseTime(parts[1])
		p.b.Clock.Increment, _ = codec.ParseTime(parts[2])
	} else {
		p.b.AddTag(name, text)
	}
}

func (p *parser) annotate(property othello.Property) {
	text, at := unescape(syntax().Value(property)), p.line.at
	span, timed := codec.ParseTime(text)
	eval, scored := codec.ParseNumber(text)
	switch name := property.Name; {
	case name == "C" || name == "N":
		p.b.AddComment(at, text)
	case name == "V" && scored:
		at.Eval = &eval
	case name == timeSpent && timed:
		at.Elapsed = span
	case name == "BL" && timed:
		p.timeLeft(logic.First, span)
	case name == "WL" && timed:
		p.timeLeft(logic.Second, span)
	case annotation(name, text) != "":
		p.b.AddComment(at, annotation(name, text))
	case at.Ply == 0 && strings.Count(property.Raw, "[") == 1:
		p.b.AddTag(name, strings.TrimSpace(text))
	default:
		p.b.Warn(0, "the property %.20s was left out", name)
	}
}

func annotation(name, degree string) string {
	switch name {
	case "TE", "BM":
		sign := map[string]string{"TE": "!", "BM": "?"}[name]
		if degree == "2" {
			return sign + sign
		}
		return sign
	case "IT":
		return "!?"
	case "DO":
		return "?!"
	}
	return ""
}

// timeLeft turns a clock's reading into the time that the move took.
func (p *parser) timeLeft(side logic.Side, left time.Duration) {
	at, before := p.line.at, p.line.left[side]
	p.line.left[side] = left
	if at.Parent != nil && codec.Mover(at.Node) == side && before > 0 && at.Elapsed == 0 {
		at.Elapsed = max(before+p.b.Clock.Increment-left, 0)
	}
}

func (p *parser) begin(mover logic.Side) error {
	if p.started {
		return nil
	}
	start, err := p.setup.position(mover)
	if err != nil {
		return othello.Setup(p.setup.line, err)
	}
	p.b.Begin(start)
	p.started = true
	return nil
}

func (p *parser) move(side logic.Side, property othello.Property) error {
	if err := p.begin(side); err != nil {
		return err
	}
	token := codec.Token{Text: strings.TrimSpace(syntax().Value(property)), Line: property.Line}
	if move, ok := parseMove(token.Text); ok {
		p.line.at = p.b.PlayAs(p.line.at, side, move, token)
	} else {
		p.line.at = p.b.Refuse(p.line.at, logic.NotAMove, token)
	}
	return nil
}

// parseMove reads "f5", as Cassio and Edax write it, or Go's "fe".
func parseMove(text string) (logic.Move, bool) {
	if text == "" || strings.EqualFold(text, "tt") {
		return logic.Pass, true
	}
	if square, ok := parseSquare(text); ok {
		return reversi.MoveAt(square), true
	}
	return othello.Move(text)
}

func result(text string) logic.Outcome {
	text = strings.ToUpper(text)
	if text == "0" || text == "DRAW" || text == "JIGO" {
		return logic.Outcome{Result: logic.Draw}
	}
	winner, how, found := strings.Cut(text, "+")
	if !found || winner != "B" && winner != "W" {
		return logic.Outcome{}
	}
	endings := map[string]logic.Ending{"R": logic.ByResignation, "T": logic.ByTime, "F": logic.ByForfeit}
	return logic.Outcome{Result: logic.Win(logic.Side(strings.Index("BW", winner))), Ending: endings[how[:min(len(how), 1)]]}
}

// unescape resolves backslashes; before a line break, one joins the lines.
func unescape(value string) string {
	if !strings.Contains(value, `\`) {
		return value
	}
	var text strings.Builder
	for i := 0; i < len(value); i++ {
		if value[i] == '\\' {
			i++
			if i == len(value) || value[i] == '\n' {
				continue
			}
		}
		text.WriteByte(value[i])
	}
	return text.String()
}
