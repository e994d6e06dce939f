package wording

import (
	"fmt"
	"strings"

	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/record"
)

// TagName names a header of a record. One that no format of ours defines keeps
// the name that its file gave it.
func (w Words) TagName(name string) string {
	known := map[string]i18n.Key{
		record.TagEvent: i18n.Key("Event"), record.TagSite: i18n.Key("Place"), record.TagDate: i18n.Key("Date"),
		"EndDate": i18n.Key("Ended|tag"), "Title": i18n.Key("Title|tag"), "Opening": i18n.Key("Opening|tag"),
		"Note": i18n.Key("Note|tag"), "Round": i18n.Key("Round|tag"), "Score": i18n.Key("Score|tag"),
		"PerfectScore": i18n.Key("With perfect play"), "Termination": i18n.Key("Ending|tag"), "Time": i18n.Key("Time of day"),
		"BlackElo": i18n.Key("First player's rating"), "WhiteElo": i18n.Key("Second player's rating"),
		"BlackTeam": i18n.Key("First player's team"), "WhiteTeam": i18n.Key("Second player's team"),
		"BlackClock": i18n.Key("First player's time"), "WhiteClock": i18n.Key("Second player's time"),
		"FirstPlayer": i18n.Key("First player|tag"), "SecondPlayer": i18n.Key("Second player|tag"),
		"BlackKomiMove": i18n.Key("First player's komi move"), "WhiteKomiMove": i18n.Key("Second player's komi move"),
		"Komi": i18n.Key("Komi"), "GameType": i18n.Key("Kind of game"), "Rules": i18n.Key("Rules|tag"), "Grace": i18n.Key("Grace time"),
		"Annotator": i18n.Key("Comments by"), "Recorder": i18n.Key("Recorded by"), "Source": i18n.Key("Source|tag"), "Copyright": i18n.Key("Copyright"),
		"TimeControl": i18n.Key("Time control"), "TI": i18n.Key("Time control"), "TIME_LIMIT": i18n.Key("Time control"), "持ち時間": i18n.Key("Time control"),
		"TIME+": i18n.Key("First player's time"), "先手持ち時間": i18n.Key("First player's time"), "下手持ち時間": i18n.Key("First player's time"),
		"TIME-": i18n.Key("Second player's time"), "後手持ち時間": i18n.Key("Second player's time"), "上手持ち時間": i18n.Key("Second player's time"),
		"TIME": i18n.Key("Time control"), "MAX_MOVES": i18n.Key("Move limit|tag"), "JISHOGI": i18n.Key("Points for a declaration"),
		"秒読み": i18n.Key("Byoyomi"), "消費時間": i18n.Key("Time used"),
	}
	if key, ok := known[name]; ok {
		return w.T(key)
	}
	return name
}

// tagValue translates the values that our own readers write in English.
func (w Words) tagValue(tag record.Tag) string {
	var first, second, empty int
	if _, err := fmt.Sscanf(tag.Value, "%d-%d from %d empty squares", &first, &second, &empty); err == nil && tag.Name == "PerfectScore" {
		return w.T("%d–%d from %d empty squares", first, second, empty)
	}
	if tag.Name == "Score" {
		return strings.Replace(tag.Value, "-", "–", 1)
	}
	return tag.Value
}

// CommentText translates the lines that our own readers add to a comment. They
// are stored in English, so that a game is the same in either language.
func (w Words) CommentText(comment string) string {
	lines := strings.Split(comment, "\n")
	for i, line := range lines {
		if moves, ok := strings.CutPrefix(line, "Foul: "); ok {
			lines[i] = w.T("Foul: %s", moves)
		} else if moves, ok := strings.CutPrefix(line, "Played after the end: "); ok {
			lines[i] = w.T("Played after the end: %s", moves)
		}
	}
	return strings.Join(lines, "\n")
}

// ClockText words a time control.
func (w Words) ClockText(clock logic.TimeControl) string {
	var parts []string
	if clock.Main > 0 {
		parts = append(parts, w.DurationText(clock.Main))
	}
	if clock.Increment > 0 {
		parts = append(parts, w.T("%s added each move", w.DurationText(clock.Increment)))
	}
	if clock.Byoyomi > 0 {
		parts = append(parts, w.T("%s byoyomi", w.DurationText(clock.Byoyomi)))
	}
	return strings.Join(parts, " + ")
}

// DetailsText lists the players, the clock and the headers of rec, a line each.
func (w Words) DetailsText(rec *record.Record) string {
	var lines []string
	add := func(name, value string) { lines = append(lines, w.T("%s: %s|detail", name, value)) }
	for _, side := range []logic.Side{logic.First, logic.Second} {
		add(w.SideName(rec.Root.Position, side), w.PlayerName(rec, side))
	}
	if rec.SecondClock.Timed() {
		add(w.T("First player's time"), w.ClockText(rec.Clock))
		add(w.T("Second player's time"), w.ClockText(rec.SecondClock))
	} else if rec.Clock.Timed() {
		add(w.T("Time control"), w.ClockText(rec.Clock))
	}
	for _, tag := range rec.Tags {
		add(w.TagName(tag.Name), w.tagValue(tag))
	}
	return strings.Join(lines, "\n")
}
