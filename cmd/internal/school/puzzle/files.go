package puzzle

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"sanban/ai"
	"sanban/ai/shogimate"
	"sanban/cmd/internal/catalog"
	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/formats"
)

// MaxProblems is how many files a folder, and how many problems a collection, may hold.
const MaxProblems = 10_000

// Collection is the problems of a file or a folder of the player's.
type Collection struct {
	Name    string
	Puzzles []Puzzle
	// Skipped says, for each record that is no problem, why.
	Skipped []error
}

var errNoProblem = phrase.Errorf("it is neither a mate problem nor a Reversi ending")

// Read reads a file, or the records of a folder in the order of their names.
func Read(ctx context.Context, path string, progress func(done float64)) (Collection, error) {
	paths, err := recordsAt(path)
	if err != nil {
		return Collection{}, err
	}
	c := Collection{Name: filepath.Base(path)}
	for i, path := range paths {
		if ctx.Err() != nil {
			return c, ctx.Err()
		}
		progress(float64(i) / float64(len(paths)))
		file, err := formats.ReadFile(path)
		if err != nil {
			c.Skipped = append(c.Skipped, err)
			continue
		}
		if len(c.Puzzles)+file.Len() > MaxProblems {
			return c, phrase.Errorf("there are more than %d problems", MaxProblems)
		}
		c.add(file, filepath.Base(path))
	}
	switch {
	case len(c.Puzzles) > 0:
		return c, nil
	case len(c.Skipped) > 0:
		return c, c.Skipped[0]
	default:
		return c, phrase.Errorf("the folder holds no problem files")
	}
}

// recordsAt lists a folder's files that may hold problems, with 2 before 10.
func recordsAt(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() {
		return []string{path}, nil //nolint:nilerr // Reading the file says what is wrong with it.
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	extensions := []string{".kif", ".kifu", ".ki2", ".ki2u", ".csa", ".jkf", ".sfen", ".bod", ".obf"}
	var paths []string
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() && name[0] != '.' && slices.Contains(extensions, strings.ToLower(filepath.Ext(name))) {
			paths = append(paths, filepath.Join(path, name))
		}
	}
	if len(paths) > MaxProblems {
		return nil, phrase.Errorf("there are more than %d problems", MaxProblems)
	}
	collate.New(language.Und, collate.Numeric).SortStrings(paths)
	return paths, nil
}

// In returns the problems of a file that was opened as any record is, or none
// unless it is plainly a file of problems.
func In(file *formats.File, name string) Collection {
	if file.Len() > MaxProblems || file.Format() == formats.JSON {
		return Collection{}
	}
	first, _, err := file.Game(0)
	if err != nil || !isMateProblem(first) && !strings.EqualFold(filepath.Ext(name), ".obf") {
		return Collection{}
	}
	c := Collection{Name: name}
	c.add(file, name)
	return c
}

func (c *Collection) add(file *formats.File, name string) {
	for i := range file.Len() {
		title := strings.TrimSuffix(name, filepath.Ext(name))
		if file.Len() > 1 {
			title = fmt.Sprintf("%s #%d", title, i+1)
		}
		rec, _, err := file.Game(i)
		var p Puzzle
		// A record that stops at an illegal move still has its position.
		if rec != nil {
			p, err = Of(rec)
		}
		if err != nil {
			c.Skipped = append(c.Skipped, phrase.Errorf("%s: %w", title, err))
			continue
		}
		p.Source, p.Title = rec, cmp.Or(rec.Tag("作品名"), rec.Tag("表題"), title)
		c.Puzzles = append(c.Puzzles, p)
	}
}

// isMateProblem reports a diagram without the attacker's king, or one whose
// every attacking move is a check, up to a mate.
func isMateProblem(rec *record.Record) bool {
	return shogimate.IsComposed(rec.Root.Position) ||
		rec.End().Position.Outcome().Ending == logic.ByCheckmate && isAllChecks(rec)
}

func isAllChecks(rec *record.Record) bool {
	path := rec.End().Path()
	for ply := 0; ply < len(path); ply += 2 {
		if !path[ply].Position.Board().Check {
			return false
		}
	}
	return len(path)%2 == 1
}

// Of makes a puzzle of a record's starting position.
func Of(rec *record.Record) (Puzzle, error) {
	start := rec.Root.Position
	entry := catalog.Of(start.Game())
	if logic.MustPass(start) {
		start, _ = start.Play(logic.Pass) // It is the one legal move.
	}
	if entry.Solve == nil || start.Outcome().Over() || start.String() == start.Game().Start().String() || entry.IsHandicap(start) {
		return Puzzle{}, errNoProblem
	}
	if entry.CountsStones {
		return Puzzle{ID: IDOf(start), Type: Ending, Start: start}, nil
	}
	start, err := shogimate.WithRestOfSet(start)
	if err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{ID: IDOf(start), Type: Mate, Start: start}
	if isAllChecks(rec) {
		for _, node := range rec.End().Path() {
			p.Solution = append(p.Solution, node.Move)
		}
		p.Score = ai.Score{Kind: ai.Mate, Value: float64(len(p.Solution))}
	}
	if !p.endsInMate() {
		p.Solution = nil
	}
	return p, nil
}

// endsInMate reports a solution after which the defender can at most interpose,
// which composers leave out. A file may hold only the first moves.
func (p Puzzle) endsInMate() bool {
	pos := p.Start
	for _, move := range p.Solution {
		next, err := pos.Play(move)
		if err != nil {
			return false
		}
		pos = next
	}
	if len(p.Solution) == 0 || pos.Outcome().Over() {
		return len(p.Solution) > 0
	}
	const enough = markingTime / 50
	ctx, cancel := context.WithTimeout(context.Background(), enough)
	defer cancel()
	info, err := shogimate.DefendComposed(ctx, pos)
	return err == nil && info.Best().Score == ai.Score{Kind: ai.Mate}
}
