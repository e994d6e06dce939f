package wording

import (
	"sanban/ai"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// SideName names a side of the game that pos belongs to.
func (w Words) SideName(pos logic.Position, side logic.Side) string {
	l := looks.Of(pos.Game())
	// Stones keep their colours' names at a handicap.
	if l.Handicaps != nil && !l.CountsStones {
		if start, _ := logic.History(pos); l.IsHandicap(start) {
			return [2]string{w.T("Receiver"), w.T("Giver")}[side]
		}
	}
	return w.T(l.Sides[side])
}

// PlayerName names who sits on side in rec, which must have a Session.
func (w Words) PlayerName(rec *record.Record, side logic.Side) string {
	if name := w.NamesOf(rec.Session.Study, rec.Session.Seats, rec.Players)[side]; name != "" {
		return name
	}
	return w.T("Unnamed")
}

// NamesOf names the players of a stored game. A studied record may lack names.
func (w Words) NamesOf(study bool, seats, players [2]string) [2]string {
	if study {
		return players
	}
	if seats == [2]string{play.Human, play.Human} {
		return w.PeopleNames(players)
	}
	names := [2]string{w.SeatName(seats[0]), w.SeatName(seats[1])}
	for side, given := range players {
		if given != "" && given != prefs.RecordedName(seats[side]) {
			names[side] = given
		}
	}
	return names
}

// SeatName names a person, our AI or an outside engine.
func (w Words) SeatName(seat string) string {
	if name, outside := prefs.EngineName(seat); outside {
		return name
	}
	switch spec, _ := catalog.ParseSpec(seat); spec.Kind {
	case catalog.Human:
		return w.T("You")
	case catalog.Level:
		return w.T("AI level %v", spec.Level())
	case catalog.Depth:
		return w.T("AI depth %d", spec.Number)
	case catalog.Time:
		return w.T("AI %s", w.DurationText(spec.Time))
	case catalog.Classic:
		return w.T("Classic %d", spec.Number)
	case catalog.Random:
		return w.T("Random moves")
	default:
		return w.T("AI %s", seat)
	}
}

// LevelName returns the title of a level.
func (w Words) LevelName(level int) string {
	return w.T([ai.Levels]i18n.Key{
		i18n.Key("First steps"), i18n.Key("Beginner"), i18n.Key("Learner"), i18n.Key("Casual"),
		i18n.Key("Regular"), i18n.Key("Skilled"), i18n.Key("Seasoned"), i18n.Key("Strong"),
		i18n.Key("Expert"), i18n.Key("Formidable"), i18n.Key("Relentless"), i18n.Key("Full strength"),
	}[level-1])
}

// Versus joins the names of two players.
func (w Words) Versus(names [2]string) string {
	for i, name := range names {
		if name == "" {
			names[i] = w.T("Unnamed")
		}
	}
	return w.T("%s – %s", names[0], names[1])
}

// HandicapName translates the name of a catalog.Handicap.
func (w Words) HandicapName(name string) string {
	return w.T(map[string]i18n.Key{
		"lance": i18n.Key("Lance|handicap"), "right-lance": i18n.Key("Right lance"),
		"bishop": i18n.Key("Bishop|handicap"), "rook": i18n.Key("Rook|handicap"), "rook-lance": i18n.Key("Rook and lance"),
		"2-piece": i18n.Key("Two pieces"), "4-piece": i18n.Key("Four pieces"), "6-piece": i18n.Key("Six pieces"),
		"8-piece": i18n.Key("Eight pieces"), "10-piece": i18n.Key("Ten pieces"),
		"1-corner": i18n.Key("One corner"), "2-corner": i18n.Key("Two corners"), "3-corner": i18n.Key("Three corners"), "4-corner": i18n.Key("Four corners"),
	}[name])
}
