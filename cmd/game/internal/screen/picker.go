package screen

import (
	"strings"

	"sanban/cmd/game/internal/widget"
	"sanban/logic"
	"sanban/logic/record/formats"
)

// gamePicker chooses among the games of one file.
type gamePicker struct {
	file   *formats.File
	search widget.Field
	// matches are the games that hold the text searched.
	matches  []int
	searched string
	// marked is the match that Enter opens.
	marked int
	scroll widget.Scroll
	// endings holds the games that have been in view: only those are replayed.
	endings map[int]string
}

func (d *gamePicker) describe(s *Screens) {
	body, buttons := s.dialog(d, s.T("This file holds %d games", d.file.Len()), 660, 430)
	d.steer(s)
	s.Edit("search", body.Row(controlHeight, gap), &d.search, s.T("Search by player, event or date"))
	if d.matches == nil || d.searched != d.search.Text() {
		d.filter()
	}
	s.Paged(&d.scroll, body)
	s.Rows(&d.scroll, body, len(d.matches), 48, func(i int, row widget.Box) { d.row(s, i, row) })
	if s.buttonRight(&buttons, widget.Button{ID: "cancel", Label: s.T("Cancel")}) {
		s.close(d)
	}
}

func (d *gamePicker) row(s *Screens, i int, row widget.Box) {
	index := d.matches[i]
	summary, clicked := d.file.Summary(index), s.listRow(widget.ID("game").Sub(i), &row, i == d.marked)
	if _, known := d.endings[index]; !known {
		d.endings[index] = d.ending(s, index)
	}
	row = row.Padded(0, 4)
	s.Label(row.Left(52), s.T("%d", index+1), s.muted(widget.Small))
	s.Label(row.Right(190), d.endings[index], widget.Type{Size: widget.Small, Align: widget.Finish})
	if occasion := strings.Trim(summary.Date+" · "+summary.Event, " ·"); occasion != "" {
		s.Label(row.Bottom(18), occasion, s.muted(widget.Small))
	}
	s.Label(row, s.versus(summary.Players), widget.Type{})
	if clicked {
		s.openGame(d.file, index)
	}
}

// ending gives a game's result and length.
func (d *gamePicker) ending(s *Screens, index int) string {
	rec, _, err := d.file.Game(index)
	if err != nil {
		return s.T("Has an error")
	}
	result := s.T("Unfinished")
	if winner, decided := rec.Outcome().Result.Winner(); decided {
		result = s.T("%s wins", s.sideNameIn(rec, winner))
	} else if rec.Outcome().Result == logic.Draw {
		result = s.T("Draw")
	}
	return s.T("%s · moves: %d", result, len(rec.End().Path()))
}

// steer lets the arrow keys choose a game while the search has the keyboard.
func (d *gamePicker) steer(s *Screens) {
	for key, step := range map[widget.Key]int{widget.Down: 1, widget.Up: -1} {
		if s.Key(key) {
			d.marked = max(min(d.marked+step, len(d.matches)-1), 0)
			d.scroll.Reveal(d.marked)
		}
	}
	if len(d.matches) > 0 && (s.Focused("search") || s.Focused("")) && s.Key(widget.Enter) {
		s.openGame(d.file, d.matches[d.marked])
	}
}

func (d *gamePicker) filter() {
	d.searched, d.matches, d.marked, d.scroll = d.search.Text(), []int{}, 0, widget.Scroll{}
	wanted := strings.ToLower(strings.TrimSpace(d.searched))
	for index := range d.file.Len() {
		if wanted != "" {
			summary := d.file.Summary(index)
			text := strings.Join([]string{summary.Players[0], summary.Players[1], summary.Event, summary.Date}, "\n")
			if !strings.Contains(strings.ToLower(text), wanted) {
				continue
			}
		}
		d.matches = append(d.matches, index)
	}
}
