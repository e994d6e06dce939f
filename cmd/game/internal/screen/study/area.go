// Package study is the pages for records: My games with their insights, the
// opening drill, and opening, pasting and saving.
package study

import (
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/library"
	"sanban/cmd/internal/profile"
	"sanban/cmd/internal/school/deck"
	"sanban/cmd/internal/session"
)

// Area is what the pages of study work on.
type Area struct {
	Game    *session.Session
	Library *library.Library
	Results *profile.Log
	Reviews *advice.Reviews
	// Deck takes the moves that are missed in a drill.
	Deck *deck.Deck
}
