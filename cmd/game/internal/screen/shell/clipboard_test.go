package shell

import (
	"image"
	"testing"
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/prefs"
	"sanban/graphics/i18n"
)

// slowClipboard answers only when the test takes or gives a text.
type slowClipboard chan string

func (c slowClipboard) Read() (string, error) { return <-c, nil }

func (c slowClipboard) Write(text string) error {
	c <- text
	return nil
}

// form is a page with a field, whose text Enter submits.
type form struct {
	field     widget.Field
	submitted string
}

func (f *form) Describe(c *Context) {
	c.Edit("field", c.Window, &f.field, "")
	if c.Key(widget.Enter) {
		f.submitted = f.field.Text()
	}
}

func TestAFieldNeitherWaitsForTheClipboardNorLosesKeys(t *testing.T) {
	page, clipboard, now := &form{}, make(slowClipboard), time.Now()
	c := New(&prefs.Settings{}, i18n.English, page)
	c.SystemClipboard = clipboard
	c.Focus("field")
	frame := func(text string, strokes ...widget.Stroke) {
		in := widget.Input{Now: now, Size: image.Pt(800, 600), DeviceScale: 1, Events: widget.Events{Text: text, Strokes: strokes}}
		c.Frame(c.TypeAhead(in), func() {
			c.Deliver()
			c.DescribeLayers(func() {})
		})
	}
	settle := func() {
		for c.Waiting() || len(c.typedAhead) > 0 {
			time.Sleep(time.Millisecond)
			frame("")
		}
	}
	control := func(key widget.Key) widget.Stroke { return widget.Stroke{Key: key, Control: true} }

	frame("a", control("v"), widget.Stroke{Key: widget.Enter})
	frame("c")
	clipboard <- "b"
	settle()
	if page.submitted != "ab" || page.field.Text() != "abc" {
		t.Fatalf("submitted %q and holds %q, want ab and abc", page.submitted, page.field.Text())
	}

	frame("", control("a"))
	frame("", control("x"))
	if page.field.Text() != "abc" {
		t.Error("the text was cut before the clipboard had it")
	}
	cut := <-clipboard
	settle()
	if cut != "abc" || page.field.Text() != "" {
		t.Errorf("cut %q and left %q", cut, page.field.Text())
	}
}
