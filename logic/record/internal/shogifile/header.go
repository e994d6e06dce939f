package shogifile

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
)

const (
	mainTime  = "持ち時間"
	byoyomi   = "秒読み"
	increment = "加算"
)

func japaneseNames() codec.Names {
	return codec.Names{
		{"開始日時", record.TagDate},
		{"終了日時", codec.TagEndDate},
		{"棋戦", record.TagEvent},
		{"場所", record.TagSite},
		{"表題", codec.TagTitle},
		{"戦型", codec.TagOpening},
		{"備考", codec.TagNote},
	}
}

// Seat returns what a side is called: 先手 and 後手, or 下手 and 上手 at a handicap.
func Seat(side logic.Side, handicap bool) string {
	if handicap {
		return [...]string{"下手", "上手"}[side]
	}
	return [...]string{"先手", "後手"}[side]
}

// CutSeat removes the name of a seat from the front of text.
func CutSeat(text string) (side logic.Side, rest string, ok bool) {
	for side := range logic.Side(2) {
		for _, handicap := range [...]bool{false, true} {
			if rest, ok := strings.CutPrefix(text, Seat(side, handicap)); ok {
				return side, rest, true
			}
		}
	}
	return 0, text, false
}

// AddHeader adds one of KIF's or JKF's headers.
func AddHeader(b *codec.Builder, name, value string) {
	if side, rest, ok := CutSeat(name); ok && rest == "" {
		b.SetPlayer(side, value)
		return
	}
	b.AddTag(japaneseNames().Shared(name), value)
}

// FinishHeaders turns the time control into b's clock, if it is a plain one,
// and takes the day of play as the date if there is no other.
func FinishHeaders(b *codec.Builder) {
	if b.Tag(record.TagDate) == "" {
		b.AddTag(record.TagDate, b.TakeTag("対局日"))
	}
	// ShogiHome gives each side's time, even where they are the same.
	if first := b.Tag("先手" + mainTime); first != "" && first == b.Tag("後手"+mainTime) && b.Tag(mainTime) == "" {
		b.TakeTag("後手" + mainTime)
		b.AddTag(mainTime, b.TakeTag("先手"+mainTime))
	}
	if clock, ok := parseShogiHomeClock(codec.Fold(b.Tag(mainTime))); ok {
		b.Clock = clock
		b.TakeTag(mainTime)
		return
	}
	// "5分+30秒" is how 81Dojo and Lishogi write byoyomi.
	main, extra, both := strings.Cut(codec.Fold(b.Tag(mainTime)), "+")
	if !both {
		extra = b.Tag(byoyomi)
	}
	var clock logic.TimeControl
	var ok [3]bool
	clock.Main, ok[0] = parseSpan(strings.TrimSuffix(main, "切れ負け"))
	clock.Byoyomi, ok[1] = parseSpan(extra)
	clock.Increment, ok[2] = parseSpan(b.Tag(increment))
	if ok != [3]bool{true, true, true} || !clock.Timed() {
		return
	}
	b.Clock = clock
	b.TakeTag(mainTime)
	b.TakeTag(increment)
	if !both {
		b.TakeTag(byoyomi)
	}
}

// homeClockPattern matches ShogiHome's "10:00+30", which is minutes and seconds
// with the byoyomi, and its "600+0+10", which is seconds with the byoyomi and
// the increment. "00:25+00" is left alone: that is CSA's hours and minutes.
var homeClockPattern = regexp.MustCompile(`^(?:(\d+:\d\d(?::\d\d)?) ?\+ ?(\d+)|([\d.]+) ?\+ ?([\d.]+) ?\+ ?([\d.]+))$`)

func parseShogiHomeClock(text string) (clock logic.TimeControl, ok bool) {
	parts := homeClockPattern.FindStringSubmatch(text)
	if parts == nil || strings.HasPrefix(text, "00:") && strings.Count(text, ":") == 1 {
		return clock, false
	}
	var valid [3]bool
	clock.Main, valid[0] = codec.ParseTime(parts[1] + parts[3])
	clock.Byoyomi, valid[1] = codec.ParseTime(parts[2] + parts[4])
	clock.Increment, valid[2] = codec.ParseTime(cmp.Or(parts[5], "0"))
	return clock, valid == [3]bool{true, true, true} && clock.Timed()
}

var spanPattern = regexp.MustCompile(`^各?(?:(\d{1,3})時間)?(?:(\d{1,4})分)?(?:(\d{1,5})秒)?$`)

func parseSpan(text string) (span time.Duration, ok bool) {
	if text == "" {
		return 0, true
	}
	parts := spanPattern.FindStringSubmatch(strings.TrimSpace(codec.Fold(text)))
	if parts == nil {
		return 0, false
	}
	for i, unit := range [...]time.Duration{time.Hour, time.Minute, time.Second} {
		count, _ := strconv.Atoi(parts[i+1]) // An absent part is 0.
		span += time.Duration(count) * unit
	}
	return span, true
}

func span(d time.Duration) string {
	text := ""
	for _, part := range [...]struct {
		count time.Duration
		unit  string
	}{{d / time.Hour, "時間"}, {d / time.Minute % 60, "分"}, {d / time.Second % 60, "秒"}} {
		if part.count > 0 {
			text += strconv.Itoa(int(part.count)) + part.unit
		}
	}
	return text
}

// Headers returns rec's tags, clock and players under their Japanese names.
func Headers(out *codec.Output, rec *record.Record, handicap bool) []record.Tag {
	var headers []record.Tag
	add := func(name, value string) {
		if value != "" {
			headers = append(headers, record.Tag{Name: name, Value: value})
		}
	}
	for _, tag := range rec.Tags {
		name, _ := japaneseNames().Own(tag.Name)
		_, rest, seat := CutSeat(name)
		switch {
		case seat && rest == "", name == "手合割",
			rec.Clock.Timed() && (name == mainTime || name == byoyomi || name == increment):
			out.LoseTag(tag)
		case tag.Name == record.TagDate || tag.Name == codec.TagEndDate:
			add(name, codec.RestyleDate(tag.Value, "/", " "))
		default:
			add(name, tag.Value)
		}
	}
	add(mainTime, span(out.Time(rec.Clock.Main, time.Second)))
	add(byoyomi, span(out.Time(rec.Clock.Byoyomi, time.Second)))
	add(increment, span(out.Time(rec.Clock.Increment, time.Second)))
	for side, name := range rec.Players {
		add(Seat(logic.Side(side), handicap), name)
	}
	return headers
}
