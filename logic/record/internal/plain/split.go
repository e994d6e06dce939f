package plain

import (
	"iter"

	"sanban/logic/record/internal/codec"
)

// layout is what the rows so far show of how a file is laid out.
type layout struct {
	// begun is the offset of the game's first row with content, and heading that
	// of any title after its last. Each is -1 if there is none.
	begun, heading int
	// moves and lines count the game's moves, and the rows that hold them.
	moves, lines int
	// listing reports that the game before this one took a single line.
	listing bool
}

// Split tells a file of a game to a line from a game wrapped over lines: moves
// begin a new game if they are legal from the start but do not go on from the
// game above.
func (r Reader) Split(text string) iter.Seq[codec.Chunk] {
	return func(yield func(codec.Chunk) bool) {
		cutter := codec.Cutter{Text: text}
		seen := layout{begun: -1, heading: -1}
		for row := range r.rows(codec.Chunk{Text: text}) {
			if row.game == nil && len(row.moves) == 0 {
				if seen.heading < 0 && row.words != "" {
					seen.heading = row.offset
				}
				continue
			}
			if seen.begun >= 0 && (row.game != nil || seen.moves > 0 && r.opens(row, text[seen.begun:row.offset], seen)) {
				end := row.offset
				if seen.heading >= 0 {
					end = seen.heading
				}
				if !yield(cutter.Cut(end)) {
					return
				}
				seen = layout{begun: -1, listing: seen.lines == 1 && row.game == nil}
			}
			if seen.begun < 0 {
				seen.begun = row.offset
			}
			seen.heading, seen.moves, seen.lines = -1, seen.moves+len(row.moves), seen.lines+min(len(row.moves), 1)
			if seen.moves > codec.MaxPlies {
				break // Parse refuses this game, so there is no need to find its end.
			}
		}
		yield(cutter.Cut(len(text)))
	}
}

// opens reports whether a row of moves begins a game after the text above.
func (r Reader) opens(next row, above string, seen layout) bool {
	// No real game is this long, and it bounds the work for each line.
	const longestChecked = 4096
	titled, inList := seen.heading >= 0, seen.listing && seen.lines == 1
	// Under a game of one line, a short line is a short game.
	longEnough := len(next.moves) >= shortestOpening || seen.lines == 1 && len(next.moves)+seen.moves > 2
	if next.number > 1 || next.number == 0 && !titled && !inList && !longEnough {
		return false
	}
	if _, legal := r.start(next.moves, ""); !legal {
		return false
	}
	// In Shogi, a dozen quiet moves may well be legal both there and here.
	if next.number == 1 || inList && !titled || len(next.moves) >= probe && len(r.starts) > 1 {
		return true
	}
	if len(above) > longestChecked {
		return false
	}
	var d draft
	for row := range r.rows(codec.Chunk{Text: above}) {
		d.add(row)
	}
	pos, err := r.origin(&d)
	if err != nil {
		return true
	}
	d.moves = append(d.moves, next.moves[:min(len(next.moves), probe)]...)
	return r.replay(pos, d.moves) < len(d.moves)
}
