package lesson

import (
	"slices"

	"sanban/cmd/internal/store"
)

const progressVersion = 1

// standing is what a player has done in one lesson.
type standing struct {
	// Solved numbers the exercises from 1.
	Solved []int `json:"solved"`
	// Finished stays true when a later release adds an exercise.
	Finished bool `json:"finished"`
}

// standings are kept by game and lesson, as in "shogi/pawn".
type standings map[string]standing

// Progress is what a player has solved. It only grows, so two windows add up.
type Progress struct{ document *store.Document[standings] }

// OpenProgress reads the progress in a data folder. No other method waits for the disk.
func OpenProgress(s *store.Store) *Progress {
	return &Progress{store.OpenDocument(s, "lessons", progressVersion, standings{})}
}

func keyOf(l *Lesson) string { return l.Game.Name() + "/" + l.ID }

// Solve records an exercise, given by its index.
func (p *Progress) Solve(l *Lesson, exercise int) {
	p.document.Change(func(all *standings) {
		if *all == nil {
			*all = standings{}
		}
		s := (*all)[keyOf(l)]
		s.Solved = slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.Solved, []int{exercise + 1}))))
		s.Finished = s.Finished || s.firstOpen(l) == len(l.Exercises)
		(*all)[keyOf(l)] = s
	})
}

func (s standing) firstOpen(l *Lesson) int {
	index := 0
	for index < len(l.Exercises) && slices.Contains(s.Solved, index+1) {
		index++
	}
	return index
}

// Solved reports whether the exercise with an index has ever been solved.
func (p *Progress) Solved(l *Lesson, exercise int) bool {
	return slices.Contains(p.document.Value()[keyOf(l)].Solved, exercise+1)
}

// Finished reports whether every exercise of l has been solved.
func (p *Progress) Finished(l *Lesson) bool { return p.document.Value()[keyOf(l)].Finished }

// Resume returns the index of the first unsolved exercise, or 0 if there is none.
func (p *Progress) Resume(l *Lesson) int {
	return p.document.Value()[keyOf(l)].firstOpen(l) % len(l.Exercises)
}

// Count returns how many of a course's lessons are finished.
func (p *Progress) Count(c Course) int {
	count := 0
	for _, l := range c.Lessons {
		if p.Finished(l) {
			count++
		}
	}
	return count
}

// Next returns the first unfinished lesson of a course, or nil.
func (p *Progress) Next(c Course) *Lesson {
	for _, l := range c.Lessons {
		if !p.Finished(l) {
			return l
		}
	}
	return nil
}
