package learn

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/logic"
)

// TutorialAnswers returns the move that each step of Tricolor's tutorial wants.
func TutorialAnswers(c *shell.Context) []logic.Move {
	var answers []logic.Move
	for _, step := range tricolorTutorial(c) {
		answers = append(answers, step.answer)
	}
	return answers
}
