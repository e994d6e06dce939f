package shogi

import (
	"sanban/ai/internal/motif"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// ending tells of a line that the rules end, and marks the king that it concerns.
func ending(f motif.Finding, path motif.Path, side logic.Side) motif.Finding {
	f.Line, f.Weight = path, motif.Decisive
	if king := shogiboard.Of(path[0].Before).King(side); king != shogiboard.NoSquare {
		f.Squares = cells(king)
	}
	return f
}

func perpetualCheck(e mistake) motif.Finding {
	opponent := e.Before.Turn().Other()
	if e.Played.End().Outcome() != (logic.Outcome{Result: logic.Win(opponent), Ending: logic.ByPerpetualCheck}) {
		return motif.Finding{}
	}
	return ending(motif.Finding{Kind: perpetual, Sentence: "loses by perpetual check"}, e.Played, opponent)
}

func allowsRepetition(e mistake) motif.Finding {
	if e.Played.End().Outcome().Ending != logic.ByRepetition {
		return motif.Finding{}
	}
	return ending(motif.Finding{Kind: repetition, Sentence: "allows a draw by repetition"}, e.Played, e.Before.Turn().Other())
}

func missedDeclaration(e mistake) motif.Finding {
	if e.Best[0].Move != logic.Declare {
		return motif.Finding{}
	}
	return ending(motif.Finding{Kind: declaration, Sentence: "missed a win by declaration"}, e.Best, e.Before.Turn())
}

func declares(e choice) motif.Finding {
	return ending(motif.Finding{Kind: declaration, Sentence: "wins by declaration"}, e.Line, e.Before.Turn())
}
