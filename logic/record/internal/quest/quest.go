// Package quest reads the JSON in which Othello Quest keeps a game.
package quest

import (
	"iter"
	"strconv"
	"strings"
	"time"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/othello"
	"sanban/logic/reversi"
)

// valuesPerMove is a little more than an entry has.
const valuesPerMove = 4

type document struct {
	Type    string `json:"gtype"`
	Created string `json:"created"`
	// ClockMillis is each side's time for the game.
	ClockMillis float64 `json:"tcb"`
	Players     []struct {
		Name   string  `json:"name"`
		Rating float64 `json:"oldR"`
	} `json:"players"`
	Position struct {
		Size int `json:"size"`
		// Start is the opening of a game that did not begin at the usual start.
		Start string  `json:"startPos"`
		Moves []entry `json:"moves"`
	} `json:"position"`
}

type entry struct {
	Move   string  `json:"m"`
	Millis float64 `json:"t"`
	// Status is the ending as the side whose turn it was sees it: "LOSE:RESIGN".
	Status string `json:"s"`
}

// isReversi leaves out the same service's games of Shogi, Go and the rest.
func (d *document) isReversi() bool { return d.Type == "" || strings.HasPrefix(d.Type, "reversi") }

// Reader reads Othello Quest's JSON.
type Reader struct{}

// Split yields the file's one game.
func (Reader) Split(text string) iter.Seq[codec.Chunk] { return codec.Whole(text) }

// Summarize reads the players and the date.
func (Reader) Summarize(game codec.Chunk) codec.Summary {
	var b codec.Builder
	if _, err := readHeaders(game, &b); err != nil {
		return b.Summary(nil)
	}
	return b.Summary(reversi.Game{})
}

func readHeaders(game codec.Chunk, b *codec.Builder) (*document, error) {
	var doc document
	data := []byte(game.Text)
	if err := codec.CheckJSONSize(data, valuesPerMove); err != nil {
		return nil, err
	}
	if err := codec.UnmarshalJSON(data, &doc); err != nil {
		return nil, err
	}
	b.AddTag(record.TagSite, "Othello Quest")
	if created, err := time.Parse(time.RFC3339, doc.Created); err == nil {
		b.AddTag(record.TagDate, created.UTC().Format(time.DateTime+" MST"))
	}
	for side, player := range doc.Players[:min(len(doc.Players), 2)] {
		b.SetPlayer(logic.Side(side), player.Name)
		if player.Rating != 0 {
			b.AddTag([...]string{codec.TagFirstRating, codec.TagSecondRating}[side], strconv.FormatFloat(player.Rating, 'f', 0, 64))
		}
	}
	b.Clock.Main = duration(doc.ClockMillis)
	switch size := doc.Position.Size; {
	case !doc.isReversi():
		return nil, phrase.Errorf("this is Quest's game %s, and only its Othello is read", codec.Quote(doc.Type))
	case size != 0 && size != othello.Size:
		return nil, othello.WrongSize(0, strconv.Itoa(size))
	case doc.Position.Moves == nil:
		return nil, phrase.Errorf(`not a game record: the JSON has no "moves"`)
	}
	return &doc, nil
}

func duration(millis float64) time.Duration {
	d, _ := codec.ParseTime(codec.Number(millis / 1000)) // An impossible time counts as unknown.
	return d
}

// Parse reads one game.
func (Reader) Parse(game codec.Chunk, b *codec.Builder) error {
	doc, err := readHeaders(game, b)
	if err != nil {
		return err
	}
	at, err := begin(b, doc.Position.Start)
	if err != nil {
		return err
	}
	var turn logic.Side
	for _, e := range doc.Position.Moves {
		if b.Failed() {
			break
		}
		before := at
		if at.Live() {
			turn = at.Position.Turn()
		}
		if e.Move != "" {
			at = play(b, at, e.Move)
		}
		if at.Node != before.Node {
			at.Elapsed = duration(e.Millis)
		}
		if outcome, ok := ending(e.Status, turn); ok {
			b.Decide(at, outcome, 0)
		}
	}
	return nil
}

// begin reads a start that is given as a position or as moves, "f5d6c3".
func begin(b *codec.Builder, start string) (codec.Cursor, error) {
	if pos, err := (reversi.Game{}).Parse(start); err == nil {
		return b.Begin(pos), nil
	}
	at := b.Begin(reversi.Game{}.Start())
	for rest := start; rest != ""; {
		square := rest[:min(len(rest), 2)]
		at, rest = play(b, at, square), strings.TrimLeft(rest[len(square):], " ,")
		if !at.Live() {
			return at, othello.Setup(0, phrase.Errorf("%s is neither a position nor an opening", codec.Quote(start)))
		}
	}
	return at, nil
}

func play(b *codec.Builder, at codec.Cursor, text string) codec.Cursor {
	token := codec.Token{Text: text}
	if text == "-" {
		return b.Play(at, logic.Pass, token)
	}
	if move, ok := othello.Move(text); ok {
		return b.Play(at, move, token)
	}
	return b.Refuse(at, logic.NotAMove, token)
}

// ending reads a status. One that gives the score adds nothing to the rules.
func ending(status string, subject logic.Side) (logic.Outcome, bool) {
	claim, cause, _ := strings.Cut(status, ":")
	results := map[string]logic.Result{"WIN": logic.Win(subject), "LOSE": logic.Win(subject.Other()), "DRAW": logic.Draw}
	endings := map[string]logic.Ending{
		"RESIGN": logic.ByResignation, "TIMEUP": logic.ByTime, "DISCONNECT": logic.ByForfeit, "ILLEGAL": logic.ByIllegalMove,
	}
	result, ok := results[claim]
	return logic.Outcome{Result: result, Ending: endings[cause]}, ok
}
