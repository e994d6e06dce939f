package screen

import (
	"strings"

	"sanban/ai/review"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/app"
	"sanban/graphics/board"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// trial is a board for trying one move, apart from the game.
type trial struct {
	table *play.Table
	pane  pane
}

func newTrial(pos logic.Position) trial {
	rec := record.New(pos)
	rec.Session = &record.Session{Study: true}
	return trial{table: play.NewTable(rec)}
}

// tried returns the move that was made, or "".
func (t *trial) tried() logic.Move {
	if next := t.table.Record().Root.Next(); next != nil {
		return next.Move
	}
	return ""
}

// describe draws the board, which takes no more input after one move.
func (t *trial) describe(s *Screens, area widget.Box, flipped bool, decorate func(*board.Scene)) {
	strip := area.Bottom(stripHeight)
	s.Inert(t.tried() != "", func() {
		t.pane.typeMove(s, t.table)
		t.pane.describe(s, area, t.table, flipped, func(scene *board.Scene) {
			if t.tried() != "" {
				scene.Targets = nil
			}
			decorate(scene)
		})
	})
	t.pane.strip(s, strip, t.table)
}

// puzzlePage lets a person try the mistakes of a review again.
type puzzlePage struct {
	puzzles  []review.Judgement
	at       int
	trial    trial
	marking  *app.Work[review.Judgement]
	revealed bool
	back     func()
}

func newPuzzlePage(puzzles []review.Judgement, back func()) *puzzlePage {
	p := &puzzlePage{puzzles: puzzles, back: back}
	p.pose(0)
	return p
}

func (p *puzzlePage) pose(at int) {
	p.at, p.trial, p.marking, p.revealed = at, newTrial(p.puzzles[at].Before), nil, false
}

func (p *puzzlePage) describe(s *Screens) {
	area, column := s.workbench(s.T("Mistake %d of %d", p.at+1, len(p.puzzles)), p.back)
	puzzle := p.puzzles[p.at]
	p.trial.describe(s, area, p.flipped(s), func(scene *board.Scene) {
		if p.revealed && p.trial.tried() == "" {
			pointOut(scene, puzzle.Before, puzzle.Best.Moves[0], 0)
		}
	})
	if move := p.trial.tried(); move != "" && p.marking == nil {
		p.marking = s.app.Mark(puzzle, move)
	}
	s.prompt(&column, p.status(s, puzzle))
	if s.Key(widget.Escape) {
		p.back()
	}
}

func (p *puzzlePage) flipped(s *Screens) bool {
	return s.look().facesOwner && p.puzzles[p.at].Before.Turn() == logic.Second
}

func (p *puzzlePage) status(s *Screens, puzzle review.Judgement) note {
	onward := primary("next", s.T("Next"), func() { p.pose(p.at + 1) })
	if p.at == len(p.puzzles)-1 {
		onward = primary("next", s.T("Finish"), p.back)
	}
	reveal := plain("reveal", s.T("Show me"), func() {
		p.pose(p.at)
		p.revealed = true
	})
	running := p.marking.Running()
	mark, marked := p.marking.Result()
	switch {
	case running:
		s.poll()
		return note{title: s.T("Thinking"), busy: true}
	case marked && mark.Acceptable():
		return note{title: s.T("Well done"), ink: s.Theme.Accent, text: s.T("That is as good as the best move."), actions: []action{onward}}
	case marked:
		again := primary("again", s.T("Try again"), func() { p.pose(p.at) })
		return note{title: s.T("There is better"), ink: s.Theme.Warning, text: strings.TrimSpace(s.lossText(mark) + " " + s.why(mark)), actions: []action{reveal, again}}
	case p.revealed:
		return note{title: s.notate(puzzle.Before, puzzle.Best.Moves[0]), text: s.lineText(puzzle.Before, puzzle.Best.Moves, 8), actions: []action{onward}}
	default:
		onward.Look = widget.Plain
		return note{
			title:   s.T("%s to move", s.sideName(puzzle.Before.Turn())),
			text:    s.T("The game went %s. Find a better move.", s.notate(puzzle.Before, puzzle.Move)),
			actions: []action{reveal, onward},
		}
	}
}
