// Package lesson holds the courses that teach each game: their lessons, read
// from the files in courses, an attempt at an exercise, and a player's progress.
package lesson

import (
	"embed"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"sanban/cmd/internal/catalog"
	"sanban/logic"
)

// Course is the lessons of one game, in the order they are best taken.
type Course struct {
	Game    logic.Game
	Lessons []*Lesson
}

// Lesson is one idea, with exercises.
type Lesson struct {
	Game logic.Game
	// ID is unique in its course, and never changes: progress is stored by it.
	ID                   string
	Chapter, Title, Text Text
	// Reasons are the kinds of a review's reason, and the puzzles' themes, that the lesson explains.
	Reasons []string
	// Puzzles are the themes to practise afterwards, the most fitting first.
	Puzzles []string
	// Pieces are the Shogi pieces whose moves the lesson pictures.
	Pieces []logic.Kind
	// Level is the opponent who suits a player that has come this far. It is
	// zero while there are rules still to learn.
	Level     int
	Exercises []*Exercise
}

// Exercise is a position with one or more moves to find.
type Exercise struct {
	Start logic.Position
	Steps []*Step
	// Done says what the solution has shown.
	Done Text
	// source is the file and line, for whoever writes lessons.
	source string
}

// Step is one move to find.
type Step struct {
	Task Text
	// Marks are the squares that the task points out.
	Marks   []int
	Answers []logic.Move
	// Reply is the opponent's move after any of the answers, if there is one.
	Reply logic.Move

	goal     goal
	mistakes []*mistake
}

// mistake is the written answer to some tempting moves.
type mistake struct {
	moves      []logic.Move
	refutation []logic.Move
	why        Text
}

// Text is the same words in both languages.
type Text struct{ English, Japanese string }

// shogiSquare finds a square such as 7f, unless it is part of a move such as P-7f.
var shogiSquare = regexp.MustCompile(`[-x*]?\b[1-9][a-i]\b`)

// In returns the text in one language. Shogi's squares follow the board's
// coordinates, which are chosen apart from the language.
func (t Text) In(japanese, westernSquares bool) string {
	text := t.English
	if japanese {
		text = t.Japanese
	}
	if westernSquares {
		return text
	}
	return shogiSquare.ReplaceAllStringFunc(text, func(square string) string {
		if len(square) > len("7f") {
			return square
		}
		return string([]rune{'１' + rune(square[0]-'1'), []rune("一二三四五六七八九")[square[1]-'a']})
	})
}

//go:embed courses
var files embed.FS

var courses = sync.OnceValue(func() map[logic.Game]Course {
	all := map[logic.Game]Course{}
	for _, entry := range catalog.All() {
		course, err := readCourse(files, entry.Game)
		if err != nil {
			panic(fmt.Errorf("the embedded lessons are damaged: %w", err))
		}
		all[entry.Game] = course
	}
	return all
})

// CourseOf returns the course of a game. Callers must not change it.
func CourseOf(game logic.Game) Course { return courses()[game] }

// ForReason returns the lesson that explains a kind of reason, or nil.
func ForReason(game logic.Game, kind string) *Lesson {
	for _, l := range CourseOf(game).Lessons {
		if slices.Contains(l.Reasons, kind) {
			return l
		}
	}
	return nil
}

// After returns the lesson that follows l, or nil at the end of the course.
func (c Course) After(l *Lesson) *Lesson {
	if next := slices.Index(c.Lessons, l) + 1; next < len(c.Lessons) {
		return c.Lessons[next]
	}
	return nil
}
