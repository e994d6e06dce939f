package protocol_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"sanban/ai/protocol"
)

// script writes a shell script, and returns it as a program.
func script(t *testing.T, name, body string) protocol.Program {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("the engine is a shell script")
	}
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+body), 0o700); err != nil {
		t.Fatal(err)
	}
	return protocol.Program{Command: path}
}

func TestProbeReadsDeclaredOptions(t *testing.T) {
	found, err := protocol.Probe(t.Context(), script(t, "my engine", `read line; [ "$line" = usi ] || exit
echo 'id name Fake 2.0
option name Skill Level type spin default 20 min -20 max 20
option name Seed type spin default 0
option name USI_Ponder type check default false
option name Clear Hash type button
option name Style type combo default very solid var very solid var wild
option name Eval Dir type string default my default eval
option name BookFile type filename default <empty>
usiok'`))
	want := []protocol.Declaration{
		{Name: "Skill Level", Kind: protocol.Spin, Default: "20", Min: -20, Max: 20},
		{Name: "Seed", Kind: protocol.Spin, Default: "0", Min: -1 << 63, Max: 1<<63 - 1},
		{Name: "USI_Ponder", Kind: protocol.Check, Default: "false"},
		{Name: "Style", Kind: protocol.Combo, Default: "very solid", Choices: []string{"very solid", "wild"}},
		{Name: "Eval Dir", Kind: protocol.String, Default: "my default eval"},
		{Name: "BookFile", Kind: protocol.Filename},
	}
	if err != nil || len(found) != 1 || found[0].Name != "Fake 2.0" || found[0].Game.Name() != "shogi" || !reflect.DeepEqual(found[0].Options, want) {
		t.Errorf("%+v, %v", found, err)
	}
}

func TestProbeGivesEdaxItsArgument(t *testing.T) {
	found, err := protocol.Probe(t.Context(), script(t, "lEdax-x64", `read line; [ "$1 $line" = "-nboard nboard 2" ] || exit
while read word rest; do [ "$word" = ping ] && echo "pong $rest"; done`))
	if err != nil || len(found) != 1 || found[0].Protocol != protocol.NBoard || found[0].Name != "lEdax-x64" {
		t.Fatalf("%+v, %v", found, err)
	}
	if err := connect(t, protocol.Program{Protocol: protocol.NBoard, Command: found[0].Command}).Prepare(); err != nil {
		t.Error(err)
	}
}

func TestProbeWaitsForAProtocolThatHasBegunToAnswer(t *testing.T) {
	t.Parallel()
	program := script(t, "slow", `while read line; do case $line in
usi) echo usiok;;
nboard*|quit) exit;;
"play black a1") sleep 3; printf '? illegal move\n\n';;
*) printf '=\n\n';;
esac; done`)
	program.Patience = time.Minute
	found, err := protocol.Probe(t.Context(), program)
	if err != nil || len(found) != 2 || found[1].Protocol != protocol.GTP {
		t.Errorf("%+v, %v", found, err)
	}
}

func TestProbeSaysWhatFailed(t *testing.T) {
	mute, text, foreign := script(t, "mute", "exec sleep 60"), script(t, "notes", ""), script(t, "foreign.exe", "")
	mute.Patience = 50 * time.Millisecond
	if err := errors.Join(os.Chmod(text.Command, 0o600), os.WriteFile(foreign.Command, []byte("MZ\x00"), 0o700)); err != nil {
		t.Fatal(err)
	}
	for want, program := range map[string]protocol.Program{
		"there is no program":              {Command: filepath.Join(t.TempDir(), "gone")},
		"notes is not executable":          text,
		"foreign.exe could not be started": foreign,
		"mute started, but answered none":  mute,
		"go speaks GTP, but plays neither": script(t, "go", `while read line; do case $line in usi|ping*) exit;; *) printf '=\n\n';; esac; done`),
		`broken stopped before it answered: it exited (exit status 3) after writing "no libfoo"`: script(t, "broken", "echo no libfoo >&2; exit 3"),
	} {
		if found, err := protocol.Probe(t.Context(), program); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, %v; want %q", found, err, want)
		}
	}
}

func TestProbeCanBeCancelled(t *testing.T) {
	program := script(t, "mute", "exec sleep 600")
	program.Patience = time.Hour
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := protocol.Probe(ctx, program); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
}
