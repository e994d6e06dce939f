package main

import (
	"errors"

	"github.com/atotto/clipboard"
)

var errNoClipboard = errors.New("copying and pasting need one of the programs xclip, xsel or wl-clipboard")

type systemClipboard struct{}

func (systemClipboard) Read() (string, error) {
	if clipboard.Unsupported {
		return "", errNoClipboard
	}
	// The helper programs fail when the clipboard holds no text.
	text, _ := clipboard.ReadAll()
	return text, nil
}

func (systemClipboard) Write(text string) error {
	if clipboard.Unsupported {
		return errNoClipboard
	}
	return clipboard.WriteAll(text)
}
