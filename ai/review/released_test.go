package review

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Programs compare a Reason's Kind with these constants. The motifs cannot import
// them, so rewording a sentence there would silently stop it from matching.
func TestTheMotifsStillSayEachReleasedSentence(t *testing.T) {
	paths, err := filepath.Glob("../internal/motif/*/*.go")
	if err != nil {
		t.Fatal(err)
	}
	var source strings.Builder
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		source.Write(text)
	}
	for _, kind := range []ReasonKind{
		WipedOut, GivesCorner, MissedCorner, WinToLoss, WinToDraw, DrawToLoss, CostsStones, ForcesPass,
		NoSafeMove, OneSafeMove, OpensMoves, GivesAwayToken, PerpetualCheck, MissedDeclaration, MissedMate,
		AllowsMate, AllowsRepetition, LosesPiece, BadTrade, LosesMaterial, MissedPiece, AllowsPromotion,
	} {
		if !strings.Contains(source.String(), strconv.Quote(string(kind))) {
			t.Errorf("no motif says %q", kind)
		}
	}
}
