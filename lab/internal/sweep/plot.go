package sweep

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	"coordlab/lab/internal/render"
)

// Series differ in shape as well as colour, for print and for colour-blind readers.
var (
	colours = []string{"#0072b2", "#d55e00", "#009e73", "#b0508c", "#8a6d00", "#333333", "#2a9bd4", "#7b3fb5"}
	shapes  = []string{
		"m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "m-4.5-4.5h9v9h-9z", "m0-6l6 10h-12z", "m0-6.5l6.5 6.5l-6.5 6.5l-6.5-6.5z",
		"m0 6l6-10h-12z", "m-4-4l8 8m0-8l-8 8", "m-6 0h12m-6-6v12", "m6 0l-10 6v-12z",
	}
)

const (
	plotWidth    = 760
	panelHeight  = 285
	areaLeft     = 80
	areaWidth    = plotWidth - areaLeft - 30
	areaHeight   = panelHeight - 95
	legendHeight = 22
	formulaLine  = `stroke-width="1.5" stroke-dasharray="6 4"`
	guideLine    = `stroke-opacity="0.3"`
	letterWidth  = 7 // about, in pixels
	warning      = "#c00000"
)

// A plot has one panel for each fact, one above another.
type plot struct {
	strings.Builder
	*Table
	all     []series
	bottom  int // the axis along the bottom
	x       scale
	place   func(setting string) float64
	numeric bool
	log     bool
}

// SVG draws what was measured as marks, and the formula for the messages as a dashed curve. A
// run that breaks a property or is cut short is crossed out.
func (t *Table) SVG(w io.Writer, log bool) error {
	p := &plot{Table: t, bottom: t.across(), log: log}
	var err error
	if p.all, err = t.series(p.bottom); err != nil {
		return err
	}
	p.x, p.place, p.numeric = sideways(t.Axes[p.bottom])
	title := cmp.Or(t.Title, "A sweep")
	p.text(20, 28, `font-size="17" font-weight="bold"`, title)
	y := p.legend(54)
	for i := range t.Facts {
		if err := p.panel(i, y); err != nil {
			return err
		}
		y += panelHeight
	}
	_, err = fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%.0f" viewBox="0 0 %[1]d %.0[2]f" `+
		`role="img" font-family="sans-serif" font-size="13" fill="#222">`+"\n<title>%[3]s</title>\n"+
		`<rect width="100%%" height="100%%" fill="#fff"/>`+"\n%s</svg>\n", plotWidth, y, html.EscapeString(title), p.String())
	return err
}

func (p *plot) legend(y float64) float64 {
	const besideName = 300
	for _, s := range p.all {
		p.mark(s, point{28, y - 4}, s.name)
		p.text(42, y, "", s.name)
		left := float64(besideName)
		entry := func(text string, sample func(point)) {
			if left < besideName || 42+len(s.name)*letterWidth > besideName || besideName+38+render.Width(text)*letterWidth > plotWidth {
				left, y = 42, y+legendHeight
			}
			sample(point{left + 15, y - 4})
			p.text(left+38, y, "", text)
			left = 42
		}
		if formula := s.formula(); formula != "" {
			entry(formula, func(at point) { p.dash(s, at) })
		}
		for _, outcome := range s.outcomes() {
			entry(outcome, func(at point) { p.cross(at, outcome) })
		}
		y += legendHeight
	}
	return y
}

// panel draws one fact, from the height top down.
func (p *plot) panel(column int, top float64) error {
	values, err := p.values(column)
	if err != nil {
		return err
	}
	up, floor := upward(values, p.log), top+30+areaHeight
	at := func(x, y float64) point {
		return point{areaLeft + p.x.share(x)*areaWidth, floor - up.share(y)*areaHeight}
	}
	p.text(20, top+12, `font-weight="bold"`, p.Facts[column])
	for _, t := range up.ticks {
		y := at(0, t.value).y
		p.path("#ddd", "", straight([]point{{areaLeft, y}, {areaLeft + areaWidth, y}}))
		p.text(areaLeft-8, y+4, `text-anchor="end"`, t.label)
	}
	crowded := slices.ContainsFunc(p.x.ticks, func(t tick) bool { return len(t.label)*letterWidth*len(p.x.ticks) > areaWidth })
	for i, t := range p.x.ticks {
		y := floor + 22
		if crowded && i%2 == 1 {
			y += 15
		}
		p.text(at(t.value, 1).x, y, `text-anchor="middle"`, t.label)
	}
	p.text(areaLeft+areaWidth/2, floor+53, `text-anchor="middle" fill="#555"`, p.Axes[p.bottom].Key)
	for _, s := range p.all {
		sound := p.marks(s, column, at, top+30)
		if sound, function := leftToRight(sound); !p.formula(s, column, at) && p.numeric && function && len(sound) > 1 {
			p.path(s.colour, guideLine, straight(sound)) // only to lead the eye
		}
	}
	return nil
}

// values collects all that a panel has to hold.
func (p *plot) values(column int) ([]float64, error) {
	var values []float64
	for _, row := range p.Rows {
		if row.Values[column] == nil {
			continue
		}
		value, ok := number(row.Values[column])
		if !ok {
			return nil, errors.New(p.Facts[column] + " is not a number, so it cannot be plotted\n    leave it out, or use a table")
		}
		values = append(values, value)
	}
	for _, row := range slices.Concat(p.Rows, p.between) {
		if row.Cost != nil && p.Facts[column] == messagesFact {
			values = append(values, float64(row.Cost.Messages))
		}
	}
	return values, nil
}

// marks draws a series' runs, and returns where those that are not spoilt lie. A spoilt run with no
// figure to show is crossed out above the panel, whose top is at the height given.
func (p *plot) marks(s series, column int, at func(x, y float64) point, top float64) (sound []point) {
	for _, row := range s.rows {
		setting := row.Settings[p.bottom]
		tip, where := p.Axes[p.bottom].Key+" = "+setting, point{at(p.place(setting), 1).x, top - 10}
		if value, ok := number(row.Values[column]); ok && (value > 0 || !p.log) {
			tip, where = tip+": "+rounded(value), at(p.place(setting), value)
			if p.mark(s, where, tip); !row.spoilt() {
				sound = append(sound, where)
			}
		}
		if row.spoilt() {
			p.cross(where, s.name+", "+tip+": "+row.outcome())
		}
	}
	return sound
}

// formula draws a series' formula, if it has one in this panel. Where that is no function of the
// setting along the bottom, each run gets a dash.
func (p *plot) formula(s series, column int, at func(x, y float64) point) (drawn bool) {
	var points []point
	for _, row := range slices.Concat(s.rows, s.between) {
		if row.Cost != nil && p.Facts[column] == messagesFact && (row.Cost.Messages > 0 || !p.log) {
			points = append(points, at(p.place(row.Settings[p.bottom]), float64(row.Cost.Messages)))
		}
	}
	points, function := leftToRight(points)
	if p.numeric && function && len(points) > 1 {
		p.path(s.colour, formulaLine, curve(points))
		return true
	}
	for _, point := range points {
		p.dash(s, point)
	}
	return len(points) > 0
}

func (p *plot) text(x, y float64, attributes, text string) {
	fmt.Fprintf(p, `<text x="%.1f" y="%.1f" %s>%s</text>`+"\n", x, y, attributes, html.EscapeString(text))
}

func (p *plot) mark(s series, at point, tip string) { p.symbol(at, s.shape, s.colour, tip) }

// cross has a ring, which tells it from the series whose own mark is a cross.
func (p *plot) cross(at point, tip string) {
	p.symbol(at, "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0m2.6-6.4l12.8 12.8m0-12.8l-12.8 12.8", warning, tip)
}

func (p *plot) symbol(at point, shape, colour, tip string) {
	fmt.Fprintf(p, `<path d="M%.1f %.1f%s" fill="#fff" fill-opacity="0.1" stroke="%s" stroke-width="1.8"><title>%s</title></path>`+"\n",
		at.x, at.y, shape, colour, html.EscapeString(tip))
}

func (p *plot) dash(s series, at point) {
	p.path(s.colour, formulaLine, straight([]point{{at.x - 18, at.y}, {at.x + 18, at.y}}))
}

func (p *plot) path(colour, attributes, path string) {
	fmt.Fprintf(p, `<path fill="none" stroke="%s" %s d="%s"/>`+"\n", colour, attributes, path)
}
