package screen

import (
	"fmt"
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/graphics/sound"
	"sanban/logic"
)

// panel is the column beside the board.
func (p *gamePage) panel(s *Screens, box widget.Box) {
	table := s.app.Table()
	board := table.Cursor().Position.Board()
	sides := []logic.Side{logic.First, logic.Second}
	if s.look().facesOwner && !p.flipped {
		sides = []logic.Side{logic.Second, logic.First}
	}
	for _, side := range sides {
		p.player(s, box.Row(50, 6), side, board)
	}
	work, _ := s.app.Review()
	_, reviewed := work.Result()
	if s.look().hasToken && !reviewed {
		s.token(box.Row(36, 6), s.look(), board.Token)
	}
	if !table.Studying() && !reviewed {
		p.actions(s, box.Bottom(48))
		box.Bottom(6)
	}
	if reviewed {
		p.review(s, &box)
	} else {
		s.note(&box, p.status(s))
	}
	if s.app.Table() != table {
		return
	}
	p.moveList(s, box)
}

func (p *gamePage) player(s *Screens, box widget.Box, side logic.Side, board logic.Board) {
	table, l := s.app.Table(), s.look()
	role := s.sideName(side)
	if board.Turn == side && !table.Cursor().Outcome().Over() {
		s.Chosen(box)
		role = s.T("%s · to move", role)
		if info, _ := s.app.Thinking(); table.AtLive() && info.Best().Depth > 0 && s.thinkingLong() {
			role = s.T("%s · depth %d", s.sideName(side), info.Best().Depth)
		}
	} else {
		s.Card(box)
	}
	inner := box.Padded(10, 6)
	emblem := inner.Left(34).Centered(34, 34)
	if l.emblem == logic.Stone && s.app.Settings.Dark {
		s.Fill(emblem.Rectangle, emblem.Dy(), s.Theme.Disabled)
	}
	l.view.DrawPiece(&s.List, emblem.Rectangle, logic.Piece{Kind: l.emblem, Owner: side.Owner()}, s.style())
	inner.Left(8)
	if l.emblem == logic.Stone {
		s.Label(inner.Right(32), s.T("%d", board.Points[side]), widget.Type{Size: widget.Heading, Bold: true, Align: widget.Finish})
		inner.Right(4)
	} else if board.Entered[logic.First] || board.Entered[logic.Second] {
		role = s.T("%s · %d points", s.sideName(side), board.Points[side])
	}
	if table.Record().Clock.Timed() && !table.Studying() {
		p.clock(s, &inner, side)
	}
	s.Label(inner.Top(20), s.playerName(side), widget.Type{Bold: true})
	s.Label(inner, role, s.muted(widget.Small))
}

// clock cuts side's clock off the right of row.
func (p *gamePage) clock(s *Screens, row *widget.Box, side logic.Side) {
	const low = 10 * time.Second
	table := s.app.Table()
	clock := table.Clock(side, s.Now())
	left := clock.Main
	if left == 0 {
		left = clock.Byoyomi
	}
	shown := (left + time.Second - 1).Truncate(time.Second)
	text := widget.Type{Size: widget.Large, Bold: true, Align: widget.Center}
	if clock.Allowance() <= low {
		text.Color = s.Theme.Danger
	}
	if table.Playing() && table.Live().Position.Turn() == side && !s.app.Paused() {
		s.WakeAt(s.Now().Add(left%time.Second + time.Millisecond))
		if clock.Allowance() <= low && shown != p.beeped && table.IsHuman(side) {
			s.Cues, p.beeped = append(s.Cues, sound.LowTime), shown
		}
	}
	face := row.Right(62)
	row.Right(4)
	s.Fill(face.Rectangle, s.Px(6), s.Theme.Well)
	if clock.Byoyomi > 0 {
		caption := s.T("byoyomi")
		if clock.Main > 0 {
			caption = s.T("then %s", s.durationText(clock.Byoyomi))
		}
		face = face.Padded(0, 2)
		s.Label(face.Bottom(14), caption, widget.Type{Size: 11, Color: s.Theme.Muted, Align: widget.Center})
	}
	s.Label(face, fmt.Sprintf("%d:%02d", shown/time.Minute, shown%time.Minute/time.Second), text)
}

// token shows Tricolor's token on a track between the sides, and its meaning.
func (s *Screens) token(box widget.Box, l look, holder logic.Owner) {
	box = box.Padded(4, 0)
	track := box.Left(78).Centered(78, 26)
	box.Left(10)
	s.Fill(track.Rectangle, track.Dy(), s.Theme.Track)
	places := track.Columns(3, 0)
	meaning, place := s.T("Token in the middle: both may change."), places[1]
	if holder != logic.Nobody {
		name := s.T(l.sides[holder.Side()])
		meaning, place = s.T("%s has the token: only %s may change.", name, name), places[2*holder.Side()]
	}
	for _, side := range []logic.Side{logic.First, logic.Second} {
		l.view.DrawPiece(&s.List, places[2*side].Centered(16, 16).Rectangle, logic.Piece{Kind: logic.Stone, Owner: side.Owner()}, s.style())
	}
	coin := place.Centered(26, 26)
	s.Fill(coin.Rectangle, coin.Dy(), s.Theme.Primary)
	s.Icon(coin, widget.TokenIcon, 16, s.Theme.OnPrimary)
	text := s.muted(widget.Small)
	box = box.Centered(box.Width(), s.TextHeight(box, meaning, text))
	s.Paragraph(&box, meaning, text)
}

func (p *gamePage) actions(s *Screens, row widget.Box) {
	table := s.app.Table()
	all := []action{
		{widget.Button{ID: "undo", Label: s.T("Undo"), Icon: widget.UndoIcon, Disabled: !table.CanUndo()}, func() { s.app.Undo(s.Now()) }},
		{widget.Button{ID: "redo", Label: s.T("Redo"), Icon: widget.RedoIcon, Disabled: !table.CanRedo()}, func() { table.Redo(s.Now()) }},
	}
	if s.app.Settings.HintButton && !table.Watching() {
		all = append(all, action{widget.Button{ID: "hint", Label: s.T("Hint"), Icon: widget.HintIcon, Disabled: !table.MayMove()}, s.app.AskHint})
	}
	if table.Watching() || table.Record().Clock.Timed() {
		pause := widget.Button{ID: "pause", Label: s.T("Pause"), Icon: widget.PauseIcon, Disabled: !table.Playing() || s.app.Paused()}
		all = append(all, action{pause, func() { s.app.SetPaused(true) }})
	}
	if !table.Watching() {
		all = append(all, action{widget.Button{ID: "resign", Label: s.T("Resign"), Icon: widget.FlagIcon, Disabled: !table.Playing()}, func() {
			s.open(&question{title: s.T("Resign this game?"), text: s.T("It will count as a loss."), action: s.T("Resign"), yes: table.Resign})
		}})
	}
	for i := range all {
		all[i].Stacked = true
	}
	s.actionRow(row, all)
}

// action is a button with what it does.
type action struct {
	widget.Button
	do func()
}

func (s *Screens) actionRow(row widget.Box, actions []action) {
	for i, box := range row.Columns(len(actions), 6) {
		if s.Button(box, actions[i].Button) {
			actions[i].do()
		}
	}
}
