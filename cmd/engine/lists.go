package main

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"

	"sanban/cmd/internal/catalog"
	"sanban/logic"
	"sanban/logic/record/formats"
	"sanban/logic/reversi"
)

// lines yields the numbered lines of a list, without comments and blank lines.
// A comment is a line that begins with % or #, or everything from a semicolon.
func (in input) lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		// A decoder replaces what it cannot read, so there is no error.
		data, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), in.data)
		text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "").Replace(string(data))
		number := 0
		for line := range strings.Lines(text) {
			number++
			line, _, _ = strings.Cut(width.Fold.String(line), ";")
			line = strings.TrimSpace(line)
			if line != "" && line[0] != '%' && line[0] != '#' && !yield(number, line) {
				return
			}
		}
	}
}

// positions reads a list with one position a line.
func (in input) positions(read func(line string) (logic.Position, error)) ([]logic.Position, error) {
	var positions []logic.Position
	for number, line := range in.lines() {
		pos, err := read(line)
		if err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", in.name, number, err)
		}
		positions = append(positions, pos)
		if len(positions) > formats.MaxGames {
			return nil, fmt.Errorf("%s has more than the limit of %d positions", in.name, formats.MaxGames)
		}
	}
	if len(positions) == 0 {
		return nil, fmt.Errorf("%s holds no positions", in.name)
	}
	return positions, nil
}

// isOBF goes by the name or, as standard input has none, by the content. One
// Reversi position without an .obf comment is left to be a transcript.
func (in input) isOBF() bool {
	if in.hasExtension(".obf") {
		return true
	}
	const sample = 1 << 16
	head, found := input{data: in.data[:min(len(in.data), sample)]}, 0
	for _, line := range head.lines() {
		if _, err := (reversi.Game{}).Parse(line); err != nil {
			return false
		}
		found++
		if found == 2 {
			return true
		}
	}
	return found == 1 && bytes.ContainsAny(head.data, ";%")
}

// problems reads an .obf file.
func (in input) problems() ([]logic.Position, error) { return in.positions(reversi.Game{}.Parse) }

// openings reads lines of moves, or of a position and then optionally "moves"
// and moves, as in USI's position command.
func (in input) openings(game catalog.Entry) ([]logic.Position, error) {
	usual := game.Game.Start()
	return in.positions(func(line string) (logic.Position, error) {
		line = strings.TrimPrefix(strings.Join(strings.Fields(line), " "), "position ")
		start, moves := usual, line
		if text, rest, _ := strings.Cut(line, " moves"); positionText.MatchString(text) {
			var err error
			start, err = game.Game.Parse(text)
			if err != nil {
				return nil, err
			}
			moves = rest
		}
		end, err := playMoves(game, start, moves)
		if err == nil && end.Outcome().Over() {
			err = errors.New("this opening ends the game")
		}
		return end, err
	})
}

var (
	// positionText matches SFEN's slashes or a row of cells, which no moves have.
	positionText = regexp.MustCompile(`^startpos$|/|(?i:[-.*XOG]{8})`)
	// squareRun matches disc moves typed without spaces, such as f5d6c3.
	squareRun = regexp.MustCompile(`^` + runPart.String() + `+$`)
	runPart   = regexp.MustCompile(`(?i:[a-i][1-9]|pass|pa)`)
)

// playMoves plays typed moves, adding the forced passes that were left out.
func playMoves(game catalog.Entry, pos logic.Position, text string) (logic.Position, error) {
	var words []string
	for word := range strings.FieldsSeq(strings.ReplaceAll(width.Fold.String(text), ",", " ")) {
		switch last := len(words) - 1; {
		case squareRun.MatchString(word):
			words = append(words, runPart.FindAllString(word, -1)...)
		case last >= 0 && strings.HasSuffix(words[last], "同"):
			words[last] += word
		default:
			words = append(words, word)
		}
	}
	if len(words) > formats.MaxPlies {
		return nil, fmt.Errorf("more than the limit of %d moves", formats.MaxPlies)
	}
	for i, word := range words {
		move, err := game.ReadMove(pos, fmt.Sprintf("%.40s", word))
		if err == nil {
			pos, err = logic.Advance(pos, move)
		}
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return pos, nil
}
