// Package selfplay is what the trainers share: their flags, and files of games,
// one a line, which it fills and streams back as labelled positions.
package selfplay

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/sync/errgroup"
)

// Player plays the game with a given number and returns it as one line,
// without the line end. The game should depend only on the number and the seed.
type Player func(ctx context.Context, number int) (string, error)

// Run appends games, in order, until the file holds enough. Each thread has a
// Player of its own.
func Run(ctx context.Context, options Options, newPlayer func() Player, progress io.Writer) error {
	if options.Games < 1 || options.Threads < 1 {
		return errors.New("the numbers of games and threads must be at least 1")
	}
	file, first, err := reopen(options.Out)
	if err != nil {
		return err
	}
	bar := progressbar.NewOptions(max(options.Games-first, 1), progressbar.OptionSetWriter(progress),
		progressbar.OptionShowCount(), progressbar.OptionShowIts(), progressbar.OptionSetItsString("games"),
		progressbar.OptionThrottle(time.Second))
	defer fmt.Fprintln(progress)

	group, ctx := errgroup.WithContext(ctx)
	finished := make([]chan string, options.Threads)
	for thread := range finished {
		const slack = 16
		finished[thread] = make(chan string, slack)
		group.Go(func() error { return play(ctx, newPlayer(), first+thread, options, finished[thread]) })
	}
	group.Go(func() error {
		for i := range options.Games - first {
			line, ok := <-finished[i%options.Threads]
			if !ok {
				return nil // The thread's own error says why.
			}
			if _, err := fmt.Fprintln(file, line); err != nil {
				return err
			}
			_ = bar.Add(1) // Progress that cannot be shown is no reason to stop.
		}
		return nil
	})
	return errors.Join(group.Wait(), file.Close())
}

// play plays one thread's share of the games.
func play(ctx context.Context, player Player, first int, options Options, finished chan<- string) error {
	defer close(finished)
	for number := first; number < options.Games; number += options.Threads {
		line, err := player(ctx, number)
		// An interrupted search still gives a move, but not the one it should.
		if err != nil || ctx.Err() != nil {
			return errors.Join(err, ctx.Err())
		}
		select {
		case finished <- line:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// reopen opens a file for appending, less any line that a crash cut short, and
// counts its lines.
func reopen(path string) (file *os.File, games int, err error) {
	file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, 0, err
	}
	var whole int64
	for reader := bufio.NewReader(file); ; games++ {
		var text []byte
		text, err = reader.ReadBytes('\n')
		if err != nil {
			break
		}
		whole += int64(len(text))
	}
	if errors.Is(err, io.EOF) {
		_, err = file.Seek(whole, io.SeekStart)
	}
	if err == nil {
		err = file.Truncate(whole)
	}
	if err != nil {
		return nil, 0, errors.Join(err, file.Close())
	}
	return file, games, nil
}
