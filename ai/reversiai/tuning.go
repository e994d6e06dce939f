package reversiai

import "sanban/ai/reversiai/internal/kernel"

// tuning holds the thresholds from which each technique is used, so that a
// benchmark can switch one off. Midgame thresholds are depths, and those of the
// endgame are empty squares.
type tuning struct {
	// tableFrom is where the midgame uses the table and sorts moves.
	tableFrom int
	// kernelUpTo is where the endgame is left to kernel.Solve.
	kernelUpTo int
	// stableFrom is where the endgame above the kernel counts stable discs.
	stableFrom int
	// transposeFrom is where the endgame looks its children up before searching any.
	transposeFrom int

	// Moves are ordered by their evaluation from evaluateFrom, and from lookFrom
	// by a search of lookDepth, which is a ply deeper for every lookStep more.
	midgame, endgame stageTuning

	// confidence is ProbCut's margin in the midgame, in standard deviations.
	confidence float64
	// futileUpTo is where a move is skipped for its evaluation alone.
	futileUpTo int
	// aspiration is half the width of the first window at the root, in discs.
	aspiration int
	// lead is how many plies short of the end the midgame's deepening stops.
	lead int
	// selectiveFrom is where the endgame is searched at each selectivity before
	// it is solved.
	selectiveFrom [exact]int
}

type stageTuning struct {
	evaluateFrom                  int
	lookFrom, lookDepth, lookStep int
	probCutFrom                   int
	splitFrom                     int
	// replyCost is what ordering gives up in evaluation for one reply fewer.
	replyCost int
}

// never is a threshold that is not reached.
const never = 100

// solveAtOnce leaves out the selective searches of an ending.
func (t *tuning) solveAtOnce() {
	for level := range t.selectiveFrom {
		t.selectiveFrom[level] = never
	}
}

func defaultTuning() tuning {
	return tuning{
		tableFrom:     2,
		kernelUpTo:    10,
		stableFrom:    0,
		transposeFrom: 13,
		midgame:       stageTuning{evaluateFrom: 3, lookFrom: 12, lookDepth: 1, lookStep: 3, probCutFrom: 2, splitFrom: 6, replyCost: 112},
		endgame:       stageTuning{evaluateFrom: kernel.EvaluateFrom(), lookFrom: 18, lookDepth: 2, lookStep: 2, probCutFrom: 12, splitFrom: 14, replyCost: 160},
		confidence:    0.8,
		futileUpTo:    7,
		aspiration:    4,
		lead:          12,
		selectiveFrom: [exact]int{22, 17, 19, 20, 22, 26},
	}
}
