package screen

import (
	"math"
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/graphics/board"
	"sanban/graphics/i18n"
	"sanban/graphics/paint"
	"sanban/graphics/sound"
	"sanban/logic"
	"sanban/logic/record"
)

// gamePage is the board with the panel beside it.
type gamePage struct {
	pane    pane
	flipped bool

	moves, comment widget.Scroll
	// The move list scrolls to the board's move when either of these changes.
	listed     *record.Node
	listHeight int
	// explained is the reviewed move whose line is being shown.
	explained *record.Node
	// playing and beeped remember enough to make each sound once.
	playing bool
	beeped  time.Duration
}

func (p *gamePage) describe(s *Screens) {
	table := s.app.Table()
	bar, body := s.topBar(s.T(s.look().name), s.home)
	p.toolbar(s, bar)
	if s.app.Table() != table {
		return
	}
	if s.app.Busy() {
		s.poll()
	}
	p.pane.typeMove(s, table)

	body.Bottom(12)
	body = body.Padded(12, 0)
	panelWidth := min(max(body.Width()*30/100, 268), 340)
	strip := body
	strip.Right(panelWidth + 12)
	strip.Bottom(stripHeight)
	gauge := 0
	if s.app.Settings.EvalBar {
		gauge = 22
		strip.Left(gauge)
	}
	// The board and the panel stay together in the middle of a wide window.
	bounds := strip.With(s.look().view.Bounds(strip.Rectangle, &board.Scene{Board: table.Cursor().Position.Board()}))
	spacing := min(12+(strip.Width()-bounds.Width())/4, 28)
	body = body.Centered(gauge+bounds.Width()+2+spacing+panelWidth, body.Height())
	panel := body.Right(panelWidth)
	body.Right(spacing)
	strip = body.Bottom(stripHeight)
	if gauge > 0 {
		column := body.Left(gauge)
		p.evaluationBar(s, column.Left(12).Centered(12, bounds.Height()-8))
	}

	p.pane.describe(s, body, table, p.flipped, func(scene *board.Scene) { p.advise(s, scene) })
	table.Step(-s.Wheel(body))
	p.strip(s, strip)
	p.panel(s, panel)
	if s.page == p {
		p.keys(s)
	}
	if p.playing && !table.Playing() {
		s.Cues = append(s.Cues, sound.End)
	}
	p.playing = table.Playing()
}

func (p *gamePage) keys(s *Screens) {
	table := s.app.Table()
	for key, plies := range map[widget.Key]int{widget.Left: -1, widget.Right: 1, widget.Home: math.MinInt, widget.End: math.MaxInt} {
		if s.Key(key) {
			table.Step(plies)
		}
	}
	switch {
	case s.Key(widget.Down):
		table.Switch(1)
	case s.Key(widget.Up):
		table.Switch(-1)
	case s.Shortcut("z"):
		s.app.Undo(s.Now())
	case s.Shortcut("y") || s.Stroke(widget.Stroke{Key: "z", Control: true, Shift: true}):
		table.Redo(s.Now())
	case s.Shortcut("n"):
		s.askToPlay(s.look(), nil)
	case s.Shortcut("s"):
		s.browseToSave()
	case s.Shortcut("c"):
		s.copyRecord()
	case s.Stroke(widget.Stroke{Key: "c", Control: true, Shift: true}):
		s.copyPosition()
	case s.Shortcut("f"):
		p.flipped = !p.flipped
	case s.Shortcut("i") && table.MayMove():
		s.app.AskHint()
	case s.Shortcut("e"):
		s.app.Settings.Analysis = !s.app.Settings.Analysis
	case s.Shortcut("r") && len(table.Line()) > 0:
		s.app.StartReview()
	case s.Shortcut("k"):
		s.editComment()
	case s.Shortcut("p"):
		s.app.SetPaused(!s.app.Paused())
	case s.Shortcut(widget.Enter):
		s.app.MoveNow()
	case s.Key(widget.Escape):
		s.Focus("")
	}
}

// strip is the line under the board, with the latest news.
func (p *gamePage) strip(s *Screens, box widget.Box) {
	table := s.app.Table()
	switch cursor := table.Cursor(); {
	case p.pane.strip(s, box, table):
	case cursor.Move == logic.Pass:
		s.banner(box, s.T("%s has no move and passes.", s.sideName(cursor.Position.Turn().Other())), s.Theme.Accent)
	case s.app.Unsaved():
		s.banner(box, s.T("The game cannot be saved. You can play on."), s.Theme.Danger)
	default:
		s.Label(box.Bottom(30), p.caption(s), widget.Type{Size: 13, Color: s.Theme.Muted, Align: widget.Center})
	}
}

func (p *gamePage) caption(s *Screens) string {
	table, l := s.app.Table(), s.look()
	cursor := table.Cursor()
	if hint, asked := s.app.Hint(); asked && hint == "" {
		return s.T("Looking for a hint…")
	} else if asked {
		return s.T("Hint: %s", s.notate(cursor.Position, hint))
	}
	if best := s.app.Analysis().Best(); s.app.Settings.Analysis && best.Depth > 0 {
		return s.T("Depth %d: %s", best.Depth, s.sideName(cursor.Position.Turn())+" "+s.scoreText(best.Score)+"  "+s.lineText(cursor.Position, best.Moves, 5))
	}
	if table.MayMove() && len(cursor.Path()) < 2 {
		return s.T(l.prompt)
	}
	const openingPlies = 24
	if l.opening != nil && len(cursor.Path()) <= openingPlies {
		if name := l.opening(cursor.Position); name != "" {
			return s.T(i18n.Key(name + "|opening"))
		}
	}
	return ""
}

// advise puts the hint and the live analysis on the board.
func (p *gamePage) advise(s *Screens, scene *board.Scene) {
	pos := s.app.Table().Cursor().Position
	if hint, _ := s.app.Hint(); hint != "" {
		pointOut(scene, pos, hint, 0)
	}
	if !s.app.Settings.Analysis || scene.Before != nil {
		return
	}
	lines := s.app.Analysis().Lines
	for rank, line := range lines {
		if clicks := pos.Clicks(line.Moves[0]); len(clicks) == 1 && line.Depth > 0 {
			scene.Scores = append(scene.Scores, board.Score{
				Square: clicks[0].Index, Text: signed(line.Score.Value),
				Exact: isExact(line.Score), Best: line.Score == lines[0].Score,
			})
		} else if line.Depth > 0 {
			pointOut(scene, pos, line.Moves[0], rank)
		}
	}
}

// pointOut marks a move's square, or draws its arrow.
func pointOut(scene *board.Scene, pos logic.Position, move logic.Move, rank int) {
	switch clicks := pos.Clicks(move); len(clicks) {
	case 0:
	case 1:
		scene.Highlights = append(scene.Highlights, clicks[0].Index)
	default:
		scene.Arrows = append(scene.Arrows, board.Arrow{From: spotOf(clicks[0], pos.Turn()), To: spotOf(clicks[1], pos.Turn()), Rank: rank})
	}
}

// The colours of the two sides in bars and graphs.
const firstShade, secondShade = 0x2B2F34, 0xFBFAF6

func (p *gamePage) evaluationBar(s *Screens, box widget.Box) {
	chance := s.app.Chance()
	s.Fill(box.Rectangle, s.Px(6), paint.Hex(secondShade))
	share := box.Rectangle
	if height := int(float64(box.Dy()) * chance); p.flipped {
		share.Max.Y = share.Min.Y + height
	} else {
		share.Min.Y = share.Max.Y - height
	}
	s.Clipped(share, func() { s.Fill(box.Rectangle, s.Px(6), paint.Hex(firstShade)) })
	s.Outline(box.Rectangle, s.Px(6), s.Px(1), s.Theme.Disabled)
	s.Fill(box.Centered(12, 2).Rectangle, 0, s.Theme.Primary)
	s.Tip("chance", box, s.T("%s's winning chance: %d%%", s.sideName(logic.First), percent(chance)))
}
