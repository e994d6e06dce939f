package main

import (
	"fmt"
	"strings"

	"sanban/cmd/internal/school/puzzle"
	"sanban/internal/puzzlefile"
	"sanban/logic"
)

type puzzlesCommand struct {
	Game gameFlag `required:"" placeholder:"GAME" help:"reversi, tricolor or shogi."`
	JSON bool     `help:"Print a line of JSON for each puzzle."`
}

type puzzleJSON struct {
	ID       string       `json:"id"`
	Type     puzzle.Type  `json:"type"`
	Position string       `json:"position"`
	Solution []logic.Move `json:"solution"`
	Themes   []string     `json:"themes"`
	Rating   int          `json:"rating"`
}

func (cmd *puzzlesCommand) Run(c *console) error {
	for _, e := range puzzle.BuiltIn(cmd.Game.Game) {
		var err error
		if cmd.JSON {
			err = printJSON(c, puzzleJSON{e.ID, e.Type, e.Position, e.Solution, append([]string{}, e.Themes...), e.Rating})
		} else {
			_, err = fmt.Fprintf(c.out, "%s\t%s\t%d\t%s\t%s\t%s\n", e.ID, e.Type, e.Rating, e.Position, puzzlefile.Join(e.Solution), strings.Join(e.Themes, " "))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
