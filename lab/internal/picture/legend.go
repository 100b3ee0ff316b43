package picture

import (
	"slices"

	"coordlab/lab/internal/process"
)

// A symbol is an entry of the legend.
type symbol struct {
	meaning string
	used    bool
	draw    func(c *canvas, from, to point)
}

const symbolWidth = 30

func (s symbol) width() float64 { return symbolWidth + 24 + textWidth(s.meaning, roleSize) }

// legend lists the symbols that the diagram uses and does not explain in words.
func (r *Run) legend() []symbol {
	anyStep := func(test func(*step) bool) bool { return slices.ContainsFunc(r.steps, test) }
	anyMessage := func(test func(*message) bool) bool { return slices.ContainsFunc(r.messages, test) }
	stretch := func(meaning string, as state) symbol {
		same := func(s state) bool { return s.Down == as.Down && s.phase == as.phase }
		return symbol{meaning, slices.ContainsFunc(r.before, same) || anyStep(func(s *step) bool { return same(s.after) }),
			func(c *canvas, from, to point) { c.drawStretch(from, to, as) }}
	}
	ending := func(meaning string, f fate, with ink) symbol {
		return symbol{meaning, anyMessage(func(m *message) bool { return m.fate == f }), func(c *canvas, from, to point) {
			c.group(with.String(), func() {
				c.line(from, to.advance(from, 4), 1.2, "")
				c.drawTip(f, from, to.advance(from, 4))
			})
		}}
	}
	timer := "a timer fires"
	if r.algorithm().Rounds {
		timer = "a round ends"
	}
	loss := "lost"
	if !anyMessage(func(m *message) bool { return m.fate == lost && !m.partitioned }) {
		loss = "lost at a partition"
	}
	return slices.DeleteFunc([]symbol{
		stretch(r.picture.Waiting, state{phase: process.Waiting}),
		stretch(r.picture.Holding, state{phase: process.Holding}),
		stretch("down", state{Down: true}),
		{timer, anyStep(func(s *step) bool { return s.kind == process.Timeout }),
			func(c *canvas, from, to point) { c.diamond(from.towards(to, 0.7)) }},
		{"a coin lands", anyStep(func(s *step) bool { return s.kind == process.Coin }),
			func(c *canvas, from, to point) { c.coin(from.towards(to, 0.7)) }},
		{"a call or a return, which takes no time", anyStep((*step).isCalled),
			func(c *canvas, from, to point) { c.group(faint.String(), func() { c.drawCall(from, to) }) }},
		ending(loss, lost, bad),
		ending("its receiver is down", missed, faint),
		{"a lie", anyMessage((*message).isLie), func(c *canvas, from, to point) {
			c.group(bad.String(), func() {
				c.line(from, to.advance(from, 4), 2.2, dashed)
				c.head(from, to)
			})
		}},
	}, func(s symbol) bool { return !s.used })
}

// drawLegend draws symbols in rows from a height on, and returns the height below them.
func (c *canvas) drawLegend(symbols []symbol, y, width float64) float64 {
	x := float64(margin)
	for _, s := range symbols {
		if x > margin && x+s.width() > width {
			x, y = margin, y+22
		}
		s.draw(c, point{x, y + 10}, point{x + symbolWidth, y + 10})
		c.text(point{x + symbolWidth + 10, y + 10}, roleSize, inked(faint), s.meaning)
		x += s.width()
	}
	if len(symbols) > 0 {
		y += 26
	}
	return y
}
