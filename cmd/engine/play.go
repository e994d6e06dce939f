package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"golang.org/x/text/width"

	"sanban/ai"
	"sanban/ai/protocol"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

type playCommand struct {
	Source  source       `embed:""`
	First   playerFlag   `default:"human" placeholder:"PLAYER" help:"Black or Sente (default human)."`
	Second  playerFlag   `default:"level:3" placeholder:"PLAYER" help:"White or Gote (default level:3)."`
	Save    string       `short:"o" placeholder:"FILE" help:"Keep the game in this file, in the format of its extension."`
	Resign  bool         `help:"Let our AI resign when it sees that it will be mated."`
	Seed    seedFlag     `embed:""`
	AI      aiFlags      `embed:""`
	Outside outsideFlags `embed:"" group:"Outside engines"`
}

func (p *playCommand) Validate() error {
	return cmp.Or(p.Source.check(), p.AI.check(), p.Outside.usedBy(p.First, p.Second))
}

const playHelp = `Type a move, or:
  moves      list the legal moves
  hint       ask the AI
  undo       take back your last move
  board      show the board again
  save FILE  write the record, in the format of the extension
  resign     give up
  quit       leave`

const hintTime = 500 * time.Millisecond

// terminalGame is a game being played in the terminal.
type terminalGame struct {
	*console
	*playCommand
	game   catalog.Entry
	record *record.Record
	node   *record.Node
	// players has a nil Engine for a person.
	players [2]ai.Player
	typed   *bufio.Reader
	// passed reports that a forced pass was played for a person since the last line.
	passed bool
	// written lists the files that this game has been saved to.
	written []string
}

func (p *playCommand) Run(c *console) error {
	game, rec, err := p.Source.load(c)
	if err != nil {
		return err
	}
	g := &terminalGame{console: c, playCommand: p, game: game, record: rec, node: rec.End(), typed: bufio.NewReader(c.in)}
	rec.Session = nil
	for side, player := range [2]playerFlag{p.First, p.Second} {
		rec.Players[side] = cmp.Or(rec.Players[side], player.String())
		if player.Kind == catalog.Human {
			continue
		}
		g.players[side], err = game.Open(p.Outside.apply(player.Spec), p.AI.options())
		if err != nil {
			return err
		}
		defer func() { _ = g.players[side].Engine.Close() }()
		g.players[side].Limits.Seed = p.Seed.seed()
	}
	ctx, stop := interruptible()
	defer stop()
	err = g.run(ctx)
	// Ctrl-C is one more way to leave. It may also have ended an outside engine.
	if errors.Is(err, io.EOF) || ctx.Err() != nil {
		err = nil
	}
	// Whatever ended the game, it can be taken up again from here.
	if _, moves := logic.History(g.node.Position); len(moves) > 0 {
		fmt.Fprintln(c.out, "Moves:", spell(moves))
	}
	return err
}

// run returns io.EOF when the person leaves.
func (g *terminalGame) run(ctx context.Context) error {
	if g.isPerson(logic.First) || g.isPerson(logic.Second) {
		fmt.Fprintln(g.log, "Type a move, or help.")
	}
	for {
		if g.Save != "" {
			if err := g.saveAs(g.Save); err != nil {
				return err
			}
		}
		if g.node.Verdict.Over() && g.node.Parent != nil {
			break
		}
		g.showBoard()
		if g.node.Outcome().Over() {
			break
		}
		if err := g.turn(ctx); err != nil {
			return err
		}
	}
	for _, side := range []logic.Side{logic.First, logic.Second} {
		if client, outside := g.players[side].Engine.(*protocol.Client); outside {
			client.GameOver(g.node.Outcome().Result, side)
		}
	}
	fmt.Fprintln(g.out, describeOutcome(g.game, g.node.Outcome()))
	return nil
}

func (g *terminalGame) isPerson(side logic.Side) bool { return g.players[side].Engine == nil }

func (g *terminalGame) showBoard() { fmt.Fprintf(g.out, "\n%s", g.game.Diagram(g.node.Position)) }

func (g *terminalGame) turn(ctx context.Context) error {
	pos := g.node.Position
	if logic.MustPass(pos) {
		g.passed = g.passed || g.isPerson(pos.Turn())
		return g.move(logic.Pass)
	}
	if g.isPerson(pos.Turn()) {
		return g.ask(ctx)
	}
	player := g.players[pos.Turn()]
	info, err := search(ctx, player, pos)
	if err != nil {
		return err
	}
	if score := info.Best().Score; info.Resign || g.Resign && score.Kind == ai.Mate && score.Value < 0 {
		g.resign()
		return nil
	}
	return g.move(info.Move())
}

// search gives no move once ctx has ended: a search that was cut short has not
// chosen one.
func search(ctx context.Context, player ai.Player, pos logic.Position) (ai.Info, error) {
	// Closing is the only way to end an outside engine's start-up.
	if _, outside := player.Engine.(*protocol.Client); outside {
		defer context.AfterFunc(ctx, func() { _ = player.Engine.Close() })()
	}
	if err := protocol.Prepare(player, pos); err != nil {
		return ai.Info{}, err
	}
	info, err := player.Engine.Search(ctx, pos, player.Limits, nil)
	return info, cmp.Or(ctx.Err(), err)
}

func (g *terminalGame) move(move logic.Move) error {
	before := g.node.Position
	next, err := g.node.Play(move)
	if err != nil {
		return err
	}
	next.Promote()
	g.node = next
	if move != logic.Pass {
		fmt.Fprintf(g.out, "%d. ", play.MoveNumber(before))
	}
	fmt.Fprintf(g.out, "%s: %s\n", g.game.Seats[before.Turn()], g.notate(before, move))
	return nil
}

// notate gives the Japanese notation, where there is one, and the typed form.
func (g *terminalGame) notate(before logic.Position, move logic.Move) string {
	if text := g.game.Notate(before, move, true); text != string(move) {
		return fmt.Sprintf("%s (%s)", text, move)
	}
	return string(move)
}

func (g *terminalGame) resign() {
	g.node.Verdict = logic.Outcome{Result: logic.Win(g.node.Position.Turn().Other()), Ending: logic.ByResignation}
}

// ask reads lines until one changes the game.
func (g *terminalGame) ask(ctx context.Context) error {
	if _, err := g.node.Position.Play(logic.Declare); err == nil {
		fmt.Fprintf(g.out, "You may declare a win by entering king: type %s.\n", logic.Declare)
	}
	for {
		fmt.Fprintf(g.log, "%s> ", g.game.Seats[g.node.Position.Turn()])
		line, err := g.readLine(ctx)
		line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
		if line == "" {
			if err != nil {
				fmt.Fprintln(g.log)
				return err
			}
			continue
		}
		changed, err := g.obey(line)
		if changed || errors.Is(err, io.EOF) {
			return err
		}
		if err != nil {
			fmt.Fprintln(g.log, oneLine(fmt.Sprintf("%.300s", err.Error())))
		}
	}
}

// readLine gives up when ctx ends. The read itself cannot be stopped, so no
// other may follow.
func (g *terminalGame) readLine(ctx context.Context) (string, error) {
	type typed struct {
		line string
		err  error
	}
	read := make(chan typed, 1)
	go func() {
		line, err := g.typed.ReadString('\n')
		read <- typed{line, err}
	}()
	select {
	case got := <-read:
		return got.line, got.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (g *terminalGame) obey(line string) (changed bool, err error) {
	word, rest, _ := strings.Cut(line, " ")
	switch strings.ToLower(width.Fold.String(word)) {
	case "help", "?":
		fmt.Fprintln(g.out, playHelp)
	case "moves":
		fmt.Fprintln(g.out, spell(g.node.Position.Legal()))
	case "board":
		g.showBoard()
	case "hint":
		err = g.hint()
	case "save":
		err = g.saveAs(strings.Trim(rest, ` "`))
		if err == nil {
			fmt.Fprintln(g.out, "Saved.")
		}
	case "undo":
		err = g.undo()
		changed = err == nil
	case "resign", "投了":
		g.resign()
		changed = true
	case "quit", "exit":
		err = io.EOF
	default:
		return g.typedMove(line)
	}
	return changed, err
}

func (g *terminalGame) typedMove(line string) (changed bool, err error) {
	move, err := g.game.ReadMove(g.node.Position, line)
	if err != nil {
		return false, err
	}
	// A script may spell the pass that has already been played for it.
	alreadyPlayed := move == logic.Pass && g.passed
	g.passed = false
	if alreadyPlayed {
		return false, nil
	}
	err = g.move(move)
	return err == nil, err
}

func (g *terminalGame) hint() error {
	engine := g.game.NewEngine(g.AI.options())
	defer func() { _ = engine.Close() }()
	info, err := engine.Search(context.Background(), g.node.Position, ai.Limits{Time: hintTime}, nil)
	if err == nil {
		fmt.Fprintf(g.out, "Hint: %s, %s\n", g.notate(g.node.Position, info.Move()), describeScore(g.game, info.Best().Score))
	}
	return err
}

// undo goes back to where a person last had a choice.
func (g *terminalGame) undo() error {
	for node := g.node; node.Parent != nil; node = node.Parent {
		if node.Move != logic.Pass && g.isPerson(node.Parent.Position.Turn()) {
			node.TakenBack, g.node = true, node.Parent
			return nil
		}
	}
	return errors.New("there is no move of yours to take back")
}
