package study_test

import (
	"strings"
	"testing"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/logic/record"
)

// openClubGames pastes each of the club's games, and turns to My games.
func openClubGames(p *pilot.Pilot) {
	for game := range strings.SplitSeq(clubGames, "\n\n") {
		p.PasteText(game)
	}
	p.Shortcut("g")
	p.Until("the list", func() bool { return p.App.Library.Index().Complete })
	p.Elapse(0)
}

func wantGames(p *pilot.Pilot, count int, texts ...string) {
	p.TB.Helper()
	p.Until("the list", func() bool { return p.App.Library.Index().Complete })
	p.Elapse(0)
	if count > 0 && !p.Has(widget.ID("game").Sub(count-1)) || p.Has(widget.ID("game").Sub(count)) {
		p.TB.Fatalf("not %d games: %s", count, p.ScreenText())
	}
	for _, text := range texts {
		p.WantText(text)
	}
}

func TestMyGamesAreSearchedFilteredAndEdited(t *testing.T) {
	p := pilot.New(t)
	openClubGames(p)
	wantGames(p, 3, "Black wins 64–0", "2019-03-04 · Club night", "Tiger")
	p.Click("search")
	p.Write("ANN cy")
	wantGames(p, 1, "Cy – Ann", "1 of 3")
	p.Click("show-all")
	p.Choose("period", "2023")
	wantGames(p, 2)
	p.Choose("opening", "Cow")
	wantGames(p, 1, "Bob – Cy")
	p.Click("show-all")

	p.Choose("more", "Your name in records…")
	p.Write("bob")
	p.Click("accept")
	wantGames(p, 3, "Lost 0–64")
	p.Choose("result", "Lost")
	wantGames(p, 1)
	p.Click("edit/0", "player/0")
	p.Write("e")
	p.Click("date")
	p.Shortcut("a")
	p.Write("4 March")
	if p.Has("accept") {
		t.Error("a date without a year can be saved")
	}
	p.Shortcut("a")
	p.Write("2018/3/4")
	p.Click("accept")
	wantGames(p, 1, "Anne – Bob", "2018-03-04")
	p.Click("game/0")
	if rec := p.Table().Record(); rec.Players[0] != "Anne" || rec.Tag(record.TagDate) != "2018-03-04" || rec.Tag(record.TagEvent) != "Club night" {
		t.Errorf("the record has %v and %v", rec.Players, rec.Tags)
	}
}

func TestAnOpenedRecordIsListedOnceWhileItIsOnTheBoard(t *testing.T) {
	p := pilot.New(t)
	for range 2 {
		p.PasteText("f5 d6 c3 d3 c4")
		p.Shortcut("g")
		p.Click("back")
	}
	p = p.Restart()
	p.Shortcut("g")
	wantGames(p, 1, "Tiger")
}

func TestAShogiGameIsListedWithEachSidesNames(t *testing.T) {
	p := pilot.New(t)
	p.PasteText("position startpos moves 7g7f 3c3d 2g2f 4c4d 3i4h 8b4b 5i6h 5a6b 6h7h 6b7b 4i5h 7b8b 5g5f 7a7b 9g9f 4a5b")
	p.Shortcut("g")
	wantGames(p, 1, "☗ Static Rook · Boat    ☖ Fourth File Rook · Mino")
}

func TestThePlayersOfAGameOnTheBoardCanBeNamed(t *testing.T) {
	p := pilot.New(t)
	p.HotSeat("reversi")
	p.ClickMoves("f5 d6 c5 f4 e7 f6 g5 e6 e3")
	p.Shortcut("g")
	wantGames(p, 1, "Player 1 – Player 2")
	p.Click("edit/0", "player/1")
	p.Shortcut("a")
	p.Write("Dee")
	p.Click("accept")
	wantGames(p, 1, "Player 1 – Dee")
	p.Click("back")
	p.WantText("Dee")
}

func TestLibraryTour(t *testing.T) {
	pilot.Tour(t, func(p *pilot.Pilot, stop func(name string)) {
		openClubGames(p)
		stop("my-games")
		p.Click("edit/0")
		stop("headers")
		p.Press(widget.Escape)
		p.Choose("more", "Your name in records…")
		stop("own-names")
	})
}

func TestMonkeyInMyGames(t *testing.T) {
	pilot.Monkey(t, 200, func(p *pilot.Pilot) {
		p.App.Game.Clear()
		openClubGames(p)
	})
}
