package advice

import (
	"os"
	"slices"
	"strings"
	"testing"

	"sanban/ai/review"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/store"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
)

// losesACorner ends with White's b2, which opens a1.
const losesACorner = "e6 d6 c4 d3 c2 d2 c5 b6 c6 d7 c3 b2"

func gameOf(t *testing.T, game logic.Game, id, moves string) *record.Record {
	t.Helper()
	rec := record.New(game.Start())
	rec.Session = &record.Session{ID: id, Seats: [2]string{"level:3", play.Human}, Cursor: rec.Root}
	for move := range strings.FieldsSeq(moves) {
		if _, err := rec.End().Append(logic.Move(move)); err != nil {
			t.Fatal(err)
		}
	}
	return rec
}

func open(t *testing.T, dir string) (*Reviews, *store.Store) {
	st := store.Open(dir)
	reviews := NewReviews(st, &prefs.Settings{ReviewEffort: prefs.EffortOf(review.Quick)})
	t.Cleanup(func() {
		reviews.Close()
		st.Close()
	})
	return reviews, st
}

func await[T any](t *testing.T, work *job.Job[T]) T {
	t.Helper()
	work.Wait()
	result, ok := work.Result()
	if !ok {
		t.Fatal(work.Err())
	}
	return result
}

func TestAReviewOfVersion1Opens(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/version1")); err != nil {
		t.Fatal(err)
	}
	reviews, st := open(t, dir)
	rec := gameOf(t, reversi.Game{}, "a", losesACorner)
	found := await(t, reviews.Find(SubjectOf(rec, rec.End())))
	if found.Report == nil || found.Effort != review.Quick {
		t.Fatalf("found %+v", found)
	}
	if last := found.Moves[11]; last.Verdict != review.Blunder || last.Reason.String() != "gives up the a1 corner" {
		t.Errorf("b2 is a %s that %s", last.Verdict, last.Reason)
	}
	if shorter := await(t, reviews.Find(SubjectOf(rec, rec.End().Parent))); shorter.Report != nil {
		t.Error("the review fits other moves")
	}
	st.Archive(rec)
	faults := await(t, reviews.Digests(st.Games()))["a"].Faults
	if !slices.ContainsFunc(faults, func(f Fault) bool { return f.Ply == 12 && f.Side == logic.Second && f.Theme == "x-square" }) {
		t.Errorf("the digest has %+v", faults)
	}
}

func TestCancellingABatchKeepsTheReviewsThatEnded(t *testing.T) {
	reviews, st := open(t, t.TempDir())
	st.Archive(gameOf(t, reversi.Game{}, "a", "f5 d6"))
	st.Archive(gameOf(t, shogi.Game{}, "b", "7g7f 3c3d"))
	games := st.Games()
	first, cancelled := make(chan Subject), make(chan struct{})
	reviews.Finished = func(s Subject, _ *review.Report) {
		first <- s
		<-cancelled
	}
	batch := reviews.ReviewAll(games)
	ended := <-first
	batch.Cancel()
	close(cancelled)
	batch.Wait()
	if side, alone := ended.LoneHuman(); side != logic.Second || !alone || ended.ID != games[0].ID {
		t.Errorf("the first review is of %+v", ended)
	}
	if digests := await(t, reviews.Digests(games)); len(digests) != 1 {
		t.Errorf("%d reviews are kept", len(digests))
	}

	reviews.Finished = nil
	tally := await(t, reviews.ReviewAll(append(games, store.Summary{ID: "gone", Line: "gone", Plies: 1})))
	if tally.Reviewed != 1 || tally.Skipped != 1 || len(tally.Failures) != 1 {
		t.Errorf("the second batch gives %+v", tally)
	}
}

func TestHabitsComeByFrequencyAndThenByCost(t *testing.T) {
	digest := Digest{Faults: []Fault{
		{Ply: 1, Theme: "wall", Loss: 0.1}, {Ply: 2, Side: logic.Second, Theme: "wall", Loss: 0.9}, {Ply: 3, Loss: 0.9},
		{Ply: 5, Theme: "corner", Loss: 0.5}, {Ply: 7, Theme: "tempo", Loss: 0.1}, {Ply: 9, Theme: "tempo", Loss: 0.1},
	}}
	var themes []review.Theme
	for _, habit := range digest.Habits(logic.First) {
		themes = append(themes, habit.Theme)
	}
	if want := []review.Theme{"tempo", "corner", "wall"}; !slices.Equal(themes, want) {
		t.Errorf("got %v, want %v", themes, want)
	}
}

func TestShogisPhasesFollowThePiecesInPlay(t *testing.T) {
	for position, want := range map[string]Phase{
		"lnsgkg1nl/1r5s1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL b Bb 5":               Opening,
		"lnsgkg1nl/1r7/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL b BSb 5":                Middlegame,
		"ln1g3+Rl/1k2+N4/p1p5p/5G1p1/1p1p5/2P3P1P/PPSPP1N2/2GK1+l3/LN3P1r1 w 2B2SPgs3p 86": Endgame,
	} {
		pos, err := shogi.Game{}.Parse(position)
		if err != nil {
			t.Fatal(err)
		}
		if got := phaseByPieces(pos.Board(), 5); got != want {
			t.Errorf("%s is in phase %d, want %d", position, got, want)
		}
	}
}
