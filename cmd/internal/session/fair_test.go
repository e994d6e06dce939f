package session

import (
	"strings"
	"testing"
	"time"

	"sanban/cmd/internal/profile"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
	"sanban/logic/shogi"
)

func TestTheAIsLosingOnTimeIsNoLossForAPlayerWhoIsBehind(t *testing.T) {
	s, now := against(t, "level:3"), time.Now()
	s.Start(record.New(shogi.Game{}.Start()).Root, [2]string{play.Human, "level:3"}, logic.TimeControl{})
	// The person gives away a bishop and a rook.
	for move := range strings.FieldsSeq("7g7f 3c3d 8h3c+ 2b3c 2g2f 3c9i+ 2f2e 9i8i 2e2d 2c2d 2h2d P*2c 2d2c+ 3a3b 2c2a 3b2a 1g1f") {
		if err := s.Table().Reply(logic.Move(move), now); err != nil {
			t.Fatal(err)
		}
		s.keepLog()
	}
	s.Table().Finish(logic.Outcome{Result: logic.FirstWins, Ending: logic.ByTime})
	for s.keepLog(); s.log.Busy(); time.Sleep(time.Millisecond) {
		s.log.Update()
	}
	if game, _ := s.Standing(); game.Why != profile.Hurried || game.Result != profile.Won || game.Counted {
		t.Errorf("the log has %+v", game)
	}
}
