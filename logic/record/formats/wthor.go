package formats

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/othello"
	"sanban/logic/record/wthor"
	"sanban/logic/reversi"
)

type wthorGames struct {
	base                 *wthor.Base
	players, tournaments []string
}

func (f *File) openWTHOR(data []byte) error {
	base, err := wthor.Parse(bytes.Clone(data))
	switch {
	case err != nil:
		return err
	case base.Len() > MaxGames:
		return codec.Exceeded(MaxGames, "games in a file")
	case base.Len() == 0:
		return errNoGames
	}
	if damage := base.Damage(); damage != nil {
		f.warnings = append(f.warnings, damage)
	}
	f.format, f.games = WTHOR, &wthorGames{base: base}
	return nil
}

// findNames reads the lists in a folder, whatever their case and first name,
// and returns warnings about those it cannot read.
func (w *wthorGames) findNames(folder string) (warnings []error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return []error{phrase.Errorf("the names were not read: %w", err)}
	}
	longest := func(extension string, parse func([]byte) ([]string, error)) (list []string) {
		for _, entry := range entries {
			if !strings.EqualFold(filepath.Ext(entry.Name()), extension) || strings.HasPrefix(entry.Name(), ".") {
				continue
			}
			data, err := readBounded(filepath.Join(folder, entry.Name()))
			var names []string
			if err == nil {
				names, err = parse(data)
			}
			if err != nil {
				warnings = append(warnings, phrase.Errorf("the names in %s were not read: %w", entry.Name(), err))
			} else if len(names) > len(list) { // Lists only grow, so this one is newer.
				list = names
			}
		}
		return list
	}
	w.players, w.tournaments = longest(".jou", wthor.Players), longest(".trn", wthor.Tournaments)
	return warnings
}

// nameOrNumber falls back on the number, which a list could resolve later.
func nameOrNumber(list []string, number int) string {
	if number < len(list) && list[number] != "" {
		return list[number]
	}
	return "#" + strconv.Itoa(number)
}

func (w *wthorGames) count() int { return w.base.Len() }

func (w *wthorGames) summary(i int) Summary {
	game := w.base.Game(i)
	return Summary{
		Game:    reversi.Game{},
		Players: [2]string{nameOrNumber(w.players, game.Black), nameOrNumber(w.players, game.White)},
		Date:    strconv.Itoa(w.base.Year),
		Event:   nameOrNumber(w.tournaments, game.Tournament),
	}
}

func (w *wthorGames) game(i int) (*record.Record, []error, error) {
	const squares = othello.Size * othello.Size
	game, summary := w.base.Game(i), w.summary(i)
	b := codec.Builder{Record: record.Record{Players: summary.Players}}
	b.AddTag(record.TagEvent, summary.Event)
	b.AddTag(record.TagDate, summary.Date)
	b.AddTag("Score", fmt.Sprintf("%d-%d", game.Score, squares-game.Score))
	b.AddTag("PerfectScore", fmt.Sprintf("%d-%d from %d empty squares", game.Perfect, squares-game.Perfect, w.base.Depth))
	at := b.Begin(reversi.Game{}.Start())
	for _, code := range game.Moves {
		if square, ok := wthor.Square(code); ok {
			move := reversi.MoveAt(square)
			at = b.Play(at, move, codec.Token{Text: string(move)})
		} else {
			at = b.Refuse(at, logic.NotAMove, codec.Token{Text: strconv.Itoa(int(code))})
		}
	}
	b.Decide(at, logic.Outcome{Result: othello.ResultOf(float64(2*game.Score - squares))}, 0)
	return b.Finish(nil)
}
