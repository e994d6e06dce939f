package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sanban/internal/phrase"
	"sanban/logic"
)

// goal is a task as data. The tests compute from it every move that is right,
// and a wrong move is told which condition it fails.
type goal struct {
	conditions []condition
	// drill marks practice of a rule, where it does not matter how good a move is.
	drill bool
	// These conditions take an engine. Best means that no move is clearly
	// better, choice that none is among those that meet the other conditions,
	// and wins that the move wins against any defence.
	best, choice, wins bool
	// mate is the length of the mate that the goal asks for, if it does.
	mate int
}

// played is a legal move with the positions on either side of it.
type played struct {
	before logic.Position
	move   logic.Move
	after  logic.Position
}

// A condition returns nil for a move that meets it.
type condition func(played) *shortfall

// shortfall says why a move fails a condition, with the replies that show it.
type shortfall struct {
	why  error
	line []logic.Move
}

func unless(met bool, why error, line ...logic.Move) *shortfall {
	if met {
		return nil
	}
	return &shortfall{why, line}
}

func (g goal) judge(p played) *shortfall {
	for _, check := range g.conditions {
		if short := check(p); short != nil {
			return short
		}
	}
	return nil
}

// parseGoal reads conditions such as "piece S, attacks 4b 6b, safe".
func parseGoal(text string, size int) (goal, error) {
	var g goal
	for term := range strings.SplitSeq(text, ",") {
		name, argument, _ := strings.Cut(strings.TrimSpace(term), " ")
		switch name {
		case "legal":
		case "best":
			g.best = true
		case "choice":
			g.choice = true
		case "wins":
			g.wins = true
		case "mate":
			plies, err := strconv.Atoi(argument)
			if err != nil {
				return goal{}, err
			}
			g.mate, g.conditions = plies, append(g.conditions, matesIn(plies))
		default:
			check, err := parseCondition(name, argument, size)
			if err != nil {
				return goal{}, err
			}
			g.conditions = append(g.conditions, check)
		}
	}
	return g, nil
}

func parseCondition(name, argument string, size int) (condition, error) {
	plain := map[string]condition{
		"capture": captures, "richest": takesRichest, "drop": drops, "promote": promotes,
		"check": checks, "safe": landsSafely, "nothing-hangs": leavesNothingHanging, "ends": ends, "declarable": allowsDeclaration,
		"play": plays, "change": changes, "quiet": isQuiet, "forces-pass": forcesPass,
		"fewest-flips": flipsFewest, "fewest-replies": leavesFewestReplies, "most-stable": makesMostStable,
	}
	counted := map[string]func(int) condition{
		"threatens": threatensMateIn, "defends": stopsMateIn, "brinkmate": brinkmatesIn,
		"flips": flipsAtLeast, "gains": gainsAtLeast,
	}
	placed := map[string]func([]int) condition{"from": startsOn, "to": landsOn, "attacks": attacks}
	switch {
	case plain[name] != nil && argument == "":
		return plain[name], nil
	case counted[name] != nil:
		number, err := strconv.Atoi(argument)
		return counted[name](number), err
	case placed[name] != nil:
		squares, err := squaresOf(strings.Fields(argument), size)
		return placed[name](squares), err
	case name == "piece":
		kind, err := kindOf(argument)
		return movesPiece(kind), err
	case name == "builds":
		return parseShape(strings.Fields(argument), size)
	case name == "opening":
		return reachesOpening(argument), nil
	}
	return nil, fmt.Errorf("there is no condition %q", strings.TrimSpace(name+" "+argument))
}

// target returns the square that the move lands on, or -1 for a pass.
func (p played) target() int {
	square := -1
	for _, click := range p.before.Clicks(p.move) {
		if click.Target == logic.OnSquare {
			square = click.Index
		}
	}
	return square
}

// movesFrom plays every legal move of pos.
func movesFrom(pos logic.Position) []played {
	var all []played
	for _, move := range pos.Legal() {
		if after, err := pos.Play(move); err == nil {
			all = append(all, played{pos, move, after})
		}
	}
	return all
}

// span returns the least and the greatest measure of the legal moves of pos.
func span(pos logic.Position, measure func(played) int) (least, most int) {
	var measures []int
	for _, p := range movesFrom(pos) {
		measures = append(measures, measure(p))
	}
	return slices.Min(measures), slices.Max(measures)
}

func landsOn(squares []int) condition {
	return func(p played) *shortfall {
		return unless(slices.Contains(squares, p.target()), phrase.Errorf("That is not the square that the task asks for."))
	}
}

func ends(p played) *shortfall {
	return unless(p.after.Outcome().Over(), phrase.Errorf("After that move the game goes on."))
}
