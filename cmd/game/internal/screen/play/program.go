package play

import (
	"strconv"
	"strings"
	"unicode"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
)

// unknownProgram asks before a stored game may start a program. The card may cut
// a long command short, so the answer is given in a dialog that shows all of it.
func (p *gamePage) unknownProgram(c *shell.Context, seat, command string) widget.Note {
	command = withVisibleControls(command)
	ask := func() {
		c.Open(&shell.Question{
			Title:  c.T("Run this program?"),
			Text:   command + "\n\n" + c.T("A program can do anything that you can on this computer. Run it only if you know it."),
			Action: c.T("Run it"),
			Yes: func() {
				p.Game.Allow(seat)
				p.Game.SetPaused(false)
			},
		})
	}
	return widget.Note{
		Title: c.T("Unknown engine"), Ink: c.Theme.Warning,
		Text: c.T("This game wants to run a program that is not in your settings:") + "\n" + command,
		Actions: []widget.Action{
			widget.PlainAction("run-program", c.T("Run it…"), ask),
			widget.PrimaryAction("replace", c.T("Replace it"), func() { p.AskToPlay(c, p.look(), p.Game.Table().Live()) }),
		},
	}
}

// withVisibleControls spells out the characters that could hide part of a command.
func withVisibleControls(command string) string {
	var visible strings.Builder
	for _, r := range command {
		if unicode.IsPrint(r) {
			visible.WriteRune(r)
		} else {
			visible.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return strings.Join(strings.Fields(visible.String()), " ")
}
