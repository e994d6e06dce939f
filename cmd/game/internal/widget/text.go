package widget

import (
	"image"
	"image/color"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"

	"sanban/fonts"
	"sanban/graphics/paint"
)

// Align places text within its box.
type Align uint8

// The alignments.
const (
	Start Align = iota
	Center
	Finish
)

// Type sizes, in points.
const (
	Small   = 12
	Body    = 14
	Large   = 16
	Heading = 20
	Display = 30
)

// Type is how text is set. The zero value is body text in the theme's ink.
type Type struct {
	Size  int
	Bold  bool
	Color color.NRGBA
	Align Align
}

func (t Type) size() int {
	if t.Size == 0 {
		return Body
	}
	return t.Size
}

// Leading returns the height of a line in points.
func (t Type) Leading() int { return (t.size()*10 + 6) / 7 }

type run struct {
	text string
	font paint.Font
}

// faces measures text, remembering widths because each frame asks again.
type faces struct {
	byFont map[paint.Font]font.Face
	widths map[run]int
}

func (f *faces) width(text string, key paint.Font) int {
	const mostWidths = 20000
	if width, ok := f.widths[run{text, key}]; ok {
		return width
	}
	if f.widths == nil || len(f.widths) > mostWidths {
		f.byFont, f.widths = map[paint.Font]font.Face{}, map[run]int{}
	}
	if f.byFont[key] == nil {
		f.byFont[key] = fonts.NewFace(key.Style, key.Size)
	}
	width := font.MeasureString(f.byFont[key], text).Ceil()
	f.widths[run{text, key}] = width
	return width
}

func (u *UI) font(t Type) paint.Font {
	if t.Bold {
		return paint.Font{Style: fonts.Bold, Size: u.Px(t.size())}
	}
	return paint.Font{Style: fonts.Regular, Size: u.Px(t.size())}
}

// Measure returns the width of text in points.
func (u *UI) Measure(text string, t Type) int {
	return int(float64(u.faces.width(text, u.font(t)))/u.Window.scale) + 2
}

// longestLine bounds the work spent on text that cannot fit anyway.
const longestLine = 400

// fitting returns how many bytes of text fit in width pixels.
func (u *UI) fitting(text string, face paint.Font, width int) int {
	var ends []int
	for i := range text {
		ends = append(ends, i)
		if len(ends) > longestLine {
			break
		}
	}
	if len(ends) <= longestLine {
		if u.faces.width(text, face) <= width {
			return len(text)
		}
	}
	low, high := 0, len(ends)-1
	for low < high {
		middle := (low + high + 1) / 2
		if u.faces.width(text[:ends[middle]], face) <= width {
			low = middle
		} else {
			high = middle - 1
		}
	}
	if len(ends) == 0 {
		return 0
	}
	return ends[low]
}

// printable replaces what would upset a line of text.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Label draws one line, centred vertically and cut short if it is too long.
func (u *UI) Label(box Box, text string, t Type) {
	face := u.font(t)
	text = printable(text)
	if u.fitting(text, face, box.Dx()) < len(text) {
		u.CutShort = append(u.CutShort, text)
		text = text[:u.fitting(text, face, box.Dx()-u.faces.width("…", face))] + "…"
	}
	if t.Color.A == 0 {
		t.Color = u.Theme.Ink
	}
	const halfCapHeight = 0.365
	spare := box.Dx() - u.faces.width(text, face)
	dot := image.Pt(box.Min.X+spare*int(t.Align)/2, box.Middle().Y+int(float64(face.Size)*halfCapHeight+0.5))
	u.Text(text, face, dot, t.Color)
}

// wrap breaks text into lines that, joined, give text again.
func (u *UI) wrap(text string, t Type, width int) []string {
	face := u.font(t)
	var lines []string
	for paragraph := range strings.SplitAfterSeq(text, "\n") {
		for {
			end := u.fitting(strings.TrimRight(paragraph, " \n"), face, width)
			if strings.TrimRight(paragraph[end:], " \n") == "" {
				lines = append(lines, paragraph)
				break
			}
			end = breakBefore(paragraph, withCompany(paragraph, end))
			lines, paragraph = append(lines, paragraph[:end]), paragraph[end:]
		}
	}
	return lines
}

// firstWide is where the characters begin that are written without spaces.
const firstWide = 0x2E80

// withCompany moves the end of a line back where the last line would be left with
// no more than a scrap of Japanese, such as "す。".
func withCompany(text string, end int) int {
	const fewest = 4
	for left := utf8.RuneCountInString(strings.TrimRight(text[end:], " \n")); left < fewest; left++ {
		before, size := utf8.DecodeLastRuneInString(text[:end])
		if before < firstWide || size == end {
			break
		}
		end -= size
	}
	return end
}

// breakBefore returns the last place up to end where a line may break: after a
// space, or between Japanese characters unless punctuation would be stranded.
func breakBefore(text string, end int) int {
	const neverFirst, neverLast = "),.、。，．）」』・ー！？：々ぁぃぅぇぉっゃゅょァィゥェォッャュョ", "(（「『"
	if text[end] == ' ' {
		return end + 1
	}
	for at := end; at > 0; {
		before, size := utf8.DecodeLastRuneInString(text[:at])
		after, _ := utf8.DecodeRuneInString(text[at:])
		wide := before >= firstWide || after >= firstWide
		if before == ' ' || wide && !strings.ContainsRune(neverFirst, after) && !strings.ContainsRune(neverLast, before) {
			return at
		}
		at -= size
	}
	_, first := utf8.DecodeRuneInString(text)
	return max(end, first)
}

// TextHeight returns the points that Paragraph needs in a box as wide as box.
func (u *UI) TextHeight(box Box, text string, t Type) int {
	return len(u.wrap(text, t, box.Dx())) * t.Leading()
}

// Paragraph cuts wrapped text off the top of box, as many lines as fit.
func (u *UI) Paragraph(box *Box, text string, t Type) {
	lines := u.wrap(text, t, box.Dx())
	for i, line := range lines {
		row := box.Top(t.Leading())
		if box.Height() < t.Leading()*3/4 {
			u.Label(row, strings.TrimSpace(strings.Join(lines[i:], "")), t)
			return
		}
		u.Label(row, strings.TrimRight(line, " \n"), t)
	}
}
