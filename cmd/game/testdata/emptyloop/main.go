// Command emptyloop is the least that an Ebitengine window can do: the
// yardstick for the cost of a waiting game.
package main

import (
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

type empty struct{ drawn bool }

func (*empty) Update() error { return nil }

func (e *empty) Draw(screen *ebiten.Image) {
	if !e.drawn {
		screen.Fill(color.White)
		e.drawn = true
	}
}

func (*empty) Layout(width, height int) (int, int) { return width, height }

func main() {
	ebiten.SetWindowSize(1180, 780)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(&empty{}); err != nil {
		log.Fatal(err)
	}
}
