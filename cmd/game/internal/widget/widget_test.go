package widget

import (
	"image"
	"strings"
	"testing"

	"sanban/graphics/theme"
)

func frame(u *UI, at image.Point, events Events, describe func()) {
	u.Theme = theme.Light()
	u.Frame(Input{Size: image.Pt(800, 600), DeviceScale: 1, Pointer: at, Held: events.Press && !events.Release, Events: events}, describe)
}

func keys(names ...Key) Events {
	var events Events
	for _, name := range names {
		events.Strokes = append(events.Strokes, Stroke{Key: name})
	}
	return events
}

func TestAClickNeedsPressAndReleaseOnTheButton(t *testing.T) {
	var u UI
	clicks, inert := 0, false
	describe := func() {
		u.Inert(inert, func() {
			if u.Button(u.Window.Centered(100, 40), Button{ID: "b", Label: "B"}) {
				clicks++
			}
		})
	}
	on, off := image.Pt(400, 300), image.Pt(5, 5)
	for _, step := range []struct {
		press, release image.Point
		inert          bool
		want           int
	}{{on, on, false, 1}, {on, off, false, 1}, {off, on, false, 1}, {on, on, true, 1}, {on, on, false, 2}} {
		inert = step.inert
		frame(&u, step.press, Events{Press: true}, describe)
		frame(&u, step.release, Events{Release: true}, describe)
		if clicks != step.want {
			t.Fatalf("%d clicks after %+v", clicks, step)
		}
	}
}

func TestADropdownWorksByKeyboard(t *testing.T) {
	var u UI
	value := 1
	describe := func() {
		Dropdown(&u, "d", u.Window.Centered(100, 40), &value, Option[int]{1, "one"}, Option[int]{2, "two"})
	}
	for _, key := range []Key{Tab, Enter, Down, Enter, Enter, Down, Escape} {
		frame(&u, image.Point{}, keys(key), describe)
	}
	if value != 2 {
		t.Fatalf("got %d", value)
	}
}

func TestFieldEditsWholeCharacters(t *testing.T) {
	var u UI
	field := Field{Multiline: true}
	u.Focus("f")
	for _, events := range []Events{
		{Text: "同歩a"}, keys(Left), keys(Backspace), keys(Enter), {Text: "b"}, keys(Up), keys(Home), keys(Delete), {Text: "c"},
	} {
		frame(&u, image.Point{}, events, func() { u.Edit("f", u.Window, &field, "") })
	}
	if got := field.Text(); got != "c\nba" {
		t.Fatalf("got %q", got)
	}
}

func TestWrappingLosesNothingAndFits(t *testing.T) {
	var u UI
	frame(&u, image.Point{}, Events{}, func() {})
	for _, text := range []string{"", "one two  three\n\nfour ", strings.Repeat("x", 1000), strings.Repeat("先手の勝ちです。", 9)} {
		for _, width := range []int{1, 60, 200} {
			lines := u.wrap(text, Type{}, width)
			if strings.Join(lines, "") != text {
				t.Fatalf("%q became %q", text, lines)
			}
			for _, line := range lines {
				if width > 1 && (u.faces.width(strings.TrimRight(line, " \n"), u.font(Type{})) > width || strings.HasPrefix(line, "。")) {
					t.Fatalf("bad line %q at width %d", line, width)
				}
			}
		}
	}
}

func TestJapaneseLeavesNoScrapOnItsLastLine(t *testing.T) {
	var u UI
	frame(&u, image.Point{}, Events{}, func() {})
	for width := 120; width < 330; width++ {
		lines := u.wrap("短い手筋は見抜きます。ミスは時々です。", Type{}, width)
		if last := lines[len(lines)-1]; len([]rune(last)) < 4 || strings.HasPrefix(last, "々") {
			t.Fatalf("at width %d the lines are %q", width, lines)
		}
	}
}
