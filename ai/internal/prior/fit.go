package prior

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"sanban/logic"
)

// Example is a move that was chosen in a position.
type Example struct {
	Position logic.Position
	Move     logic.Move
}

// Game replays a game, and returns the choices to learn from.
type Game func() ([]Example, error)

// Course is what a prior is fitted to.
type Course struct {
	Games, HeldOut []Game
	Describe       func(logic.Position, *Sheet)
	// Rows is the size of the model: a power of two.
	Rows   int
	Passes int
}

// Fit learns to predict the chosen moves, by Adagrad on the cross-entropy.
func Fit(ctx context.Context, course Course, progress io.Writer) (*Model, error) {
	if len(course.Games) == 0 {
		return nil, errors.New("there are no games to learn from")
	}
	dice := rand.New(rand.NewPCG(1, 0))
	l := newLearner(course, dice)
	const gamesAtOnce, firstRate = 256, 0.12
	batches, done := course.Passes*((len(course.Games)-1)/gamesAtOnce+1), 0
	games := slices.Clone(course.Games)
	for pass := range course.Passes {
		dice.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
		for batch := range slices.Chunk(games, gamesAtOnce) {
			examples, err := replay(ctx, batch)
			if err != nil {
				return nil, err
			}
			dice.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
			l.pace = firstRate * (1 - float32(done)/float32(batches))
			for _, example := range examples {
				l.learn(example)
			}
			done++
		}
		fmt.Fprintf(progress, "pass %d: ", pass+1)
		if err := l.examine(ctx, course.HeldOut, progress); err != nil {
			return nil, err
		}
	}
	l.forgetUnused()
	return l.Model, nil
}

func replay(ctx context.Context, games []Game) (all []Example, err error) {
	for _, game := range games {
		examples, err := game()
		if err != nil {
			return nil, err
		}
		all = append(all, examples...)
	}
	return all, ctx.Err()
}

type learner struct {
	*Model
	describe func(logic.Position, *Sheet)
	dice     *rand.Rand
	pace     float32
	// squares holds the sum of each row's squared gradients.
	squares []float32

	sheet   Sheet
	hidden  []row
	appeals []float64
}

// firstSquare keeps a row's first steps short.
const firstSquare = 1

func newLearner(course Course, dice *rand.Rand) *learner {
	l := &learner{Model: &Model{rows: make([]row, course.Rows)}, describe: course.Describe, dice: dice}
	l.squares = slices.Repeat([]float32{firstSquare}, course.Rows)
	for i := range l.output {
		l.output[i] = 0.5 - float32(i%2)
	}
	for r := range l.rows {
		for i := range width {
			l.rows[r][i] = float32(dice.NormFloat64()) * 0.05
		}
	}
	return l
}

// predict fills in the appeals, and returns the place of the chosen move, or -1
// if there was nothing to choose.
func (l *learner) predict(example Example) int {
	l.sheet.Reset()
	l.describe(example.Position, &l.sheet)
	count := len(l.sheet.Moves)
	if count < 2 {
		return -1
	}
	l.hidden, l.appeals = slices.Grow(l.hidden[:0], count)[:count], l.appeals[:0]
	for i := range count {
		l.appeals = append(l.appeals, float64(l.rate(l.sheet.of(i), &l.hidden[i])))
	}
	normalize(l.appeals)
	return slices.Index(l.sheet.Moves, example.Move)
}

func (l *learner) learn(example Example) {
	chosen := l.predict(example)
	if chosen < 0 {
		return
	}
	for i, appeal := range l.appeals {
		excess := math.Exp(appeal)
		if i == chosen {
			excess--
		}
		// Slight errors are corrected now and then, and by so much the more.
		const slight = 0.04
		if math.Abs(excess) < slight {
			if l.dice.Float64()*slight >= math.Abs(excess) {
				continue
			}
			excess = math.Copysign(slight, excess)
		}
		l.correct(i, float32(excess))
	}
}

func (l *learner) correct(move int, excess float32) {
	var gradient row
	var square float32
	for i, value := range l.hidden[move] {
		if value > 0 {
			gradient[i] = excess * l.output[i]
			square += gradient[i] * gradient[i]
		}
	}
	for _, feature := range l.sheet.of(move) {
		at := l.index(feature)
		l.squares[at] += square / width
		r, length := &l.rows[at], l.pace/float32(math.Sqrt(float64(l.squares[at])))
		for i := range r {
			r[i] -= length * gradient[i]
		}
	}
}

// forgetUnused clears the random numbers of the rows that learned nothing.
func (l *learner) forgetUnused() {
	for at, square := range l.squares {
		if square == firstSquare {
			l.rows[at] = row{}
		}
	}
}

func (l *learner) examine(ctx context.Context, games []Game, out io.Writer) error {
	const enough = 1000
	examples, err := replay(ctx, games[:min(len(games), enough)])
	var count, hits, loss float64
	for _, example := range examples {
		if chosen := l.predict(example); chosen >= 0 {
			count, loss = count+1, loss-l.appeals[chosen]
			if l.appeals[chosen] == slices.Max(l.appeals) {
				hits++
			}
		}
	}
	fmt.Fprintf(out, "%.0f moves held out, %.1f%% predicted, loss %.3f\n", count, 100*hits/max(count, 1), loss/max(count, 1))
	return err
}
