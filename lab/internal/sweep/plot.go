package sweep

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"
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
	panelHeight  = 270
	areaLeft     = 80
	areaWidth    = plotWidth - areaLeft - 30
	areaHeight   = panelHeight - 80
	legendHeight = 22
	formulaLine  = `stroke-width="1.5" stroke-dasharray="6 4"`
	guideLine    = `stroke-opacity="0.3"`
)

// A plot has one panel for each fact, one above another.
type plot struct {
	strings.Builder
	*Table
	all     []series
	bottom  int // the axis along the bottom
	x       scale
	places  map[string]float64
	numeric bool
	log     bool
}

// SVG draws what was measured as marks, and the formula for the messages as a dashed line.
func (t *Table) SVG(w io.Writer, log bool) error {
	p := &plot{Table: t, bottom: t.across(), log: log}
	var err error
	if p.all, err = t.series(p.bottom); err != nil {
		return err
	}
	p.x, p.places, p.numeric = sideways(t.Axes[p.bottom])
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
	for i, s := range p.all {
		p.mark(i, 28, y-4, s.name)
		p.text(42, y, "", s.name)
		if formula := s.formula(); formula != "" {
			p.line(colours[i], formulaLine, [][2]float64{{300, y - 4}, {330, y - 4}})
			p.text(338, y, "", formula)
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
	at := func(x, y float64) [2]float64 {
		return [2]float64{areaLeft + p.x.share(x)*areaWidth, floor - up.share(y)*areaHeight}
	}
	p.text(20, top+12, `font-weight="bold"`, p.Facts[column])
	for _, t := range up.ticks {
		y := at(0, t.value)[1]
		p.line("#ddd", "", [][2]float64{{areaLeft, y}, {areaLeft + areaWidth, y}})
		p.text(areaLeft-8, y+4, `text-anchor="end"`, t.label)
	}
	for _, t := range p.x.ticks {
		p.text(at(t.value, 1)[0], floor+20, `text-anchor="middle"`, t.label)
	}
	p.text(areaLeft+areaWidth/2, floor+38, `text-anchor="middle" fill="#555"`, p.Axes[p.bottom].Key)
	for i := range p.all {
		p.draw(i, column, at)
	}
	return nil
}

// values collects all that a panel has to hold.
func (p *plot) values(column int) ([]float64, error) {
	var values []float64
	for _, row := range p.Rows {
		if row.Values == nil || row.Values[column] == nil {
			continue
		}
		value, ok := number(row.Values[column])
		if !ok {
			return nil, errors.New(p.Facts[column] + " is not a number, so it cannot be plotted\n    leave it out, or use a table")
		}
		if values = append(values, value); row.Cost != nil && p.Facts[column] == messagesFact {
			values = append(values, float64(row.Cost.Messages))
		}
	}
	return values, nil
}

// draw puts one series in a panel. Without a formula, a faint line leads the eye from mark to mark.
func (p *plot) draw(index, column int, at func(x, y float64) [2]float64) {
	var measured, predicted [][2]float64
	for _, row := range p.all[index].rows {
		if row.Values == nil {
			continue
		}
		setting := row.Settings[p.bottom]
		if value, ok := number(row.Values[column]); ok && (value > 0 || !p.log) {
			point := at(p.places[setting], value)
			measured = append(measured, point)
			p.mark(index, point[0], point[1], p.Axes[p.bottom].Key+" = "+setting+": "+rounded(value))
		}
		if row.Cost != nil && p.Facts[column] == messagesFact && (row.Cost.Messages > 0 || !p.log) {
			predicted = append(predicted, at(p.places[setting], float64(row.Cost.Messages)))
		}
	}
	switch seed := axisOf(p.Axes, seedKey); {
	case !p.numeric || len(predicted) == 1:
		for _, point := range predicted {
			p.line(colours[index], formulaLine, [][2]float64{{point[0] - 18, point[1]}, {point[0] + 18, point[1]}})
		}
	case len(predicted) > 0:
		p.line(colours[index], formulaLine, predicted)
	case seed < 0:
		p.line(colours[index], guideLine, measured)
	}
}

func (p *plot) text(x, y float64, attributes, text string) {
	fmt.Fprintf(p, `<text x="%.1f" y="%.1f" %s>%s</text>`+"\n", x, y, attributes, html.EscapeString(text))
}

func (p *plot) mark(index int, x, y float64, tip string) {
	fmt.Fprintf(p, `<path d="M%.1f %.1f%s" fill="#fff" fill-opacity="0.1" stroke="%s" stroke-width="1.8"><title>%s</title></path>`+"\n",
		x, y, shapes[index], colours[index], html.EscapeString(tip))
}

func (p *plot) line(colour, attributes string, points [][2]float64) {
	slices.SortStableFunc(points, func(a, b [2]float64) int { return cmp.Compare(a[0], b[0]) })
	fmt.Fprintf(p, `<polyline fill="none" stroke="%s" %s points="`, colour, attributes)
	for _, point := range points {
		fmt.Fprintf(p, "%.1f,%.1f ", point[0], point[1])
	}
	p.WriteString("\"/>\n")
}
