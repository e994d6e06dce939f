package widget

import "slices"

// Item is a line of a menu.
type Item struct {
	Label string
	// Keys is the shortcut, as shown.
	Keys              string
	Checked, Disabled bool
	// Apart draws a rule above the item.
	Apart bool
	Do    func()
}

// menu is the one menu that may be open.
type menu struct {
	id     ID
	anchor Box
	items  []Item
	seen   bool
	// marked is the item that Enter would choose.
	marked int
	scroll Scroll
	// chosen is set for one pass, so that the item runs where it is described.
	chosen ID
}

const itemHeight = 30

// Menu attaches items to anchor, and opens them if open is set.
func (u *UI) Menu(id ID, anchor Box, open bool, items []Item) {
	m := &u.menu
	if m.chosen == id {
		m.chosen, u.again = "", true
		if m.marked < len(items) && !items[m.marked].Disabled {
			items[m.marked].Do()
		}
	}
	if open {
		*m = menu{id: id, marked: -1}
		if u.focus == id {
			m.marked = max(slices.IndexFunc(items, func(item Item) bool { return item.Checked }), 0)
		}
		u.in.Events = Events{}
	}
	if m.id == id {
		m.anchor, m.items, m.seen = anchor, items, true
	}
}

func (u *UI) drawMenu() {
	m := &u.menu
	m.chosen = ""
	if !m.seen {
		u.again = u.again || m.id != ""
		m.id = ""
		return
	}
	width := m.anchor.Width()
	for _, item := range m.items {
		width = max(width, u.Measure(item.Label, Type{})+u.Measure(item.Keys, Type{Size: Small})+76)
	}
	box := u.beside(m.anchor, width, len(m.items)*itemHeight+12)
	u.Floating(box)
	u.Controls = u.Controls[:0]
	choose := u.steerMenu()
	u.Rows(&m.scroll, box.Padded(6, 5), len(m.items), itemHeight, func(i int, row Box) {
		if u.menuItem(m.id.Sub(i), row, m.items[i], i == m.marked) {
			m.marked, choose = i, true
		}
	})
	switch {
	case choose:
		m.chosen, m.id = m.id, ""
	case u.Key(Escape) || u.Key(Tab) || (u.in.Press || u.in.RightPress) && !u.Hovering(box):
		m.id = ""
	}
}

// steerMenu moves the mark by the arrow keys, and reports whether it was chosen.
func (u *UI) steerMenu() bool {
	m := &u.menu
	before, count := m.marked, len(m.items)
	if u.Key(Down) {
		m.marked = (m.marked + 1) % count
	}
	if u.Key(Up) {
		m.marked = (max(m.marked, 0) + count - 1) % count
	}
	if u.Key(Home) {
		m.marked = 0
	}
	if u.Key(End) {
		m.marked = count - 1
	}
	if m.marked != before {
		m.scroll.Reveal(m.marked)
	}
	return m.marked >= 0 && (u.Key(Enter) || u.Key(Space))
}

func (u *UI) menuItem(id ID, row Box, item Item, marked bool) bool {
	var state State
	ink := u.Theme.Disabled
	if !item.Disabled {
		state, ink = u.Use(id, row), u.Theme.Ink
	}
	if item.Apart {
		rule := row.Padded(8, 0)
		u.Fill(rule.Top(1).Rectangle, 0, u.Theme.Line)
	}
	u.Highlight(row.Padded(0, 1), state, marked)
	if mark := row.Left(30); item.Checked {
		u.Icon(mark, CheckIcon, 16, u.Theme.Accent)
	}
	row.Right(10)
	u.Label(row, item.Keys, Type{Size: Small, Color: u.Theme.Muted, Align: Finish})
	u.Label(row, item.Label, Type{Color: ink})
	return state.Clicked
}
