// Package render draws a paint.List with Ebitengine.
package render

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"sanban/fonts"
	"sanban/graphics/paint"
)

// Renderer keeps the pictures and faces that recent frames used.
type Renderer struct {
	pictures map[paint.Picture]*cachedPicture
	faces    map[paint.Font]text.Face
	frame    int
	pixels   int
}

type cachedPicture struct {
	image *ebiten.Image
	frame int
}

// New returns a renderer with nothing cached.
func New() *Renderer {
	return &Renderer{pictures: map[paint.Picture]*cachedPicture{}, faces: map[paint.Font]text.Face{}}
}

// Draw brings screen from showing before to showing ops. It repaints only the
// area where they differ, which matters where there is no graphics card.
func (r *Renderer) Draw(screen *ebiten.Image, before, ops []paint.Op) {
	damage := paint.Damage(before, ops, screen.Bounds())
	if damage.Empty() {
		return
	}
	r.frame++
	for _, op := range ops {
		if cached := r.pictures[op.Picture]; cached != nil {
			cached.frame = r.frame
		}
		area := damage
		if !op.Clip.Empty() {
			area = area.Intersect(op.Clip)
		}
		if area.Overlaps(op.Bounds()) {
			r.draw(screen.SubImage(area).(*ebiten.Image), op)
		}
	}
	r.evict(screen.Bounds().Dx() * screen.Bounds().Dy())
}

func (r *Renderer) draw(target *ebiten.Image, op paint.Op) {
	switch op.Shape {
	case paint.TextShape:
		face := r.face(op.Font)
		var options text.DrawOptions
		options.GeoM.Translate(float64(op.Rect.Min.X), float64(op.Rect.Min.Y)-face.Metrics().HAscent)
		options.ColorScale.ScaleWithColor(op.Color)
		text.Draw(target, op.Text, face, &options)
	case paint.PictureShape:
		stretch(target, r.picture(op.Picture), op.Rect, op.Color, ebiten.FilterLinear)
	case paint.FilledShape, paint.OutlineShape:
		r.rounded(target, op)
	}
}

func stretch(target, source *ebiten.Image, to image.Rectangle, tint color.NRGBA, filter ebiten.Filter) {
	size := source.Bounds().Size()
	if to.Empty() || size.X == 0 || size.Y == 0 {
		return
	}
	var options ebiten.DrawImageOptions
	if to.Size() != size {
		options.GeoM.Scale(float64(to.Dx())/float64(size.X), float64(to.Dy())/float64(size.Y))
		options.Filter = filter
	}
	options.GeoM.Translate(float64(to.Min.X), float64(to.Min.Y))
	options.ColorScale.ScaleWithColor(tint)
	target.DrawImage(source, &options)
}

// rounded draws the corners of a small picture and stretches its middle.
func (r *Renderer) rounded(target *ebiten.Image, op paint.Op) {
	corner := min(max(op.Radius, op.Width), op.Rect.Dx()/2, op.Rect.Dy()/2)
	source := r.picture(roundedSquare{corner: corner, radius: op.Radius, width: op.Width})
	from := [4]int{0, corner, corner + 1, 2*corner + 1}
	xs := [4]int{op.Rect.Min.X, op.Rect.Min.X + corner, op.Rect.Max.X - corner, op.Rect.Max.X}
	ys := [4]int{op.Rect.Min.Y, op.Rect.Min.Y + corner, op.Rect.Max.Y - corner, op.Rect.Max.Y}
	for row := range 3 {
		for column := range 3 {
			if op.Shape == paint.OutlineShape && row == 1 && column == 1 {
				continue
			}
			part := source.SubImage(image.Rect(from[column], from[row], from[column+1], from[row+1])).(*ebiten.Image)
			stretch(target, part, image.Rect(xs[column], ys[row], xs[column+1], ys[row+1]), op.Color, ebiten.FilterNearest)
		}
	}
}

func (r *Renderer) picture(key paint.Picture) *ebiten.Image {
	cached := r.pictures[key]
	if cached == nil {
		rendered := key.Render()
		if rendered.Rect.Empty() {
			rendered = image.NewRGBA(image.Rect(0, 0, 1, 1))
		}
		cached = &cachedPicture{image: ebiten.NewImageFromImage(rendered)}
		r.pictures[key] = cached
		r.pixels += rendered.Rect.Dx() * rendered.Rect.Dy()
	}
	cached.frame = r.frame
	return cached.image
}

func (r *Renderer) face(font paint.Font) text.Face {
	const mostFaces = 64
	if r.faces[font] == nil {
		if len(r.faces) >= mostFaces {
			clear(r.faces)
		}
		r.faces[font] = text.NewGoXFace(fonts.NewFace(font.Style, font.Size))
	}
	return r.faces[font]
}

// evict drops unused pictures once they fill several screens, as resizing does.
func (r *Renderer) evict(screenPixels int) {
	const screens = 6
	if r.pixels <= screens*screenPixels {
		return
	}
	for key, cached := range r.pictures {
		if cached.frame != r.frame {
			r.pixels -= cached.image.Bounds().Dx() * cached.image.Bounds().Dy()
			cached.image.Deallocate()
			delete(r.pictures, key)
		}
	}
}
