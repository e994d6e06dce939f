package play

import (
	"sanban/ai/review"
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/advice"
	"sanban/graphics/i18n"
	"sanban/logic"
)

// help returns the hint or threat that was asked for, if one was.
func (p *gamePage) help(c *shell.Context) (widget.Note, bool) {
	step, work := p.Advice.Help()
	running := work.Running()
	hint, ready := work.Result()
	n := widget.Note{Title: c.T("Hint"), Beside: widget.BesideAction("close-help", c.T("Close"), p.Advice.CloseHelp)}
	threat := widget.PlainAction("threat", c.T("Any threat?"), p.Advice.AskThreat)
	switch {
	case step == advice.NoStep || !running && !ready:
		return widget.Note{}, false
	case !ready:
		n.Title, n.Busy = c.T("Thinking"), true
	case step == advice.IdeaStep:
		n.Text = c.T(i18n.Key(p.look().Guide.Term(hint.Reason.Theme).Idea))
		n.Actions = []widget.Action{widget.PrimaryAction("more", c.T("Where?"), p.Advice.AskHint), threat}
	case step == advice.PlaceStep:
		n.Text = c.PlaceText(hint)
		n.Actions = []widget.Action{widget.PrimaryAction("more", c.T("Which move?"), p.Advice.AskHint), threat}
	case step == advice.MoveStep && len(hint.Line.Moves) > 0:
		n.Title, n.Text = c.T("Hint: %s", c.Notate(hint.Before, hint.Line.Moves[0])), c.Because(hint.Reason)
		if n.Text == "" {
			n.Text = c.T("It has no simple point. The line shows how play may go on.")
		}
		n.Actions, n.Link = []widget.Action{p.showWhy(c, hint), threat}, boardpane.LessonLink(c, hint.Before.Game(), hint.Reason.Theme)
	default:
		n.Title, n.Text = threatText(c, hint, p.Game.Table().Cursor().Position)
		n.Actions = []widget.Action{widget.PlainAction("more", c.T("Hint"), p.Advice.AskHint)}
		if hint.Reason.Kind != review.NoReason {
			n.Ink, n.Actions = c.Theme.Warning, append([]widget.Action{p.showWhy(c, hint)}, n.Actions...)
		}
	}
	return n, true
}

func threatText(c *shell.Context, threat review.Hint, pos logic.Position) (title, text string) {
	switch {
	case pos.Board().Check:
		return c.T("Check"), c.Join(c.T("Your king is attacked, and you must answer that first."), c.Because(threat.Reason))
	case threat.Reason.Kind == review.NoReason:
		return c.T("No threat found"), c.T("Even with a second move in a row, your opponent would win nothing at once.")
	default:
		return c.T("Threat: %s", c.Notate(threat.Before, threat.Line.Moves[0])),
			c.T("If you ignore it, your opponent has this move. It %s.", c.Review().Reason(threat.Reason))
	}
}

func (p *gamePage) showWhy(c *shell.Context, hint review.Hint) widget.Action {
	return widget.PrimaryAction("why", c.T("Show why"), func() {
		p.play(hint.Before, boardpane.LineOf(hint.Reason, hint.Line.Moves), boardpane.SquaresOf(hint.Reason))
	})
}

// helpMarks gives no more away than the step that has been reached.
func (p *gamePage) helpMarks() boardpane.Marks {
	step, work := p.Advice.Help()
	hint, ready := work.Result()
	if !ready || len(hint.Line.Moves) == 0 {
		return boardpane.Marks{}
	}
	move := boardpane.MarkedMove{Before: hint.Before, Move: hint.Line.Moves[0]}
	switch {
	case step == advice.PlaceStep:
		return boardpane.Marks{Area: hint.Area}
	case step == advice.MoveStep:
		return boardpane.Marks{Squares: boardpane.SquaresOf(hint.Reason), Better: move}
	case step == advice.ThreatStep && hint.Reason.Kind != review.NoReason:
		return boardpane.Marks{Squares: boardpane.SquaresOf(hint.Reason), Threat: move}
	default:
		return boardpane.Marks{}
	}
}
