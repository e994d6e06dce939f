package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"sanban/ai/match"
)

// matchReport is the JSON of match. Its pairs of values are player A's, then B's.
type matchReport struct {
	Players      [2]string   `json:"players"`
	Games        int         `json:"games"`
	Wins         int         `json:"wins"`
	Draws        int         `json:"draws"`
	Losses       int         `json:"losses"`
	Score        float64     `json:"score"`
	Elo          float64     `json:"elo"`
	EloError     float64     `json:"elo_error"`
	Pairs        [5]int      `json:"pairs"`
	CPUSeconds   [2]float64  `json:"cpu_seconds"`
	WallSeconds  [2]float64  `json:"wall_seconds"`
	Moves        [2]int      `json:"moves"`
	Nodes        [2]int64    `json:"nodes"`
	MeanDepth    [2]float64  `json:"mean_depth"`
	IllegalMoves [2]int      `json:"illegal_moves"`
	TimeLosses   [2]int      `json:"time_losses"`
	Crashes      [2]int      `json:"crashes"`
	SPRT         *sprtReport `json:"sprt,omitempty"`
	Interrupted  bool        `json:"interrupted"`
}

type sprtReport struct {
	Elo0    float64       `json:"elo0"`
	Elo1    float64       `json:"elo1"`
	LLR     float64       `json:"llr"`
	Lower   float64       `json:"lower"`
	Upper   float64       `json:"upper"`
	Verdict match.Verdict `json:"verdict"`
}

func newMatchReport(config match.Config, result match.Result, interrupted bool) matchReport {
	elo, margin := result.Elo()
	r := matchReport{
		Games: result.Games(), Wins: result.Wins, Draws: result.Draws, Losses: result.Losses, Pairs: result.Pairs,
		Score: rounded(result.Score(), 4), Elo: rounded(elo, 1), EloError: rounded(margin, 1), Interrupted: interrupted,
	}
	for i, effort := range result.Efforts {
		faults := result.Faults[i]
		r.Players[i], r.Moves[i], r.Nodes[i] = config.Contestants[i].Name, effort.Moves, effort.Nodes
		r.CPUSeconds[i], r.WallSeconds[i] = rounded(effort.CPU.Seconds(), 6), rounded(effort.Wall.Seconds(), 6)
		r.MeanDepth[i] = rounded(float64(effort.Depths)/float64(max(effort.Moves, 1)), 1)
		r.IllegalMoves[i], r.TimeLosses[i], r.Crashes[i] = faults.IllegalMoves, faults.TimeLosses, faults.Crashes
	}
	if test := config.SPRT; test != nil {
		lower, upper := test.Bounds()
		r.SPRT = &sprtReport{test.Elo0, test.Elo1, rounded(test.LLR(result), 2), rounded(lower, 2), rounded(upper, 2), test.Verdict(result)}
	}
	return r
}

// standing is the score in one line.
func (r matchReport) standing() string {
	text := fmt.Sprintf("+%d =%d -%d (%.1f%%), Elo %+.0f ± %.0f", r.Wins, r.Draws, r.Losses, 100*r.Score, r.Elo, r.EloError)
	if r.SPRT != nil {
		text += fmt.Sprintf(", LLR %.2f", r.SPRT.LLR)
	}
	return text
}

func (r matchReport) print(c *console) error {
	if r.Interrupted {
		fmt.Fprint(c.out, "Interrupted. ")
	}
	fmt.Fprintf(c.out, "%s against %s, %d games\n%s\n", r.Players[0], r.Players[1], r.Games, r.standing())
	if s := r.SPRT; s != nil {
		fmt.Fprintf(c.out, "SPRT of %+g against %+g Elo: %s (bounds %g, %g)\n", s.Elo1, s.Elo0, s.Verdict, s.Lower, s.Upper)
	}
	for i, name := range r.Players {
		if _, err := fmt.Fprintf(c.out, "%s: %.2f s CPU, %.1f ms a move, mean depth %.1f; illegal moves %d, time losses %d, crashes %d\n",
			name, r.CPUSeconds[i], 1000*r.CPUSeconds[i]/float64(max(r.Moves[i], 1)), r.MeanDepth[i],
			r.IllegalMoves[i], r.TimeLosses[i], r.Crashes[i]); err != nil {
			return err
		}
	}
	return nil
}

// logEvery is how often progress is written where a bar cannot be redrawn.
const logEvery = 5 * time.Second

// progress is a bar on a terminal, and a line now and then in a log.
type progress struct {
	console *console
	config  match.Config
	bar     *progressbar.ProgressBar
	logged  time.Time
}

func newProgress(c *console, config match.Config) *progress {
	return &progress{console: c, config: config, bar: newBar(c, config.Games), logged: time.Now()}
}

// newBar is silent unless standard error is a terminal.
func newBar(c *console, steps int) *progressbar.ProgressBar {
	return progressbar.NewOptions(steps, progressbar.OptionSetWriter(c.log), progressbar.OptionSetVisibility(isTerminal(c.log)),
		progressbar.OptionShowCount(), progressbar.OptionSetWidth(16), progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
}

func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (p *progress) show(game match.Game, result match.Result) {
	if game.Fault != nil {
		p.end()
		p.console.note("game %d forfeited: %v", game.Index+1, game.Fault)
	}
	standing := newMatchReport(p.config, result, false).standing()
	if isTerminal(p.console.log) {
		p.bar.Describe(standing)
		_ = p.bar.Set(result.Games())
	} else if time.Since(p.logged) >= logEvery {
		p.logged = time.Now()
		fmt.Fprintf(p.console.log, "%d/%d %s\n", result.Games(), p.config.Games, standing)
	}
}

func (p *progress) end() { clearBar(p.console, p.bar) }

func clearBar(c *console, bar *progressbar.ProgressBar) {
	if isTerminal(c.log) {
		_ = bar.Clear()
	}
}
