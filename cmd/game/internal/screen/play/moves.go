package play

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// foldedHeight is that of the list of moves when only its buttons are left.
const foldedHeight = 40

const moveHeight = 26

// moveList shows the line on the board in two columns, one for each side.
func (p *gamePage) moveList(c *shell.Context, box widget.Box) {
	table := p.Game.Table()
	// A study is all about its moves, so only a game that is played can fold them away.
	const leastShown = foldedHeight + 30
	cramped := box.Height() < leastShown
	folded := cramped || c.Settings.FoldMoves && !table.Studying()
	if folded {
		box = box.Bottom(foldedHeight)
	}
	c.Card(box)
	box = box.Padded(6, 5)
	buttons := box.Bottom(30)
	if !table.Studying() && (!cramped || c.Settings.FoldMoves) {
		fold := widget.Button{ID: "fold", Icon: widget.DownIcon, Look: widget.Quiet, Tip: c.T("Hide the moves")}
		if c.Settings.FoldMoves {
			fold.Icon, fold.Tip = widget.ListIcon, c.T("Show the moves")
		}
		if c.Button(buttons.Right(40), fold) {
			c.Settings.FoldMoves = !c.Settings.FoldMoves
		}
		c.Fill(buttons.Right(9).Centered(1, 18).Rectangle, 0, c.Theme.Line)
	}
	p.steps(c, buttons)
	if folded {
		return
	}
	if others := play.Alternatives(table.Cursor()); len(others) > 1 && (!table.Playing() || !table.AtLive()) {
		p.variations(c, box.Bottom(32), others)
	}
	p.showComment(c, &box)
	line := table.Line()
	played := slices.IndexFunc(line, func(n *record.Node) bool { return n.Parent.Next() != n })
	if played < 0 {
		played = len(line)
	} else if box.Height() >= 3*moveHeight {
		p.variationHeading(c, box.Row(moveHeight, 2), line[played].Parent)
	}
	if len(line) == 0 {
		c.Label(box, c.T("No moves yet"), widget.Type{Size: 13, Color: c.Theme.Muted, Align: widget.Center})
		return
	}
	// The list rests at its end, where a part of a row would be cut off the top.
	if box.Height() > moveHeight {
		box.Bottom(box.Height() % moveHeight)
	}
	if cursor := table.Cursor(); cursor != p.listed || box.Dy() != p.listHeight {
		p.listed, p.listHeight, p.comment = cursor, box.Dy(), widget.Scroll{}
		p.moves.Reveal(max(slices.Index(line, cursor), 0) / 2)
	}
	numbers := moveNumbers(line)
	gutter := max(c.Measure(strings.Repeat("0", len(strconv.Itoa(len(line)))), numberType(c))+4, 24)
	// The arrow keys walk the moves, so Tab need not.
	c.Untabbed(func() {
		c.Rows(&p.moves, box, (len(line)+1)/2, moveHeight, func(row int, box widget.Box) {
			for column, cell := range box.Columns(2, 2) {
				if ply := 2*row + column; ply < len(line) {
					p.move(c, cell, gutter, ply, line[ply], ply >= played)
					c.Label(cell.Left(gutter), numbers[ply], numberType(c))
				}
			}
		})
	})
}

// variationHeading says that the line has left the game at fork, and leads back there.
func (p *gamePage) variationHeading(c *shell.Context, row widget.Box, fork *record.Node) {
	c.Fill(row.Rectangle, c.Px(6), c.Theme.Well)
	if c.Button(row.Right(34), widget.Button{ID: "main-line", Icon: widget.UndoIcon, Look: widget.Quiet, Tip: c.T("Back to the game")}) {
		p.Game.Table().Show(fork)
	}
	c.Icon(row.Left(28), widget.BranchIcon, 14, c.Theme.Accent)
	c.Label(row, c.T("Variation from move %d", play.MoveNumber(fork.Position)), widget.Type{Size: 13, Bold: true, Color: c.Theme.Accent})
}

// moveNumbers leaves a pass without a number, as Othello records do.
func moveNumbers(line []*record.Node) []string {
	numbers, last := make([]string, len(line)), play.MoveNumber(line[0].Parent.Position)-1
	for ply, n := range line {
		if n.Move != logic.Pass {
			last++
			numbers[ply] = strconv.Itoa(last)
		}
	}
	return numbers
}

func numberType(c *shell.Context) widget.Type {
	return widget.Type{Size: 11, Color: c.Theme.Muted, Align: widget.Finish}
}

// showComment cuts the board's comment off the bottom of box. It lies above
// the step buttons, which must not move while they are being clicked.
func (p *gamePage) showComment(c *shell.Context, box *widget.Box) {
	comment, text := c.CommentText(p.Game.Table().Cursor().Comment), widget.Type{Size: 13}
	if bookmark := p.Game.Table().Cursor().Bookmark; bookmark != "" {
		comment = strings.TrimSpace(c.T("Bookmark: %s", bookmark) + "\n" + comment)
	}
	if comment == "" {
		return
	}
	well := box.Bottom(min(c.TextHeight(box.Padded(10, 0), comment, text)+18, box.Height()*3/5))
	box.Bottom(4)
	c.Fill(well.Rectangle, c.Px(6), c.Theme.Page)
	c.Paged(&p.comment, well)
	c.Page(&p.comment, well.Padded(10, 8), func(page *widget.Box) { c.Paragraph(page, comment, text) })
}

// move is one cell of the list. A move that is aside was not played in the game.
func (p *gamePage) move(c *shell.Context, cell widget.Box, gutter, ply int, n *record.Node, aside bool) {
	table := p.Game.Table()
	state := c.Use(widget.ID("move").Sub(ply), cell)
	current := n == table.Cursor()
	c.Highlight(cell, state, current)
	cell.Left(gutter + 6)
	text := widget.Type{Size: 13, Bold: current}
	if aside {
		text.Color = c.Theme.Accent
	}
	label := c.Notate(n.Parent.Position, n.Move)
	if j := p.Advice.Judgement(n); j != nil && boardpane.VerdictSign(*j) != "" {
		label, text.Color = label+" "+boardpane.VerdictSign(*j), boardpane.VerdictInk(c, *j)
	}
	c.Label(cell.Left(c.Measure(label, text)), label, text)
	if boardpane.IsChange(n) {
		c.Icon(cell.Left(18), widget.ChangeIcon, 13, c.Theme.Accent)
	}
	if n.Parent.Next() != n || len(play.Alternatives(n)) > 1 && !table.Playing() {
		c.Icon(cell.Left(14), widget.BranchIcon, 13, c.Theme.Muted)
	}
	if n.Comment != "" || n.Bookmark != "" {
		c.Icon(cell.Left(16), widget.CommentIcon, 12, c.Theme.Muted)
	}
	if rec := table.Record(); n.Elapsed > 0 && (rec.Clock.Timed() || rec.Session.Study) {
		seconds := int(n.Elapsed.Round(time.Second) / time.Second)
		spent, small := fmt.Sprintf("%d:%02d", seconds/60, seconds%60), widget.Type{Size: 11, Color: c.Theme.Muted, Align: widget.Finish}
		cell.Right(8)
		if cell.Width() >= c.Measure(spent, small)+4 {
			c.Label(cell, spent, small)
		}
	}
	if state.Clicked {
		table.Show(n)
	}
}

func (p *gamePage) variations(c *shell.Context, row widget.Box, others []*record.Node) {
	table := p.Game.Table()
	shown := table.Cursor()
	options := make([]widget.Option[*record.Node], len(others))
	for i, n := range others {
		options[i] = widget.Choice(n, c.Notate(n.Parent.Position, n.Move))
	}
	const mostSideBySide = 3
	choose := widget.Segments[*record.Node]
	if len(others) > mostSideBySide {
		choose = widget.Dropdown[*record.Node]
	}
	if choose(&c.UI, "variation", row, &shown, options...) {
		table.Show(shown)
	}
}

func (p *gamePage) steps(c *shell.Context, row widget.Box) {
	table := p.Game.Table()
	step := func(id widget.ID, icon widget.Icon, tip string, plies int) widget.Action {
		stuck := plies < 0 && table.Cursor().Parent == nil || plies > 0 && table.Cursor().Next() == nil
		return widget.Action{Button: widget.Button{ID: id, Icon: icon, Tip: tip, Look: widget.Quiet, Disabled: stuck}, Do: func() { table.Step(plies) }}
	}
	c.ActionRow(row, []widget.Action{
		step("to-start", widget.FirstIcon, c.T("Start"), math.MinInt),
		step("previous", widget.BackIcon, c.T("Previous move"), -1),
		step("next", widget.ForwardIcon, c.T("Next move"), 1),
		step("to-end", widget.LastIcon, c.T("Last move"), math.MaxInt),
	})
}
