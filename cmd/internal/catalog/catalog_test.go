package catalog_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"sanban/ai"
	"sanban/cmd/internal/catalog"
)

func TestSpecsRoundTrip(t *testing.T) {
	for text, want := range map[string]catalog.Spec{
		"human":                {Kind: catalog.Human},
		"random":               {Kind: catalog.Random},
		" Level: １２":           {Kind: catalog.Level, Number: 12},
		"level:4.5":            {Kind: catalog.Level, Number: 4, Hundredths: 50},
		"level:４．０７":           {Kind: catalog.Level, Number: 4, Hundredths: 7},
		"level:4,25":           {Kind: catalog.Level, Number: 4, Hundredths: 25},
		"level:10.999":         {Kind: catalog.Level, Number: 11},
		"level:3/Any":          {Kind: catalog.Level, Number: 3},
		"level:2.5/static":     {Kind: catalog.Level, Number: 2, Hundredths: 50, Opening: "static"},
		"time:1s / third-file": {Kind: catalog.Time, Time: time.Second, Opening: "third-file"},
		"depth:7":              {Kind: catalog.Depth, Number: 7},
		"nodes:5000":           {Kind: catalog.Nodes, Number: 5000},
		"time:0.2s":            {Kind: catalog.Time, Time: 200 * time.Millisecond},
		"classic":              {Kind: catalog.Classic, Number: 3},
		`usi:C:\My\a.exe -x`:   {Kind: catalog.USI, Command: `C:\My\a.exe -x`},
	} {
		got, err := catalog.ParseSpec(text)
		again, _ := catalog.ParseSpec(got.String())
		if err != nil || got != want || again != want {
			t.Errorf("%q gave %+v, then %+v: %v", text, got, again, err)
		}
	}
}

func TestBadSpecsNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"": "a player is", "uci:x": "a player is", "level:0": "1 to 12", "level:13": "1 to 12", "level": "needs a number",
		"level:11.5": "between 11 and 12", "level:12.5": "1 to 12", "level:0.9": "1 to 12", "level:nan": "needs a number", "level:1e300": "1 to 12",
		"depth:1.5": "whole number", "level:3/yagura": "static, central",
		"depth:-1": "1 to", "nodes:0": "more than zero", "time:5": "unit", "time:-1s": "more than zero", "gtp:": "command", "human:1": "no value",
	} {
		if _, err := catalog.ParseSpec(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestEveryGameIsComplete(t *testing.T) {
	for _, game := range catalog.All() {
		start := game.Game.Start()
		if catalog.Of(game.Game).Game != game.Game || slices.Contains(game.Ladder[:], ai.Limits{}) || game.BenchDepth == 0 ||
			game.Perft(start, 1) != uint64(len(start.Legal())) || game.Diagram(start) == "" {
			t.Errorf("%s is incomplete", game.Game.Name())
		}
		player, err := game.Open(catalog.Spec{Kind: catalog.Level, Number: 1}, ai.Options{})
		if err != nil {
			t.Fatal(err)
		}
		info, err := player.Engine.Search(t.Context(), start, player.Limits, nil)
		if err != nil || !slices.Contains(start.Legal(), info.Move()) || player.Engine.Close() != nil {
			t.Fatalf("%s: %+v, %v", game.Game.Name(), info, err)
		}
		for _, japanese := range []bool{false, true} {
			text := game.Notate(start, info.Move(), japanese)
			if move, err := game.ReadMove(start, text); move != info.Move() {
				t.Errorf("%s was written %s and read as %s: %v", info.Move(), text, move, err)
			}
		}
	}
}

func TestOpenRefusesWhatCannotPlay(t *testing.T) {
	game, err := catalog.Find("Reversi")
	if err != nil {
		t.Fatal(err)
	}
	for cause, spec := range map[string]catalog.Spec{
		"not human":           {Kind: catalog.Human},
		"1 to 12":             {Kind: catalog.Level, Number: 99},
		"classic player":      {Kind: catalog.Classic, Number: 3},
		"cannot play reversi": {Kind: catalog.USI, Command: "engine"},
		"no program":          {Kind: catalog.GTP, Command: "no-such-engine"},
	} {
		if _, err := game.Open(spec, ai.Options{}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v gave %v", spec, err)
		}
	}
}
