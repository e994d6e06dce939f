package lesson

import (
	"slices"
	"testing"

	"sanban/ai"
	"sanban/ai/shogimate"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
)

// standard is how hard an examiner looks at a game, and what it calls a difference.
type standard struct {
	nodes int64
	// margin parts the best moves from the rest. A move that merely does what
	// a task asks is sound within twice as much.
	margin float64
}

func standardOf(game logic.Game) standard {
	return map[string]standard{
		"shogi":    {nodes: 15_000, margin: 200},
		"reversi":  {nodes: 120_000, margin: 3},
		"tricolor": {nodes: 80_000, margin: 3},
	}[game.Name()]
}

// examiner checks exercises with a game's engine.
type examiner struct {
	standard
	engine ai.Engine
}

// mateWorth puts mates on the scale of estimates, beyond any of them.
const mateWorth = 1e6

func worth(score ai.Score) float64 {
	switch {
	case score.Kind != ai.Mate:
		return score.Value
	case score.Value > 0:
		return mateWorth
	}
	return -mateWorth
}

// rank returns the best lines. The nodes are enough to solve the lessons' Reversi endings.
func (x examiner) rank(t *testing.T, pos logic.Position, lines int) []ai.Line {
	t.Helper()
	limits := ai.Limits{Nodes: x.nodes, Lines: lines, Analysis: true}
	x.engine.NewGame()
	info, err := x.engine.Search(t.Context(), pos, limits, nil)
	if err != nil {
		t.Fatal(err)
	}
	return info.Lines
}

// walk follows every accepted move of an attempt to the end of its exercise.
func (x examiner) walk(t *testing.T, a Attempt, seen map[string]bool) {
	if a.Solved() || seen[a.Position().String()] {
		return
	}
	seen[a.Position().String()] = true
	x.examine(t, a)
	for _, move := range a.Answers() {
		next, verdict, err := a.Try(move)
		if err != nil || !verdict.Right {
			t.Fatalf("the answer %s gives %+v, %v", move, verdict, err)
		}
		if next.Position().Turn() != a.Position().Turn() && !next.Solved() {
			t.Fatalf("the answer %s has no reply", move)
		}
		x.walk(t, next, seen)
	}
}

func (x examiner) examine(t *testing.T, a Attempt) {
	pos, step, answers := a.Position(), a.Step(), a.Answers()
	var fitting []logic.Move
	for _, p := range movesFrom(pos) {
		if step.goal.judge(p) == nil {
			fitting = append(fitting, p.move)
		}
	}
	switch {
	case step.goal.mate > 0:
		checkMate(t, pos, step.goal.mate)
	case step.goal.wins:
		fitting = x.winning(t, pos, fitting)
	case step.goal.best:
		fitting = x.best(t, pos, fitting, len(answers))
	case step.goal.choice:
		fitting = x.choose(t, pos, fitting)
		x.checkSound(t, pos, answers)
	case !step.goal.drill:
		x.checkSound(t, pos, answers)
	}
	slices.Sort(fitting)
	if len(answers) == 0 || !slices.Equal(fitting, slices.Sorted(slices.Values(answers))) {
		t.Errorf("%q accepts %v, but its goal is met by %v", step.Task.English, answers, fitting)
	}
	for _, m := range step.mistakes {
		checkMistake(t, a, m)
	}
}

// checkMate asks the mate solver whether a mate is as long as its task says.
func checkMate(t *testing.T, pos logic.Position, plies int) {
	info, err := shogimate.Solve(t.Context(), pos, nil)
	if want := (ai.Score{Kind: ai.Mate, Value: float64(plies)}); err != nil || info.Best().Score != want {
		t.Errorf("the solver finds %v, %v, not mate in %d", info.Best(), err, plies)
	}
}

// wastesPromotion reports whether a pawn, bishop or rook declines to promote.
// An engine may see little difference, but a lesson never accepts that as best.
func wastesPromotion(pos logic.Position, move logic.Move) bool {
	if !slices.Contains(pos.Legal(), move+"+") {
		return false
	}
	kind := pos.Board().Cells[pos.Clicks(move)[0].Index].Kind
	return kind == logic.Pawn || kind == logic.Bishop || kind == logic.Rook
}

func (x examiner) winning(t *testing.T, pos logic.Position, moves []logic.Move) (winning []logic.Move) {
	for _, line := range x.rank(t, pos, len(pos.Legal())) {
		if line.Score.Kind != ai.Exact {
			t.Errorf("%s is not solved", line.Moves[0])
		}
		if line.Score.Value > 0 && slices.Contains(moves, line.Moves[0]) {
			winning = append(winning, line.Moves[0])
		}
	}
	return winning
}

// best returns those of some moves that are as good as any. It ranks one more
// than are accepted, which is enough to find a good move that is refused.
func (x examiner) best(t *testing.T, pos logic.Position, moves []logic.Move, accepted int) (best []logic.Move) {
	lines := x.rank(t, pos, accepted+1)
	if wasted := func(l ai.Line) bool { return wastesPromotion(pos, l.Moves[0]) }; slices.ContainsFunc(lines, wasted) {
		lines = slices.DeleteFunc(x.rank(t, pos, 2*accepted+1), wasted)
	}
	for _, line := range lines {
		t.Logf("%v %v", line.Score, line.Moves)
		loss := worth(lines[0].Score) - worth(line.Score)
		good := loss <= x.margin
		if line.Score.Kind == ai.Exact && lines[0].Score.Kind == ai.Exact {
			good = loss == 0
		}
		if good && !slices.Contains(moves, line.Moves[0]) {
			t.Errorf("%s is as good as any move, but fails a condition", line.Moves[0])
		}
		if good {
			best = append(best, line.Moves[0])
		}
	}
	return best
}

// choose returns the best of some moves.
func (x examiner) choose(t *testing.T, pos logic.Position, moves []logic.Move) []logic.Move {
	worths, most := map[logic.Move]float64{}, -mateWorth
	for _, p := range movesFrom(pos) {
		if slices.Contains(moves, p.move) {
			worths[p.move] = -worth(x.rank(t, p.after, 1)[0].Score)
			most = max(most, worths[p.move])
		}
	}
	t.Log(worths)
	return slices.DeleteFunc(moves, func(m logic.Move) bool { return most-worths[m] > x.margin })
}

func (x examiner) checkSound(t *testing.T, pos logic.Position, answers []logic.Move) {
	best := x.rank(t, pos, 1)[0]
	for _, p := range movesFrom(pos) {
		if !slices.Contains(answers, p.move) || p.move == best.Moves[0] {
			continue
		}
		if outcome := p.after.Outcome(); outcome.Over() {
			if outcome.Result != logic.Win(pos.Turn()) {
				t.Errorf("%s ends the game without winning", p.move)
			}
			continue
		}
		reply := x.rank(t, p.after, 1)[0]
		if worth(best.Score)+worth(reply.Score) > 2*x.margin {
			t.Errorf("%s is unsound: the reply %v scores %v, and the better %v scores %v", p.move, reply.Moves, reply.Score, best.Moves, best.Score)
		}
	}
}

func checkMistake(t *testing.T, a Attempt, m *mistake) {
	for _, move := range m.moves {
		_, verdict, err := a.Try(move)
		if err != nil || verdict.Right || verdict.Written.English == "" {
			t.Errorf("the wrong move %s gives %+v, %v", move, verdict, err)
			continue
		}
		pos := a.Position()
		for _, next := range append([]logic.Move{move}, verdict.Line...) {
			pos, err = pos.Play(next)
			if err != nil {
				t.Errorf("the refutation of %s: %v", move, err)
				break
			}
		}
	}
}

func TestEveryAnswerIsSoundAndNoEquallyGoodMoveIsRefused(t *testing.T) {
	for _, entry := range catalog.All() {
		x := examiner{standardOf(entry.Game), entry.NewEngine(ai.Options{HashMB: 4, NoBook: true})}
		for _, l := range CourseOf(entry.Game).Lessons {
			t.Run(entry.Game.Name()+"/"+l.ID, func(t *testing.T) {
				for _, exercise := range l.Exercises {
					t.Run("", func(t *testing.T) {
						t.Log(exercise.source)
						x.walk(t, exercise.Begin(), map[string]bool{})
					})
				}
			})
		}
		if err := x.engine.Close(); err != nil {
			t.Error(err)
		}
	}
}
