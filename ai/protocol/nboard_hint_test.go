package protocol_test

import (
	"reflect"
	"testing"

	"sanban/ai"
	"sanban/ai/protocol"
	"sanban/logic/reversi"
)

func TestNBoardGivesSeveralLinesByHint(t *testing.T) {
	program := script(t, "hinter", `while read word rest; do case $word in
ping) echo "pong $rest";;
hint) printf 'status\nsearch D6 -1 0 2\nsearch F6 1 0 2\nsearch D6C3 2.5 0 4\nstatus\n';;
esac; done`)
	program.Protocol = protocol.NBoard
	info, err := connect(t, program).Search(t.Context(), after(t, reversi.Game{}, "f5"), ai.Limits{Depth: 4, Lines: 2}, nil)
	if want := []ai.Line{line(ai.Estimate, 2.5, 4, "d6", "c3"), line(ai.Estimate, 1, 2, "f6")}; err != nil || !reflect.DeepEqual(info.Lines, want) {
		t.Errorf("%+v, %v", info.Lines, err)
	}
}
