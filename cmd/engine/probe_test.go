package main

import (
	"os"
	"strings"
	"testing"

	"sanban/ai/protocol"
)

// TestProbeKnowsRealEngines probes our own engine and Debian's two.
func TestProbeKnowsRealEngines(t *testing.T) {
	for command, c := range map[string]struct{ ways, name, option string }{
		"engine usi":                 {"usi shogi", "Sanban", "USI_Hash"},
		"engine gtp --game tricolor": {"gtp tricolor", "Sanban", ""},
		"engine nboard":              {"nboard reversi", "Sanban", ""},
		"fairy-stockfish":            {"usi shogi", "Fairy-Stockfish", "Skill Level"},
		"gtp-rhino":                  {"gtp reversi", "GTP GRhino", ""},
	} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			found, err := protocol.Probe(t.Context(), protocol.Program{Command: command})
			if err != nil && strings.HasPrefix(err.Error(), "there is no program") && os.Getenv("CI") != "true" {
				t.Skip(err)
			}
			if err != nil || len(found) != 1 {
				t.Fatalf("%+v, %v", found, err)
			}
			declared := c.option == ""
			for _, option := range found[0].Options {
				declared = declared || option.Name == c.option
			}
			if ways := string(found[0].Protocol) + " " + found[0].Game.Name(); ways != c.ways || !strings.HasPrefix(found[0].Name, c.name) || !declared {
				t.Errorf("%+v", found[0])
			}
		})
	}
}
