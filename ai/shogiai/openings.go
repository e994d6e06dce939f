package shogiai

import "sanban/ai"

// The openings that the engine can be asked to play: the rook stays on its
// side of the board, or ranges to one of four files.
const (
	StaticRook     ai.Opening = "static"
	CentralRook    ai.Opening = "central"
	FourthFileRook ai.Opening = "fourth-file"
	ThirdFileRook  ai.Opening = "third-file"
	OpposingRook   ai.Opening = "opposing"
)

// Openings lists the values of ai.Limits.Opening that the engine knows.
func Openings() []ai.Opening {
	return []ai.Opening{StaticRook, CentralRook, FourthFileRook, ThirdFileRook, OpposingRook}
}
