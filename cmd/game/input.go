package main

import (
	"image"
	"runtime"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"sanban/cmd/game/internal/widget"
)

// inputReader turns Ebitengine's input into the toolkit's.
type inputReader struct {
	// wheel gathers a touchpad's small turns into notches.
	wheel float64
	keys  []ebiten.Key
	// held is the key that repeats, next at repeatAt.
	held     ebiten.Key
	repeatAt time.Time

	composer  textinput.Composer
	editing   bool
	composing string
}

// read returns this tick's input. The input method is active while caret,
// the place where text is edited, is not empty.
func (r *inputReader) read(size image.Point, caret image.Rectangle) widget.Input {
	in := widget.Input{Now: time.Now(), Size: size, DeviceScale: deviceScale(), Pointer: image.Pt(ebiten.CursorPosition())}
	in.Held = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	in.Press = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	in.Release = inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	in.RightPress = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight)
	_, turn := ebiten.Wheel()
	r.wheel += turn
	in.Wheel = int(r.wheel)
	r.wheel -= float64(in.Wheel)

	handled := r.readText(&in, caret)
	if !handled {
		r.readKeys(&in)
	}
	return in
}

// readText reports whether an input method took the keys.
func (r *inputReader) readText(in *widget.Input, caret image.Rectangle) (handled bool) {
	if caret.Empty() {
		if r.editing {
			r.composer.Cancel()
			r.editing, r.composing = false, ""
		}
		in.Text = string(ebiten.AppendInputChars(nil))
		return false
	}
	r.editing = true
	r.composer.OnNewSession = func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: caret} }
	r.composer.OnComposition = func(c *textinput.Composition) { r.composing = c.Text() }
	r.composer.OnCommit = func(c *textinput.Commit) { in.Text += c.Text() }
	handled, err := r.composer.Update()
	if err != nil {
		in.Text = string(ebiten.AppendInputChars(nil))
	}
	// A click or the close button may end the editing, and what is on the screen must not vanish.
	if r.composing != "" && (in.Press || ebiten.IsWindowBeingClosed()) {
		r.composer.Confirm()
	}
	in.Composing = r.composing
	return handled
}

func (r *inputReader) readKeys(in *widget.Input) {
	const delay, interval = 400 * time.Millisecond, 50 * time.Millisecond
	r.keys = inpututil.AppendJustPressedKeys(r.keys[:0])
	if len(r.keys) > 0 {
		r.held, r.repeatAt = r.keys[len(r.keys)-1], in.Now.Add(delay)
	} else if !r.repeatAt.IsZero() && in.Now.After(r.repeatAt) && repeats(r.held) && ebiten.IsKeyPressed(r.held) {
		r.keys, r.repeatAt = append(r.keys, r.held), in.Now.Add(interval)
	}
	if len(r.keys) == 0 {
		return
	}
	down := func(keys ...ebiten.Key) bool {
		for _, key := range keys {
			if ebiten.IsKeyPressed(key) || inpututil.IsKeyJustReleased(key) {
				return true
			}
		}
		return false
	}
	// AltGr arrives as Control and Alt, and types characters.
	control := down(ebiten.KeyControlLeft, ebiten.KeyControlRight) && !down(ebiten.KeyAltRight)
	// Ebitengine names keys by their place, so a Caps Lock that acts as Control still
	// arrives as Caps Lock. It differs from a true one in that letters type nothing.
	control = control || down(ebiten.KeyCapsLock) && in.Text == ""
	if runtime.GOOS == "darwin" {
		control = down(ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
	}
	shift := down(ebiten.KeyShiftLeft, ebiten.KeyShiftRight)
	for _, key := range r.keys {
		if name := keyName(key, control, ebiten.KeyName(key)); name != "" {
			in.Strokes = append(in.Strokes, widget.Stroke{Key: name, Control: control, Shift: shift})
		}
	}
}

func repeats(key ebiten.Key) bool {
	switch key {
	case ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyTab:
		return true
	default:
		return false
	}
}

// keyName is given what the key types in the current layout.
func keyName(key ebiten.Key, control bool, typed string) widget.Key {
	named := map[ebiten.Key]widget.Key{
		ebiten.KeyEnter: widget.Enter, ebiten.KeyNumpadEnter: widget.Enter, ebiten.KeyEscape: widget.Escape,
		ebiten.KeyTab: widget.Tab, ebiten.KeySpace: widget.Space, ebiten.KeyBackspace: widget.Backspace,
		ebiten.KeyDelete: widget.Delete, ebiten.KeyArrowLeft: widget.Left, ebiten.KeyArrowRight: widget.Right,
		ebiten.KeyArrowUp: widget.Up, ebiten.KeyArrowDown: widget.Down, ebiten.KeyHome: widget.Home,
		ebiten.KeyEnd: widget.End, ebiten.KeyPageUp: widget.PageUp, ebiten.KeyPageDown: widget.PageDown, ebiten.KeyF1: widget.F1,
	}
	if name, ok := named[key]; ok || !control {
		return name
	}
	// A shortcut follows the keyboard's layout where that has Latin letters, and
	// otherwise the key's place on a US keyboard.
	switch {
	case len(typed) == 1:
		return widget.Key(strings.ToLower(typed))
	case key == ebiten.KeyComma:
		return ","
	default:
		return widget.Key(strings.ToLower(key.String()))
	}
}
