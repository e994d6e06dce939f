// Package explorer tells what was played from a position in collections of
// games, by any order of moves and, in the disc games, in any orientation.
//
// A game is kept as one 64-bit word for each position of its main line, and a
// query reads them all. Eight million words take a few hundredths of a second,
// so there is no index to build, store or keep up to date.
package explorer

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sanban/logic"
	"sanban/logic/record"
)

// Source says where a game can be read again.
type Source struct {
	// Path and Index, which counts from 0, name a game in a file.
	Path  string
	Index int
	// ID names one of My games.
	ID string
}

// Game is what is known of a game without reading it again.
type Game struct {
	Source
	Players [2]string
	Event   string
	// Date is as the record gives it. Year is zero if it names none.
	Date   string
	Year   int
	Result logic.Result
	// Discs is the final score, or zero if the game has none.
	Discs [2]int
	// Mine is the side that the player took, in one of My games.
	Mine logic.Owner

	folded [2]string
	steps  []step
}

// Collection is a set of games. Once filled, it is safe for concurrent queries.
type Collection struct {
	games map[logic.Game][]*Game
	// moves are numbered by their place here; number 0 ends a game.
	moves   []logic.Move
	numbers map[logic.Move]int
	texts   map[string]text
}

// text is a header's value, kept once however many games have it.
type text struct{ plain, folded string }

// New returns an empty collection.
func New() *Collection {
	return &Collection{
		games: map[logic.Game][]*Game{}, moves: []logic.Move{""}, numbers: map[logic.Move]int{"": 0}, texts: map[string]text{},
	}
}

// Subset returns a new collection of the games that keep admits. Adding to it
// leaves c as it is.
func (c *Collection) Subset(keep func(*Game) bool) *Collection {
	subset := New()
	subset.moves, subset.numbers = slices.Clone(c.moves), maps.Clone(c.numbers)
	for rules, games := range c.games {
		subset.games[rules] = slices.DeleteFunc(slices.Clone(games), func(game *Game) bool { return !keep(game) })
	}
	return subset
}

// Len returns the number of games played by some rules.
func (c *Collection) Len(rules logic.Game) int { return len(c.games[rules]) }

// Total returns the number of games.
func (c *Collection) Total() (total int) {
	for _, games := range c.games {
		total += len(games)
	}
	return total
}

// Add takes in the main line of rec. The caller may amend the game's headers
// other than its Players before the first query.
func (c *Collection) Add(rec *record.Record, source Source) *Game {
	game := c.newGame(rec.Game(), source, rec.Players, rec.Tag(record.TagEvent), rec.Tag(record.TagDate))
	game.Result, game.Discs = rec.Outcome().Result, FinalDiscs(rec)
	line := append([]*record.Node{rec.Root}, rec.End().Path()...)
	game.steps = make([]step, len(line))
	hasher := newHasher(rec.Root.Position)
	for ply, node := range line {
		var move logic.Move
		if ply+1 < len(line) {
			move = line[ply+1].Move
		}
		key, image := hasher.keysOf(node.Position).least()
		game.steps[ply] = newStep(key, image, c.number(move))
	}
	return game
}

func (c *Collection) newGame(rules logic.Game, source Source, players [2]string, event, date string) *Game {
	game := &Game{Source: source, Event: c.intern(event).plain, Date: c.intern(date).plain, Year: YearOf(date)}
	for side, name := range players {
		player := c.intern(name)
		game.Players[side], game.folded[side] = player.plain, player.folded
	}
	c.games[rules] = append(c.games[rules], game)
	return game
}

// intern copies the text, which would otherwise keep its whole file in memory.
func (c *Collection) intern(plain string) text {
	known, found := c.texts[plain]
	if !found {
		plain = strings.Clone(plain)
		known = text{plain, Fold(plain)}
		c.texts[plain] = known
	}
	return known
}

func (c *Collection) number(move logic.Move) int {
	number, found := c.numbers[move]
	if !found {
		move, number = logic.Move(strings.Clone(string(move))), len(c.moves)
		c.moves, c.numbers[move] = append(c.moves, move), number
	}
	return number
}

// Sort puts the newest games first.
func (c *Collection) Sort() {
	for _, games := range c.games {
		slices.SortStableFunc(games, func(a, b *Game) int { return cmp.Or(b.Year-a.Year, strings.Compare(b.Date, a.Date)) })
	}
}

var yearPattern = regexp.MustCompile(`(?:^|\D)((?:1[5-9]|2[01])\d\d)(?:\D|$|[01]\d[0-3]\d(?:\D|$))`)

// YearOf returns the year in a date of any style, or zero.
func YearOf(date string) int {
	match := yearPattern.FindStringSubmatch(date)
	if match == nil {
		return 0
	}
	year, _ := strconv.Atoi(match[1]) // The pattern admits only digits.
	return year
}

// tallied is a position of a game that is won by counting discs.
type tallied interface{ Tally() [2]int }

// FinalDiscs returns the score of a disc game that was played to its end, or
// whose record states one, and otherwise zero.
func FinalDiscs(rec *record.Record) [2]int {
	end := rec.End()
	pos, counts := end.Position.(tallied)
	if !counts {
		return [2]int{}
	}
	if ruled := end.Position.Outcome(); ruled.Over() && ruled.Result == end.Outcome().Result {
		return pos.Tally()
	}
	firstText, secondText, _ := strings.Cut(rec.Tag("Score"), "-")
	first, firstErr := strconv.Atoi(firstText)
	second, secondErr := strconv.Atoi(secondText)
	if firstErr != nil || secondErr != nil || min(first, second) < 0 || max(first, second) > len(end.Position.Board().Cells) {
		return [2]int{}
	}
	return [2]int{first, second}
}
