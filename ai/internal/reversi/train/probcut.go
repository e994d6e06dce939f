package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"github.com/schollz/progressbar/v3"

	"sanban/ai/internal/reversi/eval"
	"sanban/ai/internal/selfplay"
	"sanban/ai/reversiai"
	"sanban/internal/bitboard/reversiboard"
)

// ProbCut is the command that measures how well shallow searches predict deep ones.
type ProbCut struct {
	selfplay.WeightsFlag
	Positions int    `default:"700" help:"Positions to search."`
	Depth     int    `default:"12" help:"Deepest search of the midgame."`
	Solve     int    `default:"21" help:"Empty squares from which positions are also solved."`
	Seed      uint64 `default:"1" help:"Seed of the choice of positions."`
	Games     string `arg:"" type:"existingfile" help:"File of games."`
}

// Run writes the factors of eval.ErrorTerms to out.
func (p *ProbCut) Run(ctx context.Context, out, progress io.Writer) error {
	weights, err := load(p.Weights)
	if err != nil {
		return err
	}
	appraiser, err := reversiai.NewAppraiser(weights, 8<<20)
	if err != nil {
		return err
	}
	boards, err := p.sample()
	if err != nil {
		return err
	}
	var model regression
	bar := progressbar.NewOptions(len(boards), progressbar.OptionSetWriter(progress))
	for _, b := range boards {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		p.measure(b, appraiser, &model)
		_ = bar.Add(1) // Progress that cannot be shown is no reason to stop.
	}
	fmt.Fprintln(progress)
	factors, err := model.solve()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "%.2f\n", factors)
	return err
}

// sample takes a position from each of the first games, a random move off the
// game's path as most positions in a search are.
func (p *ProbCut) sample() (boards []reversiboard.Board, err error) {
	const fewestEmpties, mostEmpties = 10, 54
	dice := rand.New(rand.NewPCG(p.Seed, 0))
	err = selfplay.Read([]string{p.Games}, func(line string, _ bool) error {
		if len(boards) >= p.Positions {
			return nil
		}
		game, err := parseGame(line)
		if ply := 59 - fewestEmpties - dice.IntN(mostEmpties-fewestEmpties); ply < len(game) {
			b := game[ply].board
			b = advance(b, randomSquare(b.Moves(), dice))
			if b.Moves() != 0 {
				boards = append(boards, b)
			}
		}
		return err
	})
	return boards, err
}

func (p *ProbCut) measure(b reversiboard.Board, appraiser *reversiai.Appraiser, model *regression) {
	appraiser.Forget()
	empties := b.Empties()
	scores := map[int]float64{}
	for depth := range empties + 1 {
		if depth > p.Depth && (depth < empties || empties > p.Solve) {
			continue
		}
		_, scores[depth] = appraiser.Best(b, b.Moves(), depth)
		// Positions that are decided by a wide margin swing more and matter less.
		const shallowest, widest = 3, 30
		if depth < shallowest || math.Abs(scores[0]) > widest {
			continue
		}
		for _, probe := range []int{0, eval.ProbeDepth(depth)} {
			if score, known := scores[probe]; known {
				// This scales a normal error's mean size to its standard deviation.
				model.add(eval.ErrorTerms(empties, probe, depth), math.Abs(scores[depth]-score)*math.Sqrt(math.Pi/2))
			}
		}
	}
}

const unknowns = 7

// regression holds the normal equations of least squares.
type regression [unknowns][unknowns + 1]float64

func (r *regression) add(terms [unknowns]float64, target float64) {
	for i, term := range terms {
		for j, other := range append(terms[:], target) {
			r[i][j] += term * other
		}
	}
}

// solve is Gauss-Jordan elimination, which needs no pivoting on these equations.
func (r regression) solve() (factors [unknowns]float64, err error) {
	for i := range r {
		pivot := r[i]
		if pivot[i] < 1e-9 {
			return factors, errors.New("there are too few positions or depths to fit the model")
		}
		for row := range r {
			if scale := r[row][i] / pivot[i]; row != i {
				for j := range pivot {
					r[row][j] -= scale * pivot[j]
				}
			}
		}
	}
	for i := range factors {
		factors[i] = r[i][unknowns] / r[i][i]
	}
	return factors, nil
}
