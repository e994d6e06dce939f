package codec

import "sanban/logic"

// CountLegal returns how many of the written moves can be played in turn from pos.
func CountLegal[Written any](pos logic.Position, moves []Written, resolve func(logic.Position, Written) (logic.Move, logic.Refusal)) int {
	for i, written := range moves {
		move, refusal := resolve(pos, written)
		if refusal != "" {
			return i
		}
		next, err := logic.Advance(pos, move)
		if err != nil {
			return i
		}
		pos = next
	}
	return len(moves)
}
