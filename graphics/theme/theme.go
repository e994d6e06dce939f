// Package theme holds the colours of the window.
package theme

import (
	"image/color"

	"sanban/graphics/paint"
)

// Theme is a set of colours. Every ink is readable on every ground.
type Theme struct {
	// Grounds, from the back to the front.
	Page, Card, Well, Track color.NRGBA
	// Hover and Pressed are laid over any ground.
	Hover, Pressed color.NRGBA
	// Inks.
	Ink, Muted, Accent, Warning, Danger color.NRGBA
	// Disabled is the ink of controls that cannot be used.
	Disabled color.NRGBA
	// Primary fills the main button, and OnPrimary is its ink.
	Primary, PrimaryHover, OnPrimary color.NRGBA
	// Selected is the ground of what is chosen.
	Selected color.NRGBA
	// Line draws borders, and Veil dims what lies under a dialog.
	Line, Veil color.NRGBA
}

// Light returns the theme of warm paper.
func Light() Theme {
	return Theme{
		Page: paint.Hex(0xF4F1EA), Card: paint.Hex(0xFFFEFB), Well: paint.Hex(0xEBE7DE),
		Track: paint.Hex(0xE2DDD1),
		Hover: paint.Faded(paint.Hex(0x8A6D35), 0.1), Pressed: paint.Faded(paint.Hex(0x8A6D35), 0.2),
		Ink: paint.Hex(0x23272B), Muted: paint.Hex(0x5C6064), Accent: paint.Hex(0x176B5F),
		Warning: paint.Hex(0x8A5200), Danger: paint.Hex(0xAD3227), Disabled: paint.Hex(0xAAA89F),
		Primary: paint.Hex(0x1F7A6D), PrimaryHover: paint.Hex(0x18665B), OnPrimary: paint.Hex(0xFFFFFF),
		Selected: paint.Hex(0xDDEEE8),
		Line:     paint.Hex(0xDAD5C9), Veil: paint.Faded(paint.Hex(0x23272B), 0.42),
	}
}

// Dark returns the theme of charcoal.
func Dark() Theme {
	return Theme{
		Page: paint.Hex(0x1B1E22), Card: paint.Hex(0x262A30), Well: paint.Hex(0x16181C),
		Track: paint.Hex(0x394048),
		Hover: paint.Faded(paint.Hex(0xFFFFFF), 0.06), Pressed: paint.Faded(paint.Hex(0xFFFFFF), 0.12),
		Ink: paint.Hex(0xECEAE4), Muted: paint.Hex(0xAAB0B6), Accent: paint.Hex(0x66CDBB),
		Warning: paint.Hex(0xE8B25A), Danger: paint.Hex(0xF5948A), Disabled: paint.Hex(0x626971),
		Primary: paint.Hex(0x1F7A6D), PrimaryHover: paint.Hex(0x238375), OnPrimary: paint.Hex(0xFFFFFF),
		Selected: paint.Hex(0x213F3D),
		Line:     paint.Hex(0x3A4048), Veil: paint.Faded(paint.Hex(0x000000), 0.58),
	}
}
