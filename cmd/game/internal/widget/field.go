package widget

import (
	"image"
	"strings"
	"unicode/utf8"
)

// Field is text being edited.
type Field struct {
	text string
	// The selection runs between the byte offsets anchor and caret.
	anchor, caret int
	// Multiline wraps the text and lets Enter break a line.
	Multiline bool
	// top is the first line shown.
	top int
	// pending replaces the selection once the clipboard has answered. Edit applies
	// it, so that a page sees the change as it sees typing.
	pending *string
}

// Text returns what the field holds.
func (f *Field) Text() string { return f.text }

// Set replaces the text and puts the caret at its end.
func (f *Field) Set(text string) { f.text, f.anchor, f.caret = text, len(text), len(text) }

// Select selects the first count bytes, so that typing replaces them.
func (f *Field) Select(count int) { f.anchor, f.caret = 0, count }

func (f *Field) selection() (from, to int) { return min(f.anchor, f.caret), max(f.anchor, f.caret) }

func (f *Field) insert(text string) {
	text = strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\r\n", "\n")
	if !f.Multiline {
		text = printable(strings.Trim(text, "\n"))
	}
	from, to := f.selection()
	f.text = f.text[:from] + text + f.text[to:]
	f.anchor, f.caret = from+len(text), from+len(text)
}

// layout is a field's text as lines on the screen.
type layout struct {
	lines []string
	width func(text string) int
}

// place returns the line of an offset, and where that line starts.
func (l layout) place(offset int) (line, start int) {
	for line < len(l.lines)-1 && offset >= start+len(l.lines[line]) {
		start += len(l.lines[line])
		line++
	}
	return line, start
}

// offset returns the place in line that is nearest to x.
func (l layout) offset(line, x int) int {
	line = min(max(line, 0), len(l.lines)-1)
	start := len(strings.Join(l.lines[:line], ""))
	text := strings.TrimSuffix(l.lines[line], "\n")
	for i, r := range text {
		if (l.width(text[:i])+l.width(text[:i]+string(r)))/2 > x {
			return start + i
		}
	}
	return start + len(text)
}

// moved returns where key takes the caret.
func (f *Field) moved(key Key, l layout) int {
	line, start := l.place(f.caret)
	_, before := utf8.DecodeLastRuneInString(f.text[:f.caret])
	_, after := utf8.DecodeRuneInString(f.text[f.caret:])
	switch key {
	case Left, Backspace:
		return f.caret - before
	case Right, Delete:
		return f.caret + after
	case Up:
		return l.offset(line-1, l.width(f.text[start:f.caret]))
	case Down:
		return l.offset(line+1, l.width(f.text[start:f.caret]))
	case Home:
		return start
	default:
		return start + len(strings.TrimSuffix(l.lines[line], "\n"))
	}
}

func (u *UI) layOut(f *Field, text string, width int) layout {
	l := layout{lines: []string{text}, width: func(s string) int { return u.faces.width(printable(s), u.font(Type{})) }}
	if f.Multiline {
		l.lines = u.wrap(text, Type{}, width)
	}
	return l
}

func (u *UI) edit(f *Field, width int) {
	if typed := u.Typed(); typed != "" {
		f.insert(typed)
	}
	u.Key(Space)
	if f.Multiline && u.Key(Enter) {
		f.insert("\n")
	}
	for _, key := range []Key{Left, Right, Up, Down, Home, End} {
		if u.Key(key) {
			f.caret = f.moved(key, u.layOut(f, f.text, width))
			f.anchor = f.caret
		}
		if u.Stroke(Stroke{Key: key, Shift: true}) {
			f.caret = f.moved(key, u.layOut(f, f.text, width))
		}
	}
	for _, key := range []Key{Backspace, Delete} {
		if u.Key(key) {
			if f.anchor == f.caret {
				f.caret = f.moved(key, u.layOut(f, f.text, width))
			}
			f.insert("")
		}
	}
	u.editByClipboard(f)
}

func (u *UI) editByClipboard(f *Field) {
	if u.Shortcut("a") {
		f.Select(len(f.text))
	}
	from, to := f.selection()
	cut := u.Shortcut("x")
	if (cut || u.Shortcut("c")) && from < to {
		u.Clipboard.CopyThen(f.text[from:to], func() {
			if cut {
				f.pending = new("")
			}
		})
	}
	if u.Shortcut("v") {
		u.Clipboard.Paste(func(text string) { f.pending = &text })
	}
}

// Edit shows a text field, with placeholder while it is empty.
func (u *UI) Edit(id ID, box Box, f *Field, placeholder string) {
	if f.pending != nil {
		f.insert(*f.pending)
		f.pending = nil
	}
	state := u.Track(id, box)
	inner, step := box.Padded(10, 8), u.Px(Type{}.Leading())
	if !f.Multiline {
		inner = box.Padded(10, 0).Centered(box.Width(), Type{}.Leading())
	}
	if state.Pressed {
		u.focus, state.Focused = id, true
		l, at := u.layOut(f, f.text, inner.Dx()), u.in.Pointer.Sub(inner.Min)
		f.caret = l.offset(f.top+at.Y/step, at.X+f.overhang(l, inner))
		if u.in.Press {
			f.anchor = f.caret
		}
	}
	u.Fill(box.Rectangle, u.Px(radius), u.Theme.Card)
	u.Outline(box.Rectangle, u.Px(radius), u.Px(1), u.Theme.Disabled)
	shown := *f
	if state.Focused {
		u.edit(f, inner.Dx())
		u.Outline(box.Rectangle, u.Px(radius), u.Px(2), u.Theme.Accent)
		shown = *f
		if u.in.Composing != "" {
			shown.insert(u.in.Composing)
			shown.anchor -= len(u.in.Composing)
		}
	}
	if shown.text == "" {
		first := inner
		u.Label(first.Top(Type{}.Leading()), placeholder, Type{Color: u.Theme.Muted})
	}
	u.Clipped(inner.Inset(-u.Px(2)), func() { u.drawField(&shown, inner, state.Focused) })
	f.top = shown.top
}

// overhang is how far a single line is shifted to keep its caret in view.
func (f *Field) overhang(l layout, inner Box) int {
	if f.Multiline {
		return 0
	}
	return max(l.width(f.text[:f.caret])-inner.Dx(), 0)
}

func (u *UI) drawField(f *Field, inner Box, focused bool) {
	l, step := u.layOut(f, f.text, inner.Dx()), u.Px(Type{}.Leading())
	caretLine, _ := l.place(f.caret)
	visible := max(inner.Dy()/step, 1)
	f.top = min(max(f.top, caretLine-visible+1), caretLine)
	from, to := f.selection()
	left, start := inner.Min.X-f.overhang(l, inner), len(strings.Join(l.lines[:f.top], ""))
	for i, line := range l.lines[f.top:min(f.top+visible, len(l.lines))] {
		top := inner.Min.Y + i*step
		x := func(offset int) int { return left + l.width(line[:min(max(offset-start, 0), len(line))]) }
		if focused {
			u.Fill(image.Rect(x(from), top, x(to), top+step), 0, u.Theme.Selected)
		}
		u.Label(inner.With(image.Rect(left, top, left+l.width(line), top+step)), line, Type{})
		if focused && f.top+i == caretLine {
			u.Caret = image.Rect(x(f.caret), top, x(f.caret)+u.Px(1), top+step)
			u.Fill(u.Caret, 0, u.Theme.Ink)
		}
		start += len(line)
	}
}
