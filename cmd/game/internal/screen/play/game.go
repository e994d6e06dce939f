package play

import (
	"slices"
	"time"

	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/desk"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
	"sanban/graphics/board"
	"sanban/logic"
	"sanban/logic/record"
)

// gamePage is the board with the panel beside it.
type gamePage struct {
	Area
	pane    boardpane.Pane
	flipped bool

	moves, comment widget.Scroll
	// The move list scrolls to the board's move when either of these changes.
	listed     *record.Node
	listHeight int
	showing    showing
	ceremony   ceremony
	// playing and beeped remember enough to make each sound once.
	playing bool
	beeped  time.Duration
}

func (p *gamePage) Describe(c *shell.Context) {
	table := p.Game.Table()
	if table == nil {
		// The game was deleted while another page was shown.
		c.Back()
		return
	}
	bar, body := c.TopBar(c.T(p.look().Name))
	p.toolbar(c, bar)
	if p.Game.Table() != table {
		return
	}
	p.Desk.Prepare(c, table)

	body.Bottom(12)
	body = body.Padded(12, 0)
	panelWidth := min(max(body.Width()*30/100, 268), 340)
	deskWidth := 0
	if desk.HasColumn(c) {
		panelWidth, deskWidth = 268, desk.Width+widget.Gap
	}
	panelWidth += deskWidth
	strip := body
	strip.Right(panelWidth + 12)
	strip.Bottom(boardpane.StripHeight)
	gauge := 0
	if c.Settings.EvalBar {
		gauge = 22
		strip.Left(gauge)
	}
	// The board and the panel stay together in the middle of a wide window.
	bounds := strip.With(p.look().View.Bounds(strip.Rectangle, &board.Scene{Board: table.Cursor().Position.Board()}))
	spacing := min(12+(strip.Width()-bounds.Width())/4, 28)
	body = body.Centered(gauge+bounds.Width()+2+spacing+panelWidth, body.Height())
	panel := body.Right(panelWidth)
	body.Right(spacing)
	strip = body.Bottom(boardpane.StripHeight)
	if gauge > 0 {
		column := body.Left(gauge)
		p.evaluationBar(c, column.Left(12).Centered(12, bounds.Height()-8))
	}

	if p.isHidden() {
		p.describeHidden(c, body)
	} else {
		p.describeBoard(c, body, strip)
	}
	p.noticeEnd(c, body)
	if deskWidth > 0 {
		p.Desk.Column(c, panel.Left(desk.Width), table)
		panel.Left(widget.Gap)
	}
	p.sharedPanel(c, panel)
	if c.Shown() == p {
		p.keys(c)
	}
}

func (p *gamePage) describeBoard(c *shell.Context, area, strip widget.Box) {
	table := p.Game.Table()
	if p.showing.replay == nil {
		p.guardEarlierPosition(c, area)
	}
	if !desk.TakesText(c) {
		p.pane.TypeMove(c, table)
	}
	if p.describeReplay(c, area, strip) {
		return
	}
	p.pane.Describe(c, area, table, p.flipped, func(scene *board.Scene) {
		p.marks().Decorate(scene)
		p.decorateEnd(c, scene)
		p.Desk.Decorate(c, scene, table)
	})
	table.Step(-c.Wheel(area))
	p.strip(c, strip)
}

// strip is the line under the board, with the latest news.
func (p *gamePage) strip(c *shell.Context, box widget.Box) {
	table := p.Game.Table()
	switch cursor := table.Cursor(); {
	case p.Desk.Caption(c) != "":
		c.Banner(box, p.Desk.Caption(c), c.Theme.Accent)
	case p.pane.Strip(c, box, table), p.marks().Legend(c, box):
	case cursor.Position.Outcome().Ending == logic.ByCheckmate:
		c.Banner(box, c.T("Checkmate: the king is attacked, and has no way out."), c.Theme.Accent)
	case cursor.Move == logic.Pass:
		c.Banner(box, c.T("%s has no move and passes.", p.sideName(c, cursor.Position.Turn().Other())), c.Theme.Accent)
	case logic.MustPass(cursor.Position) && !cursor.Outcome().Over():
		c.Banner(box, c.T("%s has no move and must pass.", p.sideName(c, cursor.Position.Turn())), c.Theme.Accent)
	case p.Game.Unsaved():
		c.Banner(box, c.T("The game cannot be saved. You can play on."), c.Theme.Danger)
	case p.atDrawnOpening():
		c.Banner(box, c.T("The opening was drawn at random, and is about even."), c.Theme.Accent)
	case table.MayMove() && len(cursor.Path()) < 2:
		c.Label(box.Bottom(30), p.prompt(c), widget.Type{Size: 13, Color: c.Theme.Muted, Align: widget.Center})
	default:
		p.pane.Names(c, box, table)
	}
}

// prompt tells how to move, with an example that can be played.
func (p *gamePage) prompt(c *shell.Context) string {
	l := p.look()
	legal := p.Game.Table().Cursor().Position.Legal()
	if l.Examples == nil || len(legal) == 0 {
		return c.T(l.Prompt)
	}
	example := legal[0]
	if at := slices.IndexFunc(legal, func(m logic.Move) bool { return slices.Contains(l.Examples, m) }); at >= 0 {
		example = legal[at]
	}
	return c.T(l.Prompt, example)
}

func (p *gamePage) look() looks.Look { return looks.Of(p.Game.Entry().Game) }

func (p *gamePage) sideName(c *shell.Context, side logic.Side) string {
	return c.SideName(p.Game.Table().Record().Root.Position, side)
}
