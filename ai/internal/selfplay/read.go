package selfplay

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

// holdOutEvery is how many lines there are to each game that is kept out of training.
const holdOutEvery = 10

// line is where a game is in its file.
type line struct {
	offset         int64
	length, number int32
}

func (l line) isHeldOut() bool { return l.number%holdOutEvery == 0 }

func (l line) blame(path string, err error) error {
	return fmt.Errorf("%s:%d: %w", path, l.number, err)
}

// Read calls visit with each game in the files, and says which tenth of them
// to hold out of training. An error is given its file and line.
func Read(paths []string, visit func(game string, heldOut bool) error) error {
	for _, path := range paths {
		if err := scan(path, func(text string, at line) error { return visit(text, at.isHeldOut()) }); err != nil {
			return err
		}
	}
	return nil
}

// scan calls visit with each line of a file that is not blank.
func scan(path string, visit func(text string, at line) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	reader := bufio.NewReader(file)
	for at, last := (line{}), false; !last; at.offset += int64(at.length) {
		text, err := reader.ReadString('\n')
		last = errors.Is(err, io.EOF)
		if err != nil && !last {
			return err
		}
		at.length, at.number = int32(len(text)), at.number+1
		text = trim(text)
		if text == "" {
			continue
		}
		if err := visit(text, at); err != nil {
			return at.blame(path, err)
		}
	}
	return nil
}

func trim(text string) string { return strings.TrimSpace(strings.TrimPrefix(text, "\uFEFF")) }
