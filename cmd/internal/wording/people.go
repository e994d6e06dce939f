package wording

import (
	"sanban/cmd/internal/prefs"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// PeopleNames names the two people of a game at one screen.
func (w Words) PeopleNames(recorded [2]string) [2]string {
	numbered := [2]string{w.T("Player 1"), w.T("Player 2")}
	names := numbered
	for side, name := range recorded {
		switch {
		case prefs.IsOwnName(name):
			names[side] = name
		case name == prefs.UnnamedFirst:
			names[side] = numbered[logic.First]
		case name == prefs.UnnamedSecond:
			names[side] = numbered[logic.Second]
		}
	}
	return names
}

// PersonOrSide prefers the name that one of two people at this screen has chosen to that of their side.
func (w Words) PersonOrSide(rec *record.Record, side logic.Side) string {
	if !rec.Session.Study && rec.Session.Seats == [2]string{play.Human, play.Human} && prefs.IsOwnName(rec.Players[side]) {
		return rec.Players[side]
	}
	return w.SideName(rec.Root.Position, side)
}

// agreementText says how a game ended that the players agreed to stop.
func (w Words) agreementText(end *record.Node) string {
	points := end.Position.Board().Points
	if pos, stalls := end.Position.(interface{ Stalled() (logic.Result, bool) }); stalls {
		if result, stalled := pos.Stalled(); stalled && result == end.Outcome().Result {
			if points[0] == points[1] && result != logic.Draw {
				return w.T("The stones are equal, and the token decides.")
			}
			return w.T("Stopped and counted: %d stones to %d.", max(points[0], points[1]), min(points[0], points[1]))
		}
	}
	return w.T("By agreement.")
}
