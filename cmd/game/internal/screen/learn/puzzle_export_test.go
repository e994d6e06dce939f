package learn

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/internal/school/puzzle"
)

// Posed returns how far the puzzle on a page has come.
func Posed(page shell.Page) puzzle.Attempt { return page.(*puzzlePage).attempt }
