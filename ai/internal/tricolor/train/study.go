package train

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"text/tabwriter"

	"sanban/ai"
	"sanban/ai/internal/selfplay"
	"sanban/internal/bitboard/tricolorboard"
	"sanban/logic"
	"sanban/logic/tricolor"
)

// mean gathers an average and its 95% margin.
type mean struct{ count, sum, squares float64 }

func (m *mean) add(x float64) { m.count, m.sum, m.squares = m.count+1, m.sum+x, m.squares+x*x }

func (m mean) String() string {
	if m.count == 0 {
		return "-"
	}
	average := m.sum / m.count
	return fmt.Sprintf("%.1f ± %.1f", average, 1.96*math.Sqrt(max(m.squares/m.count-average*average, 0)/m.count))
}

// addEdge adds the percentage scored by the side that has more of something,
// given the mover's surplus and verdict.
func (m *mean) addEdge(surplus, verdict int) {
	if surplus != 0 {
		m.add(float64(50 + 50*verdict*max(min(surplus, 1), -1)))
	}
}

// studiedEmpties are the points in a game at which it is examined.
var studiedEmpties = [...]int{60, 45, 30, 20, 10}

type stage struct {
	stones, corners, plays mean
	token                  mean
}

type study struct {
	engine                      ai.Engine
	black, lead, plies, changes mean
	stages                      [len(studiedEmpties)]stage
	// squares holds what a Play gains over the average Play, under the
	// first of a square's mirror images.
	squares [tricolorboard.Span]mean
	change  mean
}

// Study writes what files of games show about Tricolor. The engine searches
// some positions in each of the first so many games.
func Study(ctx context.Context, paths []string, engine ai.Engine, searchedGames int, out io.Writer) error {
	s := study{engine: engine}
	err := selfplay.Read(paths, func(line string, _ bool) error {
		g, err := parseGame(line)
		if err != nil {
			return err
		}
		s.count(g)
		searchedGames--
		if searchedGames >= 0 {
			return s.examine(ctx, g)
		}
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	return s.write(out)
}

// reaches returns the first ply with so many empty squares, or -1 if the game
// is over by then.
func (g game) reaches(empties int) int {
	return slices.IndexFunc(g[:len(g)-1], func(p ply) bool { return p.state.Empty().Count() == empties })
}

func (s *study) count(g game) {
	last := len(g) - 1
	// sign changes the last mover's result into that of the mover at a ply.
	sign := func(ply int) int { return 1 - (last-ply)%2*2 }
	end := &g[last].state
	s.black.addEdge(1, sign(0)*end.Verdict())
	s.lead.add(float64(sign(0) * end.Lead()))
	s.plies.add(float64(last))
	changes := 0
	for _, p := range g {
		if p.state.Gray().Has(p.move) {
			changes++
		}
	}
	s.changes.add(float64(changes))
	corners := tricolorboard.Symmetric("a1")
	for i, empties := range studiedEmpties {
		ply := g.reaches(empties)
		if ply < 0 {
			continue
		}
		state, verdict, stage := &g[ply].state, sign(ply)*end.Verdict(), &s.stages[i]
		var moves tricolorboard.Mobility
		moves.Set(&state.Board)
		stage.stones.addEdge(state.Lead(), verdict)
		stage.corners.addEdge(state.Ours.And(corners).Count()-state.Theirs.And(corners).Count(), verdict)
		stage.plays.addEdge(moves.Ours.And(state.Empty()).Count()-moves.Theirs.And(state.Empty()).Count(), verdict)
	}
}

func (s *study) examine(ctx context.Context, g game) (err error) {
	pos, played := tricolor.Game{}.Start(), 0
	for i, empties := range studiedEmpties {
		for ply := g.reaches(empties); played < ply; played++ {
			pos, err = pos.Play(tricolor.Name(g[played].move))
			if err != nil {
				return err
			}
		}
		if g.reaches(empties) < 0 {
			continue
		}
		if err := s.weighToken(ctx, pos, &s.stages[i].token); err != nil {
			return err
		}
		if err := s.weighSquares(ctx, pos, g[played].state.Empty()); err != nil {
			return err
		}
	}
	return ctx.Err()
}

const studyDepth = 4

// weighToken adds what one step of the token is worth: half the difference
// between holding it and the opponent holding it.
func (s *study) weighToken(ctx context.Context, pos logic.Position, worth *mean) error {
	var scores [2]float64
	for i, holder := range []logic.Side{pos.Turn(), pos.Turn().Other()} {
		board := pos.Board()
		board.Token = holder.Owner()
		moved, err := pos.Game().Arrange(board)
		if err != nil || moved.Outcome().Over() {
			return err
		}
		info, err := s.engine.Search(ctx, moved, ai.Limits{Depth: studyDepth, Analysis: true}, nil)
		if err != nil {
			return err
		}
		scores[i] = info.Best().Score.Value
	}
	worth.add((scores[0] - scores[1]) / 2)
	return nil
}

func (s *study) weighSquares(ctx context.Context, pos logic.Position, empty tricolorboard.Set) error {
	info, err := s.engine.Search(ctx, pos, ai.Limits{Depth: studyDepth, Lines: tricolorboard.Squares}, nil)
	if err != nil || info.Move() == logic.Pass {
		return err
	}
	square := func(line ai.Line) tricolorboard.Square { return tricolorboard.Named(string(line.Moves[0])) }
	var plays mean
	for _, line := range info.Lines {
		if empty.Has(square(line)) {
			plays.add(line.Score.Value)
		}
	}
	if plays.count == 0 {
		return nil
	}
	for _, line := range info.Lines {
		gain := &s.change
		if empty.Has(square(line)) {
			images := slices.Collect(tricolorboard.Symmetric(string(line.Moves[0])).All())
			gain = &s.squares[images[0]]
		}
		gain.add(line.Score.Value - plays.sum/plays.count)
	}
	return nil
}

func (s *study) write(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "Games\t%.0f\nBlack scores, %%\t%v\nBlack's lead\t%v\nPlies\t%v\nChanges\t%v\n\n",
		s.plies.count, s.black, s.lead, s.plies, s.changes)
	fmt.Fprintln(table, "Empty\tMore stones scores, %\tMore corners\tMore Plays\tA step of the token, stones")
	for i, stage := range s.stages {
		fmt.Fprintf(table, "%d\t%v\t%v\t%v\t%v\n", studiedEmpties[i], stage.stones, stage.corners, stage.plays, stage.token)
	}
	fmt.Fprintln(table, "\nMove\tStones gained over the average Play")
	fmt.Fprintf(table, "A Change\t%v\n", s.change)
	for index := range tricolorboard.Squares {
		if square := tricolorboard.At(index); s.squares[square].count > 0 {
			fmt.Fprintf(table, "%s\t%v\n", tricolor.Name(square), s.squares[square])
		}
	}
	return table.Flush()
}
