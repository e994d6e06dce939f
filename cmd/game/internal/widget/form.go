package widget

import (
	"runtime"
	"slices"
	"time"
)

// The usual lengths, in points.
const (
	ControlHeight = 36
	Gap           = 8
	Margin        = 16
	CaptionWidth  = 92
)

// Muted returns the type of secondary text.
func (u *UI) Muted(size int) Type { return Type{Size: size, Color: u.Theme.Muted} }

// Labelled cuts a row off form, captions it, and returns the rest of the row.
func (u *UI) Labelled(form *Box, caption string) Box {
	row := form.Row(ControlHeight, Gap)
	u.Label(row.Left(CaptionWidth), caption, u.Muted(Body))
	return row
}

// Choice returns an option.
func Choice[T comparable](value T, label string) Option[T] {
	return Option[T]{Value: value, Label: label}
}

// ListRow makes a row of a list clickable, and pads it for its content.
func (u *UI) ListRow(id ID, row *Box, selected bool) bool {
	state := u.Use(id, *row)
	u.Highlight(*row, state, selected)
	u.Ring(*row, state)
	*row = row.Padded(10, 0)
	return state.Clicked
}

// WithControl names the shortcut of key with Control, as this system writes it.
func WithControl(key string) string {
	if runtime.GOOS == "darwin" {
		return "Cmd+" + key
	}
	return "Ctrl+" + key
}

// Seconds returns steps for DurationStepper.
func Seconds(values ...float64) []time.Duration {
	durations := make([]time.Duration, len(values))
	for i, value := range values {
		durations[i] = time.Duration(value*1000) * time.Millisecond
	}
	return durations
}

// DurationStepper moves *value along steps, which are sorted.
func (u *UI) DurationStepper(id ID, box Box, label string, value *time.Duration, steps []time.Duration) {
	at, _ := slices.BinarySearch(steps, *value)
	if step := u.Stepper(id, box, label, at > 0, at < len(steps)-1); step != 0 {
		*value = steps[at+step]
	}
}
