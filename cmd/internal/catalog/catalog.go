// Package catalog joins each game's rules, notation and AI, so that the
// programs need not know one game from another.
package catalog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"sanban/ai"
	"sanban/ai/protocol"
	"sanban/ai/review"
	"sanban/internal/balanced"
	"sanban/internal/phrase"
	"sanban/logic"
)

// Version is the version of both programs.
const Version = "1.0.0"

// Solver searches for a proven result.
type Solver func(ctx context.Context, pos logic.Position, options ai.Options, report func(ai.Info)) (ai.Info, error)

// Entry is one game.
type Entry struct {
	Game   logic.Game
	Ladder ai.Ladder
	// NewEngine builds our AI.
	NewEngine func(ai.Options) ai.Engine
	// Solve is nil for a game without a solver.
	Solve Solver
	// Composing is nil for a game whose problems follow the rules of play.
	Composing *Composing
	// Guide is what a review needs to know of the game.
	Guide review.Guide
	// Protocols are the kinds of outside engine that play the game.
	Protocols []Kind
	Perft     func(pos logic.Position, depth int) uint64
	// Diagram draws the board for a terminal.
	Diagram func(logic.Position) string
	// Seats are the English names of the two sides.
	Seats [2]string
	// Unit is what an estimated score counts.
	Unit string
	// BenchDepth sizes the benchmark to a few seconds at most.
	BenchDepth int

	// CountsStones holds where the score is the number of each side's stones.
	CountsStones bool
	// FacesOwner holds where pieces point away from their player, so that the
	// board has a side for each.
	FacesOwner bool
	// PiecesMove holds where each kind of piece has its own way of moving.
	PiecesMove bool
	// HasToken holds where a token decides who may change a gray stone.
	HasToken bool
	// Handicaps are the other standard starts, if there are any.
	Handicaps []Handicap
	// Openings are the strategies that our AI can be asked to play.
	Openings []ai.Opening
	// Balanced is nil for a game without a list of balanced openings.
	Balanced *balanced.List

	// Mate tells what makes a checkmate. It is nil for a game without one.
	Mate func(logic.Position) Mate

	// Book lists our opening book's moves in a position, or is nil.
	Book func(logic.Position) []ai.Line

	// names is nil where nothing has a name.
	names func(logic.Position) []Name
	// textDiagram is nil where Diagram is also the one to share.
	textDiagram func(logic.Position) string
	// classic is the inventor's AI, where there is one.
	classic ai.Engine
	// japanese, western and parse are nil where moves have no other notation.
	japanese, western func(before logic.Position, m logic.Move) string
	parse             func(before logic.Position, text string) (logic.Move, error)
}

// Handicap is a start that favours the first player.
type Handicap struct {
	// Name is stored in settings, and Position is what Game.Parse reads.
	Name, Position string
}

// IsHandicap reports whether start is one of the standard handicaps.
func (e Entry) IsHandicap(start logic.Position) bool {
	text := start.String()
	return slices.ContainsFunc(e.Handicaps, func(h Handicap) bool { return h.Position == text })
}

// Start returns the start of the named handicap, or else the usual one.
func (e Entry) Start(handicap string) logic.Position {
	if at := slices.IndexFunc(e.Handicaps, func(h Handicap) bool { return h.Name == handicap }); at >= 0 {
		if pos, err := e.Game.Parse(e.Handicaps[at].Position); err == nil {
			return pos
		}
	}
	return e.Game.Start()
}

// Find returns the game called name.
func Find(name string) (Entry, error) {
	var names []string
	for _, entry := range entries() {
		if strings.EqualFold(entry.Game.Name(), name) {
			return entry, nil
		}
		names = append(names, entry.Game.Name())
	}
	return Entry{}, fmt.Errorf("unknown game %q: the games are %s", name, strings.Join(names, ", "))
}

// Of returns the entry of game, which must be one of ours.
func Of(game logic.Game) Entry {
	entry, err := Find(game.Name())
	if err != nil {
		panic(err)
	}
	return entry
}

// Speaking returns the first game that a kind of outside engine plays.
func Speaking(kind Kind) Entry {
	games := All()
	return games[slices.IndexFunc(games, func(e Entry) bool { return slices.Contains(e.Protocols, kind) })]
}

// Notate writes a legal move as people read it.
func (e Entry) Notate(before logic.Position, m logic.Move, japanese bool) string {
	switch {
	case e.japanese == nil:
		return string(m)
	case japanese:
		return e.japanese(before, m)
	}
	return e.western(before, m)
}

// TextDiagram draws a position in text that can be pasted into a message, and
// from there back into Sanban.
func (e Entry) TextDiagram(pos logic.Position) string {
	if e.textDiagram != nil {
		return e.textDiagram(pos)
	}
	return fmt.Sprintf("%s%s to move\nPosition: %s\n", e.Diagram(pos), e.Seats[pos.Turn()], pos)
}

// ReadMove reads a typed move in any notation of the game. The move may still
// be illegal: Position.Play says why.
func (e Entry) ReadMove(pos logic.Position, typed string) (logic.Move, error) {
	typed = strings.TrimSpace(typed)
	move, err := e.Game.ParseMove(typed)
	if err != nil && e.parse != nil {
		return e.parse(pos, typed)
	}
	return move, err
}

// Check says why spec cannot play this game, without looking for its program.
func (e Entry) Check(spec Spec) error {
	if err := spec.check(); err != nil {
		return err
	}
	if spec.Kind == Classic && e.classic == nil || spec.Kind.Outside() && !slices.Contains(e.Protocols, spec.Kind) {
		return phrase.Errorf("a %s player cannot play %s", spec.Kind, e.Game.Name())
	}
	if spec.Opening != "" && !slices.Contains(e.Openings, spec.Opening) {
		return fmt.Errorf("%s is no opening of %s", spec.Opening, e.Game.Name())
	}
	return nil
}

// Open builds a computer player without waiting: an outside engine starts at
// its first search. The caller sets Limits.Seed and Limits.Clock.
func (e Entry) Open(spec Spec, options ai.Options) (ai.Player, error) {
	if err := e.Check(spec); err != nil {
		return ai.Player{}, err
	}
	var limits ai.Limits
	switch spec.Kind {
	case Human:
		return ai.Player{}, errors.New("a computer player is needed here, not human")
	case Random:
		return ai.Player{Engine: ai.Random{}}, nil
	case Classic:
		return ai.Player{Engine: e.classic, Limits: ai.Limits{Depth: spec.Number}}, nil
	case USI, NBoard, GTP:
		return openOutside(spec, options)
	case Level:
		limits = e.Ladder.At(spec.Level())
	case Depth:
		limits.Depth = spec.Number
	case Nodes:
		limits.Nodes = int64(spec.Number)
	case Time:
		limits.Time = spec.Time
	}
	limits.Opening = spec.Opening
	return ai.Player{Engine: e.NewEngine(options), Limits: limits}, nil
}

func openOutside(spec Spec, options ai.Options) (ai.Player, error) {
	client, err := protocol.NewClient(spec.program(), options)
	if err != nil {
		return ai.Player{}, phrase.Errorf("%s engine: %w", spec.Kind, err)
	}
	limits := ai.Limits{Depth: spec.Number, Nodes: spec.Nodes, Time: spec.Time}
	return ai.Player{Engine: client, Limits: cmp.Or(limits, ai.Limits{Time: time.Second})}, nil
}
