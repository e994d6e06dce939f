package widget

import (
	"image"
	"image/color"
	"math"
	"strconv"
	"strings"
)

// Icon is a line drawing on a grid of 24: strokes separated by "|", each a
// list of x y pairs, or "o" and a circle's centre and radius.
type Icon string

// The icons.
const (
	BackIcon     Icon = "15 5 8 12 15 19"
	ForwardIcon  Icon = "9 5 16 12 9 19"
	FirstIcon    Icon = "18 6 12 12 18 18|7 6 7 18"
	LastIcon     Icon = "6 6 12 12 6 18|17 6 17 18"
	DownIcon     Icon = "7 10 12 15 17 10"
	ListIcon     Icon = "9 7 20 7|9 12 20 12|9 17 20 17|4.5 7 4.6 7|4.5 12 4.6 12|4.5 17 4.6 17"
	UpIcon       Icon = "12 19 12 5|6 11 12 5 18 11"
	PlusIcon     Icon = "12 6 12 18|6 12 18 12"
	MinusIcon    Icon = "6 12 18 12"
	CloseIcon    Icon = "6 6 18 18|18 6 6 18"
	CheckIcon    Icon = "5 12.5 10 17.5 19 7"
	UndoIcon     Icon = "9 4 4 9 9 14|4 9 14.5 9 17.3 9.7 19.3 11.7 20 14.5 19.3 17.3 17.3 19.3 14.5 20 10 20"
	RedoIcon     Icon = "15 4 20 9 15 14|20 9 9.5 9 6.7 9.7 4.7 11.7 4 14.5 4.7 17.3 6.7 19.3 9.5 20 14 20"
	FlagIcon     Icon = "6 21 6 4 19 4 16 8.5 19 13 6 13"
	HintIcon     Icon = "o 12 9.5 6|9.5 18.2 14.5 18.2|10.5 21.2 13.5 21.2"
	FlipIcon     Icon = "8 19 8 5|4 9 8 5 12 9|16 5 16 19|12 15 16 19 20 15"
	FolderIcon   Icon = "3 6 9.5 6 11.5 8.5 21 8.5 21 19 3 19 3 6"
	FileIcon     Icon = "6 3 14 3 19 8 19 21 6 21 6 3|14 3 14 8 19 8"
	HomeIcon     Icon = "3 11.5 12 4 21 11.5|6 10 6 20 18 20 18 10"
	ScreenIcon   Icon = "3 5 21 5 21 16 3 16 3 5|12 16 12 20|8 20 16 20"
	DownloadIcon Icon = "12 4 12 15|7 10.5 12 15.5 17 10.5|5 20 19 20"
	DriveIcon    Icon = "3 13 6 6 18 6 21 13 21 19 3 19 3 13 21 13|17 16 17.1 16"
	ClockIcon    Icon = "o 12 12 8.5|12 7.5 12 12 15.5 14"
	SettingsIcon Icon = "4 7.5 12.5 7.5|o 15.5 7.5 2.6|18.5 7.5 20 7.5|4 16.5 5.5 16.5|o 8.5 16.5 2.6|11.5 16.5 20 16.5"
	BookIcon     Icon = "12 7 8 5 3 5 3 18 8 18 12 20 16 18 21 18 21 5 16 5 12 7 12 20"
	PlayIcon     Icon = "8 5 19 12 8 19 8 5"
	PauseIcon    Icon = "9 6 9 18|15 6 15 18"
	CommentIcon  Icon = "4 5 20 5 20 16 12 16 7.5 20 7.5 16 4 16 4 5"
	BranchIcon   Icon = "7 4 7 20|7 15 17 11 17 6"
	ChartIcon    Icon = "4 4 4 20 20 20|8 15 12 10 15 13 20 6"
	WarningIcon  Icon = "12 3.5 21.5 20 2.5 20 12 3.5|12 10 12 14|12 17 12 17.1"
	TrashIcon    Icon = "4 7 20 7|6.5 7 7.5 20 16.5 20 17.5 7|9.5 7 9.5 4 14.5 4 14.5 7"
	PencilIcon   Icon = "4 20 5 15.5 16 4.5 19.5 8 8.5 19 4 20|13.5 7 17 10.5"
	ChangeIcon   Icon = "4 10 6 6.4 9.5 4.3 13.5 4 17 5.7 20 9.5|20.5 4 20 9.5 14.5 9|20 14 18 17.6 14.5 19.7 10.5 20 7 18.3 4 14.5|3.5 20 4 14.5 9.5 15"
)

// iconPicture is an icon in white, to be tinted.
type iconPicture struct {
	icon Icon
	size int
}

type stroke struct {
	circle  bool
	numbers []float64
}

func (icon Icon) strokes() []stroke {
	var strokes []stroke
	for text := range strings.SplitSeq(string(icon), "|") {
		next := stroke{circle: strings.HasPrefix(text, "o")}
		for field := range strings.FieldsSeq(text) {
			if number, err := strconv.ParseFloat(field, 64); err == nil {
				next.numbers = append(next.numbers, number)
			}
		}
		strokes = append(strokes, next)
	}
	return strokes
}

func (s stroke) distance(x, y float64) float64 {
	n := s.numbers
	if s.circle {
		return math.Abs(math.Hypot(x-n[0], y-n[1]) - n[2])
	}
	nearest := math.Inf(1)
	for ; len(n) >= 4; n = n[2:] {
		dx, dy := n[2]-n[0], n[3]-n[1]
		along := min(max(((x-n[0])*dx+(y-n[1])*dy)/(dx*dx+dy*dy), 0), 1)
		nearest = min(nearest, math.Hypot(x-n[0]-along*dx, y-n[1]-along*dy))
	}
	return nearest
}

func (p iconPicture) Render() *image.RGBA {
	const grid, halfWidth = 24, 0.95
	img := image.NewRGBA(image.Rect(0, 0, p.size, p.size))
	unit := float64(p.size) / grid
	strokes := p.icon.strokes()
	for y := range p.size {
		for x := range p.size {
			nearest := math.Inf(1)
			for _, s := range strokes {
				nearest = min(nearest, s.distance((float64(x)+0.5)/unit, (float64(y)+0.5)/unit))
			}
			a := uint8(255 * min(max((halfWidth-nearest)*unit+0.5, 0), 1))
			img.SetRGBA(x, y, color.RGBA{R: a, G: a, B: a, A: a})
		}
	}
	return img
}

// Icon draws an icon of the given size in the middle of box.
func (u *UI) Icon(box Box, icon Icon, size int, ink color.NRGBA) {
	side := u.Px(size)
	corner := box.Middle().Sub(image.Pt(side/2, side/2))
	u.Tinted(iconPicture{icon, side}, image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))}, ink)
}
