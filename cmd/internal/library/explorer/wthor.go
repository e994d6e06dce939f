package explorer

import (
	"cmp"
	"os"
	"slices"

	"sanban/internal/bitboard/reversiboard"
	"sanban/logic"
	"sanban/logic/record/formats"
	"sanban/logic/record/wthor"
	"sanban/logic/reversi"
)

// rawWTHOR returns the games of a WTHOR file as plain data, or nil for any
// other file. Every Reversi player's base is in this format and is read again
// each day, and replaying it on bitboards is many times quicker than building records.
func rawWTHOR(path string, file *formats.File) *wthor.Base {
	if file.Format() != formats.WTHOR {
		return nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	base, err := wthor.Parse(data)
	if err != nil || base.Len() != file.Len() {
		return nil
	}
	return base
}

// addWTHOR does what Add would do with the game's record. It reports false,
// and adds nothing, if a move is illegal.
func (c *Collection) addWTHOR(raw wthor.Game, headers formats.Summary, source Source) bool {
	const squares = 64
	var room [2 * squares]step
	var hashes [images]uint64
	steps, discs, turn := room[:0], reversiboard.Start(), logic.First
	note := func(move logic.Move) {
		key, image := discKeys(hashes[:], discs, turn).least()
		steps = append(steps, newStep(key, image, c.number(move)))
	}
	for _, code := range raw.Moves {
		if discs.Moves() == 0 {
			note(logic.Pass)
			discs, turn = discs.Pass(), turn.Other()
		}
		square, isSquare := wthor.Square(code)
		if !isSquare || discs.Moves()&(1<<square) == 0 {
			return false
		}
		note(reversi.MoveAt(square))
		discs, turn = discs.Play(square), turn.Other()
	}
	note("")

	game := c.newGame(reversi.Game{}, source, headers.Players, headers.Event, headers.Date)
	game.steps = slices.Clone(steps)
	game.Discs = [2]int{raw.Score, squares - raw.Score}
	if discs.Over() {
		game.Discs[turn] = (squares + discs.Score()) / 2
		game.Discs[turn.Other()] = squares - game.Discs[turn]
	}
	game.Result = [...]logic.Result{logic.SecondWins, logic.Draw, logic.FirstWins}[1+cmp.Compare(game.Discs[0], game.Discs[1])]
	if game.Discs[1] < 0 {
		game.Discs = [2]int{}
	}
	return true
}
