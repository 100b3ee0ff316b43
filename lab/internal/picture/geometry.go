package picture

import (
	"math"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
)

type point struct{ x, y float64 }

func (p point) towards(q point, share float64) point {
	return point{p.x + (q.x-p.x)*share, p.y + (q.y-p.y)*share}
}

// advance moves a distance towards q.
func (p point) advance(q point, distance float64) point {
	return p.towards(q, distance/max(math.Hypot(q.x-p.x, q.y-p.y), 1))
}

type box struct{ left, top, right, bottom float64 }

func boxAround(centre point, width, height float64) box {
	return box{centre.x - width/2, centre.y - height/2, centre.x + width/2, centre.y + height/2}
}

func (b box) centre() point { return point{(b.left + b.right) / 2, (b.top + b.bottom) / 2} }

func (b box) grown(by float64) box { return box{b.left - by, b.top - by, b.right + by, b.bottom + by} }

func (b box) meets(c box) bool {
	return b.left < c.right && c.left < b.right && b.top < c.bottom && c.top < b.bottom
}

// crossedBy says whether a line passes through the box. The line does not go leftwards.
func (b box) crossedBy(from, to point) bool {
	if to.x <= b.left || from.x >= b.right {
		return false
	}
	run := max(to.x-from.x, 1)
	enters := from.towards(to, max((b.left-from.x)/run, 0)).y
	leaves := from.towards(to, min((b.right-from.x)/run, 1)).y
	return min(enters, leaves) < b.bottom && max(enters, leaves) > b.top
}

// textWidth is a little over the width of bold text in Arial and the fonts that share its measures.
func textWidth(text string, size float64) float64 {
	ems := 0.0
	for _, r := range text {
		switch {
		case strings.ContainsRune(" ijlI.,'·", r):
			ems += 0.28
		case strings.ContainsRune("ftr:;!()[]{}-", r):
			ems += 0.37
		case strings.ContainsRune("mwMW@%&…", r):
			ems += 0.96
		case 'A' <= r && r <= 'Z':
			ems += 0.76
		case r < 0x250:
			ems += 0.6
		default:
			ems += min(float64(render.Width(string(r)))*0.9, 1.3)
		}
	}
	return ems * size
}

func widest(lines []string, size float64) float64 {
	return process.Largest(lines, func(line string) float64 { return textWidth(line, size) })
}

// wrap breaks text into lines that fit, at its own line breaks and between words.
func wrap(text string, fits func(line string) bool) []string {
	var lines []string
	for paragraph := range strings.Lines(text) {
		line := ""
		for _, word := range strings.Fields(paragraph) {
			if !fits(word) {
				word = shorten(word)
			}
			if line != "" && !fits(line+" "+word) {
				lines, line = append(lines, line), ""
			}
			line = strings.TrimSpace(line + " " + word)
		}
		lines = append(lines, line)
	}
	return lines
}
