package study

import (
	"time"

	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/library/drill"
	"sanban/graphics/board"
	"sanban/logic"
	"sanban/logic/record"
)

// drillDialog asks which side of a record to practise, and how far.
type drillDialog struct {
	Area
	rec   *record.Record
	side  logic.Side
	plies int
}

// Drill offers to practise the record on the board.
func (a Area) Drill(c *shell.Context) {
	table := a.Game.Table()
	side, _ := table.LoneHuman()
	d := &drillDialog{Area: a, rec: table.Record(), side: side}
	// A whole game is no opening.
	if d.rec.Outcome().Over() {
		d.plies = 20
	}
	c.Open(d)
}

func (d *drillDialog) Describe(c *shell.Context) {
	form, buttons := c.Dialog(d, c.T("Drill this opening"), 440, 156)
	c.Paragraph(&form, c.T("You play one side from memory, against every reply in the record's variations. Each move that you miss joins your deck of mistakes."), c.Muted(13))
	form.Top(12)
	start := d.rec.Root.Position
	widget.Segments(&c.UI, "side", c.Labelled(&form, c.T("You play")), &d.side,
		widget.Choice(logic.First, c.SideName(start, logic.First)), widget.Choice(logic.Second, c.SideName(start, logic.Second)))
	widget.Segments(&c.UI, "length", c.Labelled(&form, c.T("Up to move")), &d.plies,
		widget.Choice(10, "10"), widget.Choice(20, "20"), widget.Choice(30, "30"), widget.Choice(0, c.T("The end")))
	if !c.Accept(d, &buttons, c.T("Start the drill"), true) {
		return
	}
	page := &drillPage{drillDialog: *d}
	page.restart()
	if _, lines := page.drill.Lines(); lines == 0 {
		c.Tell(c.T("Nothing to drill"), c.T("The record has no move for that side. Play your lines on the board first."))
		return
	}
	// Lines that are worth drilling are worth keeping, however short.
	if d.rec.Session.Scratch {
		d.Library.Keep(d.rec)
	}
	c.Push(page)
}

// drillPage plays a drill. Its board is a copy, so the record stays as it is.
type drillPage struct {
	drillDialog
	drill *drill.Drill
	trial *boardpane.Trial
	// shown is the board's node for the drill's position, and since says how long
	// that has been on the board.
	shown *record.Node
	since time.Time
	// wrong is a move that is not the record's, while it is on the board.
	wrong    *record.Node
	missed   logic.Move
	revealed bool
}

func (p *drillPage) restart() {
	p.drill, p.trial = drill.New(p.rec, p.side, p.plies), boardpane.NewTrial(p.rec.Root.Position)
	p.trial.Flipped = catalog.Of(p.rec.Game()).FacesOwner && p.side == logic.Second
	p.shown, p.wrong, p.missed, p.revealed = p.trial.Table.Cursor(), nil, "", false
}

// follow brings the board to the drill's position.
func (p *drillPage) follow(c *shell.Context) {
	node := p.trial.Table.Record().Root
	for _, step := range p.drill.At().Path() {
		node, _ = node.Play(step.Move) // The record's moves are legal.
	}
	if node != p.shown {
		p.missed, p.revealed = "", false
	}
	p.trial.Table.Show(node)
	p.shown, p.since, p.wrong = node, c.Now(), nil
	c.Again()
}

func (p *drillPage) Describe(c *shell.Context) {
	area, column := c.Workbench(c.T("Opening drill"))
	p.advance(c)
	p.trial.Locked = !p.drill.PlayersTurn() || p.wrong != nil
	p.trial.Describe(c, area, func(scene *board.Scene) {
		if p.revealed && p.wrong == nil {
			for rank, move := range p.drill.Answers() {
				boardpane.PointOut(scene, p.shown.Position, move, rank)
			}
		}
	})
	if tried := p.trial.Table.Cursor(); tried != p.shown && p.wrong == nil {
		p.judge(c, tried)
	}
	c.Prompt(&column, p.status(c))
	p.progress(c, &column)
	c.BackOnEscape()
}

// advance replies, or takes a wrong move back, once the player has had time to see it.
func (p *drillPage) advance(c *shell.Context) {
	if p.wrong == nil && (p.drill.PlayersTurn() || p.drill.LineOver()) {
		return
	}
	if due := p.since.Add(c.Animation() + 350*time.Millisecond); c.Now().Before(due) {
		c.WakeAt(due)
		return
	}
	if p.wrong == nil {
		p.drill.Reply()
	}
	p.follow(c)
}

func (p *drillPage) judge(c *shell.Context, tried *record.Node) {
	// The board may have gone on through a forced pass.
	for tried.Parent != p.shown {
		tried = tried.Parent
	}
	right, firstMiss := p.drill.Try(tried.Move)
	if right {
		p.follow(c)
		return
	}
	if firstMiss {
		p.Deck.AddDrill(p.shown.Position, p.drill.Answers(), tried.Move, c.Now())
	}
	p.wrong, p.missed, p.since = tried, tried.Move, c.Now()
	c.Again()
}

func (p *drillPage) reveal(c *shell.Context) {
	p.revealed = true
	_, firstMiss := p.drill.Try("")
	if firstMiss {
		p.Deck.AddDrill(p.shown.Position, p.drill.Answers(), "", c.Now())
	}
}

func (p *drillPage) status(c *shell.Context) widget.Note {
	pos := p.shown.Position
	finished, lines := p.drill.Lines()
	reveal := []widget.Action{widget.PlainAction("reveal", c.T("Show me"), func() { p.reveal(c) })}
	switch asked, missed := p.drill.Score(); {
	case finished == lines:
		text := c.T("You knew every move.")
		if missed > 0 {
			text = c.T("You knew %d of %d moves. The others are in your deck of mistakes.", asked-missed, asked)
		}
		return widget.Note{Title: c.T("Drill finished"), Ink: c.Theme.Accent, Text: text, Actions: []widget.Action{
			widget.PlainAction("again", c.T("Once more"), p.restart), widget.PrimaryAction("next", c.T("Finish"), c.Back),
		}}
	case p.drill.LineOver():
		return widget.Note{Title: c.T("That is the whole line"), Ink: c.Theme.Accent, Actions: []widget.Action{
			widget.PrimaryAction("next", c.T("Next line"), func() {
				p.drill.NextLine()
				p.follow(c)
			}),
		}}
	case !p.drill.PlayersTurn():
		return widget.Note{Title: c.T("%s to move", c.SideName(pos, pos.Turn()))}
	case p.revealed:
		return widget.Note{Title: c.T("The record plays %s", c.Notate(pos, p.drill.Answers()[0])), Text: c.T("Play it to go on.")}
	case p.missed != "":
		return widget.Note{Title: c.T("Not the record's move"), Ink: c.Theme.Warning, Text: c.T("%s is not in your lines. Try again.", c.Notate(pos, p.missed)), Actions: reveal}
	}
	return widget.Note{Title: c.T("Your move"), Text: c.T("What does the record play here?"), Actions: reveal}
}

// progress shows the count of lines, the moves so far, and the record's comment.
func (p *drillPage) progress(c *shell.Context, column *widget.Box) {
	finished, lines := p.drill.Lines()
	start, moves := logic.History(p.shown.Position)
	const mostMoves = 24
	for ; len(moves) > mostMoves; moves = moves[1:] {
		start, _ = start.Play(moves[0])
	}
	c.Note(column, widget.Note{
		Title: c.T("Lines done: %d of %d", finished, lines), Text: c.LineText(start, moves, mostMoves),
		Progress: max(float64(finished)/float64(lines), 0.001),
	})
	// A comment before the player's move may give it away.
	if at := p.drill.At(); p.drill.PlayersTurn() && at.Parent != nil && !p.revealed {
		p.comment(c, column, at.Parent)
	} else if at.Parent != nil {
		p.comment(c, column, at)
	}
}

func (p *drillPage) comment(c *shell.Context, column *widget.Box, node *record.Node) {
	if node.Comment != "" && node.Parent != nil {
		c.Note(column, widget.Note{Title: c.Notate(node.Parent.Position, node.Move), Text: node.Comment})
	}
}
