package screen

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"sanban/cmd/game/internal/widget"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/formats"
)

// OpenFile opens a record, asking which game if it holds several.
func (s *Screens) OpenFile(path string) {
	s.offer(formats.ReadFile(path))
}

// OpenFileAtStart is OpenFile without the question about the unfinished game,
// which is not on the screen yet and stays in My games.
func (s *Screens) OpenFileAtStart(path string) {
	s.unasked = true
	s.OpenFile(path)
	s.unasked = false
}

// ErrNoClipboard is a clipboard's error where Linux has no program for it.
var ErrNoClipboard = errors.New("no clipboard program")

func (s *Screens) clipboardText(err error) string {
	if errors.Is(err, ErrNoClipboard) {
		return s.T("Copying and pasting need one of the programs xclip, xsel or wl-clipboard.")
	}
	return s.Explain(err)
}

func (s *Screens) paste() {
	text, err := s.Clipboard.Read()
	switch {
	case err != nil:
		s.tell(s.T("The clipboard cannot be read"), s.clipboardText(err))
	case strings.TrimSpace(text) == "":
		s.tell(s.T("Nothing to paste"), s.T("Copy a game record or a position first."))
	default:
		s.offer(formats.Read([]byte(text), s.T("Clipboard")))
	}
}

func (s *Screens) offer(file *formats.File, err error) {
	switch {
	case err != nil:
		s.tell(s.T("This record cannot be opened"), s.Explain(err))
	case file.Len() > 1:
		s.open(&gamePicker{file: file, endings: map[int]string{}})
		s.Focus("search")
	default:
		s.openGame(file, 0)
	}
}

func (s *Screens) openGame(file *formats.File, index int) {
	rec, warnings, err := file.Game(index)
	study := func() {
		s.replacingGame(func() {
			s.app.Study(rec)
			s.ShowGame()
			if isProblem(rec) {
				s.app.Table().Show(rec.Root)
			}
			if len(warnings) > 0 {
				s.tell(s.T("Opened, with remarks"), s.Explain(warnings...))
			}
		})
	}
	if move, illegal := errors.AsType[*formats.MoveError](err); illegal {
		s.open(&question{title: s.T("This record has an illegal move"), text: s.illegalText(move), action: s.T("Open up to that move"), yes: study})
	} else if err != nil {
		s.tell(s.T("This record cannot be opened"), s.Explain(err))
	} else {
		study()
	}
}

func (s *Screens) illegalText(move *formats.MoveError) string {
	spelled := fmt.Sprintf("%.30s", move.Text)
	which := s.T("Move %d, %s, cannot be played.", move.Ply, spelled)
	if move.Variation {
		which = s.T("Move %d of a variation, %s, cannot be played.", move.Ply, spelled)
	}
	text := which + " " + s.refusalText(move)
	if move.Line > 0 {
		text += "\n" + s.T("It is on line %d of the file.", move.Line)
	}
	return text
}

// isProblem reports whether rec is a mate from a composed position, which must
// not open with its solution showing.
func isProblem(rec *record.Record) bool {
	start := rec.Root.Position
	composed := start.String() != rec.Game().Start().String() && !lookOf(rec.Game().Name()).isHandicap(start)
	return composed && rec.End().Position.Outcome().Ending == logic.ByCheckmate
}

func (s *Screens) saveAs(path string, format formats.Format) bool {
	data, warnings, err := formats.Write(s.app.Table().Record(), format)
	if err == nil {
		err = atomic.WriteFile(path, bytes.NewReader(data))
	}
	switch {
	case err != nil:
		s.tell(s.T("The record cannot be saved"), s.Explain(err))
	case len(warnings) > 0:
		s.tell(s.T("Saved, but this format cannot keep everything"), s.Explain(warnings...))
	default:
		s.notify(s.T("Saved as %s", filepath.Base(path)))
	}
	return err == nil
}

// usualFormat returns the first of preferred that game can be written in.
func usualFormat(game logic.Game, preferred ...formats.Format) formats.Format {
	for _, format := range preferred {
		if slices.Contains(formats.For(game), format) {
			return format
		}
	}
	return formats.JSON
}

func (s *Screens) copyRecord() {
	rec := s.app.Table().Record()
	data, warnings, err := formats.Write(rec, usualFormat(rec.Game(), formats.KIFU, formats.Compact, formats.Transcript))
	if err != nil {
		s.tell(s.T("The record cannot be copied"), s.Explain(err))
		return
	}
	s.copy(string(data), strings.TrimSpace(s.T("The record is copied")+"\n"+s.Explain(warnings...)))
}

func (s *Screens) copyPosition() {
	s.copy(s.app.Table().Cursor().Position.String(), s.T("The position is copied"))
}

func (s *Screens) copy(text, done string) {
	if err := s.Clipboard.Write(text); err != nil {
		s.tell(s.T("The clipboard cannot be written"), s.clipboardText(err))
		return
	}
	s.notify(done)
}

// listRow makes a row of a list clickable, and pads it for its content.
func (s *Screens) listRow(id widget.ID, row *widget.Box, selected bool) bool {
	state := s.Use(id, *row)
	s.Highlight(*row, state, selected)
	s.Ring(*row, state)
	*row = row.Padded(10, 0)
	return state.Clicked
}

func (s *Screens) versus(names [2]string) string {
	for i, name := range names {
		if name == "" {
			names[i] = s.T("Unnamed")
		}
	}
	return s.T("%s – %s", names[0], names[1])
}
