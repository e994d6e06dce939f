package main

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"sanban/cmd/game/internal/widget"
)

func TestShortcutsWorkOnOtherLayouts(t *testing.T) {
	for name, test := range map[string]struct {
		key   ebiten.Key
		typed string
		want  widget.Key
	}{
		"Russian comma":  {ebiten.KeyComma, "б", ","},
		"Russian letter": {ebiten.KeyG, "п", "g"},
		"German Z":       {ebiten.KeyY, "z", "z"},
		"French comma":   {ebiten.KeyM, ",", ","},
	} {
		if got := keyName(test.key, true, test.typed); got != test.want {
			t.Errorf("%s is %q, want %q", name, got, test.want)
		}
	}
}
