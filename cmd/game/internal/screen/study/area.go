// Package study is the pages for records: My games, and opening, pasting and
// saving them.
package study

import (
	"sanban/cmd/internal/library"
	"sanban/cmd/internal/session"
)

// Area is what the pages of study work on.
type Area struct {
	Game    *session.Session
	Library *library.Library
}
