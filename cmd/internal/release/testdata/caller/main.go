// Command caller uses the released functions that name an internal type, in the
// only way that another module can: without ever naming that type.
package main

import (
	"context"
	"fmt"
	"log"

	"sanban/ai"
	"sanban/ai/reversiai"
	"sanban/ai/tricolorai"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/tricolor"
)

func main() {
	discs, isReversi := reversi.Discs(reversi.Game{}.Start())
	var own, other uint64 = discs.Own, discs.Other
	fmt.Printf("%t %#x %#x %d\n", isReversi, own, other, discs.Empties())

	appraiser, err := reversiai.NewAppraiser(nil, 1<<20)
	if err != nil {
		log.Fatal(err)
	}
	const f5 = 37
	var square int
	var score float64
	square, score = appraiser.Best(discs, discs.Moves()&(1<<f5), 2)
	fmt.Println(reversi.MoveAt(square), -64 < score && score < 64)

	start := tricolor.Game{}.Start()
	run, isTricolor := tricolor.Run(start)
	var corner logic.Move = tricolor.Name(0)
	fmt.Println(isTricolor, len(run), run.Over(), corner)

	var engine *tricolorai.Engine = tricolorai.NewWithWeights(ai.Options{}, nil)
	info, err := engine.Search(context.Background(), start, ai.Limits{Depth: 1}, nil)
	if err != nil {
		log.Fatal(err)
	}
	_, err = start.Play(info.Move())
	fmt.Println(err == nil)
}
