package review

import (
	"slices"
	"strings"
	"testing"

	"sanban/ai"
	"sanban/ai/internal/motif"
	"sanban/internal/fixture"
	"sanban/logic"
	"sanban/logic/shogi"
)

// Each row of the table gives lines with the sentence that is their main reason,
// or with no sentence, lines of which its kind does not hold at all. A row
// without a line played asks for the merits of the best one.
func TestEveryShogiKindHoldsWhereTrueAndOnlyThere(t *testing.T) {
	guide := Shogi()
	holds, fails := map[Theme]bool{}, map[Theme]bool{}
	for _, row := range fixture.Table(t, "testdata/shogi.tsv") {
		t.Run(row["kind"]+"/"+row["case"], func(t *testing.T) {
			theme, pos := Theme(row["kind"]), position(t, shogi.Game{}, row["position"], row["moves"])
			best := lineOf(t, pos, row["best"])
			reasons := guide.Merits(pos, best)
			if row["played"] != "" {
				j := Judgement{Before: pos, Played: lineOf(t, pos, row["played"]), Best: best}
				j.Drop = guide.compare(pos, j.Played, best).Drop
				reasons = guide.faults(j)
			}
			if row["sentence"] == "" {
				fails[theme] = true
				if i := slices.IndexFunc(reasons, func(r Reason) bool { return r.Theme == theme }); i >= 0 {
					t.Errorf("said %q", Wording{}.Reason(reasons[i]))
				}
				return
			}
			holds[theme] = true
			reason := mainReason(reasons)
			if got := (Wording{}).Reason(reason); reason.Theme != theme || got != row["sentence"] {
				t.Errorf("got %s %q, want %q", reason.Theme, got, row["sentence"])
			}
			checkReason(t, guide, pos, reason)
		})
	}
	for _, term := range guide.Terms() {
		if !holds[term.Theme] || !fails[term.Theme] {
			t.Errorf("%s: holds somewhere %v, fails somewhere %v", term.Theme, holds[term.Theme], fails[term.Theme])
		}
	}
}

// checkReason checks what any reason promises: a term, a legal line, squares on
// the board, and a sentence with nothing left unfilled.
func checkReason(t *testing.T, guide Guide, pos logic.Position, reason Reason) {
	t.Helper()
	sentence := Wording{}.Reason(reason)
	if guide.Term(reason.Theme).Definition == "" || strings.Contains(sentence, "{") || strings.Contains(sentence+" ", "  ") {
		t.Errorf("%s: %s is worded %q", pos, reason.Theme, sentence)
	}
	if len(reason.Moves) == 0 || len(motif.Walk(pos, reason.Moves)) != len(reason.Moves) {
		t.Errorf("%s: %v does not show %q", pos, reason.Moves, sentence)
	}
	if slices.ContainsFunc(reason.Squares, func(s Square) bool { return s.Index < 0 || s.Index >= len(pos.Board().Cells) }) {
		t.Errorf("%s: %q marks %v", pos, sentence, reason.Squares)
	}
}

// Random lines are nothing like an engine's, and so reach the corners of every
// rule: lines of one move, boards without a king, games that end.
func TestShogiReasonsAreWellFormedOnAnyLines(t *testing.T) {
	guide := Shogi()
	for seed, start := range []string{"", "", "4k4/9/4P4/9/9/9/9/9/9 b RBGSNLPrbgsnlp 1", "9/2g6/9/9/9/9/4p4/9/4K4 b Srg 1"} {
		pos := position(t, shogi.Game{}, start, "")
		dice := ai.Dice(pos, uint64(seed))
		wander := func(pos logic.Position) (line ai.Line) {
			for plies := 1 + dice.IntN(9); plies > 0 && !pos.Outcome().Over(); plies-- {
				legal := pos.Legal()
				captures := slices.DeleteFunc(slices.Clone(legal), func(m logic.Move) bool {
					return pos.Board().Cells[motif.Step{Move: m, Before: pos}.Target()].Kind == logic.Empty
				})
				if len(captures) > 0 && dice.IntN(2) == 0 {
					legal = captures
				}
				move := legal[dice.IntN(len(legal))]
				line.Moves, pos = append(line.Moves, move), motif.Walk(pos, []logic.Move{move}).End()
			}
			return line
		}
		for ply := 0; ply < 150 && !pos.Outcome().Over(); ply++ {
			j := Judgement{Before: pos, Played: wander(pos), Best: wander(pos), Drop: float64(dice.IntN(1500))}
			for _, reason := range slices.Concat(guide.faults(j), guide.Merits(pos, j.Best), guide.applied(guide.motifs.Threats, pos, j.Best)) {
				checkReason(t, guide, pos, reason)
			}
			pos = motif.Walk(pos, j.Played.Moves[:1]).End()
		}
	}
}

func TestTheEngineFindsTheRealCauseInShogi(t *testing.T) {
	game, r := reviewerOf("shogi", 0)
	r.Limits.Depth = 8
	fork, err := r.Judge(t.Context(), position(t, game, "l6nl/1rg2k1+P1/2ns2p2/p1p1pp3/1p6p/P1P1PPP2/1PS+p2N1P/5KSp1/LNG2G2L b BGSPrb 75", ""), "2b2a")
	want := "loses a gold to a fork: a bishop dropped on 5g attacks both the king on 4h and the gold on 7i"
	if got := (Wording{}).Reason(fork.Reason); err != nil || got != want {
		t.Errorf("got %q, %v", got, err)
	}
	taken, err := r.Judge(t.Context(), position(t, game, "l4r1nl/2kg2g2/2ns3p1/p1pp2p1p/4pS3/PpPP1PP1P/1PS1PS1R1/1KGG5/LN6L b Bbn2p 63", ""), "7g8f")
	if err != nil || taken.Reason.Kind == NoReason || slices.ContainsFunc(r.Guide.faults(taken), func(r Reason) bool { return r.Kind == MissedPiece }) {
		t.Errorf("a move that takes the pawn %s: %v", taken.Reason, err)
	}
}

func TestAGiftIsAMistakeAtAnyScore(t *testing.T) {
	game, r := reviewerOf("shogi", 3000)
	for name, test := range map[string]struct {
		position, moves string
		move            logic.Move
		piece           logic.Kind
	}{
		"a gold, a bishop down": {"", "7g7f 3c3d 7i6h 2b8h+ 6h7g 8h8i", "6i7i", logic.Gold},
		"and then a rook":       {"", "7g7f 3c3d 7i6h 2b8h+ 6h7g 8h8i 6i7i 8i7i", "2h7h", logic.Rook},
		"six pieces up":         {"2sgkgs2/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1", "4a3b 7g7f 6a7b", "8h3c+", logic.Bishop},
	} {
		j, err := r.Judge(t.Context(), position(t, game, test.position, test.moves), test.move)
		if err != nil || !j.Serious() || j.Reason.Piece != test.piece {
			t.Errorf("%s: %s, %q, %v", name, j.Verdict, j.Reason, err)
		}
	}
}
