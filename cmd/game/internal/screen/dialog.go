package screen

import (
	"slices"
	"time"

	"sanban/cmd/game/internal/widget"
)

const (
	dialogPadding = 20
	// dialogChrome is the height of a dialog's padding, title and buttons.
	dialogChrome = 2*dialogPadding + 44 + controlHeight + margin
)

// dialog draws the frame of d around a body of the given size, and returns
// that body and the row for its buttons.
func (s *Screens) dialog(d layer, title string, width, height int) (body, buttons widget.Box) {
	card := s.Window.Padded(margin, margin).Centered(width+2*dialogPadding, height+dialogChrome)
	s.Floating(card)
	body = card.Padded(dialogPadding, dialogPadding)
	head := body.Row(32, 12)
	if s.Button(head.Right(32), widget.Button{ID: "close", Icon: widget.CloseIcon, Look: widget.Quiet}) || s.Key(widget.Escape) {
		s.close(d)
	}
	s.Label(head, title, widget.Type{Size: 18, Bold: true})
	buttons = body.Bottom(controlHeight)
	body.Bottom(margin)
	return body, buttons
}

// accept draws a dialog's main button beside Cancel. Enter presses it, unless
// a control has taken that key.
func (s *Screens) accept(d layer, buttons *widget.Box, label string, enabled bool) bool {
	main := widget.Button{ID: "accept", Label: label, Look: widget.Primary, Disabled: !enabled}
	clicked := s.Button(buttons.Right(max(s.ButtonWidth(main), 96)), main)
	buttons.Right(gap)
	if s.buttonRight(buttons, widget.Button{ID: "cancel", Label: s.T("Cancel")}) {
		s.close(d)
	}
	return clicked || enabled && s.Key(widget.Enter)
}

// done draws the only button of a dialog that has nothing to cancel.
func (s *Screens) done(d layer, buttons *widget.Box) {
	if s.Button(buttons.Right(96), widget.Button{ID: "accept", Label: s.T("Close"), Look: widget.Primary}) || s.Key(widget.Enter) {
		s.close(d)
	}
}

// question is a message, with an action to confirm if yes is set.
type question struct {
	title, text, action string
	yes                 func()
	scroll              widget.Scroll
}

func (q *question) describe(s *Screens) {
	const width = 420
	height := s.TextHeight(s.Window.Centered(width, 1), q.text, widget.Type{})
	body, buttons := s.dialog(q, q.title, width, height+2)
	s.Paged(&q.scroll, body)
	s.Page(&q.scroll, body, func(page *widget.Box) { s.Paragraph(page, q.text, widget.Type{}) })
	if q.yes == nil {
		s.done(q, &buttons)
	} else if s.accept(q, &buttons, q.action, true) {
		s.close(q)
		q.yes()
	}
}

func (s *Screens) tell(title, text string) { s.open(&question{title: title, text: text}) }

// replacingGame runs replace, after asking if that would end a game in progress.
func (s *Screens) replacingGame(replace func()) {
	if s.unasked || !s.app.InProgress() {
		replace()
		return
	}
	s.open(&question{
		title:  s.T("Leave the game in progress?"),
		text:   s.T("It is not finished. You will find it under My games."),
		action: s.T("Leave it"),
		yes:    replace,
	})
}

// toast is a short message that floats over the page. A warning stays until
// it is clicked.
type toast struct {
	text    string
	warning bool
	until   time.Time
	box     widget.Box
}

func (s *Screens) notify(text string) {
	s.toasts = slices.DeleteFunc(s.toasts, func(t toast) bool { return !t.warning })
	s.toasts = append(s.toasts, toast{text: text, until: s.Now().Add(2*time.Second + time.Duration(len(text))*30*time.Millisecond)})
}

func (s *Screens) warn(text string) { s.toasts = append(s.toasts, toast{text: text, warning: true}) }

// dismissToast runs before the page, so that the click goes no further.
func (s *Screens) dismissToast() {
	if len(s.toasts) == 0 {
		return
	}
	first := s.toasts[0]
	if first.warning && (s.TakePress(first.box) || s.Key(widget.Escape)) || !first.warning && s.Now().After(first.until) {
		s.toasts = s.toasts[1:]
	}
}

func (s *Screens) drawToasts() {
	if len(s.toasts) == 0 {
		return
	}
	first := &s.toasts[0]
	area := s.Window
	area.Top(barHeight)
	width, icon, ink := min(s.Measure(first.text, widget.Type{}), 520), widget.CheckIcon, s.Theme.Accent
	height := s.TextHeight(area.Centered(width, 1), first.text, widget.Type{})
	place := area.Top(height + 24)
	if area.Bottom(gap); !first.warning {
		place = area.Bottom(height + 24)
	}
	first.box = place.Centered(width+84, height+24)
	s.Floating(first.box)
	inner := first.box.Padded(12, 12)
	if closer := inner.Right(24); first.warning {
		icon, ink = widget.WarningIcon, s.Theme.Warning
		s.Icon(closer, widget.CloseIcon, 16, s.Theme.Muted)
	} else {
		s.WakeAt(first.until.Add(time.Millisecond))
	}
	s.Icon(inner.Left(30), icon, 18, ink)
	inner.Left(4)
	s.Paragraph(&inner, first.text, widget.Type{})
}
