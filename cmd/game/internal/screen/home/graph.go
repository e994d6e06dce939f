package home

import (
	"image"
	"image/color"
	"math"
	"time"

	"golang.org/x/image/vector"

	"sanban/ai"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/profile"
)

// graphedGames is how many of the latest games the graph shows.
const graphedGames = 100

// bandAlpha is the opacity of the margin around the line.
const bandAlpha = 40

// levelCurve is the player's level game by game within its margin, as a white
// picture to tint. It is an array, because a picture must be comparable.
type levelCurve struct {
	levels [graphedGames]profile.Estimate
	count  int
	size   image.Point
	// low and high are the levels at the picture's edges, and stroke the line's width.
	low, high, stroke float64
}

func (g *levelCurve) x(game int) float32 {
	return float32(g.size.X) * (float32(game) + 0.5) / float32(g.count)
}

func (g *levelCurve) y(level float64) float32 {
	return float32(float64(g.size.Y) * (g.high - min(max(level, g.low), g.high)) / (g.high - g.low))
}

// at returns a point of the line, or of an edge of the band that lies so many
// margins from it. The points before the first game and after the last level off.
func (g *levelCurve) at(game int, margins float64) (x, y float32) {
	own := g.levels[min(max(game, 0), g.count-1)]
	return min(max(g.x(game), 0), float32(g.size.X)), g.y(own.Level + margins*own.Margin())
}

// curvePicture is a levelCurve as the value that the picture cache wants.
type curvePicture struct{ levelCurve }

func (g curvePicture) Render() *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: g.size})
	shape := vector.NewRasterizer(g.size.X, g.size.Y)
	shape.MoveTo(g.at(-1, 1))
	for game := 0; game <= g.count; game++ {
		shape.LineTo(g.at(game, 1))
	}
	for game := g.count; game >= -1; game-- {
		shape.LineTo(g.at(game, -1))
	}
	shape.ClosePath()
	shape.Draw(img, img.Rect, image.NewUniform(color.NRGBA{R: 255, G: 255, B: 255, A: bandAlpha}), image.Point{})

	shape.Reset(g.size.X, g.size.Y)
	for game := 0; game <= g.count; game++ {
		x0, y0 := g.at(game-1, 0)
		x1, y1 := g.at(game, 0)
		widget.AddStroke(shape, x0, y0, x1, y1, g.stroke)
	}
	shape.Draw(img, img.Rect, image.White, image.Point{})
	return img
}

func resultInk(c *shell.Context, result profile.Result) color.NRGBA {
	switch result {
	case profile.Won:
		return c.Theme.Accent
	case profile.Lost:
		return c.Theme.Danger
	default:
		return c.Theme.Muted
	}
}

// levelGraph draws the level after each game, with a mark at the opponent's.
func levelGraph(c *shell.Context, box widget.Box, games []*profile.Game) {
	games = games[max(len(games)-graphedGames, 0):]
	legend(c, box.Row(22, 12))
	dates := box.Bottom(20)
	scale := box.Left(24)
	dates.Left(24)
	if box.Empty() {
		return
	}
	g := levelCurve{count: len(games), size: box.Size(), low: math.Inf(1), stroke: float64(c.Px(2))}
	for i, game := range games {
		g.levels[i] = game.To
		g.low, g.high = min(g.low, game.To.Level, game.Level), max(g.high, game.To.Level, game.Level)
	}
	latest := games[len(games)-1]
	// The lowest level is 0, and a line along the very edge would not be seen.
	const lowestEdge = -0.2
	g.low = max(math.Floor(min(g.low-0.5, latest.To.Level-latest.To.Margin())), lowestEdge)
	g.high = min(math.Ceil(max(g.high+0.5, latest.To.Level+latest.To.Margin())), ai.Levels+1)

	small := widget.Type{Size: 11, Color: c.Theme.Muted, Align: widget.Finish}
	for level := math.Ceil(g.low); level <= g.high; level++ {
		y := box.Min.Y + int(g.y(level))
		c.Fill(image.Rect(box.Min.X, y, box.Max.X, y+c.Px(1)), 0, c.Theme.Line)
		c.Label(scale.With(image.Rect(scale.Min.X, y-c.Px(8), scale.Max.X-c.Px(6), y+c.Px(8))), c.T("%d", int(level)), small)
	}
	c.Tinted(curvePicture{g}, box.Rectangle, c.Theme.Accent)
	for i, column := range box.Columns(len(games), 0) {
		game := games[i]
		resultMark(c, box.Min.Add(image.Pt(int(g.x(i)), int(g.y(game.Level)))), min(max(column.Width()/2, 3), 5), game.Result)
		if c.Hovering(column) {
			c.Tip(widget.ID("graphed").Sub(i), column, c.T("%s · %s · %s", c.OwnResult(game.Result), c.T("AI level %v", game.Level), c.T("Your level: %s", c.OwnLevel(game.To))))
		}
	}
	first, last := games[0].Time.Local().Format(time.DateOnly), latest.Time.Local().Format(time.DateOnly)
	c.Label(dates, last, small)
	if first != last {
		c.Label(dates, first, c.Muted(11))
	}
}

// resultMark is full for a win and hollow otherwise, so that colour is not the only sign.
func resultMark(c *shell.Context, centre image.Point, radius int, result profile.Result) {
	dot := image.Rectangle{Min: centre, Max: centre}.Inset(-c.Px(radius))
	c.Fill(dot, dot.Dy(), resultInk(c, result))
	if result != profile.Won {
		c.Fill(dot.Inset(c.Px(radius)*2/5), dot.Dy(), c.Theme.Card)
	}
}

func legend(c *shell.Context, row widget.Box) {
	c.Label(row, c.T("History"), widget.Type{Size: 15, Bold: true})
	text := c.Muted(widget.Small)
	for _, key := range []struct {
		result profile.Result
		label  string
	}{{profile.Lost, c.T("Level lost to")}, {profile.Won, c.T("Level beaten")}} {
		c.Label(row.Right(c.Measure(key.label, text)), key.label, text)
		resultMark(c, row.Right(18).Middle(), 4, key.result)
		row.Right(10)
	}
	label := c.T("You ± margin")
	c.Label(row.Right(c.Measure(label, text)), label, text)
	key, band := row.Right(26).Centered(18, 12), c.Theme.Accent
	band.A = bandAlpha
	c.Fill(key.Rectangle, 0, band)
	c.Fill(key.Centered(18, 2).Rectangle, 0, c.Theme.Accent)
}
