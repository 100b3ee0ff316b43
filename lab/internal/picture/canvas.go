package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// An ink is a colour, and the class by which the player changes it. The colours stay apart for
// colour-blind eyes, and none means anything that a shape or a word does not also say.
type ink struct{ class, color string }

var (
	plain = ink{"plain", "#1c2430"}
	faint = ink{"faint", "#5f6b7a"}
	blue  = ink{"blue", "#0b62a8"}
	bad   = ink{"bad", "#c43e00"}
	paper = ink{"paper", "#ffffff"}
	shade = ink{"shade", "#f0f3f7"}
)

func (i ink) String() string { return fmt.Sprintf(`class="%s" color="%s"`, i.class, i.color) }

// Attributes of shapes and text.
const (
	dashed   = ` stroke-dasharray="6 4"`
	dotted   = ` stroke-dasharray="1.5 4"`
	bold     = ` font-weight="bold"`
	centred  = ` text-anchor="middle"`
	flushEnd = ` text-anchor="end"`
)

// A canvas writes SVG. It uses no ids, style sheets or scripts, so pictures can share a page.
type canvas struct{ bytes.Buffer }

func (c *canvas) printf(format string, values ...any) {
	for i, v := range values {
		switch v := v.(type) {
		case float64:
			values[i] = number(v)
		case point:
			values[i] = number(v.x) + " " + number(v.y)
		}
	}
	fmt.Fprintf(c, format, values...)
}

func number(v float64) string { return strconv.FormatFloat(math.Round(v*10)/10, 'f', -1, 64) }

func escape(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(oneLine(text))) // a Builder never fails
	return b.String()
}

// framed gives the drawing on its own sheet of paper, so that it reads on a page of any colour.
func (c *canvas) framed(width, height float64, title string) string {
	var page canvas
	width, height = math.Ceil(width), math.Ceil(height)
	page.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%v" height="%v" viewBox="0 0 %v %v" role="img" aria-label="%v"`+
		` font-family="Arial, Helvetica, 'Liberation Sans', sans-serif" font-size="%v" fill="currentColor" %v>`+"\n",
		width, height, width, height, escape(title), fontSize, plain)
	page.rect(box{0, 0, width, height}, paper, ` rx="8"`)
	return page.String() + c.String() + "</svg>\n"
}

// group draws inside an element with the given attributes.
func (c *canvas) group(attributes string, draw func()) {
	c.printf("<g %v>", attributes)
	draw()
	c.WriteString("</g>\n")
}

func (c *canvas) shifted(by point, draw func()) {
	c.group(`transform="translate(`+number(by.x)+" "+number(by.y)+`)"`, draw)
}

func (c *canvas) rect(b box, with ink, more string) {
	b = box{math.Round(b.left), math.Round(b.top), math.Round(b.right), math.Round(b.bottom)}
	c.printf(`<rect x="%v" y="%v" width="%v" height="%v" %v%v/>`, b.left, b.top, b.right-b.left, b.bottom-b.top, with, more)
}

// stroke draws a path, given as a format for printf and its points.
func (c *canvas) stroke(width float64, more, path string, points ...any) {
	c.printf(`<path d="`+path+`"`, points...)
	c.printf(` fill="none" stroke="currentColor" stroke-width="%v"%v/>`, width, more)
}

func (c *canvas) line(from, to point, width float64, more string) {
	c.stroke(width, more, "M%vL%v", from, to)
}

func (c *canvas) dot(at point, radius float64, more string) {
	c.printf(`<circle cx="%v" cy="%v" r="%v"%v/>`, at.x, at.y, radius, more)
}

func (c *canvas) ring(at point, radius, width float64) {
	c.dot(at, radius, ` fill="none" stroke="currentColor" stroke-width="`+number(width)+`"`)
}

func (c *canvas) cross(at point, size, width float64) {
	c.stroke(width, "", "M%vl%vm%vl%v", point{at.x - size, at.y - size}, point{2 * size, 2 * size},
		point{0, -2 * size}, point{-2 * size, 2 * size})
}

func (c *canvas) diamond(at point) {
	c.printf(`<path d="M%vl7 7-7 7-7-7z"/>`, point{at.x, at.y - 7})
}

func (c *canvas) coin(at point) {
	c.dot(at, 4, "")
	c.ring(at, 7, 1.5)
}

// head draws an arrow's head at tip, coming from the direction of tail.
func (c *canvas) head(tail, tip point) {
	base := tip.advance(tail, 10)
	side := point{(tip.y - base.y) * 0.38, (base.x - tip.x) * 0.38}
	c.printf(`<path d="M%vL%vL%vz"/>`, tip, point{base.x + side.x, base.y + side.y}, point{base.x - side.x, base.y - side.y})
}

// text writes a line whose middle is at the height of at.
func (c *canvas) text(at point, size float64, more, text string) {
	if text == "" {
		return
	}
	if size != fontSize {
		more += ` font-size="` + number(size) + `"`
	}
	c.printf(`<text x="%v" y="%v"%v>%v</text>`, math.Round(at.x), math.Round(at.y+size*0.35), more, escape(text))
}

func inked(with ink) string { return " " + with.String() }
