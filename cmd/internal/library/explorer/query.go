package explorer

import (
	"cmp"
	"maps"
	"slices"

	"sanban/logic"
)

// Tally counts games for the side to move. Games without a result count only
// in Games.
type Tally struct {
	Games, Wins, Draws, Losses int
	// margins sums the final margins of the counted games that have one.
	margins, counted int
}

// Share returns the part of the points that the mover took, a draw being half.
// It reports false if no game has a result.
func (t Tally) Share() (float64, bool) {
	decided := t.Wins + t.Draws + t.Losses
	return (float64(t.Wins) + float64(t.Draws)/2) / float64(max(decided, 1)), decided > 0
}

// Margin returns the mover's mean final lead in discs. It reports false if no
// game has a score.
func (t Tally) Margin() (float64, bool) {
	return float64(t.margins) / float64(max(t.counted, 1)), t.counted > 0
}

func (t *Tally) count(game *Game, mover logic.Side) {
	t.Games++
	switch game.Result {
	case logic.Win(mover):
		t.Wins++
	case logic.Win(mover.Other()):
		t.Losses++
	case logic.Draw:
		t.Draws++
	}
	if game.Discs != [2]int{} {
		t.margins += game.Discs[mover] - game.Discs[mover.Other()]
		t.counted++
	}
}

func (t Tally) plus(u Tally) Tally {
	return Tally{t.Games + u.Games, t.Wins + u.Wins, t.Draws + u.Draws, t.Losses + u.Losses, t.margins + u.margins, t.counted + u.counted}
}

// Row is a move and the games in which it was played.
type Row struct {
	Move logic.Move
	Tally
}

// Hit is a game that reached a position, first after Ply moves.
type Hit struct {
	*Game
	Ply int
}

// Answer is what collections know of a position.
type Answer struct {
	// Moves are in the orientation of the position asked about, the most
	// played first. Moves that a symmetry of that position makes equivalent
	// are one row, under the spelling that was played most.
	Moves []Row
	// Total also counts the games that ended at the position.
	Total Tally
	// Hits are in the order of the collections, and newest first in each that
	// was loaded from files.
	Hits []Hit
}

// Query finds the games that reached pos. A game counts once, with the move
// that it played the first time. Opening a game keeps it in My games, so one of
// those hides its copies in the collections after it.
func Query(pos logic.Position, filter Filter, collections ...*Collection) Answer {
	keys := newHasher(pos).keysOf(pos)
	key, orientation := keys.least()
	size, mover, words := pos.Board().Size, pos.Turn(), Words(filter.Player)
	var answer Answer
	spellings := map[logic.Move]Tally{}
	kept := map[identity]bool{}
	for _, c := range collections {
		played := map[step]*Tally{}
		for _, game := range c.games[pos.Game()] {
			if !filter.admits(game, words) {
				continue
			}
			ply := game.find(key)
			if ply < 0 || game.ID == "" && len(kept) > 0 && kept[game.identity()] {
				continue
			}
			if game.ID != "" {
				kept[game.identity()] = true
			}
			answer.Hits = append(answer.Hits, Hit{game, ply})
			tally := played[game.steps[ply]]
			if tally == nil {
				tally = &Tally{}
				played[game.steps[ply]] = tally
			}
			tally.count(game, mover)
		}
		for s, tally := range played {
			answer.Total = answer.Total.plus(*tally)
			if move := c.moves[s.move()]; move != "" {
				move = orientation.inverse().move(pos, size, s.image().move(pos, size, move))
				spellings[move] = spellings[move].plus(*tally)
			}
		}
	}
	answer.Moves = mergeEquivalents(pos, spellings)
	return answer
}

// identity is equal for two copies of a game, however they are turned.
type identity struct {
	players [2]string
	date    string
	end     uint64
}

func (g *Game) identity() identity { return identity{g.Players, g.Date, g.steps[len(g.steps)-1].key()} }

func (g *Game) find(key uint64) int {
	for ply, s := range g.steps {
		if s.key() == key {
			return ply
		}
	}
	return -1
}

func mergeEquivalents(pos logic.Position, spellings map[logic.Move]Tally) []Row {
	mostPlayed := func(a, b logic.Move) int { return cmp.Or(spellings[b].Games-spellings[a].Games, cmp.Compare(a, b)) }
	var rows []Row
	for _, move := range slices.SortedFunc(maps.Keys(spellings), mostPlayed) {
		twins := Equivalents(pos, move)
		at := slices.IndexFunc(rows, func(row Row) bool { return slices.Contains(twins, row.Move) })
		if at < 0 {
			at, rows = len(rows), append(rows, Row{Move: move})
		}
		rows[at].Tally = rows[at].plus(spellings[move])
	}
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Move, b.Move)) })
	return rows
}

// Equivalents returns move, and then its images under the symmetries of pos.
func Equivalents(pos logic.Position, move logic.Move) []logic.Move {
	keys, size := newHasher(pos).keysOf(pos), pos.Board().Size
	var twins []logic.Move
	for im, key := range keys {
		if twin := image(im).move(pos, size, move); key == keys[0] && !slices.Contains(twins, twin) {
			twins = append(twins, twin)
		}
	}
	return twins
}
