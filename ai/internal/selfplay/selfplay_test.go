package selfplay

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func numbered() Player {
	return func(_ context.Context, number int) (string, error) { return "game " + strconv.Itoa(number), nil }
}

func TestContinuesInOrderAfterACrash(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games")
	if err := os.WriteFile(path, []byte("kept\nga"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := Run(t.Context(), Options{Out: path, Games: 5, Threads: 3}, numbered, io.Discard); err != nil {
		t.Fatal(err)
	}
	got, _ := os.ReadFile(path)
	if want := "kept\ngame 1\ngame 2\ngame 3\ngame 4\n"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFailedGameEndsTheRun(t *testing.T) {
	broken := errors.New("broken")
	failing := func() Player {
		return func(_ context.Context, number int) (string, error) {
			if number == 3 {
				return "", broken
			}
			return "game", nil
		}
	}
	options := Options{Out: filepath.Join(t.TempDir(), "games"), Games: 1000, Threads: 2}
	if err := Run(t.Context(), options, failing, io.Discard); !errors.Is(err, broken) {
		t.Errorf("got %v, want %v", err, broken)
	}
}

func TestReadNamesTheLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games")
	if err := os.WriteFile(path, []byte("\uFEFFgood\r\n\r\nbad\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := Read([]string{path}, func(game string, _ bool) error {
		if game != "good" {
			return errors.New(game)
		}
		return nil
	})
	if err == nil || !strings.HasSuffix(err.Error(), "games:3: bad") {
		t.Errorf("got %v", err)
	}
}
