package main

import (
	"runtime"
	"strings"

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
	if runtime.GOOS == "windows" {
		text = forWindows(text)
	}
	return clipboard.WriteAll(text)
}

// forWindows ends each line with CRLF, as Windows specifies for its clipboard,
// and leaves out NUL, which would end the text.
func forWindows(text string) string {
	return strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n", "\x00", "").Replace(text)
}
