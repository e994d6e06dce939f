package widget

import (
	"image"

	"sanban/graphics/paint"
)

// Scroll is how far a list or page has been scrolled.
type Scroll struct {
	offset int
	// reveal is one more than the row to bring into view.
	reveal int
	// grip is where the thumb is held, while dragging is set.
	grip     int
	dragging bool
	// content is the height of a page in pixels, as last described.
	content int
}

// Reveal scrolls a list to show a row.
func (s *Scroll) Reveal(row int) { s.reveal = row + 1 }

// Rows describes the visible rows of a list, however long it is.
func (u *UI) Rows(s *Scroll, box Box, count, height int, row func(index int, box Box)) {
	// Rounding down keeps rows that fit in points fitting in pixels.
	step := int(float64(height) * box.scale)
	if s.reveal > 0 {
		s.offset = min(max(s.offset, s.reveal*step-box.Dy()), (s.reveal-1)*step)
		s.reveal = 0
	}
	u.scrolled(s, box, count*step, func(view Box) {
		// One row beyond each edge lets Tab walk the whole list.
		for i := max(s.offset/step-1, 0); i < min((s.offset+box.Dy())/step+2, count); i++ {
			top := view.Min.Y + i*step - s.offset
			row(i, view.With(image.Rect(view.Min.X, top, view.Max.X, top+step)))
		}
	})
}

// Page describes content that may be taller than box, and cuts it off the top
// of the box it is given.
func (u *UI) Page(s *Scroll, box Box, describe func(page *Box)) {
	const endless = 1 << 24
	u.scrolled(s, box, s.content, func(page Box) {
		top := page.Min.Y - s.offset
		page.Min.Y, page.Max.Y = top, endless
		describe(&page)
		if height := page.Min.Y - top; height != s.content {
			s.content, u.again = height, true
		}
	})
}

// Paged scrolls s by the Page Up and Page Down keys.
func (u *UI) Paged(s *Scroll, box Box) {
	if u.Key(PageDown) {
		s.offset += box.Dy() * 4 / 5
	}
	if u.Key(PageUp) {
		s.offset -= box.Dy() * 4 / 5
	}
}

func (u *UI) scrolled(s *Scroll, box Box, content int, describe func(view Box)) {
	const notch, barWidth = 56, 10
	view := box
	hidden := max(content-box.Dy(), 0)
	if hidden > 0 {
		s.offset -= u.Wheel(box) * u.Px(notch)
		u.scrollBar(s, view.Right(barWidth), content)
	}
	s.offset = min(max(s.offset, 0), hidden)
	first := len(u.Controls)
	u.Clipped(view.Rectangle, func() { describe(view) })
	for _, control := range u.Controls[first:] {
		if u.tabbed && control.ID == u.focus {
			s.offset += max(control.Box.Max.Y-view.Max.Y, 0) - max(view.Min.Y-control.Box.Min.Y, 0)
			u.again = true
		}
	}
}

func (u *UI) scrollBar(s *Scroll, track Box, content int) {
	hidden := content - track.Dy()
	length := max(track.Dy()*track.Dy()/content, u.Px(24))
	travel := max(track.Dy()-length, 1)
	top := func() int { return track.Min.Y + travel*min(max(s.offset, 0), hidden)/hidden }
	mouse := u.Mouse()
	if mouse.Press && u.Hovering(track) {
		s.dragging, s.grip = true, mouse.At.Y-top()
		if s.grip < 0 || s.grip > length {
			s.grip = length / 2
		}
	}
	if s.dragging {
		s.offset = (mouse.At.Y - s.grip - track.Min.Y) * hidden / travel
		s.dragging = mouse.Held
	}
	opacity := 0.35
	if s.dragging || u.Hovering(track) {
		opacity = 0.7
	}
	thumb := image.Rect(track.Min.X+u.Px(4), top(), track.Max.X-u.Px(1), top()+length)
	u.Fill(thumb, thumb.Dx(), paint.Faded(u.Theme.Muted, opacity))
}
