package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"sanban/logic"
	"sanban/logic/record"
)

func resigned(rec *record.Record) *record.Record {
	rec.End().Verdict = logic.Outcome{Result: logic.FirstWins, Ending: logic.ByResignation}
	return rec
}

func TestADeletedVariationStaysDeletedAfterARestart(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "games", "a.json"), text(newGame("a", 4)))
	s := open(t, dir)
	rec := must(s.Load("a"))
	rec.Root.Next().Children[1].Delete()
	s.SaveCurrent(rec)
	s.Close()

	s = open(t, dir)
	s.SaveCurrent(newGame("b", 1))
	wantGames(t, s, "a:4")
	wantFile(t, s.gamePath("a"), text(rec))
}

func TestAGameThatEndsAgainAfterARestartIsStoredOnce(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	s.SaveCurrent(resigned(newGame("a", 2)))
	s.Archive(s.Current())
	s.Flush()
	s.SaveCurrent(newGame("a", 4))
	s.Close()

	s = open(t, dir)
	s.Archive(resigned(s.Current()))
	wantGames(t, s, "a:4")
}

func TestAnUnchangedBoardTakesUpAnotherWindowsEdit(t *testing.T) {
	dir := t.TempDir()
	first, second := open(t, dir), open(t, dir)
	first.SaveCurrent(newGame("a", 4))
	first.Archive(first.Current())
	first.Close()
	must(second.Load("a"))
	second.Archive(newGame("a", 1))
	second.Close()
	wantGame(t, open(t, dir).Current(), newGame("a", 1))
}

func TestTheFirstReleasesAmbiguousFolderKeepsBothCopies(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/edit-reverted")); err != nil {
		t.Fatal(err)
	}
	const id = "20261225-171939-3ccilf7g"
	s := open(t, dir)
	s.SaveCurrent(newGame("b", 0))
	wantGames(t, s, id+"-2:3", id+":3")
	if strings.Contains(text(must(s.Load(id))), "bad line") || !strings.Contains(text(must(s.Load(id+"-2"))), "bad line") {
		t.Error("the edited copy and the earlier one are not both there")
	}
}

func TestCopiesOfAFinishedGameCountOnce(t *testing.T) {
	s := open(t, t.TempDir())
	id := NewID()
	for plies, name := range []string{id, id + "-2", "copied by hand"} {
		put(t, s.gamePath(name), text(resigned(newGame(id, plies+1))))
	}
	for _, game := range s.Games() {
		if game.Repeat != (game.ID != id) {
			t.Errorf("%s: Repeat is %v", game.ID, game.Repeat)
		}
	}
}

func TestOpeningARecordAgainAddsNoCopy(t *testing.T) {
	s := open(t, t.TempDir())
	for _, id := range []string{"a", "bb", "ccc", "dddd"} {
		rec := newGame(id, 4)
		rec.Session.Study = true
		if id == "ccc" {
			rec.End().Comment = "touched"
		}
		s.SaveCurrent(rec)
	}
	s.SaveCurrent(newGame("e", 0))
	wantGames(t, s, "ccc:4", "a:4")
}

func TestAGameCopiedInIsListedAndEditedUnderAnyName(t *testing.T) {
	names := []string{"who won?.json", "UP.JSON", ".hidden.json", "12:30.Json", "\x8a\xfb\x95\x88.json", strings.Repeat("長", 83) + ".json"}
	for _, name := range names {
		dir := t.TempDir()
		path := filepath.Join(dir, gamesFolder, name)
		put(t, filepath.Join(dir, gamesFolder, "._attributes.json"), "\x00\x05")
		content := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text(newGame("a", 3))))
		if os.WriteFile(path, []byte(content), fileMode) != nil {
			continue // This system has no such names.
		}
		s := open(t, dir)
		games := s.Games()
		if len(games) != 1 {
			t.Fatalf("%q gives the games %v", name, games)
		}
		rec := must(s.Load(games[0].ID))
		rec.Root.Comment = "edited"
		s.SaveCurrent(rec)
		s.Close()

		s = open(t, dir)
		s.SaveCurrent(newGame("b", 0))
		wantGames(t, s, games[0].ID+":3")
		wantFile(t, path, text(rec))
		wantProblems(t, s)
	}
}
