package advice

import (
	"context"
	"encoding/json"
	"errors"
	"sync/atomic"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/store"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// Subject is a line of a game to review. Unlike a record, it never changes, so
// a job may keep it.
type Subject struct {
	// ID and Seats are those of the record's Session.
	ID             string
	Seats, Players [2]string
	End            logic.Position
	line           store.Line
	// engine names the outside engine that is asked to review it, if one is.
	engine string
}

// SubjectOf returns the moves of rec that lead to end.
func SubjectOf(rec *record.Record, end *record.Node) Subject {
	s := Subject{Players: rec.Players, End: end.Position, line: store.LineOf(record.Excerpt(end))}
	if rec.Session != nil {
		s.ID, s.Seats = rec.Session.ID, rec.Session.Seats
	}
	return s
}

// LoneHuman returns the person's side in a game against the AI.
func (s Subject) LoneHuman() (logic.Side, bool) {
	side := logic.First
	if s.Seats[side] != play.Human {
		side = logic.Second
	}
	return side, s.Seats[side] == play.Human && s.Seats[side.Other()] != play.Human
}

// Review is the report on a Subject, and how hard the engine looked.
type Review struct {
	*review.Report
	Effort review.Effort
	// Engine names the outside engine that made it, if ours did not.
	Engine string
}

const storedVersion = 1

// stored is the file of a review.
type stored struct {
	// Effort is 1 for quick, 2 for normal and 3 for deep.
	Effort review.Effort `json:"effort"`
	Engine string        `json:"engine,omitempty"`
	Digest Digest        `json:"digest"`
	// Report is what review.Report.Save writes.
	Report json.RawMessage `json:"report"`
}

// Reviews makes reviews, and keeps each with its game. It is used from one
// goroutine, and works on one request at a time: a new one cancels the last.
type Reviews struct {
	// Finished, if set, is given each new review, on the goroutine that made it.
	Finished func(Subject, *review.Report)

	store    *store.Store
	settings *prefs.Settings
	// adviser has one thread, so that a review is the same on every run.
	adviser *Adviser
	kept    atomic.Int64
}

// NewReviews returns the reviews of the games in st.
func NewReviews(st *store.Store, settings *prefs.Settings) *Reviews {
	return &Reviews{store: st, settings: settings, adviser: NewAdviser(1)}
}

// reviewer has the engine and the effort that the settings ask for.
func (r *Reviews) reviewer(s Subject) review.Reviewer {
	r.adviser.Use(r.settings.AnalystSpec(s.End.Game()))
	reviewer := r.adviser.reviewer(s.End)
	reviewer.Effort = r.settings.ReviewEffort.Effort()
	return reviewer
}

// Open returns the stored review of a subject, or else makes one. A player who
// has chosen an outside engine gets only that engine's.
func (r *Reviews) Open(s Subject) *job.Job[Review] {
	reviewer := r.reviewer(s)
	s.engine, _ = prefs.EngineName(r.settings.Analyst(s.End.Game()))
	return job.StartOn(&r.adviser.lane, func(ctx context.Context, progress func(float64)) (Review, error) {
		if found, ok := r.read(s); ok && (s.engine == "" || s.engine == found.Engine) {
			return found, nil
		}
		return r.write(ctx, reviewer, s, progress)
	})
}

// Redo makes a review in place of the stored one.
func (r *Reviews) Redo(s Subject) *job.Job[Review] {
	reviewer := r.reviewer(s)
	s.engine, _ = prefs.EngineName(r.settings.Analyst(s.End.Game()))
	return job.StartOn(&r.adviser.lane, func(ctx context.Context, progress func(float64)) (Review, error) {
		return r.write(ctx, reviewer, s, progress)
	})
}

// Find reads the stored review of a subject. Its Report is nil if there is none.
func (r *Reviews) Find(s Subject) *job.Job[Review] {
	return job.Start(func(context.Context, func(float64)) (Review, error) {
		found, _ := r.read(s)
		return found, nil
	})
}

func (r *Reviews) document(line store.Line) *store.Document[stored] {
	return store.OpenReview[stored](r.store, line, storedVersion)
}

// read treats a review that cannot be used as none, since it can be made again.
func (r *Reviews) read(s Subject) (Review, bool) {
	file := r.document(s.line).Value()
	if len(file.Report) == 0 {
		return Review{}, false
	}
	report, err := catalog.Of(s.End.Game()).Guide.Restore(file.Report, s.End)
	return Review{report, file.Effort, file.Engine}, err == nil
}

// write makes a review and stores it.
func (r *Reviews) write(ctx context.Context, reviewer review.Reviewer, s Subject, progress func(float64)) (Review, error) {
	report, err := reviewer.Game(ctx, s.End, progress)
	if err != nil {
		return Review{}, err
	}
	saved, err := report.Save()
	if err != nil {
		return Review{}, err
	}
	file := stored{Effort: reviewer.Effort, Engine: s.engine, Digest: DigestOf(report), Report: saved}
	r.document(s.line).Change(func(old *stored) { *old = file })
	r.kept.Add(1)
	if r.Finished != nil {
		r.Finished(s, report)
	}
	return Review{report, reviewer.Effort, s.engine}, nil
}

// Kept counts the reviews that this window has made, so that a page can tell
// when to read again.
func (r *Reviews) Kept() int64 { return r.kept.Load() }

// Digests reads the digests of the games that have a review, by their IDs. It
// replays no game.
func (r *Reviews) Digests(games []store.Summary) *job.Job[map[string]Digest] {
	return job.Start(func(ctx context.Context, progress func(float64)) (map[string]Digest, error) {
		digests := map[string]Digest{}
		for i, game := range games {
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			progress(float64(i) / float64(len(games)))
			if file := r.document(game.Line).Value(); file.Effort > 0 {
				digests[game.ID] = file.Digest
			}
		}
		return digests, nil
	})
}

// Tally is what became of a batch of games.
type Tally struct {
	// Skipped games had such a review already, or no moves.
	Reviewed, Skipped int
	// Failures has the errors of the rest.
	Failures []error
}

// ReviewAll reviews the stored games that have no review at the settings' effort
// or a greater one, with our own engine.
// Each is kept as it ends, so cancelling loses only the game in hand.
func (r *Reviews) ReviewAll(games []store.Summary) *job.Job[Tally] {
	effort := r.settings.ReviewEffort.Effort()
	r.adviser.Release()
	return job.StartOn(&r.adviser.lane, func(ctx context.Context, progress func(float64)) (tally Tally, _ error) {
		for i, game := range games {
			share := func(done float64) { progress((float64(i) + min(done, 0.99)) / float64(len(games))) }
			share(0)
			if game.Plies == 0 || r.document(game.Line).Value().Effort >= effort {
				tally.Skipped++
				continue
			}
			err := r.reviewStored(ctx, game.ID, effort, share)
			if ctx.Err() != nil {
				return tally, ctx.Err()
			}
			if err == nil {
				tally.Reviewed++
			} else {
				tally.Failures = append(tally.Failures, err)
			}
		}
		return tally, nil
	})
}

func (r *Reviews) reviewStored(ctx context.Context, id string, effort review.Effort, progress func(float64)) error {
	rec, err := r.store.Read(id)
	if err != nil {
		return err
	}
	entry := catalog.Of(rec.Game())
	engine := entry.NewEngine(ai.Options{HashMB: hashMB, NoBook: true})
	_, err = r.write(ctx, review.Reviewer{Guide: entry.Guide, Engine: engine, Effort: effort}, SubjectOf(rec, rec.End()), progress)
	return errors.Join(err, engine.Close())
}

// Cancel drops the request in hand, and gives back the engine's memory.
func (r *Reviews) Cancel() { r.adviser.Release() }

// Close is Cancel, and waits until the search has ended.
func (r *Reviews) Close() { r.adviser.Close() }

// Annotated returns a copy of rec with the review of its main line written into
// the moves' scores and comments.
func Annotated(rec *record.Record, report *review.Report, words review.Wording) (*record.Record, error) {
	annotated := *rec
	annotated.Root = copyTree(rec.Root, nil)
	if rec.Session != nil {
		session := *rec.Session
		session.Cursor, annotated.Session = annotated.Root, &session
	}
	return &annotated, report.Annotate(annotated.End(), words)
}

func copyTree(n, parent *record.Node) *record.Node {
	twin := *n
	twin.Parent, twin.Children = parent, nil
	for _, child := range n.Children {
		twin.Children = append(twin.Children, copyTree(child, &twin))
	}
	return &twin
}
