package levels

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/natefinch/atomic"

	"sanban/ai/internal/prior"
	"sanban/ai/internal/shogi/book"
	"sanban/logic/shogi"
)

// Prior fits a game's move prior.
type Prior struct {
	Game
	Files  []string `arg:"" type:"existingfile" help:"WTHOR files, or files that play wrote."`
	Out    string   `short:"o" required:"" type:"path" placeholder:"FILE" help:"File to write."`
	Passes int      `default:"1" help:"Passes over the games."`
}

// Run writes the prior. Every tenth game is held out, to measure it.
func (p Prior) Run(ctx context.Context, progress io.Writer) error {
	if p.Passes < 1 {
		return errors.New("--passes must be at least 1")
	}
	s := p.subject()
	games, err := s.read(p.Files)
	if err != nil {
		return err
	}
	const holdOutEvery = 10
	course := prior.Course{Describe: s.describe, Rows: s.rows, Passes: p.Passes}
	for i, game := range games {
		if (i+1)%holdOutEvery == 0 {
			course.HeldOut = append(course.HeldOut, game)
		} else {
			course.Games = append(course.Games, game)
		}
	}
	if s.game == (shogi.Game{}) {
		// Self-play begins after the book, and would teach no opening.
		const gamesPerCopy = 400
		for range len(games) / gamesPerCopy {
			course.Games = append(course.Games, s.bookGames()...)
		}
	}
	model, err := prior.Fit(ctx, course, progress)
	if err != nil {
		return err
	}
	file, err := model.Encode()
	if err != nil {
		return err
	}
	return atomic.WriteFile(p.Out, bytes.NewReader(file))
}

func (s subject) bookGames() (games []prior.Game) {
	for _, line := range book.Lines() {
		games = append(games, func() ([]prior.Example, error) { return s.replay(strings.Trim(fmt.Sprint(line.Moves), "[]")) })
	}
	return games
}
