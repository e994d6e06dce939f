package kif

import (
	"cmp"
	"strconv"
	"strings"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/shogifile"
	"sanban/logic/shogi"
)

// Reader reads KIF and KI2.
type Reader struct{}

// Summarize reads the headers above the moves.
func (Reader) Summarize(game codec.Chunk) codec.Summary {
	var b codec.Builder
	for _, text := range game.Lines() {
		l := classify(text)
		if l.kind == moveLine || l.kind == rulerLine {
			break
		}
		if l.kind == headerLine {
			shogifile.AddHeader(&b, l.name, codec.Unescape(l.text))
		}
	}
	shogifile.FinishHeaders(&b)
	return b.Summary(shogi.Game{})
}

// Parse reads one game.
func (Reader) Parse(game codec.Chunk, b *codec.Builder) error {
	p := parser{b: b, announced: map[*record.Node]bool{}, line: shogifile.Line{At: b.Origin()}}
	p.unread = game.Text
	for number, text := range game.Lines() {
		p.number, p.unread = number, p.unread[min(len(text)+1, len(p.unread)):]
		if err := p.take(classify(text)); err != nil || b.Failed() {
			return err
		}
	}
	shogifile.FinishHeaders(b)
	if err := p.begin(item{}); err != nil {
		return err
	}
	p.line.Finish(b)
	return nil
}

type parser struct {
	b      *codec.Builder
	number int
	// unread is the text after the current line.
	unread string
	setup  setup
	ruled  bool
	// skipped is the number of plies before the starting position.
	skipped int
	line    shogifile.Line
	// path is the line being read. A variation branches off it, or off a line
	// that it comes from.
	path *path
	// announced holds the positions where a "+" promises another variation.
	announced map[*record.Node]bool
	// ending is the outcome that has closed the line, if one has.
	ending *logic.Outcome
}

func (p *parser) started() bool { return p.path != nil }

func (p *parser) take(l line) error {
	switch l.kind {
	case commentLine:
		p.line.Comment(p.b, shogifile.JapaneseEval, l.text)
	case bookmarkLine:
		shogifile.AddBookmark(p.b, p.line.At, l.text)
	case headerLine, rankLine, turnLine:
		return p.header(l)
	case rulerLine:
		p.ruled = true
	case moveLine:
		return p.moves(codec.Fold(l.text))
	case branchLine:
		number, _ := cutNumber(strings.TrimSpace(l.text))
		if p.started() { // ShogiHome once wrote such a line among the headers.
			return p.branch(number, p.unread)
		}
	case summaryLine:
		return p.summary(l.text)
	case unknownLine:
		return p.unknown(l.text)
	case ignoredLine:
	}
	return nil
}

func (p *parser) header(l line) error {
	token := codec.Token{Text: l.text, Line: p.number}
	side, afterSeat, seat := shogifile.CutSeat(l.name)
	switch {
	case l.kind == headerLine && l.name != presetHeader && l.name != pliesBefore && (!seat || !isHand(afterSeat)):
		shogifile.AddHeader(p.b, l.name, codec.Unescape(l.text))
		return nil
	case p.started():
		return codec.Errorf(p.number, "the starting position must come before the moves")
	case l.kind == rankLine:
		p.setup.line = p.number
		return codec.At(p.number, p.setup.addRank(l.text))
	case l.kind == turnLine:
		side, _, _ = shogifile.CutSeat(l.text)
		p.setup.turn = side.Owner()
	case l.name == presetHeader:
		p.setup.preset = token
	case l.name == pliesBefore:
		p.skipped, _ = cutNumber(strings.TrimSpace(l.text))
	default:
		p.setup.hands[side] = token
	}
	p.setup.line = p.number
	return nil
}

func (p *parser) unknown(text string) error {
	folded := codec.Fold(text)
	number, _ := cutNumber(folded)
	mover, _ := shogitext.CutSign(folded)
	switch inMoves := p.started() || p.ruled; {
	case inMoves && p.ending == nil && (number > 0 || mover != logic.Nobody):
		return p.moves(folded)
	case inMoves:
		p.b.Keep(p.line.At, text, p.number)
	case p.b.Tag(codec.TagTitle) == "":
		p.b.AddTag(codec.TagTitle, text)
	default:
		p.b.AddComment(p.line.At, text)
	}
	return nil
}

// begin fixes the starting position, once the first move is known.
func (p *parser) begin(first item) error {
	if p.started() {
		return nil
	}
	board, err := p.setup.board(first.move)
	if err != nil {
		return err
	}
	start, err := shogi.Game{}.Arrange(board)
	if err != nil {
		return codec.At(p.setup.line, phrase.Errorf("starting position: %w", err))
	}
	if first.number > 0 && p.setup.cells != nil {
		p.skipped = first.number - 1
	}
	p.line.At = p.b.Begin(start)
	p.path = &path{places: []codec.Cursor{p.line.At}}
	return nil
}

func (p *parser) moves(text string) error {
	for text != "" && !p.b.Failed() {
		if strings.HasPrefix(text, "まで") {
			return p.summary(text)
		}
		it, rest, ok := scanItem(text)
		if !ok {
			it.number, rest = cutNumber(text)
			rest = strings.TrimSpace(rest)
		}
		if err := p.locate(it); err != nil {
			return err
		}
		if !ok {
			p.line.Refuse(p.b, logic.NotAMove, codec.Token{Text: cmp.Or(rest, text), Line: p.number})
			p.path.add(p.line.At)
			return nil
		}
		spelled := text[:len(text)-len(rest)]
		if it.number > 0 {
			spelled = strings.TrimPrefix(spelled, strconv.Itoa(it.number))
		}
		before := p.line.At.Node
		moved := p.play(it, codec.Token{Text: strings.TrimSpace(spelled), Line: p.number})
		rest = p.times(rest, moved)
		if strings.HasPrefix(strings.TrimSpace(rest), "+") {
			p.announced[before] = true
		}
		text = strings.TrimLeft(rest, " \t+,、。!?")
		if it.number > 0 && isRemark(text) {
			p.b.Keep(p.line.At, text, p.number)
			break
		}
	}
	return nil
}

// isRemark reports whether the rest of a line cannot be meant as moves.
func isRemark(text string) bool {
	_, _, more := scanItem(text)
	return text != "" && !more && !strings.ContainsAny(text[:1], "0123456789(") && !strings.HasPrefix(text, "まで")
}

// locate goes to the place for an item: a number that steps back begins a
// variation even without its 変化 line.
func (p *parser) locate(it item) error {
	if err := p.begin(it); err != nil {
		return err
	}
	switch next := p.skipped + p.path.nextPly(); {
	case it.number > next && p.ending != nil && it.special != nil:
		return nil // A second ending, such as 詰み and then 投了.
	case it.number > next:
		return codec.Errorf(p.number, "move %d comes where move %d is due", it.number, next)
	case it.number > 0 && it.number < next:
		return p.branch(it.number, "")
	}
	return nil
}

// play reports whether it added a node.
func (p *parser) play(it item, token codec.Token) bool {
	if it.special != nil {
		if it.subject != logic.Nobody {
			return p.end(outcomeFor(it.subject.Side(), *it.special), token)
		}
		return p.end(it.special.Outcome(p.line.Turn()), token)
	}
	if p.ending != nil {
		p.b.Warn(p.number, "moves follow the end of the game, and are kept as a variation")
		p.ending = nil
	}
	p.line.Play(p.b, it.move, token)
	p.path.add(p.line.At)
	return true
}

func (p *parser) end(outcome logic.Outcome, token codec.Token) bool {
	if p.ending != nil {
		if p.line.At.Live() && outcome.Over() && p.ending.Over() && outcome.Result != p.ending.Result {
			p.b.Warn(p.number, "%s contradicts the ending above it, and was left out", codec.Quote(token.Text))
		}
		return false
	}
	p.ending, p.path.ended = &outcome, true
	declared := p.line.End(p.b, outcome, token)
	if declared {
		p.path.add(p.line.At)
	}
	return declared
}

// times reads the columns of time that text begins with, and returns the rest.
// Some converters add a second column.
func (p *parser) times(text string, keep bool) string {
	for {
		rest := p.elapsed(text, keep && p.line.At.Elapsed == 0)
		if rest == text {
			return rest
		}
		text = rest
	}
}

// elapsed reads "( 0:12/00:01:30)" if text begins with it, and returns the rest.
func (p *parser) elapsed(text string, keep bool) string {
	inside, opened := strings.CutPrefix(strings.TrimLeft(text, " \t!?"), "(")
	inside, _, closed := strings.Cut(inside[:min(len(inside), 64)], ")")
	if !opened || !closed {
		return text
	}
	rest := text[strings.IndexByte(text, ')')+1:]
	spent, _, _ := strings.Cut(inside, "/")
	switch elapsed, ok := codec.ParseTime(spent); {
	case ok && keep:
		p.line.At.Elapsed = elapsed
	case !ok && strings.TrimSpace(spent) != "":
		p.b.Warn(p.number, "the time %s was not understood", codec.Quote(inside))
	}
	return rest
}

// summary reads "まで64手で後手の勝ち", which is all that KI2 says of the ending.
func (p *parser) summary(text string) error {
	if err := p.begin(item{}); err != nil {
		return err
	}
	token := codec.Token{Text: text, Line: p.number}
	count, words := cutNumber(strings.TrimLeft(strings.TrimPrefix(text, "まで"), " ,、"))
	if plies := p.path.nextPly() - 1; p.ending == nil && count > plies+p.skipped+1 {
		p.b.Warn(p.number, "the record counts %d moves here, but has %d", count, plies+p.skipped)
	}
	if outcome, ok := summarized(words, p.line.Turn()); ok {
		p.end(outcome, token)
	} else if p.ending == nil && strings.Trim(words, "手で。 ") != "" {
		p.b.Keep(p.line.At, text, p.number)
	}
	return nil
}

// outcomeFor reads an ending that names its side, whoever is to move.
func outcomeFor(side logic.Side, special shogifile.Special) logic.Outcome {
	if special.Word == "反則手" { // Alone, it means the move above it.
		special.Claim = shogifile.MoverLoses
	}
	return special.Outcome(side)
}

func summarized(words string, turn logic.Side) (logic.Outcome, bool) {
	outcome, found := logic.Outcome{Ending: logic.ByResignation}, false
	specials := allSpecials()
	if special, ok := specials.Find("不詰"); ok && strings.Contains(words, special.Word) {
		return special.Outcome(turn), true
	}
	for _, special := range specials {
		if strings.Contains(words, special.Word) {
			outcome, found = special.Outcome(turn), true
			before, _, _ := strings.Cut(words, special.Word)
			if side, rest, named := shogifile.CutSeat(strings.TrimLeft(before, "手で、, ")); named && strings.Trim(rest, "のが ") == "" {
				outcome = outcomeFor(side, special)
			}
			break
		}
	}
	// A sentence that names a side says who won, whoever is to move.
	last := strings.TrimRight(words, " 。.")
	won, lost := strings.HasSuffix(last, "勝ち") || strings.HasSuffix(last, "勝"), strings.HasSuffix(last, "負け") || strings.HasSuffix(last, "敗")
	for i := len(last) - 1; i >= 0 && (won || lost); i-- {
		if side, _, ok := shogifile.CutSeat(last[i:]); ok {
			if lost {
				side = side.Other()
			}
			return logic.Outcome{Result: logic.Win(side), Ending: outcome.Ending}, true
		}
	}
	return outcome, found
}
