package app

import (
	"os"
	"reflect"
	"testing"
	"time"

	"sanban/cmd/internal/prefs"
)

func TestVersion1SettingsOpenWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	a := New(dir, Options{})
	defer a.Close()
	want := prefs.Settings{
		Game: "shogi",
		Setups: map[string]prefs.Setup{"shogi": {
			Mode: prefs.Watch, Side: prefs.PlayEither, Opponent: "engine:Mine", Rival: "depth:4", Handicap: "rook",
			Clock: prefs.Clock{Main: time.Minute, Increment: 2 * time.Second, Byoyomi: 10 * time.Second},
		}},
		Language: "ja", Dark: true, Animation: prefs.Slow, Volume: 20, EvalBar: true, Analysis: true, CoachByDefault: true,
		NamePieces: true, InternationalPieces: true, Notation: "western", AIResigns: true,
		Engines: []prefs.Engine{{Name: "Mine", Game: "shogi", Protocol: "usi", Command: "mine -q", Folder: "engines", Options: "Threads=2", MoveTime: time.Second / 2}},
		Folder:  "records", WindowWidth: 900, WindowHeight: 700,
	}
	if !reflect.DeepEqual(a.Settings, want) {
		t.Errorf("got  %+v\nwant %+v", a.Settings, want)
	}
}
