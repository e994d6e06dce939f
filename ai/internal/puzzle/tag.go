package puzzle

import (
	"context"
	"slices"

	"sanban/ai"
	"sanban/ai/internal/motif"
	shogimotif "sanban/ai/internal/motif/shogi"
	"sanban/internal/puzzlefile"
	"sanban/logic"
)

// Tag gives each puzzle of a file its themes, which are the review's reasons for
// the solver's moves.
func Tag(ctx context.Context, file File) error {
	s, puzzles, err := file.read()
	if err != nil {
		return err
	}
	engine := s.newEngine()
	for i := range puzzles {
		if err := tag(ctx, s, engine, &puzzles[i]); err != nil {
			return err
		}
	}
	return write(file.Path, puzzles)
}

// tag first adds the sequel if there is none, since a reason needs to see what a move wins.
func tag(ctx context.Context, s subject, engine ai.Engine, p *puzzlefile.Puzzle) error {
	walk, err := p.Walk(s.game)
	if err == nil && len(p.Sequel) == 0 {
		p.Sequel, err = sequel(ctx, engine, p.Type, walk[len(walk)-1])
	}
	if err == nil {
		p.Themes = themes(s, *p, walk)
	}
	return err
}

// sequel is perfect play to the end of an ending, and a few good moves after a tactic.
func sequel(ctx context.Context, engine ai.Engine, kind puzzlefile.Type, pos logic.Position) (moves []logic.Move, err error) {
	plies, limits := 6, ai.Limits{Nodes: 10_000, Analysis: true}
	if kind == puzzlefile.Ending {
		plies, limits = ai.MaxDepth, ai.Limits{Analysis: true}
	}
	engine.NewGame()
	for len(moves) < plies && !pos.Outcome().Over() {
		info, err := engine.Search(ctx, pos, limits, nil)
		if err != nil {
			return nil, err
		}
		line := info.Best().Moves
		for _, move := range line[:min(len(line), plies-len(moves))] {
			pos, err = pos.Play(move)
			if err != nil {
				return nil, err
			}
			moves = append(moves, move)
		}
	}
	return moves, ctx.Err()
}

// themes takes the two main points of the first move, and in a tactic the main
// point of each later one. A mate has its patterns, and then the theme of all mates.
func themes(s subject, p puzzlefile.Puzzle, walk []logic.Position) []string {
	const mostThemes = 4
	var found []string
	for ply, points := 0, 2; ply < len(p.Solution) && (p.Type == puzzlefile.Tactic || found == nil); ply, points = ply+2, 1 {
		score := ai.Score{Kind: ai.Estimate, Value: float64(p.Score)}
		switch p.Type {
		case puzzlefile.Mate:
			score, points = ai.Score{Kind: ai.Mate, Value: float64(len(p.Solution) - ply)}, 1
		case puzzlefile.Ending:
			score.Kind = ai.Exact
		}
		merits := s.guide.Merits(walk[ply], ai.Line{Moves: p.Line(ply), Score: score})
		for _, merit := range merits[:min(len(merits), points)] {
			if theme := string(merit.Theme); len(found) < mostThemes && !slices.Contains(found, theme) {
				found = append(found, theme)
			}
		}
	}
	if p.Type == puzzlefile.Mate {
		return append(matePatterns(walk[0], p.Solution), found...)
	}
	return found
}

func matePatterns(start logic.Position, solution []logic.Move) []string {
	var names []string
	for _, kind := range shogimotif.MatePatterns(motif.Walk(start, solution)) {
		names = append(names, string(kind))
	}
	return names
}
