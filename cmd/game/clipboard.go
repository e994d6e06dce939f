package main

import (
	"github.com/atotto/clipboard"

	"sanban/cmd/game/internal/screen"
)

type systemClipboard struct{}

func (systemClipboard) Read() (string, error) {
	if clipboard.Unsupported {
		return "", screen.ErrNoClipboard
	}
	// The helper programs fail when the clipboard holds no text.
	text, _ := clipboard.ReadAll()
	return text, nil
}

func (systemClipboard) Write(text string) error {
	if clipboard.Unsupported {
		return screen.ErrNoClipboard
	}
	return clipboard.WriteAll(text)
}
