package play

import (
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/advice"
	"sanban/logic"
	"sanban/logic/record"
)

// showing is a line that is played out in place of the game's board.
type showing struct {
	replay *boardpane.Replay
	about  topic
}

// topic is what the note beside the board speaks of. A line is shown only for as
// long as that stays the same.
type topic struct {
	node           *record.Node
	step           advice.Step
	warned, solved bool
}

func (p *gamePage) topic() topic {
	step, _ := p.Advice.Help()
	return topic{p.Game.Table().Cursor(), step, p.Advice.Warning() != nil, p.Advice.Solving() != nil}
}

func (p *gamePage) play(from logic.Position, moves []logic.Move, squares []int) {
	replay := boardpane.NewReplay(from, moves)
	replay.Squares, replay.Close = squares, func() { p.showing = showing{} }
	p.showing = showing{replay, p.topic()}
}

// describeReplay draws the line that is being shown, and reports whether there is one.
func (p *gamePage) describeReplay(c *shell.Context, board, strip widget.Box) bool {
	if p.showing.about != p.topic() {
		p.showing = showing{}
	}
	replay := p.showing.replay
	if replay == nil {
		return false
	}
	board.Max.Y, replay.Flipped = strip.Max.Y, p.flipped
	replay.Describe(c, board)
	return true
}

// marks are what the coach's or the hint's sentence points at.
func (p *gamePage) marks() boardpane.Marks {
	if warning := p.Advice.Warning(); warning != nil && p.Game.Table().AtLive() {
		return boardpane.MarksOf(*warning)
	}
	return p.helpMarks()
}
