package desk

import (
	"sanban/cmd/game/internal/browser"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/library"
)

// collectionsDialog lists the files and folders that the explorer searches.
type collectionsDialog struct {
	library *library.Library
	scroll  widget.Scroll
}

// OpenCollections shows the explorer's collections.
func OpenCollections(c *shell.Context, games *library.Library) {
	c.Open(&collectionsDialog{library: games})
}

func (d *collectionsDialog) Describe(c *shell.Context) {
	body, buttons := c.Dialog(d, c.T("Collections of games"), 560, 290)
	c.Paragraph(&body, c.T("The explorer searches My games and the files and folders listed here, in any format that Sanban opens. They stay where they are, and are read again each time Sanban runs."), c.Muted(13))
	body.Top(widget.Gap)
	all := d.library.Collections()
	c.Rows(&d.scroll, body, len(all), 56, func(i int, row widget.Box) { d.row(c, row.Padded(0, 4), widget.ID("collection").Sub(i), all[i]) })
	add := widget.Button{ID: "add", Label: c.T("Add a file or folder…"), Icon: widget.PlusIcon}
	if c.Button(buttons.Left(c.ButtonWidth(add)), add) {
		addCollection(c, d.library)
	}
	c.Done(d, &buttons)
}

func (d *collectionsDialog) row(c *shell.Context, row widget.Box, id widget.ID, collection *library.Collection) {
	if _, loading := collection.Loading(); loading {
		describeLoading(c, row.Centered(row.Width(), 36), id, collection)
		return
	}
	if iconButton(c, row.Right(36).Centered(34, 34), id+"/remove", widget.TrashIcon, c.T("Remove from the list")) {
		d.library.RemoveCollection(collection)
	}
	if iconButton(c, row.Right(36).Centered(34, 34), id+"/reload", widget.ChangeIcon, c.T("Read again")) {
		collection.Reload()
	}
	if problems := collection.Problems(); len(problems) > 0 {
		button := widget.Button{ID: id + "/problems", Label: c.T("Problems: %d", len(problems)), Icon: widget.WarningIcon, Look: widget.Quiet}
		if c.Button(row.Right(c.ButtonWidth(button)).Padded(0, 7), button) {
			const most = 100
			c.Tell(c.T("These were left out"), c.Explain(problems[:min(len(problems), most)]...))
		}
	}
	count := c.T("Not read")
	if games := collection.Games(); games != nil {
		count = c.T("Games: %s", grouped(games.Total()))
	}
	top := row.Top(26)
	c.Label(top.Right(c.Measure(count, widget.Type{})+widget.Gap), count, widget.Type{})
	c.Label(top, collection.Name(), widget.Type{Bold: true})
	c.Label(row, collection.Path, c.Muted(widget.Small))
}

func describeLoading(c *shell.Context, row widget.Box, id widget.ID, collection *library.Collection) {
	c.Poll()
	if c.ButtonRight(&row, widget.Button{ID: id + "/cancel", Label: c.T("Cancel"), Look: widget.Quiet}) {
		collection.Cancel()
	}
	done, _ := collection.Loading()
	c.Label(row.Top(22), c.T("Reading %s…", collection.Name()), c.Muted(widget.Small))
	c.Progress(row.Top(6), done)
}

// addCollection asks for a file or folder, and shows it being read.
func addCollection(c *shell.Context, games *library.Library) {
	b := &browser.Browser{Title: c.T("Add a collection of games"), Action: c.T("Add the file"), FolderAction: c.T("Add this folder")}
	b.Chosen = func(path string) {
		c.Close(b)
		games.AddCollection(path)
		if len(c.Dialogs()) == 0 {
			OpenCollections(c, games)
		}
	}
	b.Open(c)
}
