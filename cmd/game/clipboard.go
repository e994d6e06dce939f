package main

import (
	"github.com/atotto/clipboard"

	"sanban/cmd/game/internal/screen/shell"
)

type systemClipboard struct{}

func (systemClipboard) Read() (string, error) {
	if clipboard.Unsupported {
		return "", shell.ErrNoClipboard
	}
	// The helper programs fail when the clipboard holds no text.
	text, _ := clipboard.ReadAll()
	return text, nil
}

func (systemClipboard) Write(text string) error {
	if clipboard.Unsupported {
		return shell.ErrNoClipboard
	}
	return clipboard.WriteAll(text)
}
