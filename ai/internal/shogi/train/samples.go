package train

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"sanban/ai/internal/selfplay"
	"sanban/ai/internal/shogi/eval"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
	"sanban/logic/shogi"
)

// logitScale is the centipawns in one unit of the log-odds of winning.
const logitScale = 600

func sigmoid(logit float32) float32 { return 1 / (1 + float32(math.Exp(float64(-logit)))) }

// sample is a quiet position with the mover's chance of winning.
type sample struct {
	// views holds the features of the waiting side, then the mover's.
	views  [2][]eval.Feature
	target float32
}

// turn is one ply of a game.
type turn struct {
	board         *shogiboard.Board
	move          logic.Move
	chance        float32
	scored, stray bool
}

// readSamples divides the games' positions into those to learn and those to test on.
func readSamples(paths []string, lambda float32) (training, heldOut []sample, err error) {
	start := shogi.Game{}.Start()
	err = selfplay.Read(paths, func(game string, hold bool) error {
		turns, err := readGame(start, game)
		if hold {
			heldOut = appendSamples(heldOut, turns, lambda)
		} else {
			training = appendSamples(training, turns, lambda)
		}
		return err
	})
	return training, heldOut, err
}

func readGame(pos logic.Position, game string) (turns []turn, err error) {
	for word := range strings.FieldsSeq(game) {
		t := turn{board: shogiboard.Of(pos)}
		word, t.stray = strings.CutSuffix(word, "?")
		move, note, scored := strings.Cut(word, ":")
		if scored {
			score, err := strconv.ParseInt(note, 10, 16)
			if err != nil {
				return nil, fmt.Errorf("%.20q is not a score", note)
			}
			t.chance, t.scored = sigmoid(float32(score)/logitScale), true
		}
		t.move = logic.Move(move)
		if pos, err = pos.Play(t.move); err != nil {
			return nil, err
		}
		turns = append(turns, t)
	}
	return turns, nil
}

// appendSamples labels each position by a mean of its own score and the later
// ones, each lambda times as weighty as the one before. That sees further than
// the search did, with far less noise than the game's result.
func appendSamples(samples []sample, turns []turn, lambda float32) []sample {
	var target float32
	var control [2]shogiboard.Control
	var features []eval.Feature
	continues := false
	for _, t := range slices.Backward(turns) {
		if continues && !t.stray {
			target = (1-lambda)*t.chance + lambda*(1-target)
		} else {
			target = t.chance
		}
		continues = t.scored
		if !t.scored || t.board.InCheck() || !t.stray && !isQuiet(t.board, t.move) {
			continue
		}
		t.board.Survey(&control)
		if t.board.MateInOne(&control) != shogiboard.NoMove {
			continue
		}
		features = eval.AppendFeatures(features[:0], t.board, &control, t.board.Turn().Other())
		split := len(features)
		features = eval.AppendFeatures(features, t.board, &control, t.board.Turn())
		kept := slices.Clone(features)
		samples = append(samples, sample{views: [2][]eval.Feature{kept[:split], kept[split:]}, target: target})
	}
	return samples
}
