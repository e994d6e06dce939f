package diagram

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"sanban/fonts"
	"sanban/graphics/paint"
	"sanban/graphics/raster"
)

// fontFamilies are the window's typefaces, and then those that systems usually have.
const fontFamilies = "Inter, 'BIZ UDPGothic', 'Hiragino Sans', 'Yu Gothic', 'Noto Sans CJK JP', sans-serif"

// character is a picture that is only one character of the carved typeface.
type character interface {
	Character() (text string, pixels int, inverted bool)
}

// svgWriter writes a paint.List as SVG. Shapes stay shapes and text stays text.
// Each picture is embedded once, however often it is used.
type svgWriter struct {
	definitions, body bytes.Buffer
	pictures          map[paint.Op]int
	clips             map[image.Rectangle]int
}

func encodeSVG(list *paint.List, size image.Point) ([]byte, error) {
	w := svgWriter{pictures: map[paint.Op]int{}, clips: map[image.Rectangle]int{}}
	for _, op := range list.Ops {
		if err := w.write(op); err != nil {
			return nil, err
		}
	}
	const document = xml.Header + `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ` +
		`width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="%s">` + "\n<defs>\n%s</defs>\n%s</svg>\n"
	return fmt.Appendf(nil, document, size.X, size.Y, fontFamilies, &w.definitions, &w.body), nil
}

func (w *svgWriter) write(op paint.Op) error {
	if !op.Clip.Empty() {
		fmt.Fprintf(&w.body, `<g clip-path="url(#clip%d)">`, w.clip(op.Clip))
		defer w.body.WriteString("</g>\n")
	}
	switch op.Shape {
	case paint.FilledShape:
		fmt.Fprintf(&w.body, "<rect %s %s/>\n", box(op.Rect, 0, op.Radius), ink("fill", op.Color))
	case paint.OutlineShape:
		// A stroke straddles its path, and an outline lies just inside its box.
		fmt.Fprintf(&w.body, `<rect %s fill="none" stroke-width="%d" %s/>`+"\n",
			box(op.Rect, float64(op.Width)/2, op.Radius), op.Width, ink("stroke", op.Color))
	case paint.TextShape:
		w.text(op)
	case paint.PictureShape:
		return w.picture(op)
	}
	return nil
}

func (w *svgWriter) clip(area image.Rectangle) int {
	if _, known := w.clips[area]; !known {
		w.clips[area] = len(w.clips)
		fmt.Fprintf(&w.definitions, `<clipPath id="clip%d"><rect %s/></clipPath>`+"\n", w.clips[area], box(area, 0, 0))
	}
	return w.clips[area]
}

func (w *svgWriter) text(op paint.Op) {
	x, more := op.Rect.Min.X, ""
	// Coordinates and numbers must stay centred in whatever typeface the reader has.
	if utf8.RuneCountInString(op.Text) <= 2 {
		x += font.MeasureString(fonts.NewFace(op.Font.Style, op.Font.Size), op.Text).Round() / 2
		more = ` text-anchor="middle"`
	}
	if op.Font.Style != fonts.Regular {
		more += ` font-weight="600"`
	}
	fmt.Fprintf(&w.body, `<text x="%d" y="%d" font-size="%d"%s %s>%s</text>`+"\n",
		x, op.Rect.Min.Y, op.Font.Size, more, ink("fill", op.Color), escaped(op.Text))
}

func (w *svgWriter) picture(op paint.Op) error {
	if c, ok := op.Picture.(character); ok {
		return w.outline(c, op)
	}
	key := paint.Op{Shape: op.Shape, Rect: image.Rectangle{Max: op.Rect.Size()}, Picture: op.Picture, Color: op.Color}
	if _, known := w.pictures[key]; !known {
		if err := w.embed(key); err != nil {
			return err
		}
	}
	fmt.Fprintf(&w.body, `<use xlink:href="#picture%d" x="%d" y="%d"/>`+"\n", w.pictures[key], op.Rect.Min.X, op.Rect.Min.Y)
	return nil
}

// outline draws a printed piece as a path, which needs no Japanese typeface and
// stays sharp at any size.
func (w *svgWriter) outline(c character, op paint.Op) error {
	text, pixels, inverted := c.Character()
	letter, _ := utf8.DecodeRuneInString(text)
	segments, err := fonts.Outline(fonts.Carved, letter, pixels)
	if err != nil {
		return err
	}
	bounds := segments.Bounds()
	centre := bounds.Min.Add(bounds.Max).Div(fixed.I(2))
	var path strings.Builder
	for _, segment := range segments {
		// The operations are move, line, quadratic and cubic, in that order.
		path.WriteByte("MLQC"[segment.Op])
		for _, point := range segment.Args[:max(segment.Op, 1)] {
			fmt.Fprintf(&path, "%.1f %.1f ", float64(point.X-centre.X)/64, float64(point.Y-centre.Y)/64)
		}
	}
	middle, degrees := op.Rect.Min.Add(op.Rect.Max).Div(2), 0
	if inverted {
		degrees = 180
	}
	fmt.Fprintf(&w.body, `<path aria-label="%s" transform="translate(%d %d) rotate(%d)" %s d="%s"/>`+"\n",
		text, middle.X, middle.Y, degrees, ink("fill", op.Color), &path)
	return nil
}

// embed tints a picture at its own size, and leaves the stretching to the reader.
func (w *svgWriter) embed(op paint.Op) error {
	unstretched := op
	unstretched.Rect = op.Picture.Render().Rect
	tinted := image.NewRGBA(unstretched.Rect)
	raster.Draw(tinted, &paint.List{Ops: []paint.Op{unstretched}})
	var file bytes.Buffer
	if err := png.Encode(&file, tinted); err != nil {
		return err
	}
	w.pictures[op] = len(w.pictures)
	fmt.Fprintf(&w.definitions, `<image id="picture%d" width="%d" height="%d" preserveAspectRatio="none" xlink:href="data:image/png;base64,%s"/>`+"\n",
		w.pictures[op], op.Rect.Dx(), op.Rect.Dy(), base64.StdEncoding.EncodeToString(file.Bytes()))
	return nil
}

// box returns the attributes of r with round corners, made smaller by inset.
func box(r image.Rectangle, inset float64, radius int) string {
	attributes := fmt.Sprintf(`x="%g" y="%g" width="%g" height="%g"`,
		float64(r.Min.X)+inset, float64(r.Min.Y)+inset, max(float64(r.Dx())-2*inset, 0), max(float64(r.Dy())-2*inset, 0))
	if float64(radius) > inset {
		attributes += fmt.Sprintf(` rx="%g"`, float64(radius)-inset)
	}
	return attributes
}

func ink(property string, c color.NRGBA) string {
	attributes := fmt.Sprintf(`%s="#%02x%02x%02x"`, property, c.R, c.G, c.B)
	if c.A < 0xFF {
		attributes += fmt.Sprintf(` %s-opacity="%.2f"`, property, float64(c.A)/0xFF)
	}
	return attributes
}

func escaped(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // A Builder never fails.
	return out.String()
}
