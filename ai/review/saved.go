package review

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"sanban/ai"
	"sanban/ai/internal/motif"
	"sanban/logic"
)

// errOtherGame means that a saved review is of other moves than those given.
var errOtherGame = errors.New("the review is of another game")

const savedVersion = 1

// savedReview holds what the engine found. Verdicts and reasons follow from that
// at little cost, so they are not stored and have no language.
type savedReview struct {
	Version int         `json:"version"`
	Start   string      `json:"start,omitempty"`
	Moves   []savedMove `json:"moves"`
	Last    savedLine   `json:"last"`
}

type savedMove struct {
	Played savedLine `json:"played"`
	// Best is left out if it is the line played.
	Best    savedLine `json:"best,omitzero"`
	Praised bool      `json:"praised,omitempty"`
}

type savedLine struct {
	Moves string       `json:"moves,omitempty"`
	Kind  ai.ScoreKind `json:"kind,omitempty"`
	Score float64      `json:"score"`
	Depth int          `json:"depth,omitempty"`
}

func saveLine(line ai.Line) savedLine {
	moves := make([]string, len(line.Moves))
	for i, move := range line.Moves {
		moves[i] = string(move)
	}
	return savedLine{strings.Join(moves, " "), line.Score.Kind, line.Score.Value, line.Depth}
}

// from returns the line, and whether all of it is legal from pos.
func (s savedLine) from(pos logic.Position) (ai.Line, bool) {
	line := ai.Line{Score: ai.Score{Kind: s.Kind, Value: s.Score}, Depth: s.Depth}
	for move := range strings.FieldsSeq(s.Moves) {
		line.Moves = append(line.Moves, logic.Move(move))
	}
	return line, len(motif.Walk(pos, line.Moves)) == len(line.Moves)
}

// Save returns the review as versioned JSON, for Guide.Restore.
func (r *Report) Save() ([]byte, error) {
	saved := savedReview{Version: savedVersion, Last: saveLine(ai.Line{Score: r.last})}
	for _, j := range r.Moves {
		move := savedMove{Played: saveLine(j.Played), Praised: j.Praised()}
		if firstMove(j.Best) != j.Move {
			move.Best = saveLine(j.Best)
		}
		saved.Moves = append(saved.Moves, move)
	}
	if len(r.Moves) > 0 {
		saved.Start = r.Moves[0].Before.String()
	}
	return json.Marshal(saved)
}

// Restore rebuilds a saved review of the moves that led to end, without an
// engine. A review of other moves is an error.
func (g Guide) Restore(data []byte, end logic.Position) (*Report, error) {
	var saved savedReview
	if err := json.Unmarshal(data, &saved); err != nil {
		return nil, fmt.Errorf("the review is damaged: %w", err)
	}
	if saved.Version != savedVersion {
		return nil, fmt.Errorf("the review has version %d, and this program reads version %d", saved.Version, savedVersion)
	}
	positions := positionsUpTo(end)
	if len(saved.Moves) != len(positions)-1 || len(saved.Moves) > 0 && saved.Start != positions[0].String() {
		return nil, errOtherGame
	}
	moves := make([]Judgement, len(saved.Moves))
	for i, s := range saved.Moves {
		before, move := positions[i+1].Previous()
		played, playedLegal := s.Played.from(before)
		best, bestLegal := s.Best.from(before)
		if firstMove(played) != move {
			return nil, errOtherGame
		}
		if !playedLegal || !bestLegal {
			return nil, fmt.Errorf("the review is damaged: a line at move %d is not legal", i+1)
		}
		moves[i] = g.compare(before, played, best)
		if s.Praised {
			moves[i].Praise = mainReason(g.Merits(before, played))
		}
	}
	return g.report(moves, end, ai.Score{Kind: saved.Last.Kind, Value: saved.Last.Score}), nil
}
