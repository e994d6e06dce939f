package shell

import (
	"sanban/ai/review"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/school/puzzle"
	"sanban/cmd/internal/store"
	"sanban/logic"
	"sanban/logic/record"
)

// Routes are the ways from one area into another, because no area imports
// another. Package screen fills them in.
type Routes struct {
	// Board shows the game on the board, which there must be.
	Board func()
	// Start begins a game at once.
	Start func(game logic.Game, setup prefs.Setup)
	// NewGame asks who plays, from a position or with nil from the start.
	NewGame func(game logic.Game, from *record.Node)
	// Study and Resume put a record, or a stored game, on the board. They ask
	// before leaving a game in progress. Study then calls opened, if it is set.
	Study  func(rec *record.Record, opened func())
	Resume func(rec *record.Record)
	Editor func(from logic.Position)

	// Opponent returns the seat of the AI that a setup would meet.
	Opponent func(game logic.Game, setup prefs.Setup) string
	// OwnLevel shows the player's level and its history.
	OwnLevel func(game logic.Game)

	// Review shows the review of the line of rec that runs through at.
	Review func(rec *record.Record, at *record.Node)
	// ReviewGames offers to review stored games in one go.
	ReviewGames func(games []store.Summary)

	Rules  func(game logic.Game)
	Course func(game logic.Game)
	// Lesson opens the lesson that explains a theme of the review.
	Lesson func(game logic.Game, theme review.Theme)
	// Retry poses the mistakes of a review.
	Retry func(mistakes []review.Judgement)
	// Puzzles poses a game's puzzles of a theme, or with "" shows all there are.
	Puzzles    func(game logic.Game, theme review.Theme)
	HasPuzzles func(game logic.Game, theme review.Theme) bool
	// Problems poses the player's own problems.
	Problems func(problems puzzle.Collection)

	MyGames     func()
	OpenRecord  func()
	PasteRecord func()
	SaveRecord  func(rec *record.Record)
	CopyRecord  func(rec *record.Record)

	// Scratch is Study for moves that are only tried, which My games does not keep.
	Scratch func(rec *record.Record, opened func())
	// StudyAt is Study at a node of the record. OpenStored opens one of My games
	// where it reaches a position, or with nil where it was left.
	StudyAt    func(rec *record.Record, at *record.Node)
	OpenStored func(id string, at logic.Position)
	// Drill and EditHeaders are for the record on the board.
	Drill       func()
	EditHeaders func()

	Settings func()
	// AddEngine asks for an outside engine, and calls saved when it has been kept.
	AddEngine func(game logic.Game, saved func(prefs.Engine))
}
