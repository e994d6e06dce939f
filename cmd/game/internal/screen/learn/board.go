package learn

import (
	"time"

	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/board"
	"sanban/graphics/sound"
	"sanban/logic"
	"sanban/logic/record"
)

// replyPause is how long a move stands before the board answers it.
const replyPause = 450 * time.Millisecond

// exerciseBoard is the board of lessons and puzzles. It reports each move that
// the player makes, and then takes no input until it is told what follows.
type exerciseBoard struct {
	trial *boardpane.Trial
	// anchor is the position that the player is to move in, and tried the move made there.
	anchor, tried *record.Node
	// script holds the moves still to be shown, the next at the time due.
	script []*record.Node
	due    time.Time
	// closed keeps the board from taking a move, as when the exercise is over.
	closed bool
}

func newExerciseBoard(pos logic.Position) *exerciseBoard {
	trial := boardpane.NewTrial(pos)
	return &exerciseBoard{trial: trial, anchor: trial.Table.Cursor()}
}

// describe draws the board, and returns the move that the player has just made, once.
// The caller answers it, now or later, with accept or refute.
func (b *exerciseBoard) describe(c *shell.Context, area widget.Box, decorate func(*board.Scene)) logic.Move {
	if b.playing() && !c.Now().Before(b.due) {
		b.trial.Table.Show(b.script[0])
		b.script, b.due = b.script[1:], c.Now().Add(c.Animation()+replyPause)
	}
	if b.playing() {
		c.WakeAt(b.due)
	}
	waiting := b.waiting()
	b.trial.Locked = !waiting
	b.trial.Describe(c, area, decorate)
	node := b.trial.Table.Cursor()
	if !waiting || node == b.anchor {
		return ""
	}
	// The table may have gone on by a forced pass.
	for node.Parent != b.anchor {
		node = node.Parent
	}
	b.tried = node
	c.Again()
	return node.Move
}

// stonesText gives the count from which an ending is worked out.
func stonesText(c *shell.Context, pos logic.Position) string {
	points := pos.Board().Points
	return c.T("Stones: %s %d, %s %d", c.SideName(pos, logic.First), points[logic.First], c.SideName(pos, logic.Second), points[logic.Second])
}

// playing reports whether moves are still to be shown.
func (b *exerciseBoard) playing() bool { return len(b.script) > 0 }

// waiting reports whether the player may move.
func (b *exerciseBoard) waiting() bool { return !b.closed && b.tried == nil && !b.playing() }

// accept keeps the move tried and plays the reply, if any. The player then moves again.
func (b *exerciseBoard) accept(c *shell.Context, reply ...logic.Move) {
	b.anchor, b.tried = b.follow(c, reply), nil
}

// refute plays what follows the move tried, which stays on the board until takeBack.
func (b *exerciseBoard) refute(c *shell.Context, line ...logic.Move) {
	c.Sound(sound.Refused)
	b.follow(c, line)
}

// takeBack returns to the position that the player is to move in.
func (b *exerciseBoard) takeBack() {
	b.tried, b.script = nil, nil
	b.trial.Table.Show(b.anchor)
}

// follow queues the moves after the one tried, as far as they are legal, and returns the last.
func (b *exerciseBoard) follow(c *shell.Context, moves []logic.Move) *record.Node {
	node := b.tried
	for _, move := range moves {
		next, err := node.Play(move)
		if err != nil {
			break
		}
		node, b.script = next, append(b.script, next)
	}
	if !b.playing() {
		node = b.trial.Table.Cursor()
	}
	b.due = c.Now().Add(c.Animation() + replyPause)
	c.Again()
	return node
}
