package study

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"sanban/cmd/game/internal/browser"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/openwith"
	"sanban/cmd/internal/school/puzzle"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/formats"
)

// Show puts a record on the board and then calls opened, as Routes.Study does.
type Show func(rec *record.Record, opened func())

// Browse asks for a record to open.
func (a Area) Browse(c *shell.Context) {
	b := &browser.Browser{Title: c.T("Open a record"), Action: c.T("Open"), OffersRecent: true}
	b.Chosen = func(path string) { a.OpenFile(c, path, c.Go.Study) }
	if openwith.Switchable {
		offerOpenWith(c, b)
	}
	b.Open(c)
}

// offerOpenWith gives b the switch that puts Sanban into Explorer's menu.
func offerOpenWith(c *shell.Context, b *browser.Browser) {
	b.Option, b.OptionOn = c.T("Offer Sanban for records in Explorer's “Open with”"), openwith.Offered()
	b.Switched = func() {
		if err := openwith.Offer(b.OptionOn); err != nil {
			c.Tell(c.T("Explorer's menu cannot be changed"), c.Explain(err))
		}
		b.OptionOn = openwith.Offered()
	}
}

// contents is a file of records, or else of problems.
type contents struct {
	file     *formats.File
	problems puzzle.Collection
	// path is empty for pasted text and for folders.
	path string
}

// OpenFile opens a record through show, asking which game if it holds several.
// A file or folder of problems opens as puzzles, which hides their answers.
func (a Area) OpenFile(c *shell.Context, path string, show Show) {
	a.read(c, show, func(ctx context.Context, progress func(float64)) (found contents, err error) {
		if info, statErr := os.Stat(path); statErr == nil && info.IsDir() {
			found.problems, err = puzzle.Read(ctx, path, progress)
			return found, err
		}
		found.file, err = formats.ReadFile(path)
		if err == nil {
			found.problems = puzzle.In(found.file, filepath.Base(path))
			found.path, err = filepath.Abs(path)
		}
		return found, err
	})
}

// Paste opens the record or position on the clipboard.
func (a Area) Paste(c *shell.Context) {
	c.Paste(func(text string) {
		if strings.TrimSpace(text) == "" {
			c.Tell(c.T("Nothing to paste"), c.T("Copy a game record or a position first."))
			return
		}
		name := c.T("Clipboard")
		a.read(c, c.Go.Study, func(context.Context, func(float64)) (contents, error) {
			file, err := formats.Read([]byte(text), name)
			return contents{file: file}, err
		})
	})
}

func (a Area) read(c *shell.Context, show Show, read job.Func[contents]) {
	shell.Await(c, c.T("Reading"), job.Start(read), func(found contents, err error) {
		if found.path != "" {
			c.Settings.AddRecentFile(found.path)
		}
		switch file := found.file; {
		case err != nil:
			c.Tell(c.T("This record cannot be opened"), c.Explain(err))
		case len(found.problems.Puzzles) > 0:
			c.Go.Problems(found.problems)
		case file.Len() > 1:
			c.Open(&gamePicker{Area: a, file: file, endings: map[int]string{}})
			c.Focus("search")
		default:
			a.openGame(c, file, 0, show)
		}
	})
}

// replayed is what formats.File.Game returns. A record may come with an error.
type replayed struct {
	rec      *record.Record
	warnings []error
	err      error
}

func (a Area) openGame(c *shell.Context, file *formats.File, index int, show Show) {
	replaying := job.Start(func(context.Context, func(float64)) (game replayed, _ error) {
		game.rec, game.warnings, game.err = file.Game(index)
		return game, nil
	})
	shell.Await(c, c.T("Reading"), replaying, func(game replayed, _ error) { a.offer(c, game, show) })
}

func (a Area) offer(c *shell.Context, game replayed, show Show) {
	study := func() {
		show(game.rec, func() {
			if isProblem(game.rec) {
				a.Game.Table().Show(game.rec.Root)
			}
			if len(game.warnings) > 0 {
				c.Tell(c.T("Opened, with remarks"), c.Explain(game.warnings...))
			}
		})
	}
	switch move, illegal := errors.AsType[*formats.MoveError](game.err); {
	case illegal:
		c.Open(&shell.Question{Title: c.T("This record has an illegal move"), Text: c.IllegalText(move), Action: c.T("Open up to that move"), Yes: study})
	case game.err != nil:
		c.Tell(c.T("This record cannot be opened"), c.Explain(game.err))
	default:
		study()
	}
}

// isProblem reports whether rec is a mate from a composed position, which must
// not open with its solution showing.
func isProblem(rec *record.Record) bool {
	start := rec.Root.Position
	composed := start.String() != rec.Game().Start().String() && !catalog.Of(rec.Game()).IsHandicap(start)
	return composed && rec.End().Position.Outcome().Ending == logic.ByCheckmate
}
