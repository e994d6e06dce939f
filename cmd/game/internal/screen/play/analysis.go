package play

import (
	"sanban/ai"
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/wording"
	"sanban/graphics/board"
	"sanban/graphics/paint"
	"sanban/logic"
)

// advise puts the live analysis on the board.
func (p *gamePage) advise(c *shell.Context, scene *board.Scene) {
	pos := p.Game.Table().Cursor().Position
	if !c.Settings.Analysis || scene.Before != nil {
		return
	}
	lines := p.Advice.Analysis().Lines
	for rank, line := range lines {
		if clicks := pos.Clicks(line.Moves[0]); len(clicks) == 1 && line.Depth > 0 {
			scene.Scores = append(scene.Scores, board.Score{
				Square: clicks[0].Index, Text: wording.Signed(line.Score.Value),
				Exact: line.Score.Kind == ai.Exact, Best: line.Score == lines[0].Score,
			})
		} else if line.Depth > 0 {
			boardpane.PointOut(scene, pos, line.Moves[0], rank)
		}
	}
}

// The colours of the two sides in bars and graphs.
const firstShade, secondShade = 0x2B2F34, 0xFBFAF6

func (p *gamePage) evaluationBar(c *shell.Context, box widget.Box) {
	chance := p.Advice.Chance()
	c.Fill(box.Rectangle, c.Px(6), paint.Hex(secondShade))
	share := box.Rectangle
	if height := int(float64(box.Dy()) * chance); p.flipped {
		share.Max.Y = share.Min.Y + height
	} else {
		share.Min.Y = share.Max.Y - height
	}
	c.Clipped(share, func() { c.Fill(box.Rectangle, c.Px(6), paint.Hex(firstShade)) })
	c.Outline(box.Rectangle, c.Px(6), c.Px(1), c.Theme.Disabled)
	c.Fill(box.Centered(12, 2).Rectangle, 0, c.Theme.Primary)
	c.Tip("chance", box, c.T("%s's winning chance: %d%%", p.sideName(c, logic.First), wording.Percent(chance)))
}
