// Package native is Sanban's own record format: JSON that keeps everything in
// a record.Record. The tree is a flat list, so its depth costs no nesting.
package native

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"time"

	"sanban/internal/phrase"
	"sanban/logic"
)

const (
	formatName = "sanban"
	version    = 1
	// valuesPerMove is a little more than a node with every key has.
	valuesPerMove = 10
)

// ErrNewerVersion is wrapped by the error for a file that a later release wrote.
var ErrNewerVersion = phrase.Errorf("the record was saved by a newer version of Sanban")

// signature is the part of a file that every version keeps.
type signature struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type header struct {
	signature
	Game  string `json:"game"`
	Start string `json:"start"`
	// Prelude leads from Start to the root, when the root has a past that
	// counts towards repetition.
	Prelude     []logic.Move `json:"prelude,omitempty"`
	Players     players      `json:"players,omitzero"`
	Tags        []tag        `json:"tags,omitempty"`
	Clock       clock        `json:"clock,omitzero"`
	SecondClock clock        `json:"second_clock,omitzero"`
	Session     *session     `json:"session,omitempty"`
	Root        notes        `json:"root,omitzero"`
}

type document struct {
	header
	// BasedOn is added by the window to the file of the game on its board. It is
	// no part of the record.
	BasedOn string `json:"based_on,omitempty"`
	Moves   []node `json:"moves"`
}

type players struct {
	First  string `json:"first"`
	Second string `json:"second"`
}

type tag struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

type clock struct {
	Main      duration `json:"main,omitzero"`
	Increment duration `json:"increment,omitzero"`
	Byoyomi   duration `json:"byoyomi,omitzero"`
}

func clockOf(c logic.TimeControl) clock {
	return clock{duration(c.Main), duration(c.Increment), duration(c.Byoyomi)}
}

func (c clock) control() logic.TimeControl {
	return logic.TimeControl{Main: time.Duration(c.Main), Increment: time.Duration(c.Increment), Byoyomi: time.Duration(c.Byoyomi)}
}

type session struct {
	ID       string    `json:"id,omitzero"`
	Started  time.Time `json:"started,omitzero"`
	Seats    players   `json:"seats,omitzero"`
	Cursor   *int      `json:"cursor,omitempty"`
	Thinking duration  `json:"thinking,omitzero"`
	Study    bool      `json:"study,omitzero"`
	Scratch  bool      `json:"scratch,omitzero"`
}

// node is a move. Moves are numbered from 1 in the order listed; 0 is the root.
type node struct {
	Move logic.Move `json:"move"`
	// Parent is left out when it is the move listed just before.
	Parent *int `json:"parent,omitempty"`
	notes
}

type notes struct {
	Comment   string   `json:"comment,omitzero"`
	Bookmark  string   `json:"bookmark,omitzero"`
	Elapsed   duration `json:"elapsed,omitzero"`
	Eval      *score   `json:"eval,omitempty"`
	Verdict   verdict  `json:"verdict,omitzero"`
	TakenBack bool     `json:"taken_back,omitzero"`
}

type verdict struct {
	Result result       `json:"result"`
	Ending logic.Ending `json:"ending,omitzero"`
}

// duration is written as "1m30.5s", which is exact to the nanosecond.
type duration time.Duration

func (d duration) MarshalText() ([]byte, error) { return []byte(time.Duration(d).String()), nil }

func (d *duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	*d = duration(parsed)
	return err
}

type result logic.Result

func (r result) MarshalText() ([]byte, error) { return []byte(logic.Result(r).String()), nil }

func (r *result) UnmarshalText(text []byte) error {
	for candidate := range logic.Draw + 1 {
		if candidate.String() == string(text) {
			*r = result(candidate)
			return nil
		}
	}
	return phrase.Errorf("%.40q is not a result", text)
}

// score is a number, or a string for the infinities that JSON lacks.
type score float64

func (s score) MarshalJSON() ([]byte, error) {
	if f := float64(s); math.IsInf(f, 0) || math.IsNaN(f) {
		return json.Marshal(fmt.Sprint(f))
	}
	return json.Marshal(float64(s))
}

func (s *score) UnmarshalJSON(data []byte) error {
	text, err := strconv.Unquote(string(data))
	if err != nil {
		text = string(data)
	}
	parsed, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return phrase.Errorf("%.40q is not an evaluation", text)
	}
	*s = score(parsed)
	return nil
}
