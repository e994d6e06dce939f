package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
	"github.com/schollz/progressbar/v3"

	"sanban/ai/internal/selfplay"
	"sanban/ai/reversiai"
	"sanban/internal/bitboard/reversiboard"
	"sanban/logic/reversi"
)

// Book is the command that writes the opening book.
type Book struct {
	selfplay.WeightsFlag
	Out       string  `short:"o" required:"" type:"path" placeholder:"FILE" help:"File to write."`
	Positions int     `default:"300" help:"Positions in the book."`
	Depth     int     `default:"16" help:"Plies searched for each move."`
	Margin    float64 `default:"1.5" help:"Most discs that a listed move may lose."`
}

// opening is a position that may join the book. Its cost grows with its length
// and with what its moves lose, and the cheapest joins next.
type opening struct {
	board reversiboard.Board
	moves string
	cost  float64
}

// Run writes a line for each position: the moves that lead to it, a colon, and
// its good moves with their scores, best first.
func (k *Book) Run(ctx context.Context, progress io.Writer) error {
	if k.Depth < 1 || k.Positions < 1 {
		return errors.New("the depth and the number of positions must be at least 1")
	}
	weights, err := load(k.Weights)
	if err != nil {
		return err
	}
	appraiser, err := reversiai.NewAppraiser(weights, 64<<20)
	if err != nil {
		return err
	}
	var lines []string
	known, waiting := map[reversiboard.Board]bool{}, []opening{{board: reversiboard.Start()}}
	bar := progressbar.NewOptions(k.Positions, progressbar.OptionSetWriter(progress))
	for len(lines) < k.Positions && len(waiting) > 0 {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		next := waiting[0]
		waiting = waiting[1:]
		if known[next.board.Canonical()] || next.board.Moves() == 0 {
			continue
		}
		known[next.board.Canonical()] = true
		line, followers := k.expand(next, appraiser)
		lines, waiting = append(lines, line), append(waiting, followers...)
		slices.SortStableFunc(waiting, func(a, b opening) int { return cmp.Compare(a.cost, b.cost) })
		_ = bar.Add(1) // Progress that cannot be shown is no reason to stop.
	}
	fmt.Fprintln(progress)
	slices.Sort(lines)
	return atomic.WriteFile(k.Out, strings.NewReader(strings.Join(lines, "")))
}

func (k *Book) expand(from opening, appraiser *reversiai.Appraiser) (line string, followers []opening) {
	const pliesPerDisc = 2
	line = from.moves + ":"
	var best float64
	for moves := distinctMoves(from.board); moves != 0; {
		square, score := appraiser.Best(from.board, moves, k.Depth)
		moves &^= 1 << square
		if len(followers) == 0 {
			best = score
		}
		move, loss := string(reversi.MoveAt(square)), max(best-score, 0)
		// The first move that is too weak to play is still one to be ready for.
		followers = append(followers, opening{from.board.Play(square), from.moves + move, from.cost + 1 + loss*pliesPerDisc})
		if loss > k.Margin {
			break
		}
		line += fmt.Sprintf(" %s%+.1f", move, float64(int(math.Round(score*10)))/10)
	}
	return line + "\n", followers
}

// distinctMoves leaves out the moves that mirror another.
func distinctMoves(b reversiboard.Board) (distinct uint64) {
	seen := map[reversiboard.Board]bool{}
	for moves := b.Moves(); moves != 0; moves &= moves - 1 {
		if next := b.Play(bits.TrailingZeros64(moves)).Canonical(); !seen[next] {
			seen[next], distinct = true, distinct|moves&-moves
		}
	}
	return distinct
}
