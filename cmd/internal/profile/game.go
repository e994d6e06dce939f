package profile

import (
	"time"

	"sanban/ai"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
	"sanban/logic/play"
)

// Result is how a game ended for the player. It is empty until then.
type Result string

// The results, as they are stored.
const (
	Won   Result = "won"
	Drawn Result = "drawn"
	Lost  Result = "lost"
)

// ResultFor returns the result of a finished game for side.
func ResultFor(side logic.Side, outcome logic.Outcome) Result {
	switch outcome.Result {
	case logic.Win(side):
		return Won
	case logic.Win(side.Other()):
		return Lost
	default:
		return Drawn
	}
}

// Reason is why a game is practice.
type Reason string

// The reasons, as they are stored.
const (
	// Unranked is an opponent without a level, and Handicap and Position are
	// starts that need not be even.
	Unranked Reason = "opponent"
	Handicap Reason = "handicap"
	Position Reason = "position"
	// Unwatched is a game whose beginning the log did not see.
	Unwatched Reason = "unwatched"

	Coach    Reason = "coach"
	Analysis Reason = "analysis"
	Hint     Reason = "hint"
	TookBack Reason = "undo"
	// Hurried is an AI that was made to move at once, or ran out of time.
	Hurried Reason = "hurried"
	Left    Reason = "left"
)

// Game is what the log knows of a game against the AI.
type Game struct {
	ID string
	// Name is that of the rules.
	Name string
	// Level is the opponent's, or zero if it has none.
	Level float64
	// Why is empty unless the game is practice. One that turned into practice
	// may be Counted too: it was lost by then, or went on after its end.
	Why Reason
	// Result was reached at Time.
	Result Result
	Time   time.Time
	// Counted reports that Result is part of the player's level.
	Counted bool
	// Earlier marks a result from before the log, when help went unrecorded.
	Earlier bool
	// From and To are the player's level before and after a Counted result.
	From, To Estimate
}

// Open reports whether the game is under way, and its result will count.
func (g Game) Open() bool { return g.Why == "" && g.Result == "" }

func (g Game) isRanked() bool { return g.Level >= 1 && g.Level <= ai.Levels }

// Meeting returns the person's side and the opponent's level, if one person
// meets the AI in seats. The level is zero for an opponent without one.
func Meeting(seats [2]string) (side logic.Side, level float64, alone bool) {
	if seats[side] != play.Human {
		side = logic.Second
	}
	if spec, err := catalog.ParseSpec(seats[side.Other()]); err == nil && spec.Kind == catalog.Level {
		level = spec.Level()
	}
	return side, level, seats[side] == play.Human && seats[side.Other()] != play.Human
}
