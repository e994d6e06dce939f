package lesson

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"sanban/logic"
)

// field is a "key: value" line with the indented lines below it.
type field struct {
	key, value string
	// japanese is the value of a "ja" line that follows.
	japanese string
	rows     []string
	line     int
}

func splitFields(text string) ([]field, error) {
	var fields []field
	text = strings.NewReplacer("\uFEFF", "", "\r\n", "\n", "\r", "\n").Replace(text)
	for i, line := range strings.Split(text, "\n") {
		trimmed := strings.TrimSpace(line)
		key, value, keyed := strings.Cut(trimmed, ":")
		value, last := strings.TrimSpace(value), len(fields)-1
		switch {
		case trimmed == "" || trimmed[0] == '#':
		case !keyed && last >= 0 && fields[last].key == "board":
			fields[last].rows = append(fields[last].rows, trimmed)
		case !keyed:
			return nil, fmt.Errorf("%d: a line must be \"key: value\"", i+1)
		case key == "ja" && last >= 0:
			fields[last].japanese = value
		default:
			fields = append(fields, field{key: key, value: value, line: i + 1})
		}
	}
	return fields, nil
}

func (f field) text() (Text, error) {
	if f.value == "" || f.japanese == "" {
		return Text{}, errors.New("it needs English, and Japanese on a \"ja\" line below")
	}
	return Text{f.value, f.japanese}, nil
}

// readCourse reads a game's chapters, a file each, in the order of their names.
func readCourse(folder fs.FS, game logic.Game) (Course, error) {
	names, err := fs.Glob(folder, path.Join("courses", game.Name(), "*.txt"))
	if err != nil {
		return Course{}, err
	}
	r := reader{course: Course{Game: game}}
	for _, name := range names {
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return Course{}, err
		}
		if err := r.readChapter(name, string(data)); err != nil {
			return Course{}, fmt.Errorf("%s:%w", name, err)
		}
	}
	return r.course, nil
}

// reader builds a course. Each field adds to the latest lesson, exercise or step.
type reader struct {
	course   Course
	file     string
	chapter  Text
	level    int
	lesson   *Lesson
	exercise *Exercise
	step     *Step
}

func (r *reader) readChapter(name, text string) error {
	fields, err := splitFields(text)
	if err != nil {
		return err
	}
	r.file, r.lesson, r.exercise, r.step = name, nil, nil, nil
	for _, f := range fields {
		if err := r.read(f); err != nil {
			return fmt.Errorf("%d: %s: %w", f.line, f.key, err)
		}
	}
	return nil
}

func (r *reader) read(f field) (err error) {
	switch {
	case f.key == "chapter":
		r.chapter, err = f.text()
	case f.key == "level":
		r.level, err = strconv.Atoi(f.value)
	case f.key == "lesson":
		if slices.ContainsFunc(r.course.Lessons, func(l *Lesson) bool { return l.ID == f.value }) {
			return fmt.Errorf("there is already a lesson %q", f.value)
		}
		r.lesson = &Lesson{Game: r.course.Game, ID: f.value, Chapter: r.chapter, Level: r.level}
		r.course.Lessons, r.exercise, r.step = append(r.course.Lessons, r.lesson), nil, nil
	case r.lesson == nil:
		err = errors.New("it must follow a lesson")
	case f.key == "title":
		r.lesson.Title, err = f.text()
	case f.key == "text":
		r.lesson.Text, err = f.text()
	case f.key == "reasons":
		r.lesson.Reasons = strings.Fields(f.value)
		r.lesson.Puzzles = append(r.lesson.Puzzles, r.lesson.Reasons...)
	case f.key == "puzzles":
		r.lesson.Puzzles = strings.Fields(f.value)
	case f.key == "pieces":
		for letter := range strings.FieldsSeq(f.value) {
			kind, err := kindOf(letter)
			if err != nil {
				return err
			}
			r.lesson.Pieces = append(r.lesson.Pieces, kind)
		}
	case f.key == "exercise":
		r.exercise = &Exercise{Start: r.course.Game.Start(), source: fmt.Sprintf("%s:%d", r.file, f.line)}
		r.lesson.Exercises, r.step = append(r.lesson.Exercises, r.exercise), nil
	case r.exercise == nil:
		err = errors.New("it must follow an exercise")
	default:
		err = r.readExercise(f)
	}
	return err
}

func (r *reader) readExercise(f field) (err error) {
	e := r.exercise
	switch {
	case f.key == "board":
		e.Start, err = arrange(r.course.Game, f.rows, strings.Fields(f.value))
	case f.key == "moves":
		for _, move := range movesOf(f.value) {
			e.Start, err = e.Start.Play(move)
			if err != nil {
				return err
			}
		}
	case f.key == "done":
		e.Done, err = f.text()
	case f.key == "task":
		r.step = &Step{}
		e.Steps = append(e.Steps, r.step)
		r.step.Task, err = f.text()
	case r.step == nil:
		err = errors.New("it must follow a task")
	default:
		err = r.readStep(f)
	}
	return err
}

func (r *reader) readStep(f field) (err error) {
	s := r.step
	switch f.key {
	case "goal", "drill":
		s.goal, err = parseGoal(f.value, r.exercise.Start.Board().Size)
		s.goal.drill = f.key == "drill"
	case "mark":
		s.Marks, err = squaresOf(strings.Fields(f.value), r.exercise.Start.Board().Size)
	case "answer":
		s.Answers = movesOf(f.value)
	case "reply":
		s.Reply = logic.Move(f.value)
	case "wrong":
		moves, refutation, _ := strings.Cut(f.value, "/")
		s.mistakes = append(s.mistakes, &mistake{moves: movesOf(moves), refutation: movesOf(refutation)})
	case "why":
		if len(s.mistakes) == 0 {
			return errors.New("it must follow a wrong move")
		}
		s.mistakes[len(s.mistakes)-1].why, err = f.text()
	default:
		err = errors.New("there is no such key")
	}
	return err
}

func movesOf(text string) []logic.Move {
	var moves []logic.Move
	for word := range strings.FieldsSeq(text) {
		moves = append(moves, logic.Move(word))
	}
	return moves
}

// squaresOf reads squares such as c4, or Shogi's 7f, as indexes of a board's cells.
func squaresOf(names []string, size int) ([]int, error) {
	squares := make([]int, len(names))
	for i, name := range names {
		if len(name) != 2 {
			return nil, fmt.Errorf("%q is not a square", name)
		}
		column, row := int(name[0])-'a', int(name[1])-'1'
		if shogiSquare.MatchString(name) {
			column, row = size-int(name[0]-'0'), int(name[1])-'a'
		}
		if min(column, row) < 0 || max(column, row) >= size {
			return nil, fmt.Errorf("%q is not a square", name)
		}
		squares[i] = row*size + column
	}
	return squares, nil
}

// arrange turns a diagram into the game's own text for a position, so that one
// parser judges both. The state is what that text has after the squares.
func arrange(game logic.Game, rows, state []string) (logic.Position, error) {
	squares := strings.NewReplacer(" ", "", ".", "-").Replace(strings.Join(rows, ""))
	if strings.Contains(game.Start().String(), "/") {
		squares = strings.NewReplacer(" ", "", ".", "1").Replace(strings.Join(rows, "/"))
	}
	return game.Parse(squares + " " + strings.Join(state, " "))
}
