package main

import (
	"testing"

	"sanban/cmd/internal/app"
	"sanban/logic/reversi"
)

func TestUnnamedSeatsSetAPersonAgainstTheAI(t *testing.T) {
	a := app.New(t.TempDir(), app.Options{})
	defer a.Close()
	for named, want := range map[[2]string][2]string{
		{"", ""}:           {"human", "level:3"},
		{"depth:2", ""}:    {"depth:2", "human"},
		{"", "Human"}:      {"level:3", "Human"},
		{"", "random"}:     {"human", "random"},
		{"human", "human"}: {"human", "human"},
	} {
		line := commandLine{First: named[0], Second: named[1]}
		if got := line.seats(a, reversi.Game{}); got != want {
			t.Errorf("%q gave %q, want %q", named, got, want)
		}
	}
}

func TestAPlayerOfAnotherGameIsRefused(t *testing.T) {
	line := commandLine{Game: "shogi", Second: "classic:3"}
	if _, err := line.startingPoint(); err == nil {
		t.Error("Classic plays Shogi")
	}
}
