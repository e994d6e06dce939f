package home

import (
	"sanban/ai"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/i18n"
	"sanban/graphics/paint"
)

// rung is how a level is presented on the ladder.
type rung struct {
	emblem widget.Icon
	// colour is the medal's, as 0xRRGGBB.
	colour uint32
	manner i18n.Key
}

// rungs climb from a seedling through a landscape to the sky. The sentences
// must hold in every game.
func rungs() [ai.Levels]rung {
	const green, blue, violet, gold = 0x3F8F4F, 0x2F77B0, 0x7155B0, 0xB07A16
	return [ai.Levels]rung{
		{"12 20 12 11|12 14 8 13.5 5.5 11 5 8 8.5 8.3 11 10.5 12 14|12 11 13 7.5 15.5 5.3 19 5 18.5 8 16 10.5 12 11|7 20 17 20", green, i18n.Key("Plays by feel, and overlooks a great deal.")},
		{"4.5 19.5 14 10|7 17 6 12.5 8 8 12.5 5.3 19.5 4.5 18.7 11.5 16 16 11.5 18 7 17", green, i18n.Key("Sees the obvious, but misses diagonals.")},
		{"o 12 12 2|o 12 6.4 3|o 17.3 10.3 3|o 15.3 16.5 3|o 8.7 16.5 3|o 6.7 10.3 3", green, i18n.Key("Plays sensibly, with frequent slips.")},
		{"12 3 7 10 9.5 10 5 17 19 17 14.5 10 17 10 12 3|12 17 12 21", blue, i18n.Key("Punishes plain mistakes, and makes a few.")},
		{"3 8 6 6 9 8 12 6 15 8 18 6 21 8|3 13 6 11 9 13 12 11 15 13 18 11 21 13|3 18 6 16 9 18 12 16 15 18 18 16 21 18", blue, i18n.Key("Steady. You will need a plan.")},
		{"2.5 19 9.5 6 13.5 13 16 9.5 21.5 19 2.5 19|7 11 9.5 12.5 11.7 10.3", blue, i18n.Key("Spots short tactics, and slips now and then.")},
		{"12 3 13 7.5 17 11 18 15 16.3 19 12 21 7.7 19 6 15 7 11 9 8.5 10 11 11.3 8 12 3", violet, i18n.Key("Reads several moves ahead.")},
		{"13.5 3 5.5 13.5 11.5 13.5 10.5 21 18.5 10.5 12.5 10.5 13.5 3", violet, i18n.Key("Seldom gives anything away.")},
		{"11 3.7 6.7 5.5 4 9.5 3.8 14 6.3 18.2 10.5 20.3 15 19.7 18.6 17 20.3 13 16.5 14.4 12.7 13.4 10.2 10.6 9.7 7 11 3.7", violet, i18n.Key("Turns a small edge into a win.")},
		{"12 3 14.6 9 21 9.6 16.2 13.9 17.6 20.3 12 17 6.4 20.3 7.8 13.9 3 9.6 9.4 9 12 3", gold, i18n.Key("Reads deep, and finishes precisely.")},
		{"o 12 12 4|12 2.5 12 5|12 19 12 21.5|2.5 12 5 12|19 12 21.5 12|5.3 5.3 7 7|17 17 18.7 18.7|5.3 18.7 7 17|17 7 18.7 5.3", gold, i18n.Key("Almost never lets a mistake pass.")},
		{"5 16 3.5 7 8.5 11 12 4.5 15.5 11 20.5 7 19 16 5 16|5.5 19.5 18.5 19.5", gold, i18n.Key("Holds nothing back.")},
	}
}

// medal draws a level's emblem in the middle of box.
func medal(c *shell.Context, box widget.Box, level, size int) {
	r, disc := rungs()[level-1], box.Centered(size, size)
	c.Fill(disc.Rectangle, disc.Dy(), paint.Hex(r.colour))
	c.Outline(disc.Inset(c.Px(2)), disc.Dy(), c.Px(1), paint.Faded(paint.Hex(0xFFFFFF), 0.45))
	c.Icon(disc, r.emblem, size*3/5, paint.Hex(0xFFFFFF))
}
