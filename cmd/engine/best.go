package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"sanban/ai"
	"sanban/ai/protocol"
	"sanban/ai/review"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
)

type bestCommand struct {
	Source  source       `embed:""`
	Player  playerFlag   `default:"time:1s" placeholder:"PLAYER" help:"Who searches (default time:1s)."`
	Lines   int          `default:"1" placeholder:"N" help:"How many of the best moves to score."`
	Seed    uint64       `placeholder:"N" help:"Decides book moves and the slips of low levels."`
	Explain bool         `help:"Say what the move achieves."`
	JSON    bool         `help:"Print one line of JSON."`
	AI      aiFlags      `embed:""`
	Outside outsideFlags `embed:"" group:"Outside engines"`
}

func (b *bestCommand) Validate() error {
	return cmp.Or(b.Source.check(), b.AI.check(), b.Outside.usedBy(b.Player), between("--lines", b.Lines, 1, protocol.MaxLines))
}

func (b *bestCommand) Run(c *console) error {
	game, rec, err := b.Source.load(c)
	if err != nil {
		return err
	}
	player, err := game.Open(b.Outside.apply(b.Player.Spec), b.AI.options())
	if err != nil {
		return err
	}
	defer func() { _ = player.Engine.Close() }()
	player.Limits.Seed = b.Seed
	if b.Lines > 1 {
		player.Limits.Lines, player.Limits.Analysis = b.Lines, true
	}
	// Making the table must not use up the search's time.
	if !b.Player.Kind.Outside() {
		if err := protocol.Prepare(player, rec.End().Position); err != nil {
			return err
		}
	}
	ctx, stop := interruptible()
	defer stop()
	info, err := timed(func() (ai.Info, error) { return player.Engine.Search(ctx, rec.End().Position, player.Limits, nil) })
	if err != nil {
		return err
	}
	result := newAnswer(info)
	result.ScoreKind = knownKind(result.ScoreKind)
	if b.Explain {
		// Ctrl-C ends the search, and the move found so far still gets its reason.
		result.explanation, err = explainBest(context.WithoutCancel(ctx), game, rec.End().Position, info.Best())
		if err != nil {
			return err
		}
	}
	return printAnswer(c, game, info, result, b.JSON)
}

// explainBest asks our own AI to continue the line, since a low level's or an
// outside engine's may be a single move.
func explainBest(ctx context.Context, game catalog.Entry, pos logic.Position, line ai.Line) (*explanation, error) {
	engine := game.NewEngine(ai.Options{})
	defer func() { _ = engine.Close() }()
	hint, err := review.Reviewer{Guide: game.Guide, Engine: engine, Effort: review.Normal}.Explain(ctx, pos, line)
	return newExplanation(hint.Reason), err
}

// timed gives a time to searches that keep none themselves.
func timed(search func() (ai.Info, error)) (ai.Info, error) {
	began := time.Now()
	info, err := search()
	info.Elapsed = cmp.Or(info.Elapsed, time.Since(began))
	return info, err
}

// answer is the JSON of best and solve.
type answer struct {
	scoredMove
	Nodes   int64   `json:"nodes"`
	Seconds float64 `json:"seconds"`
	Book    bool    `json:"book,omitempty"`
	// MaybeShorter marks a mate that solve had no time to prove the shortest.
	MaybeShorter bool `json:"maybe_shorter,omitempty"`
	// Others are the lines after the best.
	Others []scoredMove `json:"others,omitempty"`
	*explanation
}

type scoredMove struct {
	Move      logic.Move   `json:"move"`
	Score     float64      `json:"score"`
	ScoreKind ai.ScoreKind `json:"score_kind"`
	Depth     int          `json:"depth"`
	PV        []logic.Move `json:"pv"`
}

func newScoredMove(line ai.Line) scoredMove {
	scored := scoredMove{Score: rounded(line.Score.Value, 2), ScoreKind: line.Score.Kind, Depth: line.Depth, PV: list(line.Moves)}
	if len(line.Moves) > 0 {
		scored.Move = line.Moves[0]
	}
	return scored
}

func newAnswer(info ai.Info) answer {
	result := answer{scoredMove: newScoredMove(info.Best()), Nodes: info.Nodes, Seconds: info.Elapsed.Seconds(), Book: info.Book}
	if info.Resign {
		result.Move = "resign"
	}
	for _, line := range info.Lines[min(len(info.Lines), 1):] {
		result.Others = append(result.Others, newScoredMove(line))
	}
	return result
}

// rounded never returns minus zero.
func rounded(value float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(value*scale)/scale + 0
}

func printAnswer(c *console, game catalog.Entry, info ai.Info, result answer, asJSON bool) error {
	if asJSON {
		return printJSON(c, result)
	}
	if info.Resign {
		fmt.Fprintln(c.out, result.Move)
	}
	for _, line := range info.Lines {
		if len(line.Moves) == 0 {
			fmt.Fprintln(c.out, describeScore(game, line.Score))
			continue
		}
		fmt.Fprintf(c.out, "%s  %s, depth %d: %s\n", line.Moves[0], describeScore(game, line.Score), line.Depth, spell(line.Moves))
	}
	if result.explanation != nil {
		fmt.Fprintf(c.out, "%s %s.\n", result.Move, result.Reason)
	}
	if result.MaybeShorter {
		fmt.Fprintln(c.out, "A shorter mate has not been ruled out.")
	}
	effort := fmt.Sprintf("%d nodes in %.3f s", info.Nodes, info.Elapsed.Seconds())
	if info.Book {
		effort = "from the opening book"
	}
	_, err := fmt.Fprintln(c.out, effort)
	return err
}

func describeScore(game catalog.Entry, score ai.Score) string {
	switch {
	case score.Kind == ai.Estimate:
		return fmt.Sprintf("%+g %s", rounded(score.Value, 2), game.Unit)
	case score.Kind == ai.Exact:
		return fmt.Sprintf("exactly %+g %s", rounded(score.Value, 2), game.Unit)
	case score.Kind == ai.Mate && score.Value > 0:
		return fmt.Sprintf("mate in %g", score.Value)
	case score.Kind == ai.Mate:
		return fmt.Sprintf("mated in %g", math.Abs(score.Value))
	case score.Kind == ai.NoMate:
		return "no mate by checks"
	}
	return "unknown"
}
