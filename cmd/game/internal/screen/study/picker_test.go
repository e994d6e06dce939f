package study_test

import (
	"strings"
	"testing"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
)

func TestEnterOpensTheMatchEvenBeforeTheSearchHasEnded(t *testing.T) {
	p := pilot.New(t)
	p.PasteText(strings.Repeat("[Black \"North\"]\n1. f5 d6\n\n", 2000) + "[Black \"East\"]\n1. f5 f6\n")
	p.WantText("This file holds 2,001 games")
	p.Write("east")
	p.Press(widget.Enter)
	p.Until("the game", func() bool { return p.Table() != nil })
	p.WantMoves("f5 f6")
}
