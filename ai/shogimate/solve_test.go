package shogimate

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"sanban/ai"
	"sanban/internal/fixture"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
)

// endless is beyond the solver: a bare king against a full hand.
const endless = "4k4/9/9/9/9/9/9/9/9 b B4G2S9P2rb2s4n4l9p 1"

func position(tb testing.TB, sfen, moves string) logic.Position {
	tb.Helper()
	pos, err := shogi.Game{}.Parse(sfen)
	for move := range strings.FieldsSeq(moves) {
		if err == nil {
			pos, err = pos.Play(logic.Move(move))
		}
	}
	if err != nil {
		tb.Fatal(sfen, err)
	}
	return pos
}

func mustSolve(tb testing.TB, pos logic.Position) ai.Info {
	tb.Helper()
	info, err := Solve(&afterPolls{tb.Context(), 20_000}, pos, nil)
	if err != nil {
		tb.Fatal(pos, err)
	}
	return info
}

// checkLine plays a mate through the rules.
func checkLine(tb testing.TB, start logic.Position, info ai.Info) {
	tb.Helper()
	line, pos := info.Best(), start
	for i, move := range line.Moves {
		var err error
		pos, err = pos.Play(move)
		if err != nil || i%2 == 0 && !pos.Board().Check {
			tb.Fatalf("%s: move %d of %v is illegal or no check: %v", start, i+1, line.Moves, err)
		}
	}
	if pos.Outcome() != (logic.Outcome{Result: logic.Win(start.Turn()), Ending: logic.ByCheckmate}) {
		tb.Fatalf("%s: %v does not mate", start, line.Moves)
	}
	if plies := int(line.Score.Value); len(line.Moves) > plies || IsShortest(info) && len(line.Moves) != plies {
		tb.Fatalf("%s: %v is not a mate in %d", start, line.Moves, plies)
	}
}

func TestKnownAnswers(t *testing.T) {
	// The quickest mate starts with the check that these moves repeat.
	const checked, round = "9/9/9/9/9/4s3B/8+r/7K1/8r b - 2", "2h3h 1g5g 3h2h 5g1g "
	for name, test := range map[string]struct {
		sfen, moves string
		plies       int
		first       logic.Move
	}{
		"gold on the head":          {sfen: "4k4/9/4P4/9/9/9/9/9/9 b G 1", plies: 1, first: "G*5b"},
		"second player":             {sfen: "9/9/9/9/9/9/4p4/9/4K4 w g 1", plies: 1, first: "G*5h"},
		"classic three-mover":       {sfen: "3sks3/9/4S4/9/9/8B/9/9/9 b S 1", plies: 3, first: "1f5b+"},
		"no checks":                 {sfen: "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"},
		"no king to mate":           {sfen: "9/9/9/9/9/9/9/9/4K4 b G 1"},
		"only a pawn drop mates":    {sfen: "7nk/7p1/9/7N1/9/9/9/9/9 b P 1"},
		"a pushed pawn mates":       {sfen: "7nk/7p1/8P/7N1/9/9/9/9/9 b - 1", plies: 1},
		"only perpetual check":      {sfen: "4k4/9/9/9/9/9/9/9/9 b R 1"},
		"perpetual check, blocked":  {sfen: "4k4/9/9/9/9/9/9/9/9 b Rr2b4g4s4n4l18p 1"},
		"two bishops chase in vain": {sfen: "4k4/9/9/9/9/9/9/9/9 b 2B 1"},
		"distant check":             {sfen: "8k/6G2/8G/9/9/9/9/9/R8 b - 1", plies: 1},
		"a futile block counts":     {sfen: "8k/7pp/9/9/9/9/9/9/R8 b p 1", plies: 3},
		"a check given twice":       {sfen: checked, moves: round + "2h3h 1g5g 3h2h", plies: 3, first: "5g1g"},
		"a check given three times": {sfen: checked, moves: round + round + "2h3h 1g5g 3h2h", plies: 5},
	} {
		t.Run(name, func(t *testing.T) {
			pos := position(t, test.sfen, test.moves)
			info := mustSolve(t, pos)
			if test.plies == 0 {
				if info.Best().Score.Kind != ai.NoMate || info.Move() != "" {
					t.Fatalf("got %+v, want no mate", info)
				}
				return
			}
			if !IsShortest(info) || len(info.Best().Moves) != test.plies || test.first != "" && info.Move() != test.first {
				t.Fatalf("got %+v, want mate in %d", info, test.plies)
			}
			checkLine(t, pos, info)
		})
	}
}

func TestMatesFromGames(t *testing.T) {
	for _, row := range fixture.Table(t, fixture.Outside(t, "shogi/mates.tsv")) {
		pos := position(t, row["position"], "")
		info := mustSolve(t, pos)
		checkLine(t, pos, info)
		if most, _ := strconv.Atoi(row["plies"]); !IsShortest(info) || len(info.Best().Moves) > most {
			t.Errorf("%s: got %+v, want at most %d plies", pos, info, most)
		}
	}
}

func TestEveryInterruptionTellsTheTruth(t *testing.T) {
	const plies = 7
	pos := position(t, "4k4/9/9/9/9/9/9/9/9 b 2R 1", "")
	truthful := func(info ai.Info) {
		line := info.Best()
		switch {
		case line.Score.Kind == ai.Mate && line.Score.Value >= plies && IsShortest(info) == (line.Depth == plies):
			checkLine(t, pos, info)
		case line.Score.Kind != ai.Unknown || line.Depth >= plies || info.Move() != "":
			t.Fatalf("got %+v for a mate in %d", info, plies)
		}
	}
	for polls, done := 0, false; !done; polls++ {
		info, err := Solve(&afterPolls{t.Context(), polls}, pos, truthful)
		if err != nil || polls > 1000 {
			t.Fatal(polls, err)
		}
		truthful(info)
		done = IsShortest(info)
	}
}

func TestADeadlineGivesUnknown(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if info, err := Solve(ctx, position(t, endless, ""), nil); err != nil || info.Best().Score.Kind != ai.Unknown {
		t.Errorf("got %+v, %v", info, err)
	}
}

func TestRefusals(t *testing.T) {
	if _, err := Solve(t.Context(), position(t, "4k4/9/4P4/9/9/9/9/9/9 b G 1", "G*5b"), nil); !errors.Is(err, ai.ErrGameOver) {
		t.Errorf("a finished game gave %v", err)
	}
	if _, err := Solve(t.Context(), reversi.Game{}.Start(), nil); err == nil {
		t.Error("Reversi was accepted")
	}
}
