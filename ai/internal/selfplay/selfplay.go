// Package selfplay fills a file with games, one a line, and reads them back.
package selfplay

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/sync/errgroup"
)

// Options describe a run. They are tagged so that a command can embed them.
type Options struct {
	Out     string `short:"o" required:"" type:"path" placeholder:"FILE" help:"File of games. An unfinished one is continued."`
	Games   int    `default:"10000" help:"Games that the file should hold."`
	Threads int    `default:"1" help:"Games played at once."`
	Seed    uint64 `default:"1" help:"Seed of the openings."`
}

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
// counts its games.
func reopen(path string) (file *os.File, games int, err error) {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, 0, err
	}
	if whole := bytes.LastIndexByte(data, '\n') + 1; whole < len(data) {
		if err := os.Truncate(path, int64(whole)); err != nil {
			return nil, 0, err
		}
	}
	file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	return file, bytes.Count(data, []byte{'\n'}), err
}

// Read calls visit with each game in the files, and says which tenth of them
// to hold out of training. An error is given its file and line.
func Read(paths []string, visit func(game string, heldOut bool) error) error {
	const holdOutEvery = 10
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		number := 0
		for line := range strings.Lines(strings.TrimPrefix(string(data), "\uFEFF")) {
			number++
			if line = strings.TrimSpace(line); line == "" {
				continue
			}
			if err := visit(line, number%holdOutEvery == 0); err != nil {
				return fmt.Errorf("%s:%d: %w", path, number, err)
			}
		}
	}
	return nil
}
