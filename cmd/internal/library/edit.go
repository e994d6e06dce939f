package library

import (
	"context"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/width"

	"sanban/cmd/internal/job"
	"sanban/logic/record"
)

// Headers are what a player can correct in a game.
type Headers struct {
	Players     [2]string
	Event, Date string
}

// Tags returns tags with the event and date of h. An empty one is left out.
func (h Headers) Tags(tags []record.Tag) []record.Tag {
	tags = slices.Clone(tags)
	for _, tag := range []record.Tag{{Name: record.TagEvent, Value: h.Event}, {Name: record.TagDate, Value: h.Date}} {
		switch at := slices.IndexFunc(tags, func(t record.Tag) bool { return t.Name == tag.Name }); {
		case tag.Value == "":
			tags = slices.DeleteFunc(tags, func(t record.Tag) bool { return t.Name == tag.Name })
		case at >= 0:
			tags[at] = tag
		default:
			tags = append(tags, tag)
		}
	}
	return tags
}

// Edit starts changing the headers of a stored game that is not on the board.
func (l *Library) Edit(id string, h Headers) *job.Job[struct{}] {
	return job.Start(func(context.Context, func(float64)) (struct{}, error) {
		rec, err := l.store.Load(id)
		if err == nil {
			rec.Players, rec.Tags = h.Players, h.Tags(rec.Tags)
			l.store.Archive(rec)
		}
		return struct{}{}, err
	})
}

// Keep brings the stored copy of the game on the board up to date.
func (l *Library) Keep(rec *record.Record) { l.store.Archive(rec) }

// ReadDate turns a typed date, the year first, into the form that records keep.
// It reports false for anything else.
func ReadDate(typed string) (string, bool) {
	text := strings.NewReplacer("/", "-", ".", "-", "年", "-", "月", "-", "日", " ").Replace(width.Fold.String(typed))
	text = strings.TrimSuffix(strings.Join(strings.Fields(text), " "), "-")
	for layout, kept := range map[string]string{
		"": "", "2006": "2006", "2006-1": "2006-01", "2006-1-2": time.DateOnly, "2006-1-2 15:04": "2006-01-02 15:04", "2006-1-2 15:04:05": time.DateTime,
	} {
		if date, err := time.Parse(layout, text); err == nil {
			return date.Format(kept), true
		}
	}
	return "", false
}
