package picture

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// A figure is a panel laid out as boxes and lines. A still diagram draws every panel from one, and
// the player those that a browser cannot lay out for it: graphs and intervals.
type figure struct {
	Width  float64   `json:"width"`
	Height float64   `json:"height"`
	Lines  []segment `json:"lines,omitempty"`
	Boxes  []tile    `json:"boxes"`
}

type tile struct {
	Chip spec.Chip  `json:"chip"`
	Box  [4]float64 `json:"box"`            // left, top, width and height
	Bare bool       `json:"bare,omitempty"` // only its text is drawn
}

type segment struct {
	Ends [4]float64 `json:"ends"`
	Tone spec.Tone  `json:"tone,omitempty"`
	Head bool       `json:"head,omitempty"`
}

// Sizes of a figure, in pixels.
const (
	chipHeight = 20
	chipGap    = 5
	rowPitch   = chipHeight + chipGap
)

// Limits on one panel. A longer row keeps its end, where the latest is.
const (
	mostChips = 60
	mostNodes = 400
)

func isEmpty(p spec.Panel) bool { return len(p.Rows)+len(p.Nodes)+len(p.Spans) == 0 }

// trimmed cuts a panel down to the limits, and says what it left out.
func trimmed(p spec.Panel) spec.Panel {
	if len(p.Nodes) > mostNodes {
		return spec.Panel{Title: p.Title, Rows: []spec.Row{{}}, Empty: fmt.Sprintf("%d are too many to draw", len(p.Nodes))}
	}
	if extra := len(p.Spans) - mostChips; extra > 0 {
		p.Spans, p.Title = p.Spans[extra:], fmt.Sprintf("%s (without the first %d)", p.Title, extra)
	}
	extraColumns := max(len(p.Columns)-1-mostChips, 0)
	if extraColumns > 0 {
		p.Columns = append([]string{"…"}, p.Columns[1+extraColumns:]...)
	}
	p.Rows = slices.Clone(p.Rows)
	for i := range p.Rows {
		row := &p.Rows[i]
		row.Cells = row.Cells[min(extraColumns, len(row.Cells)):]
		if extra := len(row.Chips) - mostChips; extra > 0 {
			row.Chips = append(spec.Chips(spec.Caption, fmt.Sprintf("%d more, then", extra)), row.Chips[extra:]...)
		}
	}
	return p
}

func chipWidth(text string) float64 { return math.Ceil(textWidth(shorten(text), fontSize)) + 12 }

func (f *figure) add(chip spec.Chip, left, top, width float64, bare bool) {
	chip.Text = shorten(chip.Text)
	f.Boxes = append(f.Boxes, tile{chip, [4]float64{math.Round(left), math.Round(top), math.Round(width), chipHeight}, bare || chip.Tone == spec.Caption})
	f.Width, f.Height = max(f.Width, math.Ceil(left+width)+2), max(f.Height, math.Ceil(top+chipHeight)+2)
}

func (f *figure) heading(text string, left, top, width float64) {
	f.add(spec.Chip{Text: text}, left, top, width, true)
}

func (f *figure) line(from, to point, tone spec.Tone, head bool) {
	f.Lines = append(f.Lines, segment{[4]float64{math.Round(from.x), math.Round(from.y), math.Round(to.x), math.Round(to.y)}, tone, head})
}

// drawnFigure lays out a panel's graph or intervals. It is nil if the panel has neither.
func drawnFigure(p spec.Panel) *figure {
	f := &figure{}
	switch {
	case len(p.Nodes) > 0:
		f.graph(p.Nodes, p.Edges)
	case len(p.Spans) > 0:
		f.intervals(p.Spans)
	default:
		return nil
	}
	return f
}

// stillFigure lays out any panel, with its rows of chips wrapped at a width.
func stillFigure(p spec.Panel, width float64) *figure {
	if f := drawnFigure(p); f != nil {
		return f
	}
	f := &figure{}
	if len(p.Columns) > 0 {
		f.table(p.Columns, p.Rows)
	} else {
		f.rows(p.Rows, p.Empty, point{}, width)
	}
	return f
}

func (f *figure) graph(nodes []spec.Node, edges []spec.Edge) {
	const layerGap, pitch = 26, chipHeight + 12
	width, tallest, sizes := 0.0, 0, map[int]int{}
	for _, n := range nodes {
		sizes[n.Layer]++
		width, tallest = max(width, chipWidth(n.Text)), max(tallest, sizes[n.Layer])
	}
	at, placed := make([]point, len(nodes)), map[int]int{}
	for i, n := range nodes {
		at[i] = point{2 + float64(n.Layer)*(width+layerGap), 2 + (float64(placed[n.Layer])+float64(tallest-sizes[n.Layer])/2)*pitch}
		placed[n.Layer]++
		f.add(n.Chip, at[i].x, at[i].y, width, false)
	}
	for _, e := range edges {
		f.line(point{at[e.From].x + width, at[e.From].y + chipHeight/2}, point{at[e.To].x, at[e.To].y + chipHeight/2}, e.Tone, true)
	}
}

// intervals keeps the order of all beginnings and ends, and gives each interval room for its text.
func (f *figure) intervals(spans []spec.Span) {
	const least = 14
	end := func(s spec.Span) int { return 2*cmp.Or(s.To, math.MaxInt/4) + 1 } // after a beginning in the same step
	var times []int
	for _, s := range spans {
		times = append(times, 2*s.From, end(s))
	}
	left := process.Largest(spans, func(s spec.Span) float64 { return chipWidth(s.Head) })
	rows := process.Grouped(spans, func(s spec.Span) string { return s.Head })
	slices.SortFunc(rows, func(a, b []spec.Span) int { return byName(a[0].Head, b[0].Head) })
	slices.Sort(times)
	x, right := map[int]float64{}, left
	for _, time := range slices.Compact(times) {
		right += least
		for _, s := range spans {
			if end(s) == time {
				right = max(right, x[2*s.From]+chipWidth(s.Text))
			}
		}
		x[time] = right
	}
	for i, row := range rows {
		top := 2 + float64(i)*(rowPitch+4)
		f.heading(row[0].Head, 0, top, left)
		f.line(point{left, top + chipHeight/2}, point{right + least, top + chipHeight/2}, spec.Faint, false)
		for _, s := range row {
			f.add(s.Chip, x[2*s.From], top, x[end(s)]-x[2*s.From], false)
		}
	}
	f.Width = math.Ceil(right + least)
}

// rows lays out rows and their branches from a corner on, and returns the height below them.
func (f *figure) rows(rows []spec.Row, empty string, at point, width float64) float64 {
	headWidth := process.Largest(rows, func(row spec.Row) float64 { return chipWidth(row.Head) })
	for _, row := range rows {
		top, left := at.y, at.x+headWidth+chipGap
		f.heading(row.Head, at.x, top, headWidth)
		chips, x := row.Chips, left
		if len(chips)+len(row.Branches) == 0 {
			chips = spec.Chips(spec.Caption, empty)
		}
		for _, chip := range chips {
			if x > left && x+chipWidth(chip.Text) > width {
				x, at.y = left, at.y+rowPitch
			}
			f.add(chip, x, at.y, chipWidth(chip.Text), false)
			x += chipWidth(chip.Text) + chipGap
		}
		if len(chips) > 0 {
			at.y += rowPitch
		}
		if len(row.Branches) > 0 {
			at.y = f.rows(row.Branches, empty, point{left, at.y}, width)
			f.line(point{left - chipGap, top}, point{left - chipGap, at.y - chipGap}, spec.Plain, false)
		}
	}
	return at.y
}

func (f *figure) table(columns []string, rows []spec.Row) {
	widths := process.Mapped(columns, chipWidth)
	for _, row := range rows {
		widths[0] = max(widths[0], chipWidth(row.Head))
		for i, cell := range row.Cells {
			for _, chip := range cell {
				widths[i+1] = max(widths[i+1], chipWidth(chip.Text))
			}
		}
	}
	lefts := []float64{0}
	for i, text := range columns {
		f.heading(text, lefts[i], 0, widths[i])
		lefts = append(lefts, lefts[i]+widths[i]+chipGap)
	}
	top := float64(rowPitch)
	for _, row := range rows {
		f.line(point{0, top - 2}, point{lefts[len(columns)], top - 2}, spec.Faint, false)
		f.heading(row.Head, 0, top+1, widths[0])
		lines := 1
		for i, cell := range row.Cells {
			for j, chip := range cell {
				f.add(chip, lefts[i+1], top+1+float64(j*rowPitch), widths[i+1], chip.Colour == 0)
			}
			lines = max(lines, len(cell))
		}
		top += float64(lines*rowPitch + 2)
	}
}

// colours are the backgrounds of coloured chips, all light enough for dark text. player.css has the same.
var colours = [...]string{"#cfe6fb", "#ffe3a8", "#c9efd3", "#f9d0e4", "#ddd5fa", "#c4eeee", "#fbd3bd", "#e3e8b5"}

func toned(t spec.Tone) (with ink, dashes string) {
	switch t {
	case spec.Faint:
		return faint, dotted
	case spec.Caption:
		return faint, ""
	case spec.Strong:
		return blue, ""
	case spec.Bad:
		return bad, dashed
	}
	return plain, ""
}

func (c *canvas) drawFigure(f *figure) {
	for _, s := range f.Lines {
		from, to := point{s.Ends[0], s.Ends[1]}, point{s.Ends[2], s.Ends[3]}
		with, dashes := toned(s.Tone)
		c.group(with.String(), func() {
			if c.line(from, to, map[bool]float64{false: 1, true: 2}[s.Tone == spec.Strong], dashes); s.Head {
				c.head(from, to)
			}
		})
	}
	for _, t := range f.Boxes {
		with, dashes := toned(t.Chip.Tone)
		b, fill, width, weight := box{t.Box[0], t.Box[1], t.Box[0] + t.Box[2], t.Box[1] + t.Box[3]}, paper.color, "1", ""
		if t.Chip.Colour > 0 {
			fill = colours[(t.Chip.Colour-1)%len(colours)]
		}
		if t.Chip.Tone == spec.Strong || t.Chip.Tone == spec.Bad {
			width, weight = "2", bold
		}
		if !t.Bare {
			c.rect(b, with, ` rx="4" fill="`+fill+`" stroke="currentColor" stroke-width="`+width+`"`+dashes)
		}
		c.text(b.centre(), fontSize, centred+weight+inked(with), t.Chip.Text)
	}
}
