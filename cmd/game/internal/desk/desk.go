// Package desk is the two panels that a student opens beside the board: the
// engine's best lines, and the explorer. Neither shows until it is asked for.
package desk

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/library"
	"sanban/graphics/board"
	"sanban/logic/play"
)

// Width is that of the desk where it has a column of its own, in points.
const Width = 330

// Desk is the panels of a window's board.
type Desk struct {
	analysis analysisPanel
	explorer explorerPanel
	// tab is the panel in front, where the desk shares the game's column.
	tab tab
	// wasOpen notices a panel being opened, which brings it to the front.
	wasOpen [tabs]bool
	// table and playing notice another game, and the end of this one.
	table   *play.Table
	playing bool
}

type tab int

const (
	gameTab tab = iota
	analysisTab
	explorerTab
	tabs
)

// New returns a desk. It outlasts the records on the board, and so do its filters.
func New(follower *advice.Follower, games *library.Library) *Desk {
	return &Desk{analysis: analysisPanel{advice: follower}, explorer: explorerPanel{library: games}}
}

func openTabs(c *shell.Context) [tabs]bool {
	return [tabs]bool{gameTab: true, analysisTab: c.Settings.Analysis, explorerTab: c.Settings.Explorer}
}

// IsOpen reports whether either panel has been asked for.
func IsOpen(c *shell.Context) bool { return c.Settings.Analysis || c.Settings.Explorer }

// HasColumn reports whether the desk is open in a window wide enough to give it
// a column. In a narrower one it shares the game's, through Tabs.
func HasColumn(c *shell.Context) bool {
	const wide = 1100
	return IsOpen(c) && c.Window.Width() >= wide
}

// Column describes the open panels, one above the other.
func (d *Desk) Column(c *shell.Context, box widget.Box, table *play.Table) {
	d.wasOpen = openTabs(c)
	if c.Settings.Analysis {
		height := box.Height()
		if c.Settings.Explorer {
			height = d.analysis.height(c)
		}
		d.analysis.describe(c, box.Row(height, 6), table)
	}
	if c.Settings.Explorer {
		d.explorer.describe(c, box, table)
	}
}

// ShowGame brings the game's own column to the front, for news that must be seen.
func (d *Desk) ShowGame() { d.tab = gameTab }

// ShowAnalysis opens the analysis in front, until a game is next played.
func (d *Desk) ShowAnalysis(c *shell.Context) {
	c.Settings.AnalysisForStudy = c.Settings.AnalysisForStudy || !c.Settings.Analysis
	c.Settings.Analysis, d.tab = true, analysisTab
}

// ShowExplorer opens the explorer, in front.
func (d *Desk) ShowExplorer(c *shell.Context) { c.Settings.Explorer, d.tab = true, explorerTab }

// Tabs cuts a row of tabs off the game's column, if the desk shares it. When a
// panel is in front it is described there too, and Tabs reports true; what is
// left of box is for the list of moves.
func (d *Desk) Tabs(c *shell.Context, box *widget.Box, table *play.Table) (inFront bool) {
	const movesHeight = 126
	open := openTabs(c)
	var options []widget.Option[tab]
	for t, label := range [tabs]string{c.T("Game|tab"), c.T("Analysis"), c.T("Explorer")} {
		if open[t] {
			options = append(options, widget.Choice(tab(t), label))
		}
		if open[t] && !d.wasOpen[t] {
			d.tab = tab(t)
		}
	}
	d.wasOpen = open
	if !open[d.tab] {
		d.tab = gameTab
	}
	if !IsOpen(c) || HasColumn(c) {
		return false
	}
	widget.Segments(&c.UI, "desk", box.Row(32, 6), &d.tab, options...)
	switch d.tab {
	case analysisTab:
		d.analysis.describe(c, box.Row(d.analysis.height(c), 6), table)
	case explorerTab:
		d.explorer.describe(c, box.Row(box.Height()-movesHeight, 6), table)
	}
	return d.tab != gameTab
}

// Prepare comes before the board is described. While a line is being played out,
// the board is not the game's, so a click or Esc only ends that.
func (d *Desk) Prepare(c *shell.Context, table *play.Table) {
	// A look at the desk must not leave the answers on the board of the next game.
	if table != d.table && table.Playing() {
		c.Settings.Analysis = c.Settings.Analysis && !c.Settings.AnalysisForStudy
		c.Settings.Explorer = false
	}
	c.Settings.AnalysisForStudy = c.Settings.AnalysisForStudy && c.Settings.Analysis
	if table != d.table {
		d.wasOpen = openTabs(c)
		// The record that was on the board has joined My games.
		d.explorer.listed = false
	}
	if table != d.table && table.Playing() || table == d.table && d.playing != table.Playing() {
		d.ShowGame()
	}
	d.table, d.playing = table, table.Playing()
	show := &d.analysis.show
	if !show.playing() && !d.analysis.described {
		*show = preview{}
	}
	d.analysis.described = false
	if show.playing() && (show.from != table.Cursor() || !c.Settings.Analysis || c.TakePress(c.Window) || c.Key(widget.Escape)) {
		*show = preview{}
	}
}

// Decorate puts the scores on the board, or in its place the position that the
// player is pointing at. It comes after every other mark.
func (d *Desk) Decorate(c *shell.Context, scene *board.Scene, table *play.Table) {
	if c.Settings.Analysis {
		d.analysis.decorate(c, scene, table.Cursor())
	}
	if c.Settings.Explorer {
		d.explorer.decorate(scene, table.Cursor().Position)
	}
}

// Caption says that the board shows a line and not the game, while it does.
func (d *Desk) Caption(c *shell.Context) string {
	switch show := d.analysis.show; {
	case !c.Settings.Analysis || show.from == nil:
		return ""
	case show.playing():
		return c.T("Playing the line out. Click to stop.")
	}
	return c.T("Preview. Click to keep the line up to this move.")
}

// header draws a panel's card and its button to close it. It returns the rest
// of the top row, and the room below that.
func header(c *shell.Context, box widget.Box, id widget.ID, open *bool) (row, body widget.Box) {
	c.Card(box)
	body = box.Padded(6, 6)
	row = body.Row(32, 2)
	if iconButton(c, row.Right(30), id+"/close", widget.CloseIcon, c.T("Close")) {
		*open = false
	}
	return row, body
}

func iconButton(c *shell.Context, box widget.Box, id widget.ID, icon widget.Icon, tip string) bool {
	return c.Button(box, widget.Button{ID: id, Icon: icon, Look: widget.Quiet, Tip: tip})
}
