package study

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"sanban/ai/review"
	"sanban/cmd/game/internal/browser"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/userfile"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/formats"
)

// SaveAs asks where and how to save rec, which must have a Session, and whether
// with its review, if it has one.
func SaveAs(c *shell.Context, reviews *advice.Reviews, rec *record.Record) {
	shell.Await(c, c.T("Reading"), reviews.Find(advice.SubjectOf(rec, rec.End())), func(found advice.Review, _ error) {
		askWhere(c, rec, found.Report)
	})
}

func askWhere(c *shell.Context, rec *record.Record, report *review.Report) {
	b := &browser.Browser{Title: c.T("Save the record"), Action: c.T("Save"), Formats: formats.For(rec.Game()), Format: usualFormat(rec.Game(), formats.KIF)}
	stem := rec.Game().Name() + rec.Session.Started.Format("-2006-01-02-1504")
	b.Suggest(stem, b.Format.Extension(), func(path string) bool {
		_, err := formats.Named(filepath.Ext(path))
		return err == nil
	})
	if report != nil {
		b.Option = c.T("Add the review's scores and sentences as comments")
	}
	b.Chosen = func(path string) {
		written, err := rec, error(nil)
		if b.OptionOn {
			written, err = advice.Annotated(rec, report, c.Review())
		}
		if err != nil {
			c.Tell(c.T("The record cannot be saved"), c.Explain(err))
			return
		}
		browser.ConfirmReplace(c, path, func() { save(c, written, path, b.Format, func() { c.Close(b) }) })
	}
	b.Open(c)
}

// write is formats.Write without the warnings about rounding, which every game
// that was played in the window would get.
func write(rec *record.Record, format formats.Format) (data []byte, losses []error, err error) {
	data, losses, err = formats.Write(rec, format)
	return data, slices.DeleteFunc(losses, func(loss error) bool { return errors.Is(loss, formats.ErrRounded) }), err
}

func save(c *shell.Context, rec *record.Record, path string, format formats.Format, saved func()) {
	// The game may go on while the file is written, so the job gets only bytes.
	data, warnings, err := write(rec, format)
	if err != nil {
		c.Tell(c.T("The record cannot be saved"), c.Explain(err))
		return
	}
	writing := job.Start(func(context.Context, func(float64)) (struct{}, error) {
		return struct{}{}, userfile.Write(path, data)
	})
	shell.AwaitWrite(c, c.T("Saving"), writing, func(_ struct{}, err error) {
		if err != nil {
			c.Tell(c.T("The record cannot be saved"), c.Explain(err))
			return
		}
		saved()
		c.Settings.AddRecentFile(path)
		if len(warnings) > 0 {
			c.Tell(c.T("Saved, but this format cannot keep everything"), c.Explain(warnings...))
			return
		}
		c.Notify(c.T("Saved as %s", filepath.Base(path)))
	})
}

// usualFormat returns the first of preferred that game can be written in.
func usualFormat(game logic.Game, preferred ...formats.Format) formats.Format {
	for _, format := range preferred {
		if slices.Contains(formats.For(game), format) {
			return format
		}
	}
	return formats.JSON
}

// Copy puts rec on the clipboard, in the format that its game is usually shared in.
func Copy(c *shell.Context, rec *record.Record) {
	data, warnings, err := write(rec, usualFormat(rec.Game(), formats.KIFU, formats.Compact, formats.Transcript))
	if err != nil {
		c.Tell(c.T("The record cannot be copied"), c.Explain(err))
		return
	}
	c.Copy(string(data), strings.TrimSpace(c.T("The record is copied")+"\n"+c.Explain(warnings...)))
}
